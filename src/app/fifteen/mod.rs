//! Fifteen: the sliding puzzle.

mod advice;
mod dealing;
mod geometry;
mod input;
mod listing;
mod paint;
mod picture;
mod result;
mod scoreboard;
mod tiles;

use bevy::prelude::*;

pub use geometry::Geometry;
pub use tiles::{Cell, Tile};

use super::table::{self, Table, TableGame};
use rules::fifteen::Fifteen;
use rules::msg;
use rules::{Game, Message};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        table::plugin::<Fifteen>,
        advice::plugin,
        geometry::plugin,
        input::plugin,
        paint::plugin,
        picture::plugin,
        result::plugin,
        scoreboard::plugin,
        tiles::plugin,
    ));
}

impl TableGame for Fifteen {
    const IS_A_RACE: bool = true;

    fn status(&self) -> Message {
        let size = self.board().size();
        msg!(
            "fifteen-table-status",
            width = size.width(),
            height = size.height(),
            moves = self.move_count()
        )
    }

    /// A rehearsed solution says nothing about speed.
    fn invites_retries(&self) -> bool {
        false
    }

    fn pause_buttons(grid: &mut ChildSpawnerCommands, _: &Table<Self>) {
        grid.spawn(picture::browse_button());
    }
}
