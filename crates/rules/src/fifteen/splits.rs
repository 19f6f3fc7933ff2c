//! The stages in which speed-solvers take a board, and the move that finished each.

use serde::{Deserialize, Serialize};

use super::{Board, Size, Slide};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Staging {
    /// Row after row. The last two can only be solved together.
    Rows,
    /// The top row with the left column, and so on inward, until a side of two is left.
    Fringe,
}

impl Staging {
    fn stage_of(self, size: Size, cell: usize) -> usize {
        let (column, row) = size.position(cell);
        match self {
            Self::Rows => row.min(size.height() - 2),
            Self::Fringe => row.min(column).min(size.width().min(size.height()) - 2),
        }
    }

    /// For each stage that these moves finish, how many of them it took from the start.
    pub fn splits(self, start: &Board, moves: &[Slide]) -> Vec<usize> {
        let (size, mut board, mut splits) = (start.size(), start.clone(), Vec::new());
        let mut cells = Vec::from_iter(0..size.cells());
        cells.sort_by_key(|&cell| self.stage_of(size, cell));
        let stages = cells.chunk_by(|&a, &b| self.stage_of(size, a) == self.stage_of(size, b));
        let stages = Vec::from_iter(stages);
        for made in 0..=moves.len() {
            let is_home = |&cell: &usize| board.home_of(board.tiles()[cell]) == cell;
            // The next stage is the likeliest to fail, so it is looked at first.
            while let Some(done) = stages.get(..=splits.len())
                && done.iter().rev().all(|stage| stage.iter().all(is_home))
            {
                splits.push(made);
            }
            if let Some(slide) = moves.get(made) {
                (0..slide.tiles).for_each(|_| _ = board.step(slide.direction));
            }
        }
        splits
    }
}
