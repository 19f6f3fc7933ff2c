//! The expert's look ahead: it tries the policy's favourites in many guessed worlds, lets the
//! policy play on for a while in each, and asks the critic how things stand.

use super::{guess, simple};
use crate::doudizhu::model::probability::draw;
use crate::doudizhu::model::{Choice, Model, Prospect, World, doubling_by};
use crate::doudizhu::{Knowledge, Turn};
use crate::{Rng, Stop};

const MAX_CONTENDERS: usize = 5;
/// A turn is not tried if the policy scores it this far below its favourite.
const SCORE_MARGIN: f32 = 7.0;
/// What a point of the policy's score is worth, beside the search's own finding.
const WORTH_OF_SCORE: f32 = 0.002;
/// The same for a point of the easy player's cost. It decides where all else is even, as in a lost
/// game, so that the expert then does what looks natural.
const WORTH_OF_HABIT: f32 = 0.000_1;
const WORLDS: usize = 576;
const WORLDS_TO_JUDGE: usize = 256;
/// After each round, the turns that are clearly behind are dropped.
const WORLDS_A_ROUND: usize = 24;
/// How many standard errors are clear.
const CLEAR: f32 = 2.4;
/// No world is tried once this much [`Choice::work`] is done.
const MAX_WORK: usize = 110_000;
const DECISIONS_AHEAD: usize = 6;
/// How much more evenly than the policy the other seats are expected to choose.
const LOOSENESS: f32 = 1.3;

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
            prior: WORTH_OF_SCORE * score - WORTH_OF_HABIT * simple::cost(known, turn) as f32,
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
            if work > MAX_WORK {
                break;
            }
            // Every contender meets the same luck.
            let luck = rng.next_u64();
            for contender in &mut contenders {
                let prospect = play_on(world, contender.turn, &mut Rng::new(luck), &mut work);
                contender.results.push(prospect.worth() + contender.prior);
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

/// The winning chance of each of these turns, in the same guessed worlds.
pub(super) fn chances<const N: usize>(
    known: &Knowledge,
    turns: [Turn; N],
    rng: &mut Rng,
    stop: Stop,
) -> [f32; N] {
    let (mut sums, mut tried, mut work) = ([0.0; N], 0.0, 0);
    for world in guess::worlds(known, WORLDS_TO_JUDGE, rng, stop) {
        let luck = rng.next_u64();
        for (sum, turn) in sums.iter_mut().zip(turns) {
            *sum += play_on(world, turn, &mut Rng::new(luck), &mut work).chance;
        }
        tried += 1.0;
        if work > MAX_WORK || stop() {
            break;
        }
    }
    sums.map(|sum| sum / tried)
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

/// What comes of a turn in one world.
fn play_on(mut world: World, first: Turn, rng: &mut Rng, work: &mut usize) -> Prospect {
    let (model, seat) = (Model::built_in(), world.memory.trick.to_move);
    if world.position().is_won_by(first) {
        return Prospect::WON.before(first);
    }
    let (mut turn, mut stake, mut decisions) = (first, 1.0, 0);
    let (side, prospect) = loop {
        stake *= doubling_by(turn);
        world.make(turn);
        let turns = match world.skip_to_decision() {
            Ok(turns) => turns,
            Err((winner, last)) => break (winner, Prospect::WON.before(last)),
        };
        let mover = world.memory.trick.to_move;
        let choice = Choice::new(world.hands[mover], &world.memory, &turns);
        *work += choice.work();
        decisions += 1;
        if decisions == DECISIONS_AHEAD {
            break (mover, model.prospect(&world, &choice));
        }
        turn = match mover == seat {
            true => model.favourite(&choice).turn,
            false => turns[draw(model.probabilities(&choice, LOOSENESS), rng)],
        };
    };
    prospect.passed_on(side, seat).at_stake(stake)
}
