//! All that differs from one system to the next. Nothing above this room opens a file, starts a
//! thread or reads a clock by itself.

mod file_path;
mod native;
mod search;
mod shared;
mod storage;

pub use file_path::FilePath;
pub use native::*;
pub use search::{Search, Worker};
pub use shared::locked;
pub use storage::{FileKind, Lock, Readable, Storage, Unreadable};
