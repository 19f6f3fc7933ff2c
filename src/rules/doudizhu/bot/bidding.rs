//! Bidding and doubling.

use crate::rules::doudizhu::{Hand, Move, Plan, Rank, View};

/// The legal moves, the best first.
pub(super) fn ranked(view: &View) -> Vec<Move> {
    let strength = strength(Hand::of_cards(&view.hand));
    let mut choices = view.public.choices();
    let boldest = choices.iter().rposition(|choice| match choice {
        Move::Bid(points) => strength >= 8 * i32::from(*points) - 24,
        Move::Call => strength >= -16,
        Move::Rob => strength >= -4,
        Move::Double(true) => strength >= 12,
        _ => true,
    });
    choices[..=boldest.unwrap_or(0)].reverse();
    choices
}

/// High cards, less the effort of playing the hand out.
fn strength(hand: Hand) -> i32 {
    let high = hand.above(Rank::ACE).len() + hand.above(Rank::TWO).len();
    12 * high as i32 - Plan::of(hand).effort()
}
