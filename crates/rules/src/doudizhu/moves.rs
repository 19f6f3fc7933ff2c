//! What a seat can ask to do, and what the table then sees happen.

use serde::{Deserialize, Serialize};

use super::{Card, Hand, Play, Score, Seat};
use crate::Message;
use crate::msg;

/// What a seat asks to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// 1, 2 or 3 points.
    Bid(u8),
    Call,
    Rob,
    /// Neither bids, calls nor robs.
    Decline,
    Double(bool),
    /// Whether to play with an open hand.
    Show(bool),
    /// Any wild cards among them are themselves.
    Play(Vec<Card>),
    /// Cards with wild ones among them, and the ranks that they all stand for.
    PlayAs(Vec<Card>, Hand),
    Pass,
}

impl Move {
    /// The move by which these very cards make this play.
    pub fn playing(cards: Vec<Card>, play: Play) -> Self {
        match play.reading() == play.cards() {
            true => Self::Play(cards),
            false => Self::PlayAs(cards, play.reading()),
        }
    }

    /// None unless it is a play.
    pub fn cards(&self) -> &[Card] {
        match self {
            Self::Play(cards) | Self::PlayAs(cards, _) => cards,
            _ => &[],
        }
    }
}

/// A move as the other seats see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Bid(u8),
    NoBid,
    Call,
    Rob,
    NoRob,
    Double(bool),
    Show(bool),
    /// The cards are in the order of [`Play::laid_out`].
    Play(Vec<Card>, Play),
    Pass,
}

impl Deed {
    /// What the seat says: a button's label, a speech bubble, or the kind of a play.
    pub fn name(&self) -> Message {
        match self {
            Self::Bid(points) => msg!("doudizhu-say-bid", points = *points),
            Self::NoBid => msg!("doudizhu-say-no-bid"),
            Self::Call => msg!("doudizhu-say-call"),
            Self::Rob => msg!("doudizhu-say-rob"),
            Self::NoRob => msg!("doudizhu-say-no-rob"),
            Self::Double(true) => msg!("doudizhu-say-double"),
            Self::Double(false) => msg!("doudizhu-say-no-double"),
            Self::Show(true) => msg!("doudizhu-say-show"),
            Self::Show(false) => msg!("doudizhu-say-no-show"),
            Self::Play(_, play) => play.name(),
            Self::Pass => msg!("doudizhu-say-pass"),
        }
    }
}

/// What an entry did. Every seat is told the same, so it holds no hidden card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// Every move starts with this.
    Acted(Seat, Deed),
    /// Nobody bid, so the host deals again.
    AllDeclined,
    Redealt,
    /// The hole cards are shown and have joined this seat's hand.
    LandlordChosen(Seat),
    /// The others passed, so this seat leads.
    TrickWon(Seat),
    /// This seat played its last card.
    Finished(Seat, Score),
}
