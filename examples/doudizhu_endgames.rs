//! Finds Dou Dizhu endgames of rising hardness, by changing random ones a card at a time.
//!
//! `cargo run --release --no-default-features --example doudizhu_endgames` prints the hands of the
//! built-in puzzles, whose last five are numbered in the order of their odds.

use clap::Parser;
use rules::Rng;
use rules::doudizhu::solver::{Ranking, Solver};
use rules::doudizhu::{Deck, Hand, Options, Plan, Play, Position, Rank, Seat};

const PUZZLES: usize = 30;
/// From this step on, the odds stop rising by steps and have no ceiling.
const FIENDISH_FROM: usize = 25;
/// From this step on, only one lead wins.
const SINGLE_LEAD_FROM: usize = 6;
/// A hint must come at once, so a puzzle may not take more positions than this to play through.
const MAX_NODES: u64 = 40_000;
/// How many changes are tried on a position before it is given up.
const PATIENCE: usize = 80;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many of the easiest steps to leave out
    #[arg(long, default_value_t = 0)]
    skip: usize,
}

/// Measured along the shortest win against the longest defence.
struct Hardness {
    /// Playing at random wins once in this many tries.
    odds: u64,
    /// How often the turn that leaves the tidiest hand loses.
    traps: usize,
}

fn main() {
    let Arguments { seed, skip } = Arguments::parse();
    for step in skip..PUZZLES {
        let mut rng = Rng::stream(seed, step as u64);
        let (position, Hardness { odds, traps }) = loop {
            if let Some(found) = climb(step, &mut rng) {
                break found;
            }
        };
        let mut hands = position.hands.to_vec();
        hands.retain(|hand| !hand.is_empty());
        let number = step + 1;
        println!("{number:02} hands: {hands:?}, odds 1 in {odds}, traps {traps}");
    }
}

/// Keeps each change that brings a position nearer to the hardness of this step.
fn climb(step: usize, rng: &mut Rng) -> Option<(Position, Hardness)> {
    let least_odds = (0..step.min(FIENDISH_FROM)).fold(2, |odds, _| odds * 13 / 10 + 1);
    let least_traps = (step + 7) / 9;
    let fit = |position| {
        let found = measure(position, step >= SINGLE_LEAD_FROM)?;
        let missing_traps = least_traps.saturating_sub(found.traps);
        let nearness = found.odds.min(least_odds) >> (2 * missing_traps);
        (found.odds < 2 * least_odds || step >= FIENDISH_FROM)
            .then_some((nearness, position, found))
    };
    let (mut best, mut failures) = (fit(random_position(step, rng))?, 0);
    while best.0 < least_odds {
        failures += 1;
        match fit(with_a_card_changed(best.1, rng)?) {
            Some(other) if other.0 > best.0 => (best, failures) = (other, 0),
            Some(other) if other.0 == best.0 && failures < PATIENCE => best = other,
            _ if failures < PATIENCE => {}
            _ => return None,
        }
    }
    Some((best.1, best.2))
}

fn with_a_card_changed(mut position: Position, rng: &mut Rng) -> Option<Position> {
    let held: Vec<(Seat, Rank)> = (Seat::ALL.into_iter())
        .flat_map(|seat| position.hands[seat].cards().map(move |rank| (seat, rank)))
        .collect();
    let used: Hand = held.iter().map(|&(_, rank)| rank).collect();
    let spare: Vec<Rank> = (Hand::DECK - used).cards().collect();
    let &(seat, old) = rng.choose(&held)?;
    position.hands[seat] += Hand::of(*rng.choose(&spare)?, 1);
    position.hands[seat] -= Hand::of(old, 1);
    Some(position)
}

/// Hands grow with the step, and every third puzzle has two farmers.
fn random_position(step: usize, rng: &mut Rng) -> Position {
    let size = 4 + step / 4 + rng.below(2);
    let sizes = match step % 3 {
        2 => [size, 1 + rng.below(size / 2 + 1), 2 + rng.below(size / 2)],
        _ => [size, size - rng.below(size / 2), 0],
    };
    let deck = Deck::shuffled(rng, Options::default());
    let mut cards = deck.cards().iter().map(|card| card.rank());
    Position::opening(sizes.map(|size| cards.by_ref().take(size).collect()))
}

/// `None` if the landlord loses, or if the puzzle is too large.
fn measure(mut position: Position, single_lead: bool) -> Option<Hardness> {
    let mut solver = Solver::new(&|| false);
    solver.limit_nodes(MAX_NODES);
    let mut leads = position.turns().into_iter();
    leads.find(|&lead| solver.wins(&position, lead) == Some(true))?;
    if single_lead && leads.any(|lead| solver.wins(&position, lead) != Some(false)) {
        return None;
    }
    let mut hardness = Hardness { odds: 1, traps: 0 };
    loop {
        let Ranking { moves, winning } = solver.ranked(&position);
        let winning = winning?;
        if position.trick.to_move == Seat::LANDLORD {
            let tidiest = position.turns().into_iter().min_by_key(|turn| {
                Plan::of(position.hand() - turn.map_or(Hand::EMPTY, Play::cards)).effort()
            })?;
            hardness.traps += usize::from(moves[winning..].contains(&tidiest));
            hardness.odds = hardness.odds * moves.len() as u64 / winning as u64;
        }
        if position.is_won_by(moves[0]) {
            return (solver.nodes() < MAX_NODES).then_some(hardness);
        }
        position = position.after(moves[0]);
    }
}
