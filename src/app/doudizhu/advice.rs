//! Hints and autoplay: the expert's choice, from the player's own view of the table.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::shell::table::{Advice, Adviser};
use crate::msg;
use crate::rules::doudizhu::{Doudizhu, Move, Seat, bot, solver};
use crate::rules::{Playthrough, Stop};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NoMemory>();
}

#[derive(Resource, Clone, Default)]
pub struct NoMemory;

/// Every legal move, the expert's first. One position always gives the same order, so that the
/// review of a game agrees with the hints that it gave.
pub(super) fn expert_moves(playthrough: &Playthrough<Doudizhu>, stop: Stop) -> Vec<Move> {
    bot::suggestions(
        &playthrough.game().view(Seat::PERSON),
        playthrough.moves().len() as u64,
        stop,
    )
}

impl Adviser for Doudizhu {
    const PACE: Duration = Duration::from_millis(750);
    type Memory = NoMemory;

    fn advise(playthrough: &Playthrough<Self>, _: &NoMemory, stop: Stop) -> Advice<Self> {
        let game = playthrough.game();
        let analysis = if game.is_endgame() {
            solver::best_moves(game, stop)
        } else {
            None
        };
        let remark = match &analysis {
            Some(analysis) if !analysis.landlord_wins => Some(msg!("doudizhu-table-hint-lost")),
            None if game.is_endgame() => Some(msg!("doudizhu-table-hint-guess")),
            _ => None,
        };
        let moves = analysis.map_or_else(
            || expert_moves(playthrough, stop),
            |analysis| analysis.moves,
        );
        Advice {
            line: moves.iter().take(1).cloned().collect(),
            others: moves,
            remark,
        }
    }
}
