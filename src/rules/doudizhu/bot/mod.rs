//! The computer players. They are given a [`View`], so they cannot see a hidden card.

mod bidding;
mod simple;

use serde::{Deserialize, Serialize};

use super::solver::{Solver, likely_order};
use super::{Knowledge, Move, Phase, Turn, View};
use crate::msg;
use crate::rules::{Message, Stop};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Easy,
    #[default]
    Normal,
    Expert,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];

    pub fn name(self) -> Message {
        match self {
            Self::Easy => msg!("doudizhu-skill-easy"),
            Self::Normal => msg!("doudizhu-skill-normal"),
            Self::Expert => msg!("doudizhu-skill-expert"),
        }
    }
}

/// The move of the seat to move, in any phase; in an endgame every skill plays perfectly.
/// The same view and seed give the same move. When stopped early, the move is still legal.
pub fn decide(view: &View, skill: Skill, seed: u64, stop: Stop) -> Move {
    (ranked_moves(view, skill, seed, stop).into_iter().next()).unwrap_or(Move::Pass)
}

/// Every legal move, the expert's first. Empty unless it is this seat's turn.
pub fn suggestions(view: &View, seed: u64, stop: Stop) -> Vec<Move> {
    ranked_moves(view, Skill::Expert, seed, stop)
}

fn ranked_moves(view: &View, skill: Skill, seed: u64, stop: Stop) -> Vec<Move> {
    if view.seat != view.public.trick.to_move {
        return Vec::new();
    }
    let turns = match (view.public.phase, view.open, view.knowledge()) {
        (Phase::Bidding | Phase::Doubling, ..) => return bidding::ranked(view),
        (Phase::Redeal, ..) => return vec![view.public.redeal(seed)],
        (Phase::Playing, Some(open), _) => (Solver::new(stop).analyse(&open))
            .map_or_else(|| likely_order(&open), |analysis| analysis.moves),
        (Phase::Playing, None, Some(known)) => ranked_turns(&known, skill, seed, stop),
        _ => Vec::new(),
    };
    turns.into_iter().map(|turn| view.move_of(turn)).collect()
}

/// Every legal turn, the best first.
pub fn ranked_turns(known: &Knowledge, _skill: Skill, _seed: u64, _stop: Stop) -> Vec<Turn> {
    simple::ranked(known)
}
