//! The platform on a desktop: files, threads, and a window from the system.

mod disk;
mod folders;
mod languages;

pub use disk::on_disk;
pub use folders::home_and_cache;
pub use languages::system_languages;
