//! The window: one Bevy app, with a plugin for each game.

pub mod doudizhu;
pub mod editor;
pub mod fifteen;
pub mod frame;
pub mod keeper;
pub mod packs;
pub mod pages;
pub mod sheep;
mod startup;
pub mod table;
pub mod ui;
mod watch;

use bevy::prelude::*;

use crate::launch::Launch;
use crate::platform::{self, Display};

/// Runs the game until its window closes.
pub fn open_window(launch: Launch) -> Result<(), rules::Message> {
    platform::run_window(|| build(launch, Display::Window))
}

/// The whole game, ready to run.
pub fn build(launch: Launch, display: Display) -> App {
    let mut app = App::new();
    startup::prepare(&mut app, launch);
    packs::add_source(&mut app);
    table::add_level_source(&mut app);
    let window = ui::window::initial_window(app.world().resource::<ui::preferences::Preferences>());
    platform::add_engine(&mut app, window, display);
    app.add_plugins((frame::plugin, packs::plugin, ui::plugin, pages::plugin))
        .add_plugins((doudizhu::plugin, sheep::plugin, fifteen::plugin))
        .add_plugins((editor::plugin, startup::plugin));
    frame::run_on_one_thread(&mut app);
    app
}
