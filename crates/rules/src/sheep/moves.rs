//! What a player can do, what comes of it, and why it may be refused.
//! A tile is named by its index in [`Deal::tiles`](super::Deal::tiles).

use serde::{Deserialize, Serialize};

use crate::msg;
use crate::{Explain, Message};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Puts an uncovered tile, or one from the holding row, into the tray.
    Pick(usize),
    /// Moves the leftmost three tiles of the tray to the holding row.
    SetAside,
    /// Takes back the last pick, and the match that it made.
    Undo,
    /// Rearranges the kinds on the table. [`shuffle`](super::shuffle) makes one.
    Shuffle {
        /// The new kinds of the tiles on the table, in the order of their indices.
        kinds: Vec<u8>,
        /// Picks that win from there.
        solution: Option<Vec<usize>>,
    },
    /// Once a game, does for a full tray what [`Move::SetAside`] does.
    Revive,
    /// Ends the game as lost.
    GiveUp,
}

/// The helps that run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prop {
    SetAside,
    Undo,
    Shuffle,
    Revive,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The tile entered this slot, and the tiles from there on moved right.
    Picked {
        tile: usize,
        slot: usize,
    },
    /// These vanished from the tray.
    Matched([usize; 3]),
    Uncovered(Vec<usize>),
    /// A tile that was taken back covers these again.
    Covered(Vec<usize>),
    /// The tile is back where it was picked from.
    Returned(usize),
    /// A match was taken back, and these are in the tray again.
    Unmatched([usize; 2]),
    /// These went from the tray to the holding row.
    SetAside(Vec<usize>),
    Shuffled,
    Revived,
    TrayFilled,
    GaveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    /// There is no such tile on the table or in the holding row.
    NotInPlay,
    Covered,
    TrayFull,
    UsedUp(Prop),
    TrayEmpty,
    NothingToUndo,
    NothingToShuffle,
    TrayNotFull,
    /// The kinds are not those on the table, or the solution does not win.
    FalseShuffle,
}

impl Explain for Refusal {
    fn explain(&self) -> Message {
        match self {
            Self::GameOver => msg!("sheep-game-over"),
            Self::NotInPlay => msg!("sheep-not-in-play"),
            Self::Covered => msg!("sheep-covered"),
            Self::TrayFull => msg!("sheep-tray-full"),
            Self::UsedUp(Prop::Revive) => msg!("sheep-revive-used"),
            Self::UsedUp(_) => msg!("sheep-prop-used-up"),
            Self::TrayEmpty => msg!("sheep-tray-empty"),
            Self::NothingToUndo => msg!("sheep-nothing-to-undo"),
            Self::NothingToShuffle => msg!("sheep-nothing-to-shuffle"),
            Self::TrayNotFull => msg!("sheep-tray-not-full"),
            Self::FalseShuffle => msg!("sheep-false-shuffle"),
        }
    }
}
