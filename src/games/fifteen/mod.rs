//! What Fifteen owns.

pub mod cache;
mod dealing;
mod level;
mod puzzle;
mod records;
mod searches;
mod session;
mod settings;
pub mod solver;

pub use puzzle::{Picture, Puzzle, Scramble};
pub use records::{Discipline, Run};
pub use searches::{BestSolution, BuildTables, Distances};
pub use session::Session;
pub use settings::{FifteenSettings, HintStyle, Keys, Numbers, TileColors};
