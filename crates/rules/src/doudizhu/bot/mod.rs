//! The computer players. They are given a [`View`], so they cannot see a hidden card.
//! Where a replay opens the view of a real deal, they still use only what the seat knew.

mod bidding;
mod certain;
pub mod duel;
mod guess;
mod manners;
mod reckoning;
mod search;
mod simple;
mod skill;
mod turns;

pub use skill::Skill;
pub use turns::ranked_turns;

use super::solver::best_moves;
use super::{Deed, Move, Phase, View};
use crate::{Rng, Stop};

/// The move of a seat whose turn it is; in an endgame every skill plays perfectly.
/// The same view and seed give the same move. When stopped early, the move is still legal.
pub fn decide(view: &View, skill: Skill, seed: u64, stop: Stop) -> Move {
    (ranked_moves(view, skill, seed, stop).into_iter().next()).unwrap_or(Move::Pass)
}

/// The moves that are worth a thought, the expert's first. Empty unless it is this seat's turn.
pub fn suggestions(view: &View, seed: u64, stop: Stop) -> Vec<Move> {
    ranked_moves(view, Skill::Expert, seed, stop)
}

/// The seat's winning chance after each of two plays or passes, as the expert reckons it from what
/// the seat knows. `None` for any other moves, and in an endgame, where there is no chance.
pub fn chances(view: &View, moves: [&Move; 2], seed: u64, stop: Stop) -> Option<[f32; 2]> {
    let [one, other] =
        moves.map(
            |mv| match view.action_of(mv).ok().filter(|_| !view.is_endgame())? {
                Deed::Play(_, play) => Some(Some(play)),
                Deed::Pass => Some(None),
                _ => None,
            },
        );
    Some(search::chances(
        &view.knowledge(),
        [one?, other?],
        &mut Rng::new(seed),
        stop,
    ))
}

fn ranked_moves(view: &View, skill: Skill, seed: u64, stop: Stop) -> Vec<Move> {
    match view.phase() {
        _ if !view.is_my_turn() => Vec::new(),
        Phase::Bidding | Phase::Doubling | Phase::Showing => bidding::ranked(view, skill, seed),
        _ if view.is_endgame() => best_moves(view, stop).map_or(Vec::new(), |best| best.moves),
        _ => (ranked_turns(&view.knowledge(), skill, seed, stop).into_iter())
            .map(|turn| view.move_of(turn))
            .collect(),
    }
}
