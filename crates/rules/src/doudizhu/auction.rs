//! The bidding for landlord, in both styles.

use serde::{Deserialize, Serialize};

use super::{Bidding, Deed, Move, Refusal, Seat};

const HIGHEST_BID: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Auction {
    pub style: Bidding,
    pub first: Seat,
    /// What each seat said, going round from `first`; a fourth word is the caller's.
    pub said: Vec<(Seat, Deed)>,
}

impl Auction {
    pub fn new(style: Bidding, first: Seat) -> Self {
        Self {
            style,
            first,
            said: Vec::new(),
        }
    }

    /// Who speaks next; `None` when the bidding is over.
    pub fn speaker(&self) -> Option<Seat> {
        match self.said.len() {
            _ if self.bid() == HIGHEST_BID => None,
            0 => Some(self.first),
            1 | 2 => self.said.last().map(|(seat, _)| seat.next()),
            3 if self.robs() > 0 => self.offers().next().map(|(seat, _)| *seat),
            _ => None,
        }
    }

    /// The seat that is landlord if nobody says more.
    pub fn leader(&self) -> Option<Seat> {
        self.offers().last().map(|(seat, _)| *seat)
    }

    /// The points named, or 1 for a call; 0 until there is either.
    pub fn bid(&self) -> u8 {
        match self.offers().last() {
            Some((_, Deed::Bid(points))) => *points,
            Some(_) => 1,
            None => 0,
        }
    }

    pub fn robs(&self) -> u8 {
        let robs = self.said.iter().filter(|(_, word)| *word == Deed::Rob);
        robs.count() as u8
    }

    /// What the speaker may say, the lowest first.
    pub fn choices(&self) -> Vec<Move> {
        let mut choices = vec![Move::Decline];
        match self.style {
            Bidding::Points => choices.extend((self.bid() + 1..=HIGHEST_BID).map(Move::Bid)),
            Bidding::CallAndRob if self.bid() == 0 => choices.push(Move::Call),
            Bidding::CallAndRob => choices.push(Move::Rob),
        }
        choices
    }

    pub fn deed_of(&self, mv: &Move) -> Result<Deed, Refusal> {
        let choices = self.choices();
        match (mv, choices.contains(mv)) {
            (Move::Decline, _) if choices.contains(&Move::Rob) => Ok(Deed::NoRob),
            (Move::Decline, _) => Ok(Deed::NoBid),
            (Move::Bid(points), true) => Ok(Deed::Bid(*points)),
            (Move::Call, true) => Ok(Deed::Call),
            (Move::Rob, true) => Ok(Deed::Rob),
            (Move::Bid(_), false) if self.style == Bidding::Points => Err(Refusal::BidOutOfRange {
                least: self.bid() + 1,
            }),
            _ => Err(Refusal::NotNow),
        }
    }

    /// With the speaker's next word, if that is a legal one.
    pub fn after(&self, word: &Move) -> Self {
        let mut next = self.clone();
        next.said
            .extend(self.speaker().zip(self.deed_of(word).ok()));
        next
    }

    fn offers(&self) -> impl Iterator<Item = &(Seat, Deed)> {
        (self.said.iter()).filter(|(_, word)| !matches!(word, Deed::NoBid | Deed::NoRob))
    }
}
