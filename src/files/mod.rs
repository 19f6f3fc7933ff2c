//! Everything that is read from or written to a storage, and the built-in assets.

pub mod changes;
mod commented;
pub mod crop;
mod file_names;
mod home;
pub mod images;
pub mod levels;
pub mod locale;
pub mod packs;
pub mod parcel;
pub mod reader;
pub mod store;
pub mod transfer;
mod untrusted;

pub use home::Home;
