//! A set of cards without their suits, packed so that whole-hand questions take a few instructions.

use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::{Card, Rank};
use crate::msg;
use crate::text::TooLong;
use crate::{Explain, Message};

/// One card of every rank.
const ONES: u64 = 0x0111_1111_1111_1111;
/// The spare top bit of each rank's count, which catches a borrow.
const GUARDS: u64 = ONES << 3;

/// How many cards there are of each rank, in four bits a rank. A set of ranks is a hand with one
/// card of each.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Hand(u64);

impl Hand {
    pub const EMPTY: Self = Self(0);
    pub const DECK: Self = Self(0x0114_4444_4444_4444);
    pub const JOKERS: Self = Self::run(Rank::SMALL_JOKER, 2, 1);

    pub const fn of(rank: Rank, count: usize) -> Self {
        Self((count as u64) << (4 * rank.index()))
    }

    /// `width` cards of each of `length` consecutive ranks.
    pub const fn run(lowest: Rank, length: usize, width: usize) -> Self {
        Self((ONES & ((1 << (4 * length)) - 1)) * Self::of(lowest, width).0)
    }

    pub fn of_cards(cards: &[Card]) -> Self {
        cards.iter().map(|card| card.rank()).collect()
    }

    pub fn count(self, rank: Rank) -> usize {
        (self.0 >> (4 * rank.index())) as usize & 0xf
    }

    pub fn len(self) -> usize {
        const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        let bytes = (self.0 & LOW) + ((self.0 >> 4) & LOW);
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn contains(self, other: Self) -> bool {
        ((self.0 | GUARDS) - other.0) & GUARDS == GUARDS
    }

    /// What is left after taking away as much of `other` as is there.
    pub fn without(self, other: Self) -> Self {
        let difference = (self.0 | GUARDS) - other.0;
        Self(difference & (((difference & GUARDS) >> 3) * 7))
    }

    /// The cards that are not wild, and how many are.
    pub fn part_wild(self, wild: Option<Rank>) -> (Self, usize) {
        wild.map_or((self, 0), |wild| {
            (self.without(Self::of(wild, 4)), self.count(wild))
        })
    }

    /// The set of ranks that are held at least `count` times.
    pub fn at_least(self, count: usize) -> Self {
        Self(((self.0 + ONES * (8 - count as u64)) >> 3) & ONES)
    }

    /// The set of ranks that are held exactly `count` times.
    pub fn exactly(self, count: usize) -> Self {
        self.at_least(count) - self.at_least(count + 1)
    }

    pub fn above(self, rank: Rank) -> Self {
        Self(self.0 & (!0xf << (4 * rank.index())))
    }

    pub fn below(self, rank: Rank) -> Self {
        Self(self.0 & !(u64::MAX << (4 * rank.index())))
    }

    /// The set of ranks that start a run of `length` ranks, each held `width` times.
    /// A run of more than one rank ends with the ace at the latest.
    pub fn run_starts(self, length: usize, width: usize) -> Self {
        let ranks = self.at_least(width);
        if length == 1 {
            return ranks;
        }
        Self((1..length).fold(ranks.below(Rank::TWO).0, |starts, _| starts & (starts >> 4)))
    }

    pub fn lowest(self) -> Option<Rank> {
        (!self.is_empty()).then(|| Rank::at(self.0.trailing_zeros() as usize / 4))
    }

    pub fn highest(self) -> Option<Rank> {
        (self.0.checked_ilog2()).map(|bit| Rank::at(bit as usize / 4))
    }

    /// Each rank that is held, once, ascending.
    pub fn ranks(mut self) -> impl Iterator<Item = Rank> {
        std::iter::from_fn(move || {
            let rank = self.lowest()?;
            self = self.above(rank);
            Some(rank)
        })
    }

    /// The rank of each card, ascending.
    pub fn cards(self) -> impl Iterator<Item = Rank> {
        (self.ranks()).flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank)))
    }

    /// The first cards of `pile` that have these ranks.
    pub fn pick_from(mut self, pile: &[Card]) -> Vec<Card> {
        let mut picked = pile.to_vec();
        picked.retain(|card| {
            let wanted = self.count(card.rank()) > 0;
            self = self.without(Self::of(card.rank(), 1));
            wanted
        });
        picked
    }

    /// Both sets of cards together, if one deck can hold them.
    pub fn join(self, other: Self) -> Result<Self, CardsError> {
        match other.without(Self::DECK - self).lowest() {
            Some(rank) => Err(CardsError::TooMany(rank)),
            None => Ok(self + other),
        }
    }
}

impl Add for Hand {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Hand {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        debug_assert!(self.contains(other));
        Self(self.0 - other.0)
    }
}

impl AddAssign for Hand {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Hand {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Rank> for Hand {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Self {
        (ranks.into_iter()).fold(Self::EMPTY, |hand, rank| hand + Self::of(rank, 1))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cards().try_for_each(|rank| write!(f, "{rank}"))
    }
}

impl From<Hand> for String {
    fn from(hand: Hand) -> Self {
        hand.to_string()
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

/// Why some text is not a set of cards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardsError {
    #[error("`{0}` is not a rank")]
    NoSuchRank(char),
    #[error("`{0}` is not a card")]
    NoSuchCard(String),
    #[error("more cards of rank {0} than a deck has")]
    TooMany(Rank),
    #[error("`{0}` may be a joker, or a joker and a jack")]
    JokerOrJack(String),
    #[error("`{0}` stands where a slash should")]
    NoSlash(&'static str),
    #[error("the text is too long")]
    TooLong,
}

impl Explain for CardsError {
    fn explain(&self) -> Message {
        match self {
            Self::NoSuchRank(letter) => msg!("doudizhu-no-such-rank", text = *letter),
            Self::JokerOrJack(word) => msg!("doudizhu-joker-or-jack", text = word.as_str()),
            Self::NoSlash(word) => msg!("doudizhu-no-slash", text = *word),
            Self::TooLong => TooLong.explain(),
            Self::NoSuchCard(text) => msg!("doudizhu-no-such-card", text = text.as_str()),
            Self::TooMany(rank) => msg!(
                "doudizhu-too-many",
                rank = rank.letter(),
                limit = Hand::DECK.count(*rank)
            ),
        }
    }
}
