//! A table as a pure state machine: who sits at it, its match, and its game.

mod game;
mod play;
mod seating;
mod state;

pub use seating::Newcomer;
pub use state::Table;
