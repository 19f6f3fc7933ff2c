//! What somebody types or pastes in order to play: `42`, `5x4 42`, a board, or moves.

use std::{fmt, str::FromStr};

use super::{Board, BoardError, Sequence, Size, SizeError};
use crate::text::{is_digits, plain, seed};
use crate::{Explain, Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    Seed(Size, u64),
    /// Solvable, and not solved yet.
    Board(Board),
}

impl Code {
    /// Moves are made on a board of the `usual` size, unless they name their own: `3x3 D2 R U`.
    pub fn read(text: &str, usual: Size) -> Result<Self, Message> {
        let sized = (text.trim().split_once([' ', ':']))
            .and_then(|(size, moves)| Some((size.parse().ok()?, moves)));
        let (size, moves) = sized.unwrap_or((usual, text));
        match Sequence::read(moves) {
            Some(moves) => moves.board(size).map(Self::Board),
            None => text.parse(),
        }
    }
}

/// Digits that spell a whole board are that board. With a size before them they are a seed.
impl FromStr for Code {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = plain(text).map_err(|error| error.explain())?;
        if let Some((size, digits)) = text.rsplit_once(char::is_whitespace)
            && is_digits(digits)
        {
            match size.parse() {
                Ok(size) => return Ok(Self::Seed(size, seed(digits)?)),
                Err(SizeError::Malformed(_)) => {}
                Err(error) => return Err(error.explain()),
            }
        }
        match (text.parse::<Board>(), seed(&text)) {
            (Err(_), Ok(seed)) if is_digits(&text) => Ok(Self::Seed(Size::CLASSIC, seed)),
            (Err(error @ BoardError::RunTogether(_)), Err(too_large)) => Err(msg!(
                "fifteen-not-a-code",
                seed = too_large,
                board = error.explain()
            )),
            _ => Board::playable(&text).map(Self::Board),
        }
    }
}

/// A seed always has its size, so that it cannot be taken for a board.
impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Seed(size, seed) => write!(formatter, "{size} {seed}"),
            Self::Board(board) => board.fmt(formatter),
        }
    }
}

impl Board {
    /// Reads a board that can be solved, and is not solved yet.
    pub fn playable(text: &str) -> Result<Self, Message> {
        let board = text.parse::<Self>().map_err(|error| error.explain())?;
        board.check_solvable().map_err(|error| error.explain())?;
        if board.is_solved() {
            Err(msg!("fifteen-table-already-solved"))
        } else {
            Ok(board)
        }
    }
}
