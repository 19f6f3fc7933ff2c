//! A group of tiles, and where in the table each placing of them has its entry.
//!
//! A placing's number has a digit for each tile: its cell, not counting the cells that earlier tiles
//! take. So no number is wasted, and a step changes the number by a sum of a few weights.

use std::ops::Range;

use crate::fifteen::{Size, Tile};

/// The most groups that a board's tiles are split into.
pub const GROUPS: usize = 3;
/// The most tiles in a group.
pub const GROUP_TILES: usize = 6;
/// The groups of the 4×4 board. Cached tables depend on them.
const CLASSIC_GROUPS: [&[Tile]; GROUPS] =
    [&[2, 3, 4, 6, 7, 8], &[10, 11, 12, 13, 14, 15], &[1, 5, 9]];

pub struct Group {
    pub tiles: Vec<Tile>,
    /// What one of each tile's digit is worth.
    pub weights: Vec<usize>,
    pub entries: Range<usize>,
}

impl Group {
    /// A size's groups. Tiles that belong close together hinder each other most, so they share one.
    pub fn all(size: Size) -> Vec<Self> {
        let tiles: Vec<Tile> = (1..size.cells() as Tile).collect();
        let groups = match size {
            Size::CLASSIC => CLASSIC_GROUPS.to_vec(),
            _ => tiles.chunks(GROUP_TILES).collect(),
        };
        let mut end = 0;
        let group = |tiles: &[Tile]| {
            let placings_from = |first| {
                (first..tiles.len())
                    .map(|earlier| size.cells() - earlier)
                    .product::<usize>()
            };
            let start = end;
            end += placings_from(0);
            Self {
                tiles: tiles.to_vec(),
                weights: (1..=tiles.len()).map(placings_from).collect(),
                entries: start..end,
            }
        };
        groups.into_iter().map(group).collect()
    }

    /// The cell that each tile belongs in.
    pub fn homes(&self) -> Vec<usize> {
        self.tiles
            .iter()
            .map(|&tile| usize::from(tile) - 1)
            .collect()
    }

    /// The entry for the tiles being in these cells.
    pub fn entry(&self, cells: &[usize]) -> usize {
        let digit = |member: usize| {
            cells[member]
                - cells[..member]
                    .iter()
                    .filter(|&&cell| cell < cells[member])
                    .count()
        };
        self.entries.start
            + (self.weights.iter().enumerate())
                .map(|(member, weight)| weight * digit(member))
                .sum::<usize>()
    }
}
