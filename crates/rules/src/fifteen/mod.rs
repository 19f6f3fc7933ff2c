//! Fifteen, the sliding puzzle, at any size from 2×2 to 20×20.

mod average;
mod board;
mod code;
mod game;
mod method;
mod notation;
mod optimal;
mod quick;
mod rows;
mod scramble;
mod sequence;
mod size;
mod slide;
mod solution;
mod splits;

pub use average::{Average, average_of, best_average_of};
pub use board::{Board, GAP, Tile, Unsolvable};
pub use code::Code;
pub use game::{Fifteen, Refusal, Slid};
pub use method::{Aim, Line, Task, next_task};
pub use notation::BoardError;
pub use optimal::{Round, Tables};
pub use quick::quick_solution;
pub use rows::BoardLines;
pub use scramble::daily_seed;
pub use sequence::Sequence;
pub use size::{Size, SizeError};
pub use slide::{Direction, Slide};
pub use solution::Solution;
pub use splits::Staging;
