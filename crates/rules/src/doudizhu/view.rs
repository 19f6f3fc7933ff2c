//! A game as one seat sees it.

use super::public::Public;
use super::{Card, Hand, Knowledge, Move, Position, Seat, Turn};

/// A copy of the seat's own hand and of what is public. No hidden card is in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) seat: Seat,
    pub(super) hand: Vec<Card>,
    pub(super) public: Public,
    /// In an endgame, all hands are open.
    pub(super) open: Option<Position>,
}

impl View {
    /// What the seat to move knows of the cards, in a dealt game that has a landlord.
    pub(super) fn knowledge(&self) -> Knowledge {
        Knowledge::unchecked(
            Hand::of_cards(&self.hand),
            Hand::of_cards(&self.public.hole),
            self.public.turns.clone(),
        )
    }

    pub(super) fn move_of(&self, turn: Turn) -> Move {
        turn.map_or(Move::Pass, |play| {
            Move::Play(play.cards().pick_from(&self.hand))
        })
    }
}
