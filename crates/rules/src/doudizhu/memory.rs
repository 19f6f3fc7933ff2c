//! What an attentive player remembers of the cards played.

use super::deal::{HAND_SIZE, HOLE_SIZE};
use super::{Hand, Kind, Play, Rank, Seat, Trick, Turn};

const DEALT: [usize; 3] = [HAND_SIZE + HOLE_SIZE, HAND_SIZE, HAND_SIZE];

/// A summary of the public history of a dealt game. Seats are counted from the landlord.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    pub trick: Trick,
    pub(super) hole: Hand,
    pub(super) played: [Hand; 3],
    /// The lowest solo and the lowest pair of the other side that each seat has let pass.
    pub(super) let_pass: [[Option<Rank>; 2]; 3],
    pub(super) last_lead: [Option<Play>; 3],
}

impl Memory {
    /// Before the first lead.
    pub fn new(hole: Hand, wild: Option<Rank>) -> Self {
        let mut trick = Trick::led_by(Seat::LANDLORD, 3);
        trick.wild = wild;
        Self {
            trick,
            hole,
            played: [Hand::EMPTY; 3],
            let_pass: [[None; 2]; 3],
            last_lead: [None; 3],
        }
    }

    pub(super) fn at_the_start(&self) -> Self {
        Self::new(self.hole, self.trick.wild)
    }

    pub fn record(&mut self, turn: Turn) {
        let seat = self.trick.to_move;
        match (turn, self.trick.top) {
            (Some(_), None) => self.last_lead[seat] = turn,
            (None, Some((maker, top))) if top.kind() <= Kind::Pair && !maker.sides_with(seat) => {
                let lowest = &mut self.let_pass[seat][top.kind() as usize];
                *lowest = Some(lowest.map_or(top.rank(), |rank| rank.min(top.rank())));
            }
            _ => {}
        }
        self.played[seat] += turn.map_or(Hand::EMPTY, Play::cards);
        self.trick.advance(turn);
    }

    /// How many cards a seat holds.
    pub(super) fn left(&self, seat: Seat) -> usize {
        DEALT[seat] - self.played[seat].len()
    }

    /// How many cards each opponent of the seat to move holds.
    pub(super) fn opposing(&self) -> impl Iterator<Item = usize> {
        (Seat::ALL.into_iter())
            .filter(|seat| !seat.sides_with(self.trick.to_move))
            .map(|seat| self.left(seat))
    }

    /// The other two hands together.
    pub(super) fn unseen(&self, hand: Hand) -> Hand {
        Hand::DECK - hand - self.played[0] - self.played[1] - self.played[2]
    }

    /// The hole cards that the landlord must still hold.
    pub(super) fn unplayed_hole(&self) -> Hand {
        self.hole.without(self.played[Seat::LANDLORD])
    }
}
