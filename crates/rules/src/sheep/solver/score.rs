//! How promising a position is, among those with as many matches behind them:
//! digging out the tiles that bury many others is set against the load on the tray.

use super::node::{BLANK, SORTS};
use crate::sheep::puzzle::Puzzle;

/// For each unit of the square root of the number of tiles that a picked one buried.
const DIGGING: u64 = 150;
const LONE_TILE: i64 = 150;
const PAIR: i64 = 225;
/// For each unit of the square of the load: the last slots are the dearest.
const CROWDING: i64 = 45;

/// What it is worth to have picked each tile.
pub(super) fn worths(puzzle: &Puzzle) -> Vec<i64> {
    let (count, stacking) = (puzzle.places.len(), &puzzle.stacking);
    let mut bottom_first: Vec<usize> = (0..count).collect();
    bottom_first.sort_by_key(|&tile| stacking.height(tile));
    // For each tile, a bit for each that cannot be picked before it.
    let mut buried = vec![Vec::new(); count];
    for tile in bottom_first {
        let mut all = vec![0_u64; count.div_ceil(64)];
        for &lower in stacking.below(tile) {
            all[lower / 64] |= 1 << (lower % 64);
            (all.iter_mut().zip(&buried[lower])).for_each(|(word, more)| *word |= more);
        }
        buried[tile] = all;
    }
    (buried.iter())
        .map(|words| words.iter().map(|word| u64::from(word.count_ones())).sum())
        .map(|tiles: u64| (DIGGING * DIGGING * tiles).isqrt().cast_signed())
        .collect()
}

/// What it costs to hold these tiles.
pub(super) fn burden(held: &[u8; SORTS]) -> i64 {
    let load: i64 = held.iter().copied().map(i64::from).sum();
    let kinds_with = |count: u8| held[..BLANK].iter().filter(|&&n| n == count).count() as i64;
    LONE_TILE * kinds_with(1) + PAIR * kinds_with(2) + CROWDING * load * load
}
