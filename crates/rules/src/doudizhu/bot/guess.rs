//! Guesses the hidden hands: a guess counts as much as the policy would have played so with it.

use crate::doudizhu::model::probability::uniform;
use crate::doudizhu::model::{Choice, Model, World};
use crate::doudizhu::{Hand, Knowledge, Memory, Rank, Turn};
use crate::{Rng, Stop};

const GUESSES: usize = 2400;
/// Each is slower to weigh then.
const GUESSES_WITH_WILD: usize = 480;
/// A guess with less than one part in this many of all the weight may be dropped.
const SURVIVORS: f32 = 768.0;
/// When this much [`Choice::work`] is done, the older turns go unread.
const MAX_WORK: usize = 90_000;
/// People do not play like the policy, so its verdicts are softened...
const LOOSENESS: f32 = 2.0;
/// ...and any turn may be a whim.
const WHIM: f32 = 0.08;

struct Guess {
    hands: [Hand; 3],
    weight: f32,
}

/// `count` worlds in random order. The likelier ones come up more than once.
pub(super) fn worlds(known: &Knowledge, count: usize, rng: &mut Rng, stop: Stop) -> Vec<World> {
    let (mut guesses, mut work) = (blind_guesses(known, rng), 0);
    for (before, turn) in history(known).into_iter().rev() {
        let seat = before.trick.to_move;
        if stop() {
            break;
        }
        if seat != known.seat() {
            let since = known.memory.played[seat] - before.played[seat];
            let read = guesses.iter().map_while(|guess| {
                let hand = guess.hands[seat] + since;
                (work <= MAX_WORK).then(|| likelihood(hand, &before, turn, &mut work))
            });
            // A turn that was read in only some of the guesses must count in none.
            let likelihoods = Vec::from_iter(read);
            if likelihoods.len() < guesses.len() {
                break;
            }
            (guesses.iter_mut().zip(likelihoods)).for_each(|(guess, fit)| guess.weight *= fit);
            thin_out(&mut guesses, rng);
        }
    }
    let (mut worlds, memory) = (Vec::new(), known.memory);
    let total: f32 = guesses.iter().map(|guess| guess.weight).sum();
    let mut due = uniform(rng);
    for Guess { hands, weight } in guesses {
        due += weight / total * count as f32;
        worlds.resize(due as usize, World { hands, memory });
    }
    rng.shuffle(&mut worlds);
    worlds
}

/// Deals the unplaced cards at random. A deal that comes up again only gains weight.
fn blind_guesses(known: &Knowledge, rng: &mut Rng) -> Vec<Guess> {
    let (unplaced, share) = known.unplaced();
    let mut cards: Vec<Rank> = unplaced.cards().collect();
    let mut shares: Vec<Hand> = (0..known
        .memory
        .trick
        .wild
        .map_or(GUESSES, |_| GUESSES_WITH_WILD))
        .map(|_| {
            rng.shuffle(&mut cards);
            cards[..share].iter().copied().collect()
        })
        .collect();
    shares.sort_unstable();
    let guesses = shares.chunk_by(Hand::eq).map(|same| Guess {
        hands: known.hands_if(same[0]),
        weight: same.len() as f32,
    });
    guesses.collect()
}

/// Each turn so far, with the memory from just before it.
fn history(known: &Knowledge) -> Vec<(Memory, Turn)> {
    let steps = (known.turns.iter()).scan(known.memory.at_the_start(), |memory, &turn| {
        let before = *memory;
        memory.record(turn);
        Some((before, turn))
    });
    steps.collect()
}

/// The chance that a seat with this hand would have made this turn.
fn likelihood(hand: Hand, before: &Memory, turn: Turn, work: &mut usize) -> f32 {
    let turns = before.trick.turns(hand);
    let whim = WHIM / turns.len() as f32;
    match turns.iter().position(|&legal| legal == turn) {
        _ if turns.len() == 1 => 1.0,
        Some(made) if turns.iter().flatten().all(|play| play.cards() != hand) => {
            let choice = Choice::new(hand, before, &turns);
            *work += choice.work();
            (1.0 - WHIM) * Model::built_in().probabilities(&choice, LOOSENESS)[made] + whim
        }
        // It would have gone out instead.
        _ => whim * WHIM,
    }
}

/// Drops unlikely guesses by lot, and gives their weight to those of them that stay.
fn thin_out(guesses: &mut Vec<Guess>, rng: &mut Rng) {
    let total: f32 = guesses.iter().map(|guess| guess.weight).sum();
    guesses.retain_mut(|guess| {
        let parts = guess.weight / total * SURVIVORS;
        guess.weight = parts.max(1.0);
        parts > uniform(rng)
    });
}
