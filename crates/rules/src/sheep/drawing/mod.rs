//! Drawing a level: the editor without its window.
//!
//! A [`Drawing`] is the level in layers. An [`Easel`] holds one, changes it by [`Tool`]s and
//! commands, and remembers every step.

mod easel;
mod grid;
mod history;
mod layer;
mod level;
mod stroke;
mod tools;

pub use easel::Easel;
pub use grid::{Area, Grid, Mirror, Point};
pub use layer::{Layer, Piece};
pub use level::Drawing;
pub use tools::Tool;
