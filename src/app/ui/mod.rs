//! Everything that the games share: scenes, pages, widgets, input, motion and sound.
//!
//! The shell names no game. Each registers itself through [`table::plugin`].

pub mod confetti;
pub mod focus;
pub mod input;
pub mod keys;
pub mod levels;
pub mod motion;
pub mod notices;
pub mod opening;
pub mod pages;
pub mod preferences;
pub mod scene;
pub mod screen;
pub mod sound;
pub mod startup;
pub mod table;
pub mod theme;
pub mod widgets;
pub mod window;
pub mod words;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        scene::plugin,
        preferences::plugin,
        window::plugin,
        screen::plugin,
        startup::plugin,
    ))
    .add_plugins((
        input::plugin,
        focus::plugin,
        opening::plugin,
        levels::plugin,
    ))
    .add_plugins((
        theme::plugin,
        words::plugin,
        widgets::plugin,
        pages::plugin,
        notices::plugin,
    ))
    .add_plugins((motion::plugin, confetti::plugin, sound::plugin));
}
