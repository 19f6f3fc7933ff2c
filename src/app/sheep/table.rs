//! Sheep at the table: its status, its tips, and what undo means with props about.

use std::time::Duration;

use rules::sheep::{Move, Prop, Sheep};
use rules::{Message, Playthrough, msg};

use crate::app::table::{Rewind, TableGame};

impl TableGame for Sheep {
    const PACE: Duration = Duration::from_millis(260);

    fn title() -> Message {
        msg!("sheep-table-title")
    }

    fn status(&self) -> Message {
        msg!("sheep-table-status", count = self.tiles_left())
    }

    fn tips(&self) -> Vec<Message> {
        vec![
            msg!("sheep-table-tip-pick"),
            msg!("sheep-table-tip-tray"),
            msg!("sheep-table-tip-help"),
        ]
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
}
