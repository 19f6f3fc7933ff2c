//! Chooses among the legal plays and the pass, each skill in its own way.

use super::skill::Skill;
use super::{certain, search, simple};
use crate::doudizhu::model::probability::{draw, softmax};
use crate::doudizhu::model::{Choice, Model};
use crate::doudizhu::{Knowledge, Turn};
use crate::{Rng, Stop};

/// How much more evenly than the policy the normal player chooses.
const NORMAL_LOOSENESS: f32 = 5.0;
/// The normal player errs only among this many of the policy's favourites.
const NORMAL_CANDIDATES: usize = 3;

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
