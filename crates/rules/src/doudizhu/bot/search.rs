//! The expert's look ahead: it tries the policy's favourites in many guessed worlds, lets the
//! policy play on for a while in each, and asks the critic how things stand.

use super::guess;
use crate::doudizhu::model::probability::draw;
use crate::doudizhu::model::{Choice, Model, World};
use crate::doudizhu::{Knowledge, Turn};
use crate::{Rng, Stop};

const MAX_CONTENDERS: usize = 5;
/// A turn is not tried if the policy scores it this far below its favourite.
const SCORE_MARGIN: f32 = 7.0;
/// The winning chance that a point of the policy's score is worth, beside the search's own finding.
const WORTH_OF_SCORE: f32 = 0.003;
const WORLDS: usize = 160;
/// After each round, the turns that are clearly behind are dropped.
const WORLDS_A_ROUND: usize = 16;
/// How many standard errors are clear.
const CLEAR: f32 = 2.2;
/// No round starts once this much [`Choice::work`] is done.
const MAX_WORK: usize = 30_000;
const DECISIONS_AHEAD: usize = 6;
/// How much more evenly than the policy the other seats are expected to choose.
const LOOSENESS: f32 = 1.3;
/// A bomb doubles the stake, but winning comes first: it only settles close calls.
const WEIGHT_OF_A_BOMB: f32 = 0.04;

struct Contender {
    turn: Turn,
    prior: f32,
    /// Its worth in each world so far.
    results: Vec<f32>,
}

/// `scored` has the turns to choose from with the policy's scores, the highest first.
pub(super) fn best(known: &Knowledge, scored: &[(Turn, f32)], rng: &mut Rng, stop: Stop) -> Turn {
    let mut contenders: Vec<Contender> = (scored.iter().take(MAX_CONTENDERS))
        .filter(|(_, score)| scored[0].1 - score < SCORE_MARGIN)
        .map(|&(turn, score)| Contender {
            turn,
            prior: WORTH_OF_SCORE * score,
            results: Vec::new(),
        })
        .collect();
    if contenders.len() == 1 {
        return contenders[0].turn;
    }
    let mut work = 0;
    for round in guess::worlds(known, WORLDS, rng, stop).chunks(WORLDS_A_ROUND) {
        if contenders.len() == 1 || work > MAX_WORK || stop() {
            break;
        }
        for &world in round {
            // Every contender meets the same luck.
            let luck = rng.next_u64();
            for contender in &mut contenders {
                let worth = play_on(world, contender.turn, &mut Rng::new(luck), &mut work);
                contender.results.push(worth + contender.prior);
            }
        }
        contenders.sort_by(|a, b| b.total().total_cmp(&a.total()));
        let rest = contenders.split_off(1);
        let close: Vec<Contender> = (rest.into_iter())
            .filter(|other| !contenders[0].is_clearly_ahead_of(other))
            .collect();
        contenders.extend(close);
    }
    contenders[0].turn
}

impl Contender {
    fn total(&self) -> f32 {
        self.results.iter().sum()
    }

    fn is_clearly_ahead_of(&self, other: &Self) -> bool {
        let (count, lead) = (self.results.len() as f32, self.total() - other.total());
        let spread: f32 = (self.results.iter().zip(&other.results))
            .map(|(ours, theirs)| ours - theirs - lead / count)
            .map(|deviation| deviation * deviation)
            .sum();
        // The added term allows for a rare world, not met yet, in which the two differ widely.
        lead * lead > CLEAR * CLEAR * (spread + 0.05)
    }
}

/// The worth of a turn in one world: about its winning chance, less a half.
fn play_on(mut world: World, first: Turn, rng: &mut Rng, work: &mut usize) -> f32 {
    let (model, seat) = (Model::built_in(), world.memory.trick.to_move);
    let (mut turn, mut stake, mut decisions) = (first, 1.0, 0);
    let (side, chance) = loop {
        if turn.is_some_and(|play| play.kind().is_explosive()) {
            stake += WEIGHT_OF_A_BOMB;
        }
        world.make(turn);
        let turns = match world.skip_to_decision() {
            Ok(turns) => turns,
            Err(winner) => break (winner, 1.0),
        };
        let mover = world.memory.trick.to_move;
        let choice = Choice::new(world.hands[mover], &world.memory, &turns);
        *work += choice.work();
        decisions += 1;
        if decisions == DECISIONS_AHEAD {
            break (mover, model.chance(&world, &choice));
        }
        turn = match mover == seat {
            true => model.favourite(&choice).turn,
            false => turns[draw(model.probabilities(&choice, LOOSENESS), rng)],
        };
    };
    let sign = if side.sides_with(seat) { 1.0 } else { -1.0 };
    sign * stake * (chance - 0.5)
}
