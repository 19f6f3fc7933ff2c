//! Dou Dizhu (斗地主): the landlord against two farmers.

mod advice;
mod arrange;
mod cards;
mod controls;
mod counter;
mod dealing;
mod geometry;
mod input;
mod listing;
mod moments;
mod opponents;
mod result;
mod review;
mod seats;

use bevy::prelude::*;

pub use cards::{FaceUp, HeldBy, InDeck, LaidOut, PlayingCard};
pub use geometry::Geometry;
pub use input::Selection;

use super::table::{self, Rewind, TableGame};
use crate::files::store::Score;
use rules::doudizhu::{Doudizhu, Phase, Seat};
use rules::msg;
use rules::{Message, Playthrough};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        table::plugin::<Doudizhu>,
        advice::plugin,
        arrange::plugin,
        cards::plugin,
        controls::plugin,
        counter::plugin,
        geometry::plugin,
        input::plugin,
        moments::plugin,
        opponents::plugin,
        result::plugin,
        review::plugin,
        seats::plugin,
    ));
}

impl TableGame for Doudizhu {
    fn status(&self) -> Message {
        match self.phase() {
            _ if self.is_endgame() => msg!("doudizhu-table-endgame-status"),
            Phase::Bidding => msg!("doudizhu-table-bidding"),
            Phase::Redeal => msg!("doudizhu-table-redeal"),
            _ => msg!(
                "doudizhu-table-stake",
                stake = self.multiplier(Seat::PERSON)
            ),
        }
    }

    fn awaits_player(&self) -> bool {
        self.turn() == Some(Seat::PERSON) && self.phase() != Phase::Redeal
    }

    /// A real deal has none, since the answers to a play give the hidden cards away.
    fn has_undo(&self) -> bool {
        self.is_endgame()
    }

    /// A second try at a real deal would be played against known cards.
    fn invites_retries(&self) -> bool {
        self.is_endgame()
    }

    /// Back to the player's last turn.
    fn undo(playthrough: &Playthrough<Self>) -> Result<Rewind<Self>, Message> {
        let round = playthrough.game().seats().len();
        if playthrough.game().has_undo() {
            Ok(Rewind::To((playthrough.moves().len() - 1) / round * round))
        } else {
            Err(msg!("doudizhu-table-no-undo"))
        }
    }

    fn redo(playthrough: &Playthrough<Self>) -> Option<Rewind<Self>> {
        let round = playthrough.game().seats().len();
        (!playthrough.undone().is_empty()).then(|| Rewind::To(playthrough.moves().len() + round))
    }

    fn worth(&self) -> Score {
        let points = self.score().points;
        if self.is_endgame() {
            Score::default()
        } else {
            Score {
                points: points[Seat::PERSON],
                seat_points: points.to_vec(),
            }
        }
    }
}
