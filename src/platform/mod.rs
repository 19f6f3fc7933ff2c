//! All that differs from one system to the next. Nothing above this room opens a file, starts a
//! thread or reads a clock by itself.

mod native;
mod place;
mod search;
mod storage;

pub use native::*;
pub use place::Place;
pub use search::{Search, Worker};
pub use storage::{Kind, Lock, Readable, Storage, Unreadable};
