//! The computer players. They are given a [`View`], so they cannot see a hidden card.

mod bidding;
mod certain;
pub mod duel;
mod guess;
mod search;
mod simple;

use serde::{Deserialize, Serialize};

use super::model::probability::{draw, softmax};
use super::model::{Choice, Model};
use super::solver::Solver;
use super::{Knowledge, Move, Phase, Turn, View};
use crate::msg;
use crate::{Message, Rng, Stop};

/// How much more evenly than the policy the normal player chooses.
const NORMAL_LOOSENESS: f32 = 5.0;
/// The normal player errs only among this many of the policy's favourites.
const NORMAL_CANDIDATES: usize = 3;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Follows a few rules of thumb.
    Easy,
    /// Plays by the learned policy, loosely, and takes a certain win.
    #[default]
    Normal,
    /// Also reads the hidden hands from the play so far, and looks ahead.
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
    let turns = match (view.public.phase, view.open) {
        (Phase::Bidding | Phase::Doubling, ..) => return bidding::ranked(view, skill, seed),
        (Phase::Redeal, ..) => return vec![view.public.redeal(seed)],
        (Phase::Playing, Some(open)) => Solver::at_the_table(stop).ranked(&open).moves,
        (Phase::Playing, None) => ranked_turns(&view.knowledge(), skill, seed, stop),
        _ => Vec::new(),
    };
    turns.into_iter().map(|turn| view.move_of(turn)).collect()
}

/// Every legal turn, this skill's choice first.
pub fn ranked_turns(known: &Knowledge, skill: Skill, seed: u64, stop: Stop) -> Vec<Turn> {
    let turns = known.memory.trick.turns(known.hand);
    if skill == Skill::Easy || turns.len() == 1 {
        return simple::ranked(known, turns);
    }
    let scores = Model::built_in().scores(&Choice::new(known.hand, &known.memory, &turns));
    let mut scored: Vec<(Turn, f32)> = turns.into_iter().zip(scores).collect();
    scored.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let mut turns: Vec<Turn> = scored.iter().map(|&(turn, _)| turn).collect();

    let winners = certain::wins(known, &turns, stop);
    scored.retain(|(turn, _)| winners.is_empty() || winners.contains(turn));
    let mut rng = Rng::stream(seed, known.turns.len() as u64);
    let chosen = match skill {
        Skill::Expert => search::best(known, &scored, &mut rng, stop),
        _ if winners.is_empty() => loosely(&scored, &mut rng),
        _ => scored[0].0,
    };
    turns.sort_by_key(|&turn| turn != chosen);
    turns
}

fn loosely(scored: &[(Turn, f32)], rng: &mut Rng) -> Turn {
    let favourites = scored.iter().take(NORMAL_CANDIDATES);
    let mut odds: Vec<f32> = favourites
        .map(|(_, score)| score / NORMAL_LOOSENESS)
        .collect();
    softmax(&mut odds);
    scored[draw(odds, rng)].0
}
