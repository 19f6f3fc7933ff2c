//! A board as the search sees it.

use super::Tables;
use super::group::GROUPS;
use super::links::{CELLS, LinkSet};
use super::motion::{VIEWS, views};
use super::slopes::rising;
use crate::fifteen::{Board, Direction, GAP};

/// How many steps of its path a node has room for.
const PATH_STEPS: usize = u64::BITS as usize / 2;
/// The spare of the view that an oblong board does not have. No path is long enough to use it up.
const ENDLESS: u8 = 128;

/// A board that may still be solved in the steps that are left.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// Four bits a cell.
    pub tiles: u64,
    /// The first steps that led here, two bits each.
    pub path: u64,
    /// By view and group, the number of the placing and what its entry says.
    pub placings: [[u32; GROUPS]; VIEWS],
    pub rising: [[LinkSet; GROUPS]; VIEWS],
    /// The gap's links, but for the one that it came by.
    pub onward: LinkSet,
    /// By view, how many more steps may rise: half of what `left` exceeds the groups' distances by.
    pub spare: [u8; VIEWS],
    pub left: u8,
    pub gap: u8,
}

impl Node {
    /// A solvable board's node, with the fewest steps left that the tables allow.
    pub fn root(tables: &Tables, board: &Board) -> Self {
        let mut root = Self {
            tiles: (board.tiles().iter().rev())
                .fold(0, |tiles, &tile| tiles << 4 | u64::from(tile)),
            onward: tables.links.at(board.gap()),
            gap: board.gap() as u8,
            ..Self::default()
        };
        let mut totals = [None; VIEWS];
        for (view, seen) in views(board.size()).enumerate() {
            let mut cell_by_home = [0; CELLS];
            for (cell, &tile) in board.tiles().iter().enumerate() {
                cell_by_home[seen(board.home_of(tile))] = seen(cell);
            }
            let gap = cell_by_home[board.home_of(GAP)];
            for (index, group) in tables.groups.iter().enumerate() {
                let cells: Vec<usize> = group
                    .homes()
                    .into_iter()
                    .map(|home| cell_by_home[home])
                    .collect();
                let placing = group.entry(&cells);
                root.placings[view][index] = placing as u32;
                root.rising[view][index] = rising(tables.entries()[placing]);
                *totals[view].get_or_insert(0) += tables.distance(group, cells, gap);
            }
        }
        root.left = totals[0].max(totals[1]).unwrap_or_default();
        root.spare = totals.map(|total| total.map_or(ENDLESS, |total| (root.left - total) / 2));
        root
    }

    /// The same board with at least so many steps left. They grow by twos, as its solutions do.
    pub fn with_at_least(mut self, left: usize) -> Self {
        while usize::from(self.left) < left {
            self.left += 2;
            self.spare = self.spare.map(|spare| spare + 1);
        }
        self
    }

    /// As many of the `made` steps that led here as the node remembers, from the first on.
    pub fn opening(&self, made: usize) -> impl Iterator<Item = Direction> {
        (0..made.min(PATH_STEPS))
            .map(|index| Direction::ALL[(self.path >> (2 * index) & 3) as usize])
    }
}
