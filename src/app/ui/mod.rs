//! What any scene is made of: theme, words, motion, sound, input, widgets and notices.
//! It knows no game, table or page.

pub mod confetti;
mod echo;
pub mod flight;
pub mod focus;
pub mod gesture;
pub mod input;
pub mod keys;
pub mod lens;
pub mod motion;
pub mod music;
pub mod notices;
pub mod preferences;
pub mod prelude;
pub mod problems;
pub mod question;
pub mod quitting;
pub mod scene;
pub mod screen;
pub mod sound;
pub mod theme;
pub mod widgets;
pub mod window;
pub mod words;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((scene::plugin, preferences::plugin, quitting::plugin))
        .add_plugins((window::plugin, screen::plugin, input::plugin, focus::plugin))
        .add_plugins((theme::plugin, words::plugin, widgets::plugin))
        .add_plugins((notices::plugin, problems::plugin, question::plugin))
        .add_plugins((motion::plugin, confetti::plugin, flight::plugin))
        .add_plugins((sound::plugin, music::plugin));
}
