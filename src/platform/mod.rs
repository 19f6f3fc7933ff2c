//! All that differs from one system to the next. Nothing above this room opens a file, starts a
//! thread or reads a clock by itself.
//!
//! `native` and `web` offer the same names. The other files hold what both share.

mod file_path;
mod hosting;
#[cfg(not(target_family = "wasm"))]
mod native;
mod search;
mod shared;
mod storage;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(feature = "window")]
mod window;
mod write;

pub use file_path::FilePath;
pub use hosting::Hosting;
#[cfg(not(target_family = "wasm"))]
pub use native::*;
pub use search::{Needs, Search, Worker};
pub use shared::locked;
pub use storage::{FileKind, Lock, Readable, Storage, Unreadable};
#[cfg(target_family = "wasm")]
pub use web::*;
#[cfg(feature = "window")]
pub use window::*;
pub use write::{Unwritten, Write};

pub const IS_A_BROWSER: bool = cfg!(target_family = "wasm");
