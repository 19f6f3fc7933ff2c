//! Hints and autoplay: the expert's choice, from the player's own view of the table.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::table::{Advice, Adviser};
use rules::doudizhu::solver::{Ranking, best_moves};
use rules::doudizhu::{Doudizhu, Move, Seat, bot};
use rules::msg;
use rules::{Playthrough, Stop};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NoMemory>();
}

#[derive(Resource, Clone, Default)]
pub struct NoMemory;

/// Every legal move, the expert's first. One position always gives the same order, so that the
/// review of a game agrees with the hints that it gave.
pub(super) fn expert_moves(playthrough: &Playthrough<Doudizhu>, stop: Stop) -> Ranking<Move> {
    let (game, seed) = (playthrough.game(), playthrough.moves().len() as u64);
    let solved = game.is_endgame().then(|| best_moves(game, stop));
    solved.flatten().unwrap_or_else(|| Ranking {
        moves: bot::suggestions(&game.view(Seat::PERSON), seed, stop),
        winning: None,
    })
}

impl Adviser for Doudizhu {
    const PACE: Duration = Duration::from_millis(750);
    type Memory = NoMemory;

    fn advise(playthrough: &Playthrough<Self>, _: &NoMemory, stop: Stop) -> Advice<Self> {
        let Ranking { moves, winning } = expert_moves(playthrough, stop);
        let remark = match winning {
            Some(0) => Some(msg!("doudizhu-table-hint-lost")),
            None if playthrough.game().is_endgame() => Some(msg!("doudizhu-table-hint-guess")),
            _ => None,
        };
        Advice {
            line: moves.iter().take(1).cloned().collect(),
            others: moves,
            remark,
        }
    }
}
