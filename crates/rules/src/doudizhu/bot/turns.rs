//! Chooses among the legal plays and the pass, each skill in its own way.

use super::skill::Skill;
use super::{certain, manners, search, simple};
use crate::doudizhu::model::probability::{draw, softmax};
use crate::doudizhu::model::{Choice, Model};
use crate::doudizhu::{Knowledge, Turn};
use crate::{Rng, Stop};

/// How much more evenly than the policy the normal player chooses.
const NORMAL_LOOSENESS: f32 = 6.0;
/// The normal player errs only among this many of the policy's favourites.
const NORMAL_CANDIDATES: usize = 3;

/// The turns that are worth a thought, this skill's choice first.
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
    let is_polite = |turn: Turn| !manners::is_a_lapse(known, turn);
    if scored.iter().any(|&(turn, _)| is_polite(turn)) {
        scored.retain(|&(turn, _)| is_polite(turn));
    }
    let mut rng = Rng::stream(seed, known.turns.len() as u64);
    let chosen = match skill {
        Skill::Expert => search::best(known, &scored, &mut rng, stop),
        _ if winners.is_empty() && !manners::may_feed(known) => loosely(&scored, &mut rng),
        _ => scored[0].0,
    };
    turns.sort_by_key(|&turn| (turn != chosen, !is_polite(turn)));
    turns
}

/// A slip may cost the game, but it never doubles the stake.
fn loosely(scored: &[(Turn, f32)], rng: &mut Rng) -> Turn {
    let is_quiet = |(turn, _): &&(Turn, f32)| turn.is_none_or(|play| !play.kind().is_explosive());
    let slips = scored[1..].iter().filter(is_quiet);
    let favourites = Vec::from_iter(scored[..1].iter().chain(slips).take(NORMAL_CANDIDATES));
    let mut odds = Vec::from_iter(favourites.iter().map(|(_, score)| score / NORMAL_LOOSENESS));
    softmax(&mut odds);
    favourites[draw(odds, rng)].0
}
