//! Why a server refuses a message, or hangs up.

use serde::{Deserialize, Serialize};

use crate::doudizhu::Refusal;
use crate::{Explain, Message, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Denial {
    OtherProtocol,
    NoSuchTable,
    TableFull,
    /// The token is nobody's, or its table is gone.
    NoSuchSeat,
    TooManyTables,
    TooManyGuesses,
    TooFast,
    NotSeated,
    AlreadySeated,
    OpenerOnly,
    GameUnderWay,
    MatchUnderWay,
    /// The table holds as many games of people who were removed as it can.
    TooManyRemoved,
    NotAway,
    OldTurn,
    NotStored,
    /// The seat was taken up by a newer connection.
    Replaced,
    Removed,
    Left,
    Idle,
    /// The refusal's `reason` says what is wrong with the message or the move.
    #[default]
    #[serde(other)]
    Invalid,
}

impl Explain for Denial {
    fn explain(&self) -> Message {
        match self {
            Self::OtherProtocol => msg!("network-other-protocol"),
            Self::NoSuchTable => msg!("network-no-such-table"),
            Self::TableFull => msg!("network-table-full"),
            Self::NoSuchSeat => msg!("network-no-such-seat"),
            Self::TooManyTables => msg!("network-too-many-tables"),
            Self::TooManyGuesses => msg!("network-too-many-guesses"),
            Self::TooFast => msg!("network-too-fast"),
            Self::NotSeated => msg!("network-not-seated"),
            Self::AlreadySeated => msg!("network-already-seated"),
            Self::OpenerOnly => msg!("network-opener-only"),
            Self::GameUnderWay => msg!("network-game-under-way"),
            Self::MatchUnderWay => msg!("network-match-under-way"),
            Self::TooManyRemoved => msg!("network-too-many-removed"),
            Self::NotAway => msg!("network-not-away"),
            Self::OldTurn => msg!("network-old-turn"),
            Self::NotStored => msg!("network-not-stored"),
            Self::Replaced => msg!("network-replaced"),
            Self::Removed => msg!("network-removed"),
            Self::Left => msg!("network-left"),
            Self::Idle => msg!("network-idle"),
            Self::Invalid => Refusal::NotNow.explain(),
        }
    }
}
