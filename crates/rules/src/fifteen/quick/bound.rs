//! A lower bound on a board's steps: the tiles' distances, and two more for each linear conflict.
//!
//! Tiles in their home row (or column) but out of order cannot pass each other there. All but a
//! longest run in the right order must leave the line and come back (Hansson, Mayer and Yung, 1992).

use super::beam::Aim;
use super::cell_map::{CellMap, apart};
use crate::fifteen::{Board, GAP, Tile};

/// The aim of solving a whole board. Its state is the bound.
pub struct Bound<'a>(pub &'a CellMap);

impl Bound<'_> {
    /// The bound, worked out afresh.
    pub fn of(&self, board: &Board) -> i32 {
        let distances: i32 = (board.tiles().iter().enumerate())
            .filter(|&(_, &tile)| tile != GAP)
            .flat_map(|(cell, &tile)| apart(self.0.point(cell), self.0.home(tile)))
            .sum();
        let conflicts: i32 = [board.size().width(), board.size().height()]
            .into_iter()
            .enumerate()
            .flat_map(|(axis, lines)| (0..lines as i32).map(move |line| (axis, line)))
            .map(|(axis, line)| self.conflicts(axis, line, |cell| board.tiles()[cell]))
            .sum();
        distances + 2 * conflicts
    }

    /// How many tiles must leave a line, which is a column for `axis` 0 and a row for 1,
    /// if its cells held what `tile_at` says.
    #[inline]
    fn conflicts(&self, axis: usize, line: i32, tile_at: impl Fn(usize) -> Tile) -> i32 {
        let (width, height) = (self.0.size.width(), self.0.size.height());
        let (start, stride, cells) = [
            (line as usize, width, height),
            (line as usize * width, 1, width),
        ][axis];
        // Patience sorting: each bit is the lowest end of an ordered run of one length.
        let (mut ends, mut conflicts) = (0u32, 0);
        for tile in (0..cells)
            .map(|place| tile_at(start + place * stride))
            .filter(|&tile| tile != GAP)
        {
            let home = self.0.home(tile);
            let end = u32::from(home[axis] == line) << home[1 - axis];
            let higher = ends & end.wrapping_neg();
            conflicts += i32::from(higher != 0);
            ends ^= higher & higher.wrapping_neg() | end;
        }
        conflicts
    }
}

impl Aim for Bound<'_> {
    type State = i32;
    const TURNS_BACK: bool = false;

    #[inline]
    fn after(&self, bound: i32, tiles: &[Tile], source: usize, gap: usize) -> Option<i32> {
        let tile = tiles[source];
        let (from, to, home) = (self.0.point(source), self.0.point(gap), self.0.home(tile));
        let axis = usize::from(from[0] == to[0]);
        let (before, after) = (
            (from[axis] - home[axis]).abs(),
            (to[axis] - home[axis]).abs(),
        );
        let mut change = after - before;
        // Only the home line's conflicts can change, as the tile leaves or enters it.
        if before == 0 || after == 0 {
            let inside = if before == 0 { source } else { gap };
            let with = |there| {
                self.conflicts(axis, home[axis], |cell| {
                    if cell == inside { there } else { tiles[cell] }
                })
            };
            let conflicts = with(tile);
            if conflicts > 0 {
                change -= 2 * change * (conflicts - with(GAP));
            }
        }
        Some(bound + change)
    }

    fn score(&self, bound: i32) -> i32 {
        bound
    }

    fn is_reached(&self, bound: i32) -> bool {
        bound == 0
    }
}
