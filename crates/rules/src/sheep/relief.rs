//! The shape of what is left on the table, for a scene to make it readable.

use std::cmp::Reverse;

use super::game::{Sheep, Zone};

/// Face-down tiles that lie on one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlindPile {
    /// The one that is nearest to being uncovered.
    pub top: usize,
    pub tiles: usize,
}

impl Sheep {
    /// For each tile, how many deep it lies below the surface: 0 if it is uncovered or off the table.
    pub fn depths(&self) -> Vec<usize> {
        let (tiles, stacking) = (self.deal().tiles(), self.deal().stacking());
        let (mut depths, mut top_down) = (vec![0; tiles.len()], Vec::from_iter(self.table()));
        top_down.sort_by_key(|&tile| Reverse(tiles[tile].layer));
        for tile in top_down {
            for &lower in stacking.below(tile) {
                depths[lower] = depths[lower].max(depths[tile] + 1);
            }
        }
        depths
    }

    /// Those that lie right under an uncovered tile.
    pub fn blind_piles(&self) -> Vec<BlindPile> {
        let (depths, stacking) = (self.depths(), self.deal().stacking());
        let is_blind = |tile| self.is_face_down(tile) && self.zone(tile) == Zone::Table;
        let (mut counted, mut piles) = (vec![false; depths.len()], Vec::new());
        for top in self
            .table()
            .filter(|&tile| depths[tile] == 1 && is_blind(tile))
        {
            let (mut tiles, mut pending) = (0, vec![top]);
            while let Some(tile) = pending.pop() {
                if is_blind(tile) && !std::mem::replace(&mut counted[tile], true) {
                    tiles += 1;
                    pending.extend(stacking.below(tile));
                }
            }
            piles.extend((tiles > 0).then_some(BlindPile { top, tiles }));
        }
        piles
    }
}
