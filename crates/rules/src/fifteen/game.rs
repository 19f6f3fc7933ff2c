//! A puzzle being played.

use std::mem;

use super::{Board, Slide, Tile};
use crate::msg;
use crate::{Explain, Game, Message, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fifteen {
    board: Board,
    steps: usize,
}

/// One tile went from a cell to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slid {
    pub tile: Tile,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// There are not that many tiles on that side of the gap.
    NoSuchSlide,
    AlreadySolved,
}

impl Fifteen {
    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl Game for Fifteen {
    const NAME: &'static str = "fifteen";

    type Setup = Board;
    type Move = Slide;
    type Change = Slid;
    type Error = Refusal;

    fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            steps: 0,
        }
    }

    fn play(&mut self, slide: &Slide) -> Result<Vec<Slid>, Refusal> {
        if self.board.is_solved() {
            return Err(Refusal::AlreadySolved);
        }
        let cells = self.board.cells_of(*slide).ok_or(Refusal::NoSuchSlide)?;
        self.steps += cells.len();
        let mut gap = self.board.gap();
        let slid = cells.into_iter().filter_map(|from| {
            let tile = self.board.step(slide.direction)?;
            let to = mem::replace(&mut gap, from);
            Some(Slid { tile, from, to })
        });
        Ok(slid.collect())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.is_solved().then_some(Outcome::Won)
    }

    /// Counts each tile's step, so a slide of three tiles is three moves.
    fn move_count(&self) -> usize {
        self.steps
    }
}

impl Explain for Refusal {
    fn explain(&self) -> Message {
        match self {
            Self::NoSuchSlide => msg!("fifteen-no-such-slide"),
            Self::AlreadySolved => msg!("fifteen-already-solved"),
        }
    }
}
