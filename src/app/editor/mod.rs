//! The level editor. What it does to a level is in [`rules::sheep::drawing`], and what it does to
//! files in [`Manuscript`](crate::games::sheep::Manuscript); here are its pointer, keys and panels.

mod address;
mod bar;
mod board;
mod canvas;
mod card;
mod checks;
mod drafts;
mod fields;
mod foot;
mod guides;
mod help;
mod input;
mod layers;
mod menu;
mod opening;
mod plan;
mod saving;
mod settings;
mod tabs;
mod toolbox;
mod verdict;
mod view;
mod work;

use bevy::prelude::*;

pub use checks::{Checks, Forecast};
pub use view::Viewport;
pub use work::Work;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(address::plugin)
        .add_plugins((work::plugin, drafts::plugin))
        .add_plugins((opening::plugin, saving::plugin, checks::plugin))
        .add_plugins((plan::plugin, view::plugin, input::plugin, board::plugin))
        .add_plugins((bar::plugin, menu::plugin))
        .add_plugins((toolbox::plugin, foot::plugin, tabs::plugin, card::plugin))
        .add_plugins((layers::plugin, settings::plugin, verdict::plugin))
        .add_plugins((guides::plugin, fields::plugin, help::plugin));
}
