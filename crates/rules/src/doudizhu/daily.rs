//! The endgame of the day. It is the first of the date's random positions that is a real puzzle,
//! by facts that do not depend on how the solver finds them, so it is the same in every release.

use super::solver::Solver;
use super::{Deck, Endgame, Hand, Options, Position};
use crate::{Rng, Stop};

const FEWEST_LEADS: usize = 8;

/// `None` once it is stopped.
pub fn daily(year: i16, month: i8, day: i8, stop: Stop) -> Option<Endgame> {
    let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
    let mut rng = Rng::stream(date.cast_unsigned(), 3);
    loop {
        let sizes = [8 + rng.below(2), 5 + rng.below(2), 0];
        let deck = Deck::shuffled(&mut rng, Options::default());
        let mut cards = deck.cards().iter().map(|card| card.rank());
        let hands: [Hand; 3] = sizes.map(|size| cards.by_ref().take(size).collect());
        if is_a_puzzle(&Position::opening(hands), stop)? {
            return Endgame::parse(&[hands[0].to_string(), hands[1].to_string()]).ok();
        }
    }
}

/// Of many leads only one wins. The farmer can beat it, and it is not the lowest card.
fn is_a_puzzle(position: &Position, stop: Stop) -> Option<bool> {
    let (leads, mut solver) = (position.hand().plays(None), Solver::new(stop));
    if leads.len() < FEWEST_LEADS {
        return Some(false);
    }
    let mut winner = None;
    for &lead in &leads {
        if solver.wins(position, Some(lead))? {
            let is_plain = lead == leads[0] || position.hands[1].plays(Some(lead)).is_empty();
            if is_plain || winner.replace(lead).is_some() {
                return Some(false);
            }
        }
    }
    Some(winner.is_some())
}
