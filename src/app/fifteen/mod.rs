//! Fifteen: the sliding puzzle.

mod geometry;
mod input;
mod paint;
mod picture;
mod readings;
mod result;
mod scoreboard;
mod showcase;
mod swipe;
mod tables;
mod tiles;

use bevy::prelude::*;
use rules::fifteen::Fifteen;

pub use geometry::Geometry;
pub use tiles::{Cell, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((super::pages::add_game::<Fifteen>, geometry::plugin))
        .add_plugins((tiles::plugin, paint::plugin, picture::plugin))
        .add_plugins((input::plugin, swipe::plugin, scoreboard::plugin))
        .add_plugins((tables::plugin, result::plugin));
}
