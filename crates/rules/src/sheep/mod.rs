//! Sheep (羊了个羊): pick uncovered tiles into a small tray, where three alike vanish.
//!
//! A [`Layout`] is what an author writes, [`deal`] makes a winnable [`Deal`] of it, and [`Sheep`]
//! is a game of that deal. [`solve`] and [`advise`] look ahead from any position.

mod advice;
mod daily;
mod deal;
mod dealer;
pub mod drawing;
mod game;
mod layout;
mod moves;
mod player;
mod problems;
mod puzzle;
mod relief;
mod solver;
mod stacking;
mod stored;
mod tally;

pub use advice::{Assessment, HINT_BUDGET, TurningPoint, WayBack, advise, turning_point, way_back};
pub use daily::daily;
pub use deal::{Deal, Tile};
pub use dealer::{DealError, WinRate, deal, is_unwinnable, plain_shuffle, shuffle, win_rate};
pub use game::{Sheep, Zone};
pub use layout::{
    DEFAULT_TRAY, Difficulty, Layout, MAX_COORDINATE, MAX_KINDS, MAX_TILES, MAX_TRAY, MIN_TRAY,
    Place, Props, TILE,
};
pub use moves::{Change, Move, Prop, Refusal};
pub use player::simulated_picks;
pub use problems::LayoutProblem;
pub use relief::BlindPile;
pub use solver::{Verdict, solve};
