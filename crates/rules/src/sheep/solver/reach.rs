//! The tiles that can be got at before the tray fills, and the ways to make a match from them.

use super::node::{Node, Recipe, SORTS, sort_of};
use crate::sheep::puzzle::Puzzle;

/// Some of the tiles within reach: a bit for each index into [`Reach::tiles`].
pub(super) type Set = u128;

const NOT_IN_REACH: u8 = u8::MAX;

/// The indices in a set, lowest first.
pub(super) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(index)
    })
}

/// Scratch space, filled anew for each node.
pub(super) struct Reach<'a> {
    puzzle: &'a Puzzle,
    /// Each comes after all that lie on it.
    pub tiles: Vec<usize>,
    /// For each of `tiles`, what must be picked to have it, itself included.
    costs: Vec<Set>,
    by_sort: [Set; SORTS],
    /// Those that lie uncovered.
    pub uncovered: Set,
    /// For each tile of the puzzle, its index in `tiles`.
    indices: Vec<u8>,
    /// Whether a tile within reach was left out.
    pub is_partial: bool,
}

impl<'a> Reach<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            tiles: Vec::new(),
            costs: Vec::new(),
            by_sort: [0; SORTS],
            uncovered: 0,
            indices: vec![NOT_IN_REACH; puzzle.places.len()],
            is_partial: false,
        }
    }

    /// Looks at a node, and keeps at most `quota` tiles of a sort, the nearest ones.
    pub fn survey(&mut self, node: &Node, quota: u32) {
        for tile in self.tiles.drain(..) {
            self.indices[tile] = NOT_IN_REACH;
        }
        self.costs.clear();
        self.by_sort = [0; SORTS];
        self.is_partial = false;

        // Alike tiles that cover nothing are interchangeable, so each is made to cost the earlier ones.
        let stacking = &self.puzzle.stacking;
        let mut twins: [Set; SORTS] = [0; SORTS];
        for &tile in &node.uncovered {
            let twins = &mut twins[sort_of(self.puzzle, tile)];
            if !stacking.below(tile).is_empty() {
                self.admit(tile, 0, quota);
            } else if twins.count_ones() < 3 {
                *twins |= self.admit(tile, *twins, quota);
            }
        }
        self.uncovered = self.by_sort.iter().fold(0, |all, sort| all | sort);

        let mut index = 0;
        while let Some(&tile) = self.tiles.get(index) {
            for &lower in stacking.below(tile) {
                if let Some(cost) = self.cost_of_uncovering(node, lower, index)
                    && cost.count_ones() < node.room
                {
                    self.admit(lower, cost, quota);
                }
            }
            index += 1;
        }
    }

    /// `None` unless all that lie on the tile are among `tiles[..=last]`, so that it is found once.
    fn cost_of_uncovering(&self, node: &Node, tile: usize, last: usize) -> Option<Set> {
        let mut cost = 0;
        for &upper in self.puzzle.stacking.above(tile) {
            let index = usize::from(self.indices[upper]);
            if index <= last {
                cost |= self.costs[index];
            } else if !node.is_picked(upper) {
                return None;
            }
        }
        Some(cost)
    }

    /// Returns the set of this tile alone, or an empty one if there is no place for it.
    fn admit(&mut self, tile: usize, cost: Set, quota: u32) -> Set {
        let (index, sort) = (self.tiles.len(), sort_of(self.puzzle, tile));
        if index == Set::BITS as usize || self.by_sort[sort].count_ones() == quota {
            self.is_partial = true;
            return 0;
        }
        self.indices[tile] = index as u8;
        self.tiles.push(tile);
        self.costs.push(cost | 1 << index);
        self.by_sort[sort] |= 1 << index;
        1 << index
    }

    /// Adds to `ways` each set of picks that has room in the tray, and completes the match with
    /// nothing to spare.
    pub fn ways(&self, node: &Node, recipe: Recipe, ways: &mut Vec<Set>) {
        let wants = (recipe.parts()).map(|(sort, count)| {
            (
                self.by_sort[sort],
                count.saturating_sub(node.held[sort]).into(),
            )
        });
        self.gather(0, &wants, Set::MAX, node.room, ways);
    }

    /// Each want is a number of tiles from a set. For the first, only `allowed` ones are added.
    fn gather(
        &self,
        picks: Set,
        wants: &[(Set, u32)],
        allowed: Set,
        room: u32,
        ways: &mut Vec<Set>,
    ) {
        let Some((&(sort, wanted), other_wants)) = wants.split_first() else {
            return ways.push(picks);
        };
        let missing = wanted.saturating_sub((picks & sort).count_ones());
        if missing == 0 {
            return self.gather(picks, other_wants, Set::MAX, room, ways);
        }
        let mut choices = sort & allowed & !picks;
        while choices.count_ones() >= missing {
            let index = choices.trailing_zeros() as usize;
            choices &= choices - 1;
            let more = picks | self.costs[index];
            // An alike tile on top of this one is chosen in its own turn, before it.
            let adds_one = (more ^ picks) & sort == 1 << index;
            if adds_one && more.count_ones() + missing - 1 <= room {
                self.gather(more, wants, choices, room, ways);
            }
        }
    }
}
