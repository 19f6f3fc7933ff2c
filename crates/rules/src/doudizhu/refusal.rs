//! Why a move is refused.

use super::{Card, Kind, Play};
use crate::msg;
use crate::{Explain, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NotYourTurn,
    /// The move belongs to another phase, or to the other style of bidding.
    NotNow,
    BidOutOfRange {
        least: u8,
    },
    NoCards,
    /// The seat lacks this card, or names it twice.
    NotHeld(Card),
    NoPlay,
    MustLead,
    WrongKind {
        played: Kind,
        wanted: Kind,
    },
    WrongLength {
        kind: Kind,
        wanted: usize,
    },
    TooLow(Kind),
    /// It is of a lower class, whatever its rank.
    WeakerBomb,
    NothingBeatsTheRocket,
}

impl Refusal {
    pub(super) fn for_not_beating(play: Play, to_beat: Play) -> Self {
        let kind = to_beat.kind();
        if kind == Kind::Rocket {
            Self::NothingBeatsTheRocket
        } else if play.kind() == kind && play.might() != to_beat.might() {
            Self::WeakerBomb
        } else if play.kind() != kind {
            Self::WrongKind {
                played: play.kind(),
                wanted: kind,
            }
        } else if play.length() != to_beat.length() {
            let wanted = to_beat.cards().len();
            Self::WrongLength { kind, wanted }
        } else {
            Self::TooLow(kind)
        }
    }
}

impl Explain for Refusal {
    fn explain(&self) -> Message {
        match *self {
            Self::GameOver => msg!("doudizhu-game-over"),
            Self::NotYourTurn => msg!("doudizhu-not-your-turn"),
            Self::NotNow => msg!("doudizhu-not-now"),
            Self::BidOutOfRange { least } => msg!("doudizhu-bid-out-of-range", least = least),
            Self::NoCards => msg!("doudizhu-no-cards"),
            Self::NotHeld(card) => msg!("doudizhu-not-held", card = card.to_string()),
            Self::NoPlay => msg!("doudizhu-no-play"),
            Self::MustLead => msg!("doudizhu-must-lead"),
            Self::WrongKind { played, wanted } => msg!(
                "doudizhu-wrong-kind",
                played = played.name(),
                wanted = wanted.name()
            ),
            Self::WrongLength { kind, wanted } => {
                msg!("doudizhu-wrong-length", kind = kind.name(), count = wanted)
            }
            Self::TooLow(kind) => msg!("doudizhu-too-low", kind = kind.name()),
            Self::WeakerBomb => msg!("doudizhu-weaker-bomb"),
            Self::NothingBeatsTheRocket => msg!("doudizhu-rocket-stands"),
        }
    }
}
