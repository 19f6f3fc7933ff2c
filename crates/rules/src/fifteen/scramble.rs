//! New boards from a seed: always solvable, never solved, and the same in every release.

use arrayvec::ArrayVec;

use super::{Board, Direction, Size};
use crate::Rng;

/// A walk longer than this many times the square of the cells has long forgotten where it began.
const MIXED_AFTER: u64 = 50;

impl Board {
    /// Each solvable board but the solved one is equally likely.
    pub fn scrambled(size: Size, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut tiles = Self::solved(size).tiles().to_vec();
        loop {
            rng.shuffle(&mut tiles);
            let board = Self::arranged(size, tiles.clone());
            if board.is_solvable() && !board.is_solved() {
                return board;
            }
        }
    }

    /// A random walk of the gap that never turns straight back, with one step more if it ends solved.
    /// An immensely long walk is replaced by the uniform scramble that it tends to.
    pub fn walked(size: Size, steps: u64, seed: u64) -> Self {
        if steps > MIXED_AFTER * (size.cells() as u64).pow(2) {
            return Self::scrambled(size, seed);
        }
        let mut rng = Rng::new(seed);
        let mut board = Self::solved(size);
        let mut back = None;
        let mut taken = 0;
        while taken < steps || board.is_solved() {
            let ways: ArrayVec<Direction, 4> = (Direction::ALL.into_iter())
                .filter(|&way| Some(way) != back && way.source(size, board.gap()).is_some())
                .collect();
            let way = ways[rng.below(ways.len())];
            board.step(way);
            back = Some(way.opposite());
            taken += 1;
        }
        board
    }
}

/// The seed of a day's board: the date's own digits, such as 20260131.
pub fn daily_seed(year: i16, month: i8, day: i8) -> u64 {
    (i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day)).cast_unsigned()
}
