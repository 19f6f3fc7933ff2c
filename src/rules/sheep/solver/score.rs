//! How promising a position is, among those with as many matches behind them.

use super::node::{BLANK, SORTS};
use crate::rules::sheep::puzzle::Puzzle;

/// What it is worth to have picked each tile.
pub(super) fn worths(puzzle: &Puzzle) -> Vec<i64> {
    (0..puzzle.places.len())
        .map(|tile| 30 * puzzle.stacking.height(tile) as i64)
        .collect()
}

/// What it costs to hold these tiles.
pub(super) fn burden(held: &[u8; SORTS]) -> i64 {
    let of_kinds = held[..BLANK]
        .iter()
        .map(|&count| [0, 300, 450, 0][usize::from(count.min(3))]);
    of_kinds.sum()
}
