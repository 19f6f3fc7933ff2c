//! What one seat knows while the cards are played.

use super::deal::HOLE_SIZE;
use super::{CardsError, Hand, Memory, Play, Refusal, Seat, Turn};
use crate::msg;
use crate::{Explain, Message};

/// The hand of the seat to move, and the public history. Seats are counted from the landlord.
#[derive(Clone, Debug)]
pub struct Knowledge {
    pub(super) hand: Hand,
    pub(super) turns: Vec<Turn>,
    pub(super) memory: Memory,
    /// The hands that are played open.
    pub(super) shown: [Option<Hand>; 3],
}

impl Knowledge {
    /// Checks that a legal, unfinished game leads here, with `seat` to move.
    /// `turns` holds the cards of every turn so far, and none for a pass.
    pub fn new(seat: Seat, hand: Hand, hole: Hand, turns: &[Hand]) -> Result<Self, Impossible> {
        if hole.len() != HOLE_SIZE {
            return Err(Impossible::HoleSize(hole.len()));
        }
        let (mut memory, mut seen, mut read) = (Memory::new(hole, None), hand, Vec::new());
        for (index, &cards) in turns.iter().enumerate() {
            let refused = |reason| Impossible::Turn(index, reason);
            let turn = Play::classify(cards);
            if turn.is_none() && !cards.is_empty() {
                return Err(refused(Refusal::NoPlay));
            }
            memory.trick.allows(turn).map_err(refused)?;
            seen = seen.join(cards).map_err(Impossible::Cards)?;
            if cards.len() >= memory.left(memory.trick.to_move) {
                return Err(Impossible::Over(index));
            }
            memory.record(turn);
            read.push(turn);
        }
        if memory.trick.to_move != seat {
            return Err(Impossible::OutOfTurn(memory.trick.to_move));
        }
        if hand.len() != memory.left(seat) {
            return Err(Impossible::HandSize(memory.left(seat)));
        }
        let unplayed = memory.unplayed_hole();
        let place = match seat {
            Seat::LANDLORD => hand,
            _ => memory.unseen(hand),
        };
        if !place.contains(unplayed) || unplayed.len() > memory.left(Seat::LANDLORD) {
            return Err(Impossible::Hole);
        }
        Ok(Self::unchecked(hand, memory.at_the_start(), read))
    }

    pub(super) fn unchecked(hand: Hand, mut memory: Memory, turns: Vec<Turn>) -> Self {
        turns.iter().for_each(|&turn| memory.record(turn));
        Self {
            hand,
            turns,
            memory,
            shown: [None; 3],
        }
    }

    pub(super) fn seat(&self) -> Seat {
        self.memory.trick.to_move
    }

    /// The unseen cards that either other seat may hold, and how many of them the next seat has.
    pub(super) fn unplaced(&self) -> (Hand, usize) {
        let (next, placed) = (self.seat().next(), self.placed());
        (
            self.memory.unseen(self.hand) - placed[0] - placed[1] - placed[2],
            self.memory.left(next) - placed[next].len(),
        )
    }

    /// All three hands, if the next seat has this share of the unplaced cards.
    pub(super) fn hands_if(&self, share: Hand) -> [Hand; 3] {
        let (seat, mut hands) = (self.seat(), self.placed());
        hands[seat] = self.hand;
        hands[seat.next()] += share;
        hands[seat.previous()] += self.unplaced().0 - share;
        hands
    }

    /// The cards that the other seats are known to hold.
    fn placed(&self) -> [Hand; 3] {
        let mut placed = self.shown.map(Option::unwrap_or_default);
        placed[Seat::LANDLORD] = self.shown[Seat::LANDLORD].unwrap_or(self.memory.unplayed_hole());
        placed[self.seat()] = Hand::EMPTY;
        placed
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
