//! The games as pure state machines: no Bevy, no files, no clock, no threads.

pub mod doudizhu;
pub mod fifteen;
mod game;
mod message;
mod playthrough;
mod rng;
pub mod sheep;
pub mod text;

pub use game::{Game, Outcome, Stop};
pub use message::{Argument, Explain, Message};
pub use playthrough::{Playthrough, RefusedMove};
pub use rng::Rng;
