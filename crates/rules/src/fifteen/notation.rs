//! Reads and writes boards: `1 2/0 3`, `2x2:1,2,0,3`, or a flat list of a square number of cells.

use std::{fmt, str::FromStr};

use super::rows::{number, rows};
use super::{Board, Size, SizeError, Tile};
use crate::msg;
use crate::text::{TooLong, clip, plain};
use crate::{Explain, Message};

/// Why a text is no board. Rows are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    Empty,
    TooLong,
    RunTogether(String),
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

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text = plain(text).map_err(|_| BoardError::TooLong)?;
        let (stated, text) = stated_size(&text).map_err(BoardError::Size)?;
        let rows = rows(text);
        let mut cells = Vec::new();
        for (row, words) in (1..).zip(&rows) {
            for word in words {
                let not_a_tile = || BoardError::NotATile {
                    word: clip(word),
                    row,
                };
                cells.push((number(word).ok_or_else(not_a_tile)?, word.as_str()));
            }
        }
        match cells[..] {
            [] => Err(BoardError::Empty),
            [(_, word)] if word.chars().count() > 1 => Err(BoardError::RunTogether(clip(word))),
            _ => arrange(size_of(stated, &rows, cells.len())?, &cells),
        }
    }
}

/// The size that may stand first, with or without a colon, and the rest of the text.
fn stated_size(text: &str) -> Result<(Option<Size>, &str), SizeError> {
    let first_word = text.split_once(char::is_whitespace);
    let is_size = |word: &str| !matches!(word.parse::<Size>(), Err(SizeError::Malformed(_)));
    // A colon further down is part of a frame, as in Markdown's `|:-:|`.
    let before_colon = text
        .split_once(':')
        .filter(|(size, _)| !size.contains('\n'));
    match before_colon.or(first_word.filter(|(word, _)| is_size(word))) {
        Some((size, cells)) => Ok((Some(size.parse()?), cells)),
        None => Ok((None, text)),
    }
}

fn size_of(stated: Option<Size>, rows: &[Vec<String>], cells: usize) -> Result<Size, BoardError> {
    let width = match stated {
        Some(size) if size.cells() != cells => return Err(BoardError::WrongCount { size, cells }),
        Some(size) => size.width(),
        None if rows.len() > 1 => rows[0].len(),
        None if cells.isqrt().pow(2) == cells => cells.isqrt(),
        None => return Err(BoardError::NotSquare { cells }),
    };
    let mut lengths = (1..).zip(rows.iter().map(Vec::len));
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
                word: clip(word),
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
            .ok_or_else(|| format!("\"{}\" is not a solvable board", clip(&text)))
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
            Self::TooLong => TooLong.explain(),
            Self::RunTogether(word) => msg!("fifteen-board-run-together", word = word),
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
