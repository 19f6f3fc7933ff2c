//! Sheep (羊了个羊): pick uncovered tiles into a small tray, where three alike vanish.

mod layout;
mod problems;

pub use layout::{
    DEFAULT_TRAY, Difficulty, Layout, MAX_COORDINATE, MAX_KINDS, MAX_TILES, MAX_TRAY, MIN_TRAY,
    Place, Props, TILE,
};
pub use problems::LayoutProblem;
