//! The ways a tile can go, and a move of several tiles at once.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Size;

/// The way a tile slides. The gap goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The same step on the [turned](super::Board::turned) board.
    pub(super) fn turned(self) -> Self {
        match self {
            Self::Up => Self::Left,
            Self::Left => Self::Up,
            Self::Down => Self::Right,
            Self::Right => Self::Down,
        }
    }

    /// The cell whose tile would slide this way into `gap`. Nothing wraps round an edge.
    pub(super) fn source(self, size: Size, gap: usize) -> Option<usize> {
        let (column, row) = size.position(gap);
        match self {
            Self::Up => size.cell(column, row + 1),
            Self::Down => size.cell(column, row.checked_sub(1)?),
            Self::Left => size.cell(column + 1, row),
            Self::Right => size.cell(column.checked_sub(1)?, row),
        }
    }
}

/// The `tiles` next to the gap in its row or column, each sliding one cell. Stored as `L3`, or `L` for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Slide {
    pub direction: Direction,
    pub tiles: u8,
}

impl Slide {
    /// Joins each run of equal steps into the one slide that a click would make.
    pub fn group(steps: &[Direction]) -> Vec<Self> {
        (steps.chunk_by(|step, next| step == next))
            .flat_map(|run| run.chunks(u8::MAX.into()))
            .map(|run| Self {
                direction: run[0],
                tiles: run.len() as u8,
            })
            .collect()
    }
}

/// One tile's step, as an arrow key makes it.
impl From<Direction> for Slide {
    fn from(direction: Direction) -> Self {
        Self {
            direction,
            tiles: 1,
        }
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.tiles {
            1 => write!(formatter, "{}", self.direction.letter()),
            tiles => write!(formatter, "{}{tiles}", self.direction.letter()),
        }
    }
}

impl TryFrom<String> for Slide {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut letters = text.chars();
        let direction = letters.next().and_then(Direction::from_letter);
        let tiles = match letters.as_str() {
            "" => Some(1),
            count => count.parse().ok(),
        };
        (direction.zip(tiles))
            .map(|(direction, tiles)| Self { direction, tiles })
            .ok_or("a slide is U, D, L or R and a number of tiles, such as L3")
    }
}

impl From<Slide> for String {
    fn from(slide: Slide) -> Self {
        slide.to_string()
    }
}
