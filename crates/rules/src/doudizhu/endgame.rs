//! A puzzle with open hands, in which the landlord leads.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Card, CardsError, Hand, Position};
use crate::msg;
use crate::text::{TooLong, plain};
use crate::{Explain, Message};

/// The landlord's hand, then one or two farmers'. None is empty, and one deck holds them all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Endgame(Vec<Hand>);

impl Endgame {
    pub fn parse(hands: &[impl AsRef<str>]) -> Result<Self, EndgameError> {
        if !(2..=3).contains(&hands.len()) {
            return Err(EndgameError::HandCount(hands.len()));
        }
        let (mut parsed, mut together) = (Vec::new(), Hand::EMPTY);
        for (index, text) in hands.iter().enumerate() {
            let hand: Hand =
                (text.as_ref().parse()).map_err(|error| EndgameError::Cards(index, error))?;
            if hand.is_empty() {
                return Err(EndgameError::Empty(index));
            }
            together = (together.join(hand)).map_err(|error| EndgameError::Cards(index, error))?;
            parsed.push(hand);
        }
        Ok(Self(parsed))
    }

    /// Each hand's ranks, ascending.
    pub fn hands(&self) -> Vec<String> {
        self.0.iter().map(Hand::to_string).collect()
    }

    pub fn position(&self) -> Position {
        Position::opening(std::array::from_fn(|seat| {
            self.0.get(seat).copied().unwrap_or_default()
        }))
    }

    /// The hands with suits. Saved moves name these cards, so the choice must never change.
    pub(super) fn cards(&self) -> [Vec<Card>; 3] {
        // Each rank starts from another suit, so that a hand is not all of one colour.
        let mut pile: Vec<Card> = Card::all().collect();
        pile.sort_by_key(|card| (card.index() + card.rank().index()) % 4);
        self.position().hands.map(|hand| {
            let mut cards = hand.pick_from(&pile);
            pile.retain(|card| !cards.contains(card));
            cards.sort();
            cards
        })
    }
}

/// Reads hands with slashes between them, `34AA2/QQK`, or a hand a line.
impl FromStr for Endgame {
    type Err = EndgameError;

    fn from_str(text: &str) -> Result<Self, EndgameError> {
        let text = plain(text).map_err(|_| EndgameError::TooLong)?;
        Self::parse(&if text.contains('/') {
            Vec::from_iter(text.split('/'))
        } else {
            Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()))
        })
    }
}

impl TryFrom<Vec<String>> for Endgame {
    type Error = EndgameError;

    fn try_from(hands: Vec<String>) -> Result<Self, EndgameError> {
        Self::parse(&hands)
    }
}

impl From<Endgame> for Vec<String> {
    fn from(endgame: Endgame) -> Self {
        endgame.hands()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EndgameError {
    #[error("an endgame has 2 or 3 hands, not {0}")]
    HandCount(usize),
    #[error("hand {} is empty", .0 + 1)]
    Empty(usize),
    #[error("hand {number}: {1}", number = .0 + 1)]
    Cards(usize, CardsError),
    #[error("the text is too long")]
    TooLong,
}

impl EndgameError {
    /// The index of the hand at fault.
    pub fn hand(&self) -> Option<usize> {
        match self {
            Self::HandCount(_) | Self::TooLong => None,
            Self::Empty(index) | Self::Cards(index, _) => Some(*index),
        }
    }
}

impl Explain for EndgameError {
    fn explain(&self) -> Message {
        match self {
            Self::HandCount(count) => msg!("doudizhu-hand-count", count = *count),
            Self::TooLong => TooLong.explain(),
            Self::Empty(index) => msg!("doudizhu-hand-empty", hand = index + 1),
            Self::Cards(index, error) => msg!(
                "doudizhu-in-hand",
                hand = index + 1,
                reason = error.explain()
            ),
        }
    }
}
