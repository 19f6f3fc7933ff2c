//! The play of the cards, stripped to what a search needs.

use serde::{Deserialize, Serialize};

use super::wild::Spending;
use super::{Hand, Play, Rank, Refusal, Seat};

/// What a seat does when the cards are being played: a play, or `None` for a pass.
pub type Turn = Option<Play>;

/// Whose turn it is, and what there is to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trick {
    pub to_move: Seat,
    /// The last play and its maker; `None` when the seat to move leads.
    pub top: Option<(Seat, Play)>,
    /// Drawn when there is a landlord, in a game that has wild cards.
    pub wild: Option<Rank>,
    /// 3, or 2 in an endgame with one farmer.
    seats: u8,
}

impl Trick {
    pub fn led_by(leader: Seat, seats: u8) -> Self {
        Self {
            to_move: leader,
            top: None,
            wild: None,
            seats,
        }
    }

    pub fn seats(&self) -> &'static [Seat] {
        &Seat::ALL[..self.seats.clamp(2, 3).into()]
    }

    pub fn to_beat(&self) -> Option<Play> {
        self.top.map(|(_, play)| play)
    }

    /// Every legal play of a hand.
    pub fn plays(&self, hand: Hand) -> Vec<Play> {
        hand.plays_with(self.wild, self.to_beat())
    }

    /// The turns that are worth a thought: the legal plays that waste no wild card, then the pass.
    pub fn turns(&self, hand: Hand) -> Vec<Turn> {
        let mut turns = Vec::with_capacity(32);
        let mut add = |play| turns.push(Some(play));
        hand.each_play_with(self.wild, self.to_beat(), Spending::Thrifty, &mut add);
        turns.extend(self.top.map(|_| None));
        turns
    }

    /// Whether the turn may come next, whoever holds the cards.
    pub fn allows(&self, turn: Turn) -> Result<(), Refusal> {
        match (turn, self.to_beat()) {
            (None, None) => Err(Refusal::MustLead),
            (Some(play), Some(to_beat)) if !play.beats(to_beat) => {
                Err(Refusal::for_not_beating(play, to_beat))
            }
            _ => Ok(()),
        }
    }

    pub fn advance(&mut self, turn: Turn) {
        if let Some(play) = turn {
            self.top = Some((self.to_move, play));
        }
        self.to_move = self.to_move.next();
        if self.to_move.index() == usize::from(self.seats) {
            self.to_move = self.to_move.next();
        }
        self.top = self.top.filter(|&(maker, _)| maker != self.to_move);
    }
}

/// All the hands and the trick. Seats are counted from the landlord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub hands: [Hand; 3],
    pub trick: Trick,
}

impl Position {
    /// The landlord leads. With an empty third hand, two seats play.
    pub fn opening(hands: [Hand; 3]) -> Self {
        let seats = if hands[2].is_empty() { 2 } else { 3 };
        Self {
            hands,
            trick: Trick::led_by(Seat::LANDLORD, seats),
        }
    }

    /// The hand of the seat to move.
    pub fn hand(&self) -> Hand {
        self.hands[self.trick.to_move]
    }

    pub fn turns(&self) -> Vec<Turn> {
        self.trick.turns(self.hand())
    }

    /// Whether the turn empties the hand of the seat to move.
    pub fn is_won_by(&self, turn: Turn) -> bool {
        turn.is_some_and(|play| play.cards() == self.hand())
    }

    pub fn after(mut self, turn: Turn) -> Self {
        if let Some(play) = turn {
            self.hands[self.trick.to_move] -= play.cards();
        }
        self.trick.advance(turn);
        self
    }
}
