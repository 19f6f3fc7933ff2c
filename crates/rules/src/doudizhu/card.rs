//! The 54 cards.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of `3456789TJQKA2BR`, in that order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Rank(u8);

impl Rank {
    pub const COUNT: usize = 15;
    /// The ranks that have four cards, and so may be wild.
    pub const SUITED: usize = 13;
    pub const TEN: Self = Self(7);
    pub const KING: Self = Self(10);
    pub const ACE: Self = Self(11);
    pub const TWO: Self = Self(12);
    pub const SMALL_JOKER: Self = Self(13);
    pub const BIG_JOKER: Self = Self(14);
    const LETTERS: &str = "3456789TJQKA2BR";

    /// Ascending.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..Self::COUNT).map(Self::at)
    }

    pub(super) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// 0 for a three, up to 14 for the big joker.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_joker(self) -> bool {
        self >= Self::SMALL_JOKER
    }

    pub fn letter(self) -> char {
        Self::LETTERS.as_bytes()[self.index()].into()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::LETTERS
            .find(letter.to_ascii_uppercase())
            .map(Self::at)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl From<Rank> for String {
    fn from(rank: Rank) -> Self {
        rank.to_string()
    }
}

impl fmt::Debug for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Diamonds,
    Clubs,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Diamonds, Self::Clubs, Self::Hearts, Self::Spades];

    pub fn letter(self) -> char {
        ['d', 'c', 'h', 's'][self as usize]
    }
}

/// Ordered by rank, then by suit. Written `3d` or `Ts`; the jokers are `B` and `R`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Card(u8);

impl Card {
    pub const COUNT: usize = 54;
    const SUITED: u8 = 52;

    /// Ascending, which is the order of [`Card::index`].
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..Self::COUNT as u8).map(Self)
    }

    /// In `0..54`.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn rank(self) -> Rank {
        match self.0.checked_sub(Self::SUITED) {
            Some(joker) => Rank(Rank::SMALL_JOKER.0 + joker),
            None => Rank(self.0 / 4),
        }
    }

    /// The card of the same suit that a wild card stands for.
    pub fn with_rank(self, rank: Rank) -> Self {
        match self.rank().is_joker() || rank.is_joker() {
            true => self,
            false => Self(rank.0 * 4 + self.0 % 4),
        }
    }

    /// A joker has none.
    pub fn suit(self) -> Option<Suit> {
        (self.0 < Self::SUITED).then(|| Suit::ALL[self.index() % 4])
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.rank())?;
        self.suit().map_or(Ok(()), |suit| suit.letter().fmt(f))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}
