//! A whole home as one zip. Importing one merges it into a home, and loses nothing of either.

mod archive;
mod export;
mod import;
mod levels;
mod listing;
mod packs;
mod parts;

pub use archive::is_export;
pub use export::export;
pub use import::{Imported, import};
pub use parts::{Cargo, GameCargo, Redirect};
