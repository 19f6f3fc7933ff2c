//! Everything that is read from or written to a disk, and the assets compiled into the executable.

mod commented;
mod file_names;
mod home;
pub mod images;
pub mod levels;
pub mod locale;
pub mod packs;
pub mod reader;
pub mod store;
pub mod transfer;
mod untrusted;

pub use home::Home;

/// The built-in packs, levels and locale files.
pub static ASSETS: include_dir::Dir<'static> =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");
