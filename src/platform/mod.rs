//! All that differs from one system to the next. Nothing above this room opens a file, starts a
//! thread or reads a clock by itself.

mod native;
mod place;
mod storage;

pub use native::*;
pub use place::Place;
pub use storage::{Kind, Lock, Readable, Storage, Unreadable};
