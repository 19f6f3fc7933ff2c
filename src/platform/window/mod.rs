//! What a desktop's window and a browser's page share. It needs the engine.

pub(super) mod engine;
mod events;
pub(super) mod job;
mod keyboard;
mod picker;
mod pipeline;
pub(super) mod plugins;
pub(super) mod socket;
mod waker;

pub use engine::{Display, Minimised, WindowStands};
pub use events::{
    BackPressed, EnterPressed, FullScreenLeft, Handed, LinkOpened, Pasted, Shared, Trouble, Updated,
};
pub use job::Job;
pub use keyboard::{ModifierLog, Modifiers, shortcut_name};
pub use picker::{Picked, Picker};
pub use socket::Heard;
pub use waker::Waker;
