//! The menu, and the pages that open over any scene. A game joins them through [`add_game`].

mod address;
mod bench;
mod bench_page;
mod calendar;
mod card;
mod chart;
mod course;
mod gallery;
mod help;
mod installing;
mod level_card;
mod levels;
mod links;
mod menu;
mod menu_card;
mod offering;
mod opening;
mod pack_page;
mod pack_pictures;
mod path;
mod pause;
mod result;
mod settings;
mod showcase;
mod statistics;
mod transfer;
mod unfinished;
mod way_back;

use bevy::prelude::*;

pub use address::{EditorsAddress, TablesAddress};
pub use bench::{BENCH, Bench, ChooseBench, OpenBench, pack_for_a_new_level};
pub use bench_page::BenchPage;
pub use calendar::dailies;
pub use card::THUMBNAIL;
pub use help::write_with_buttons;
pub use installing::files_left_out;
pub use links::{Follow, Invited};
pub use menu_card::COVER;
pub use offering::Offer;
pub use opening::{Browse, Edit, PictureOpened};
pub use path::spawn_stars;
pub use result::ResultPage;
pub use showcase::{Help, Showcase};
pub use statistics::fetch_replay;
pub use unfinished::{Unfinished, UnfinishedSources};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<showcase::Games>()
        .add_plugins((gallery::plugin, help::plugin, menu::plugin))
        .add_plugins((
            address::plugin,
            links::plugin,
            offering::plugin,
            transfer::plugin,
        ))
        .add_plugins((bench::plugin, course::plugin, way_back::plugin))
        .add_plugins((installing::plugin, pack_page::plugin))
        .add_plugins((opening::plugin, settings::plugin, unfinished::plugin));
}

/// Gives a game its table, and its place in the menu and on every page.
pub fn add_game<G: Showcase>(app: &mut App) {
    app.add_plugins((super::table::plugin::<G>, showcase::of_game::<G>))
        .add_plugins((help::of_game::<G>, levels::of_game::<G>, menu::of_game::<G>))
        .add_plugins((
            bench::of_game::<G>,
            bench_page::of_game::<G>,
            course::of_game::<G>,
        ))
        .add_plugins((pause::of_game::<G>, statistics::of_game::<G>))
        .add_plugins((calendar::of_game::<G>, unfinished::of_game::<G>));
}
