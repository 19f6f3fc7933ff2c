//! The 14 kinds of play: which sets of cards form one, and which beats which.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Hand, Rank};
use crate::Message;
use crate::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Solo,
    Pair,
    Trio,
    TrioSolo,
    TrioPair,
    SoloChain,
    PairChain,
    TrioChain,
    PlaneSolos,
    PlanePairs,
    FourSolos,
    FourPairs,
    Bomb,
    Rocket,
}

/// A play is a body, which is a run of ranks, and kickers for each rank of the body.
pub(super) struct Shape {
    /// Cards of each rank of the body.
    pub width: usize,
    pub lengths: RangeInclusive<usize>,
    pub kickers_a_rank: usize,
    /// 1 for solos, 2 for pairs.
    pub kicker_width: usize,
}

impl Shape {
    /// With its kickers.
    pub fn cards_a_rank(&self) -> usize {
        self.width + self.kickers_a_rank * self.kicker_width
    }
}

impl Kind {
    pub const ALL: [Self; 14] = [
        Self::Solo,
        Self::Pair,
        Self::Trio,
        Self::TrioSolo,
        Self::TrioPair,
        Self::SoloChain,
        Self::PairChain,
        Self::TrioChain,
        Self::PlaneSolos,
        Self::PlanePairs,
        Self::FourSolos,
        Self::FourPairs,
        Self::Bomb,
        Self::Rocket,
    ];

    /// The longest runs are those that keep a play within 20 cards.
    pub(super) const fn shape(self) -> Shape {
        let (width, lengths, kickers_a_rank, kicker_width) = match self {
            Self::Solo => (1, 1..=1, 0, 0),
            Self::Pair => (2, 1..=1, 0, 0),
            Self::Trio => (3, 1..=1, 0, 0),
            Self::TrioSolo => (3, 1..=1, 1, 1),
            Self::TrioPair => (3, 1..=1, 1, 2),
            Self::SoloChain => (1, 5..=12, 0, 0),
            Self::PairChain => (2, 3..=10, 0, 0),
            Self::TrioChain => (3, 2..=6, 0, 0),
            Self::PlaneSolos => (3, 2..=5, 1, 1),
            Self::PlanePairs => (3, 2..=4, 1, 2),
            Self::FourSolos => (4, 1..=1, 2, 1),
            Self::FourPairs => (4, 1..=1, 2, 2),
            Self::Bomb => (4, 1..=1, 0, 0),
            Self::Rocket => (1, 2..=2, 0, 0),
        };
        Shape {
            width,
            lengths,
            kickers_a_rank,
            kicker_width,
        }
    }

    /// A bomb or the rocket: it beats the other kinds and doubles the stake.
    pub fn is_explosive(self) -> bool {
        self >= Self::Bomb
    }

    /// A run of trios, with or without kickers.
    pub fn is_plane(self) -> bool {
        matches!(self, Self::TrioChain | Self::PlaneSolos | Self::PlanePairs)
    }

    pub fn name(self) -> Message {
        match self {
            Self::Solo => msg!("doudizhu-kind-solo"),
            Self::Pair => msg!("doudizhu-kind-pair"),
            Self::Trio => msg!("doudizhu-kind-trio"),
            Self::TrioSolo => msg!("doudizhu-kind-trio-solo"),
            Self::TrioPair => msg!("doudizhu-kind-trio-pair"),
            Self::SoloChain => msg!("doudizhu-kind-solo-chain"),
            Self::PairChain => msg!("doudizhu-kind-pair-chain"),
            Self::TrioChain => msg!("doudizhu-kind-trio-chain"),
            Self::PlaneSolos => msg!("doudizhu-kind-plane-solos"),
            Self::PlanePairs => msg!("doudizhu-kind-plane-pairs"),
            Self::FourSolos => msg!("doudizhu-kind-four-solos"),
            Self::FourPairs => msg!("doudizhu-kind-four-pairs"),
            Self::Bomb => msg!("doudizhu-kind-bomb"),
            Self::Rocket => msg!("doudizhu-kind-rocket"),
        }
    }
}

/// A play beats any of lesser might. Ranks count only between plays of the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Might {
    Ordinary,
    /// A bomb that a wild card completes.
    SoftBomb,
    Bomb,
    /// All four wild cards.
    WildBomb,
    Rocket,
}

/// A set of cards that may be played together, read in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Play {
    cards: Hand,
    reading: Hand,
    kind: Kind,
    rank: Rank,
    length: u8,
    might: Might,
}

impl Play {
    pub(super) const ROCKET: Self = Self::new(Hand::JOKERS, Kind::Rocket, Rank::SMALL_JOKER, 2);

    pub(super) const fn new(cards: Hand, kind: Kind, rank: Rank, length: usize) -> Self {
        Self {
            cards,
            reading: cards,
            kind,
            rank,
            length: length as u8,
            might: match kind {
                Kind::Bomb => Might::Bomb,
                Kind::Rocket => Might::Rocket,
                _ => Might::Ordinary,
            },
        }
    }

    /// The same play, with wild cards in place of the `lacking` ones.
    pub(super) fn filled_in(self, lacking: Hand, wild: Rank) -> Self {
        Self {
            cards: self.reading - lacking + Hand::of(wild, lacking.len()),
            might: match (self.might, lacking.len()) {
                (Might::Bomb, 4) => Might::WildBomb,
                (Might::Bomb, 1..) => Might::SoftBomb,
                (might, _) => might,
            },
            ..self
        }
    }

    /// The one reading of these cards as a play, if they have one and none is wild.
    pub fn classify(cards: Hand) -> Option<Self> {
        if cards == Hand::JOKERS {
            return Some(Self::ROCKET);
        }
        let count = cards.len();
        let mut kinds = Kind::ALL.into_iter().filter(|&kind| kind != Kind::Rocket);
        kinds.find_map(|kind| {
            let shape = kind.shape();
            let cards_a_rank = shape.cards_a_rank();
            let length = count / cards_a_rank;
            if length * cards_a_rank != count || !shape.lengths.contains(&length) {
                return None;
            }
            (cards.run_starts(length, shape.width).ranks())
                .map(|rank| Self::new(cards, kind, rank, length))
                .find(|play| play.has_sound_kickers())
        })
    }

    /// Whether the cards outside the body may go with it. Their number is taken to be right.
    pub(super) fn has_sound_kickers(self) -> bool {
        let (body, kickers) = (self.body(), self.reading - self.body());
        let shares_a_rank = kickers.at_least(1).without(body) != kickers.at_least(1);
        if shares_a_rank || kickers.contains(Hand::JOKERS) {
            return false;
        }
        if self.kind.shape().kicker_width == 2 {
            return kickers.exactly(2) == kickers.at_least(1);
        }
        let lengthens_the_run = || !self.reading.run_starts(self.length() + 1, 3).is_empty();
        kickers.at_least(3).is_empty() || (kickers.at_least(4).is_empty() && !lengthens_the_run())
    }

    pub fn cards(self) -> Hand {
        self.cards
    }

    /// The ranks that the cards stand for: their own, but for wild cards.
    pub fn reading(self) -> Hand {
        self.reading
    }

    pub fn might(self) -> Might {
        self.might
    }

    /// The part of the reading that is not kickers.
    pub fn body(self) -> Hand {
        Hand::run(self.rank, self.length(), self.kind.shape().width)
    }

    /// The rank that each card stands for as they lie on the table: the body first, then the
    /// kickers, each ascending.
    pub fn laid_out(self) -> impl Iterator<Item = Rank> {
        (self.body().cards()).chain((self.reading - self.body()).cards())
    }

    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The lowest rank of the body.
    pub fn rank(self) -> Rank {
        self.rank
    }

    /// How many ranks the body has.
    pub fn length(self) -> usize {
        self.length.into()
    }

    pub fn beats(self, other: Self) -> bool {
        let is_alike = (self.kind, self.length) == (other.kind, other.length);
        self.might > other.might
            || (self.might == other.might && is_alike && self.rank > other.rank)
    }

    /// Tells a soft bomb from a hard one, which the kind does not.
    pub fn name(self) -> Message {
        match self.might {
            Might::SoftBomb => msg!("doudizhu-kind-soft-bomb"),
            Might::WildBomb => msg!("doudizhu-kind-wild-bomb"),
            _ => self.kind.name(),
        }
    }
}
