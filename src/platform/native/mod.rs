//! The platform on a desktop: files, threads, and a window from the system.

mod disk;
mod folders;

pub use disk::on_disk;
pub use folders::home_and_cache;

mod deadline;
#[cfg(feature = "window")]
mod window;
mod writer;

pub use deadline::deadline;
#[cfg(feature = "window")]
pub use window::*;
pub use writer::{Unwritten, Write, Writer};
