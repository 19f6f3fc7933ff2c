//! A board's columns and rows, and the geometry of its cells.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::msg;
use crate::text::{clip, plain, whole_number};
use crate::{Explain, Message};

/// Columns by rows, written `WxH`. Cells are numbered from 0, row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    width: u8,
    height: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("a size is written as columns x rows, such as 4x4")]
    Malformed(String),
    #[error("each side must be from {} to {}", Size::MIN_SIDE, Size::MAX_SIDE)]
    OutOfRange(String),
}

impl Size {
    pub const MIN_SIDE: usize = 2;
    pub const MAX_SIDE: usize = 20;
    /// 4×4, the default.
    pub const CLASSIC: Self = Self {
        width: 4,
        height: 4,
    };

    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let allowed = Self::MIN_SIDE..=Self::MAX_SIDE;
        if !allowed.contains(&width) || !allowed.contains(&height) {
            return Err(SizeError::OutOfRange(format!("{width}x{height}")));
        }
        Ok(Self {
            width: width as u8,
            height: height as u8,
        })
    }

    pub fn width(self) -> usize {
        self.width.into()
    }

    pub fn height(self) -> usize {
        self.height.into()
    }

    pub fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// A cell's column and row.
    pub fn position(self, cell: usize) -> (usize, usize) {
        (cell % self.width(), cell / self.width())
    }

    /// The cell in that column and row, if the board reaches so far.
    pub fn cell(self, column: usize, row: usize) -> Option<usize> {
        (column < self.width() && row < self.height()).then(|| row * self.width() + column)
    }

    /// Rows for columns, as in a mirror along the diagonal.
    pub(super) fn turned(self) -> Self {
        Self {
            width: self.height,
            height: self.width,
        }
    }

    /// Turned if need be, so that it is no wider than high.
    pub(super) fn upright(self) -> Self {
        self.min(self.turned())
    }

    /// Where a cell is on the [turned](Self::turned) board.
    pub(super) fn turn(self, cell: usize) -> usize {
        let (column, row) = self.position(cell);
        column * self.height() + row
    }

    /// The steps between two cells.
    pub(super) fn distance(self, cell: usize, other: usize) -> usize {
        let (from, to) = (self.position(cell), self.position(other));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let written = plain(text).unwrap_or_default();
        let (width, height) = (written.split_once(['x', 'X', '×', '✕', '*']))
            .and_then(|(width, height)| whole_number(width.trim()).zip(whole_number(height.trim())))
            .ok_or_else(|| SizeError::Malformed(clip(text.trim())))?;
        Self::new(width, height).map_err(|_| SizeError::OutOfRange(clip(&written)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

impl TryFrom<String> for Size {
    type Error = SizeError;

    fn try_from(text: String) -> Result<Self, SizeError> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}

impl Explain for SizeError {
    fn explain(&self) -> Message {
        match self {
            Self::Malformed(text) => msg!("fifteen-size-malformed", text = text.as_str()),
            Self::OutOfRange(size) => msg!(
                "fifteen-size-out-of-range",
                size = size.as_str(),
                least = Size::MIN_SIDE,
                most = Size::MAX_SIDE,
            ),
        }
    }
}
