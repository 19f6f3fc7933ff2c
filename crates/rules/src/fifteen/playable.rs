//! A board that somebody typed or pasted in order to play it.

use super::Board;
use crate::msg;
use crate::{Explain, Message};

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
