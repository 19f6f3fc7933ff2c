//! What Sheep owns.

mod code;
mod dealing;
mod draft;
mod fields;
mod foreign;
mod gaps;
mod gnome;
mod kmahjongg;
mod kyodai;
mod level;
mod manuscript;
mod map;
mod map_keys;
mod searches;
mod settings;
mod tiles;
mod write;

pub use code::Code;
pub use draft::Draft;
pub use gaps::close_gaps;
pub use manuscript::{Loss, Manuscript, NotSaved, Saving};
pub use searches::{Inquest, LastChance, Prospects, Reshuffle, Simulation, Situation};
pub use settings::{Odds, SheepSettings};
