//! The platform on a desktop: files, threads, and a window from the system.

mod assets;
mod console;
mod deadline;
mod disk;
mod folders;
mod languages;
mod machine;
mod serving;
mod svg;
#[cfg(feature = "window")]
mod window;
mod writer;

pub use assets::{ASSETS, Download, download_folder};
pub use console::{alert_if_unheard, use_parents_console};
pub use deadline::deadline;
pub use disk::on_disk;
pub use folders::home_and_cache;
pub use languages::system_languages;
pub use machine::{cores, in_parallel, large_block};
pub use serving::Serving;
pub use svg::draw_svg;
#[cfg(feature = "window")]
pub use window::*;
pub use writer::Writer;
