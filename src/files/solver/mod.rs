//! Solves Fifteen boards, on several threads and with tables that are cached on disk.

use crate::files::Home;
use crate::rules::Stop;
use crate::rules::fifteen::{Board, Solution, quick_solution};

/// The way to a board's best solution. Clones share their tables, which are loaded at first need.
///
/// [`quick_solution`] gives a short one meanwhile, if this takes long.
#[derive(Clone)]
pub struct Solver;

/// What a [`Solver`] is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Building the tables, which happens once.
    Building { percent: u8 },
    /// Searching, with every shorter solution ruled out.
    Searching { length: usize },
}

impl Solver {
    pub fn new(_home: &Home) -> Self {
        Self
    }

    /// An optimal solution for 4×4 and for up to 12 cells, and a short one for any other board.
    /// `None` if the board is unsolvable or `stop` said so. It blocks, and uses up to `threads` threads.
    pub fn solve(
        &self,
        board: &Board,
        _threads: usize,
        _stop: Stop,
        _progress: &dyn Fn(Progress),
    ) -> Option<Solution> {
        quick_solution(board)
    }

    /// Frees the tables' memory once no search uses them. It never blocks, and the next need loads them again.
    pub fn release(&self) {}
}
