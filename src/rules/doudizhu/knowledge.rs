//! What one seat knows while the cards are played.

use super::deal::{HAND_SIZE, HOLE_SIZE};
use super::{CardsError, Hand, Play, Refusal, Seat, Trick, Turn};
use crate::msg;
use crate::rules::{Explain, Message};

const DEALT: [usize; 3] = [HAND_SIZE + HOLE_SIZE, HAND_SIZE, HAND_SIZE];

/// A seat's own hand and the public history. Seats are counted from the landlord.
#[derive(Clone, Debug)]
pub struct Knowledge {
    pub(super) seat: Seat,
    pub(super) hand: Hand,
    pub(super) hole: Hand,
    pub(super) turns: Vec<Turn>,
    pub(super) played: [Hand; 3],
    pub(super) trick: Trick,
}

impl Knowledge {
    /// Checks that a legal, unfinished game leads here, with `seat` to move.
    /// `turns` holds the cards of every turn so far, and none for a pass.
    pub fn new(seat: Seat, hand: Hand, hole: Hand, turns: &[Hand]) -> Result<Self, Impossible> {
        if hole.len() != HOLE_SIZE {
            return Err(Impossible::HoleSize(hole.len()));
        }
        let mut known = Self::unchecked(seat, hand, hole, &[]);
        let mut seen = hand;
        for (index, &cards) in turns.iter().enumerate() {
            let refused = |reason| Impossible::Turn(index, reason);
            let turn = Play::classify(cards);
            if turn.is_none() && !cards.is_empty() {
                return Err(refused(Refusal::NoPlay));
            }
            known.trick.allows(turn).map_err(refused)?;
            seen = seen.join(cards).map_err(Impossible::Cards)?;
            if cards.len() >= known.left(known.trick.to_move) {
                return Err(Impossible::Over(index));
            }
            known.record(turn);
        }
        if known.trick.to_move != seat {
            return Err(Impossible::OutOfTurn(known.trick.to_move));
        }
        if hand.len() != known.left(seat) {
            return Err(Impossible::HandSize(known.left(seat)));
        }
        let unplayed = known.unplayed_hole();
        let place = if seat == Seat::LANDLORD {
            hand
        } else {
            known.unseen()
        };
        if !place.contains(unplayed) || unplayed.len() > known.left(Seat::LANDLORD) {
            return Err(Impossible::Hole);
        }
        Ok(known)
    }

    pub(super) fn unchecked(seat: Seat, hand: Hand, hole: Hand, turns: &[Turn]) -> Self {
        let mut known = Self {
            seat,
            hand,
            hole,
            turns: Vec::with_capacity(turns.len()),
            played: [Hand::EMPTY; 3],
            trick: Trick::led_by(Seat::LANDLORD, 3),
        };
        turns.iter().for_each(|&turn| known.record(turn));
        known
    }

    fn record(&mut self, turn: Turn) {
        self.played[self.trick.to_move] += turn.map_or(Hand::EMPTY, Play::cards);
        self.trick.advance(turn);
        self.turns.push(turn);
    }

    /// How many cards a seat holds.
    pub(super) fn left(&self, seat: Seat) -> usize {
        DEALT[seat] - self.played[seat].len()
    }

    /// The other two hands together.
    pub(super) fn unseen(&self) -> Hand {
        Hand::DECK - self.hand - self.played[0] - self.played[1] - self.played[2]
    }

    /// The hole cards that the landlord must still hold.
    pub(super) fn unplayed_hole(&self) -> Hand {
        self.hole.without(self.played[Seat::LANDLORD])
    }
}

/// Why no legal, unfinished game leads to a position. Turns are given by their index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impossible {
    HoleSize(usize),
    Turn(usize, Refusal),
    Cards(CardsError),
    Over(usize),
    /// It is this other seat's turn.
    OutOfTurn(Seat),
    /// The hand should have this many cards.
    HandSize(usize),
    Hole,
}

impl Explain for Impossible {
    fn explain(&self) -> Message {
        match self {
            Self::HoleSize(count) => msg!("doudizhu-hole-size", count = *count),
            Self::Turn(index, reason) => msg!(
                "doudizhu-in-turn",
                turn = index + 1,
                reason = reason.explain()
            ),
            Self::Cards(error) => error.explain(),
            Self::Over(index) => msg!("doudizhu-already-over", turn = index + 1),
            Self::OutOfTurn(seat) => msg!("doudizhu-out-of-turn", seat = seat.index()),
            Self::HandSize(count) => msg!("doudizhu-hand-size", count = *count),
            Self::Hole => msg!("doudizhu-hole-not-held"),
        }
    }
}
