//! How a solve is recorded.

use rules::fifteen::{Fifteen, Size};
use serde::{Deserialize, Serialize};

use crate::files::store::{Points, Recorded};

/// Solves whose times can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Discipline {
    pub size: Size,
    /// It did not start from a full scramble, and may have been one move from solved.
    pub is_set: bool,
    /// It had a picture from its first move to its last.
    pub has_picture: bool,
    /// The size is then that of its first board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<Run>,
}

/// Several boards on one clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Run {
    /// Each is a row and a column smaller than the last, down to 2×2.
    Relay,
    /// So many of one size.
    Marathon(u8),
}

impl Run {
    pub(super) fn boards(self, first: Size) -> u8 {
        match self {
            Self::Relay => first.width().max(first.height()) as u8 - 1,
            Self::Marathon(boards) => boards,
        }
    }

    /// The size of the board that has so many `before` it.
    pub(super) fn size(self, first: Size, before: u8) -> Size {
        let less = if self == Self::Relay {
            before.into()
        } else {
            0
        };
        let side = |side: usize| side.saturating_sub(less).max(Size::MIN_SIDE);
        Size::new(side(first.width()), side(first.height())).unwrap_or(first)
    }
}

impl Recorded for Fifteen {
    type Category = Discipline;

    const IS_A_RACE: bool = true;

    /// A solve that is dropped is a DNF.
    fn forfeit(&self) -> Option<Points> {
        Some(Points::default())
    }
}
