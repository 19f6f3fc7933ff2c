//! Reads and writes boards: `1 2/0 3`, `2x2:1,2,0,3`, or a flat list of a square number of cells.

use std::{fmt, str::FromStr};

use super::{Board, GAP, Size, SizeError, Tile};
use crate::msg;
use crate::{Explain, Message};

/// How much of a faulty word an error repeats.
const EXCERPT_CHARS: usize = 24;

/// Why a text is no board. Rows are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    Empty,
    Size(SizeError),
    NotATile {
        word: String,
        row: usize,
    },
    Ragged {
        row: usize,
        cells: usize,
        width: usize,
    },
    NotSquare {
        cells: usize,
    },
    WrongCount {
        size: Size,
        cells: usize,
    },
    TooLarge {
        word: String,
        size: Size,
    },
    NoGap,
    TwoGaps,
    Twice {
        tile: Tile,
        missing: Tile,
    },
}

impl FromStr for Board {
    type Err = BoardError;

    /// Also takes a row a line, as a board is pasted from elsewhere.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (stated, text) = match text.split_once([':', '：']) {
            Some((size, cells)) => (Some(size.parse().map_err(BoardError::Size)?), cells),
            None => (None, text),
        };
        let rows: Vec<&str> = if text.contains('/') {
            text.split('/').collect()
        } else {
            text.lines()
                .filter(|line| !line.trim().is_empty())
                .collect()
        };
        let mut cells = Vec::new();
        for (row, text) in (1..).zip(&rows) {
            for word in words(text) {
                let number = match word {
                    "_" | "." => Some(GAP.into()),
                    _ => whole_number(word),
                };
                let not_a_tile = || BoardError::NotATile {
                    word: excerpt(word),
                    row,
                };
                cells.push((number.ok_or_else(not_a_tile)?, word));
            }
        }
        arrange(size_of(stated, &rows, cells.len())?, &cells)
    }
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | '，' | '、'))
        .filter(|word| !word.is_empty())
}

fn size_of(stated: Option<Size>, rows: &[&str], cells: usize) -> Result<Size, BoardError> {
    if cells == 0 {
        return Err(BoardError::Empty);
    }
    let width = match stated {
        Some(size) if size.cells() != cells => return Err(BoardError::WrongCount { size, cells }),
        Some(size) => size.width(),
        None if rows.len() > 1 => words(rows[0]).count(),
        None if cells.isqrt().pow(2) == cells => cells.isqrt(),
        None => return Err(BoardError::NotSquare { cells }),
    };
    let mut lengths = (1..).zip(rows.iter().map(|row| words(row).count()));
    if rows.len() > 1
        && let Some((row, cells)) = lengths.find(|&(_, cells)| cells != width)
    {
        return Err(BoardError::Ragged { row, cells, width });
    }
    Size::new(width, cells / width).map_err(BoardError::Size)
}

/// Checks that each tile is there once. A cell is a number and the word it was written as.
fn arrange(size: Size, cells: &[(usize, &str)]) -> Result<Board, BoardError> {
    let too_large = cells.iter().find(|&&(number, _)| number >= size.cells());
    match (
        cells.iter().filter(|&&(number, _)| number == 0).count(),
        too_large,
    ) {
        (0, _) => return Err(BoardError::NoGap),
        (2.., _) => return Err(BoardError::TwoGaps),
        (_, Some((_, word))) => {
            return Err(BoardError::TooLarge {
                word: excerpt(word),
                size,
            });
        }
        (1, None) => {}
    }
    let tiles: Vec<Tile> = cells.iter().map(|&(number, _)| number as Tile).collect();
    let with_count = |wanted: fn(usize) -> bool| {
        (1..size.cells() as Tile)
            .find(|tile| wanted(tiles.iter().filter(|&found| found == tile).count()))
    };
    match with_count(|count| count > 1).zip(with_count(|count| count == 0)) {
        Some((tile, missing)) => Err(BoardError::Twice { tile, missing }),
        None => Ok(Board::arranged(size, tiles)),
    }
}

/// Reads digits only. A number too long for the machine is as good as the largest one.
pub(super) fn whole_number(word: &str) -> Option<usize> {
    let word = word.trim();
    (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| word.parse().unwrap_or(usize::MAX))
}

/// The start of a text, short and printable enough to be quoted in an error.
pub(super) fn excerpt(text: &str) -> String {
    let mut letters =
        (text.trim().chars()).map(|letter| if letter.is_control() { '?' } else { letter });
    let start: String = letters.by_ref().take(EXCERPT_CHARS).collect();
    start + letters.next().map_or("", |_| "…")
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (cell, tile) in self.tiles().iter().enumerate() {
            let before = match self.size().position(cell) {
                (0, 0) => "",
                (0, _) => "/",
                _ => " ",
            };
            write!(formatter, "{before}{tile}")?;
        }
        Ok(())
    }
}

impl TryFrom<String> for Board {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        (text.parse().ok())
            .filter(Self::is_solvable)
            .ok_or_else(|| format!("\"{}\" is not a solvable board", excerpt(&text)))
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

impl Explain for BoardError {
    fn explain(&self) -> Message {
        match self.clone() {
            Self::Empty => msg!("fifteen-board-empty"),
            Self::Size(error) => error.explain(),
            Self::NotATile { word, row } => {
                msg!("fifteen-board-not-a-tile", word = word, row = row)
            }
            Self::Ragged { row, cells, width } => {
                msg!(
                    "fifteen-board-ragged",
                    row = row,
                    cells = cells,
                    width = width
                )
            }
            Self::NotSquare { cells } => msg!("fifteen-board-not-square", cells = cells),
            Self::WrongCount { size, cells } => msg!(
                "fifteen-board-wrong-count",
                size = size.to_string(),
                needed = size.cells(),
                cells = cells,
            ),
            Self::TooLarge { word, size } => msg!(
                "fifteen-board-too-large",
                word = word,
                size = size.to_string(),
                last = size.cells() - 1,
            ),
            Self::NoGap => msg!("fifteen-board-no-gap"),
            Self::TwoGaps => msg!("fifteen-board-two-gaps"),
            Self::Twice { tile, missing } => {
                msg!("fifteen-board-twice", tile = tile, missing = missing)
            }
        }
    }
}
