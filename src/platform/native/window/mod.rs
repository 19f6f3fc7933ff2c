//! The part of the platform that needs the engine.

mod alarm;
mod engine;
mod failure;
mod jobs;
mod keyboard;
mod picker;
mod watcher;

pub use alarm::Alarm;
pub use engine::{Desktop, Display, Minimised, add_engine, set_icon};
pub use failure::{WindowStands, run_window};
pub use jobs::{Job, Jobs};
pub use keyboard::{COMMAND_KEY, ModifierLog, Modifiers};
pub use picker::{Picked, Picker, dropped};
pub use watcher::Watcher;
