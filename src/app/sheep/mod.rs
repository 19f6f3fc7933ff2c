//! Sheep (羊了个羊): clear stacked animal tiles in threes.

mod advice;
mod arrange;
mod blind_piles;
mod buried;
mod flock;
pub(super) mod geometry;
mod input;
mod lamp;

mod meadow;
mod moments;
mod props;
mod result;
mod show;
mod showcase;
mod table;
pub(super) mod tiles;
mod viewport;

use bevy::prelude::*;
use rules::sheep::Sheep;

pub use blind_piles::PileCount;
pub(super) use buried::find_buried;
pub use flock::Flock;
pub use moments::StreakBanner;
pub(super) use showcase::{layout_picture, odds_name};
pub use tiles::{Animal, Covered, FaceDown, InTray, OnTable, SetAside, Tile};
pub use viewport::{CurrentLevel, Viewport};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((super::pages::add_game::<Sheep>, geometry::plugin))
        .add_plugins((
            viewport::plugin,
            tiles::plugin,
            arrange::plugin,
            show::plugin,
        ))
        .add_plugins((input::plugin, props::plugin, advice::plugin))
        .add_plugins((meadow::plugin, flock::plugin, moments::plugin))
        .add_plugins((blind_piles::plugin, lamp::plugin, result::plugin));
}
