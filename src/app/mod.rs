//! The window: one Bevy app, with a plugin for each game.

pub mod doudizhu;
pub mod fifteen;
pub mod frame;
pub mod jobs;
pub mod packs;
mod platform;
pub mod sheep;
pub mod shell;
mod watch;

use bevy::prelude::*;

use crate::launch::Launch;
pub use platform::{Display, open_window};

/// The whole game, ready to run.
pub fn build(launch: Launch, display: Display) -> App {
    let mut app = App::new();
    shell::preferences::load(&mut app, launch);
    packs::add_source(&mut app);
    platform::add_engine(&mut app, display);
    app.add_plugins((frame::plugin, packs::plugin, shell::plugin));
    app.add_plugins((doudizhu::plugin, sheep::plugin, fifteen::plugin));
    frame::run_on_one_thread(&mut app);
    app
}
