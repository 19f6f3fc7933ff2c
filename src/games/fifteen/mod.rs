//! What Fifteen owns.

mod level;
mod puzzle;

pub use puzzle::{Picture, Puzzle, Scramble};
