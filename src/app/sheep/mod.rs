//! Sheep (羊了个羊): clear stacked animal tiles in threes.

mod advice;
mod arrange;
mod buried;
mod dealing;
pub mod editor;
mod geometry;
mod input;
mod lamp;
mod listing;
mod props;
mod result;
mod show;
mod tiles;

use bevy::prelude::*;

pub use geometry::Geometry;
pub use tiles::{Animal, Covered, CurrentLevel, FaceDown, InTray, OnTable, SetAside, Tile};

use super::table::{self, Rewind, Table, TableGame};
use rules::msg;
use rules::sheep::{Move, Prop, Sheep};
use rules::{Message, Playthrough};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        table::plugin::<Sheep>,
        advice::plugin,
        arrange::plugin,
        editor::plugin,
        geometry::plugin,
        input::plugin,
        lamp::plugin,
        props::plugin,
        result::plugin,
        show::plugin,
        tiles::plugin,
    ));
}

impl TableGame for Sheep {
    fn status(&self) -> Message {
        msg!("sheep-table-status", count = self.tiles_left())
    }

    /// The undo prop while there is one; after that, undo still works but costs the record.
    fn undo(playthrough: &Playthrough<Self>) -> Result<Rewind<Self>, Message> {
        let moves = playthrough.moves();
        if playthrough.game().usable(Prop::Undo).is_ok() && playthrough.undone().is_empty() {
            return Ok(Rewind::By(Move::Undo));
        }
        // Giving up and the undo prop are no steps of their own: what led to them goes too.
        let last_step = moves
            .iter()
            .rposition(|mv| !matches!(mv, Move::GiveUp | Move::Undo));
        let props_undone = moves[last_step.unwrap_or(0)..]
            .iter()
            .filter(|&mv| *mv == Move::Undo)
            .count();
        Ok(Rewind::Assisted(
            last_step.unwrap_or(0).saturating_sub(props_undone),
        ))
    }

    fn redo(playthrough: &Playthrough<Self>) -> Option<Rewind<Self>> {
        let moves = playthrough.moves();
        match playthrough.undone().first() {
            None | Some(Move::Undo) if moves.last() == Some(&Move::Undo) => {
                Some(Rewind::Assisted(moves.len() - 1))
            }
            None | Some(Move::Undo) => None,
            Some(_) => Some(Rewind::Assisted(moves.len() + 1)),
        }
    }

    fn pause_buttons(grid: &mut ChildSpawnerCommands, table: &Table<Self>) {
        advice::spawn_solver_buttons(grid, table);
    }
}
