//! Dou Dizhu with people, at a table on a server.
//!
//! The [`Visit`] holds all that the server has told. `line` keeps it connected, and `feeding` hands
//! its view to the same scene that a local game has. The other files are pages and the lobby.

mod bar;
mod chat;
mod entrance;
mod feeding;
mod going;
mod help;
mod home_server;
mod house_rules;
mod invitation;
mod kept_seats;
mod line;
mod lobby;
mod names;
mod news;
mod pause;
mod playing;
mod proof;
mod readiness;
mod recording;
mod refreshing;
mod result;
mod score_sheet;
mod seat_list;
mod unfinished;
mod visit;

use bevy::prelude::*;

pub(super) use entrance::OpenEntrance;
pub use visit::Visit;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((kept_seats::plugin, home_server::plugin, going::plugin))
        .add_plugins((line::plugin, news::plugin, feeding::plugin, playing::plugin))
        .add_plugins((entrance::plugin, invitation::plugin, lobby::plugin))
        .add_plugins((bar::plugin, pause::plugin, help::plugin, chat::plugin))
        .add_plugins((refreshing::plugin, house_rules::plugin, result::plugin))
        .add_plugins((score_sheet::plugin, proof::plugin, recording::plugin))
        .add_plugins(unfinished::plugin);
}
