//! The part of a board that is left to solve, as a board of its own.

use crate::fifteen::{Board, Direction, Size, Tile};

/// What remains once the solved rows at the top and columns at the left are cut off.
pub struct Corner {
    board: Board,
    /// Whether rows and columns have changed places.
    turned: bool,
    /// The steps made, as they look on the whole board.
    moves: Vec<Direction>,
}

impl Corner {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            turned: false,
            moves: Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn into_moves(self) -> Vec<Direction> {
        self.moves
    }

    /// Makes steps on the corner. One that undoes the step before it cancels that instead.
    pub fn play(&mut self, moves: &[Direction]) {
        for &direction in moves {
            self.board.step(direction);
            let step = if self.turned {
                direction.turned()
            } else {
                direction
            };
            if self.moves.pop_if(|last| *last == step.opposite()).is_none() {
                self.moves.push(step);
            }
        }
    }

    /// Cuts off solved lines while a side is over `side`, and turns the rest so that it is no wider
    /// than high. Says whether it then fits `side`; if not, its top row is the next to solve.
    pub fn shrink_to(&mut self, side: usize) -> bool {
        for _ in 0..2 {
            while self.board.size().height() > side && self.cut_top_row().is_some() {}
            self.turn();
        }
        if self.board.size().width() > self.board.size().height() {
            self.turn();
        }
        self.board.size().height() <= side
    }

    fn cut_top_row(&mut self) -> Option<()> {
        let (width, height) = (self.board.size().width(), self.board.size().height());
        let (top, rest) = self.board.tiles().split_at(width);
        top.iter().copied().eq(1..=width as Tile).then_some(())?;
        let tiles = rest
            .iter()
            .map(|tile| tile.saturating_sub(width as Tile))
            .collect();
        self.board = Board::arranged(Size::new(width, height - 1).ok()?, tiles);
        Some(())
    }

    fn turn(&mut self) {
        self.board = self.board.turned();
        self.turned = !self.turned;
    }
}
