//! Fifteen: the sliding puzzle.

mod bench;
mod best;
mod cutting;
mod geometry;
mod input;
mod keys;
mod lesson;
mod options;
mod paint;
mod picture;
mod readings;
mod result;
mod review;
mod scoreboard;
mod session;
mod showcase;
mod swipe;
mod tables;
mod tiles;

use bevy::prelude::*;
use rules::fifteen::Fifteen;

pub use cutting::CUTTING;
pub use geometry::Geometry;
pub use tiles::{Cell, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bench::plugin,
        super::pages::add_game::<Fifteen>,
        geometry::plugin,
    ))
    .add_plugins((
        tiles::plugin,
        paint::plugin,
        picture::plugin,
        cutting::plugin,
    ))
    .add_plugins((input::plugin, swipe::plugin, keys::plugin, lesson::plugin))
    .add_plugins((scoreboard::plugin, session::plugin, review::plugin))
    .add_plugins((
        options::plugin,
        tables::plugin,
        best::plugin,
        result::plugin,
    ));
}
