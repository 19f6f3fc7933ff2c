//! The level editor. What it does to a level is in [`rules::sheep::drawing`], and what it does to
//! files in [`Manuscript`](crate::games::sheep::Manuscript); here are its pointer, keys and panels.

mod bar;
mod board;
mod canvas;
mod card;
mod checks;
mod drafts;
mod fields;
mod help;
mod input;
mod layers;
mod opening;
mod saving;
mod settings;
mod toolbox;
mod verdict;
mod view;
mod work;

use bevy::prelude::*;

pub use checks::{Checks, Forecast};
pub use view::Viewport;
pub use work::Work;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((work::plugin, drafts::plugin))
        .add_plugins((opening::plugin, saving::plugin, checks::plugin))
        .add_plugins((view::plugin, input::plugin, board::plugin))
        .add_plugins((bar::plugin, toolbox::plugin, card::plugin))
        .add_plugins((layers::plugin, settings::plugin, verdict::plugin))
        .add_plugins((fields::plugin, help::plugin));
}
