//! What Fifteen owns.

pub mod cache;
mod dealing;
mod level;
mod puzzle;
mod records;
mod searches;
mod settings;
pub mod solver;

pub use puzzle::{Picture, Puzzle, Scramble};
pub use records::Discipline;
pub use searches::{BestSolution, BuildTables};
pub use settings::{FifteenSettings, Numbers, TileColors};
