//! Chooses among the legal plays and the pass, each skill in its own way.

use super::skill::Skill;
use super::{certain, manners, search, simple};
use crate::doudizhu::model::probability::{draw, softmax};
use crate::doudizhu::model::{Choice, Model};
use crate::doudizhu::{Knowledge, Play, Turn};
use crate::{Rng, Stop};

/// How widely each player strays from its favourite, in the units of its own scores.
const EASY_LOOSENESS: f32 = 3.5;
const NORMAL_LOOSENESS: f32 = 9.0;
/// They err only among this many of their favourites.
const CANDIDATES: usize = 4;

/// The turns that are worth a thought, this skill's choice first.
pub fn ranked_turns(known: &Knowledge, skill: Skill, seed: u64, stop: Stop) -> Vec<Turn> {
    let turns = known.memory.trick.turns(known.hand);
    if turns.len() == 1 {
        return turns;
    }
    let scores = match skill {
        Skill::Easy => turns
            .iter()
            .map(|&turn| -simple::cost(known, turn) as f32)
            .collect(),
        _ => Model::built_in().scores(&Choice::new(known.hand, &known.memory, &turns)),
    };
    let mut scored: Vec<(Turn, f32)> = turns.into_iter().zip(scores).collect();
    scored.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let mut turns: Vec<Turn> = scored.iter().map(|&(turn, _)| turn).collect();

    let winners = match skill {
        Skill::Easy => Vec::new(),
        _ => certain::wins(known, &turns, stop),
    };
    scored.retain(|(turn, _)| winners.is_empty() || winners.contains(turn));
    let is_polite = |turn: Turn| !manners::is_a_lapse(known, turn);
    if scored.iter().any(|&(turn, _)| is_polite(turn)) {
        scored.retain(|&(turn, _)| is_polite(turn));
    }
    let mut rng = Rng::stream(seed, known.turns.len() as u64);
    let chosen = match skill {
        Skill::Expert => search::best(known, &scored, &mut rng, stop),
        _ if !winners.is_empty() || manners::may_feed(known) => scored[0].0,
        Skill::Normal => loosely(known, &scored, NORMAL_LOOSENESS, &mut rng),
        Skill::Easy => loosely(known, &scored, EASY_LOOSENESS, &mut rng),
    };
    turns.sort_by_key(|&turn| (turn != chosen, !is_polite(turn)));
    turns
}

/// A slip may cost the game, but it never doubles the stake, nor throws a bomb or a wild card away.
fn loosely(known: &Knowledge, scored: &[(Turn, f32)], looseness: f32, rng: &mut Rng) -> Turn {
    let wilds =
        |turn: Turn| turn.map_or(0, |play| play.cards().part_wild(known.memory.trick.wild).1);
    let breaks_a_bomb = |play: Play| play.cards().ranks().any(|rank| known.hand.count(rank) == 4);
    let is_modest = |turn: Turn| {
        turn.is_none_or(|play| !play.kind().is_explosive() && !breaks_a_bomb(play))
            && wilds(turn) <= wilds(scored[0].0)
    };
    let slips = scored[1..].iter().filter(|(turn, _)| is_modest(*turn));
    let favourites = Vec::from_iter(scored[..1].iter().chain(slips).take(CANDIDATES));
    let mut odds = Vec::from_iter(favourites.iter().map(|(_, score)| score / looseness));
    softmax(&mut odds);
    favourites[draw(odds, rng)].0
}
