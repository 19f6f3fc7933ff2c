//! The menu, and the pages that open over any scene.

mod gallery;
mod help;
mod levels;
mod menu;
mod pause;
mod problems;
mod settings;
mod statistics;

use bevy::prelude::*;

pub use help::write_help;
pub use levels::THUMBNAIL;
pub use menu::COVER;
pub use problems::{ProblemsMended, ShowProblems};

use super::preferences::Keeper;
use super::table::TableGame;
use crate::files::store::Settings;
use rules::Message;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Games>().add_plugins((
        gallery::plugin,
        help::plugin,
        levels::plugin,
        menu::plugin,
        problems::plugin,
        settings::plugin,
    ));
}

pub(super) fn of_game<G: TableGame>(app: &mut App) {
    app.world_mut().resource_mut::<Games>().0.push(GameEntry {
        name: G::NAME,
        title: G::title(),
        tagline: G::tagline(),
        cover: G::cover,
        is_waiting: |keeper| keeper.unfinished::<G>().is_some(),
        new_game_options: G::new_game_options,
        table_options: G::table_options,
    });
    app.add_plugins((
        help::of_game::<G>,
        levels::of_game::<G>,
        pause::of_game::<G>,
        statistics::of_game::<G>,
    ));
}

/// The games, in the order in which their plugins were added.
#[derive(Resource, Default)]
struct Games(Vec<GameEntry>);

/// A game as the pages that list all games need it.
struct GameEntry {
    name: &'static str,
    title: Message,
    tagline: Message,
    cover: fn(&mut ChildSpawnerCommands),
    is_waiting: fn(&Keeper) -> bool,
    new_game_options: fn(&mut ChildSpawnerCommands, &Settings),
    table_options: fn(&mut ChildSpawnerCommands, &Settings),
}
