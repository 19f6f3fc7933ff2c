//! IDA* without tables, which finds a shortest solution for a board that is nearly solved.

use super::beam::Aim;
use super::bound::Bound;
use super::cell_map::CellMap;
use crate::Stop;
use crate::fifteen::{Board, Direction, Tile};

const BOARDS_BETWEEN_STOPS: usize = 1024;

/// A shortest solution if `budget` boards are enough to find it, or else the fewest steps not ruled out.
pub fn search(board: &Board, budget: usize, stop: Stop) -> Result<Vec<Direction>, usize> {
    let map = CellMap::new(board.size());
    let bound = Bound(&map).of(board);
    let mut descent = Descent {
        map: &map,
        tiles: board.tiles().to_vec(),
        moves: Vec::new(),
        budget,
        stop,
    };
    let mut length = bound;
    while !descent.solves(board.gap(), bound, length) {
        if descent.budget == 0 {
            return Err(length as usize);
        }
        length += 2;
    }
    Ok(descent.moves)
}

struct Descent<'a> {
    map: &'a CellMap,
    tiles: Vec<Tile>,
    moves: Vec<Direction>,
    budget: usize,
    stop: Stop<'a>,
}

impl Descent<'_> {
    fn solves(&mut self, gap: usize, bound: i32, left: i32) -> bool {
        if bound == 0 || self.budget == 0 {
            return bound == 0;
        }
        self.budget -= 1;
        if self.budget.is_multiple_of(BOARDS_BETWEEN_STOPS) && (self.stop)() {
            self.budget = 0;
        }
        let back = self.moves.last().map(|last| last.opposite());
        for &(direction, source) in self
            .map
            .steps(gap)
            .iter()
            .filter(|&&(way, _)| Some(way) != back)
        {
            let after = Bound(self.map).after(bound, &self.tiles, source, gap);
            if let Some(after) = after.filter(|&after| after < left) {
                self.tiles.swap(gap, source);
                self.moves.push(direction);
                if self.solves(source, after, left - 1) {
                    return true;
                }
                self.moves.pop();
                self.tiles.swap(gap, source);
            }
        }
        false
    }
}
