//! The exact number of steps needed to bring one tile of the top row home, or its last two.

use arrayvec::ArrayVec;

use super::cell_map::{CellMap, apart};
use crate::fifteen::Tile;

const UNREACHED: u16 = u16::MAX;
/// Once the tile has begun to move, the gap stays this near it. On a large board that leaves a
/// small share of the stances to search.
const LEASH: i32 = 5;

/// The cells that matter to an errand. All other tiles count as alike.
#[derive(Clone, Copy, Default)]
pub struct Stance {
    /// The tile that is fetched.
    pub tile: u16,
    gap: u16,
    /// The row's last tile but one while the last is fetched, as an index into `Errand::nook`.
    partner: u8,
}

/// A breadth-first search backwards from an errand's ends, taken only as far as it is asked.
pub struct Errand<'a> {
    map: &'a CellMap,
    tile: Tile,
    /// How many cells, from the first on, hold their tiles for good.
    fixed: usize,
    /// The cells that the partner may be in; empty if there is none.
    nook: ArrayVec<usize, 6>,
    /// For each cell, whether the tile may be waiting there for a gap that is still far off.
    starts: Vec<bool>,
    distances: Vec<u16>,
    frontier: Vec<Stance>,
    searched: u16,
}

impl<'a> Errand<'a> {
    /// The errand for a tile of the top row, those before it being done. The board has three rows or more.
    ///
    /// The last tile cannot enter the corner past a neighbour that stays put. So that one is only brought
    /// into the nook, the last two cells of the first three rows, and then both go home together.
    pub fn new(map: &'a CellMap, tile: Tile) -> Self {
        let (width, cells, home) = (map.size.width(), map.size.cells(), usize::from(tile) - 1);
        let nook: ArrayVec<usize, 6> = (1..=3)
            .flat_map(|row| [row * width - 2, row * width - 1])
            .collect();
        let (ends, nook) = match width - home {
            1 => (&[home][..], nook),
            2 => (&nook[..], ArrayVec::new()),
            _ => (&[home][..], ArrayVec::new()),
        };
        let mut errand = Self {
            map,
            tile,
            fixed: home.min(width - 2),
            distances: vec![UNREACHED; cells * cells * nook.len().max(1)],
            nook,
            starts: vec![false; cells],
            frontier: Vec::new(),
            searched: 0,
        };
        for &end in ends {
            let partner = errand.nook.first().copied();
            for gap in (errand.fixed..cells).filter(|&gap| gap != end && Some(gap) != partner) {
                errand.reach(Stance {
                    tile: end as u16,
                    gap: gap as u16,
                    partner: 0,
                });
            }
        }
        errand
    }

    pub fn stance(&self, tiles: &[Tile], gap: usize) -> Stance {
        Stance {
            tile: tiles.iter().take_while(|&&tile| tile != self.tile).count() as u16,
            gap: gap as u16,
            partner: self
                .nook
                .iter()
                .take_while(|&&cell| tiles[cell] != self.tile - 1)
                .count() as u8,
        }
    }

    /// Notes a stance from which the errand will be run. All come before the first [`Errand::measure`].
    pub fn start_at(&mut self, stance: Stance) {
        self.starts[usize::from(stance.tile)] = true;
    }

    /// The stance once the tile in `source` has slid into the gap; `None` if it must stay.
    #[inline]
    pub fn after(&self, mut stance: Stance, source: usize) -> Option<Stance> {
        if source == usize::from(stance.tile) {
            stance.tile = stance.gap;
        } else if self.nook.get(usize::from(stance.partner)) == Some(&source) {
            stance.partner =
                self.nook
                    .iter()
                    .position(|&cell| cell == usize::from(stance.gap))? as u8;
        }
        stance.gap = source as u16;
        (source >= self.fixed).then_some(stance)
    }

    /// The steps still needed, or the largest number if the search has not come so far.
    #[inline]
    pub fn distance(&self, stance: Stance) -> u16 {
        self.distances[self.index(stance)]
    }

    /// Searches on until it has reached a stance and gone `beyond` it, and gives the stance's distance.
    pub fn measure(&mut self, stance: Stance, beyond: u16) -> u16 {
        while self.searched < self.distance(stance).saturating_add(beyond)
            && !self.frontier.is_empty()
        {
            self.searched += 1;
            for before in std::mem::take(&mut self.frontier) {
                for &(_, source) in self.map.steps(before.gap.into()) {
                    if let Some(next) = self
                        .after(before, source)
                        .filter(|&next| self.matters(next))
                    {
                        self.reach(next);
                    }
                }
            }
        }
        self.distance(stance)
    }

    #[inline]
    fn matters(&self, stance: Stance) -> bool {
        let (tile, gap) = (usize::from(stance.tile), usize::from(stance.gap));
        let [columns, rows] = apart(self.map.point(tile), self.map.point(gap));
        columns + rows <= LEASH || self.starts[tile]
    }

    #[inline]
    fn reach(&mut self, stance: Stance) {
        let index = self.index(stance);
        if self.distances[index] == UNREACHED {
            self.distances[index] = self.searched;
            self.frontier.push(stance);
        }
    }

    #[inline]
    fn index(&self, stance: Stance) -> usize {
        let cells = self.map.size.cells();
        (usize::from(stance.partner) * cells + usize::from(stance.tile)) * cells
            + usize::from(stance.gap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fifteen::Size;

    /// A row is sure to be solved only because of this.
    #[test]
    fn every_errand_can_be_run_from_every_stance() {
        for (width, height) in [(2, 3), (2, 12), (3, 3), (3, 10), (10, 3), (7, 7)] {
            let (map, cells) = (
                CellMap::new(Size::new(width, height).unwrap()),
                width * height,
            );
            for tile in 1..=width as Tile {
                for start in Errand::new(&map, tile).fixed..cells {
                    let mut errand = Errand::new(&map, tile);
                    errand.starts[start] = true;
                    errand.measure(Stance::default(), UNREACHED);
                    let reached = (errand.distances.chunks(cells).skip(start).step_by(cells))
                        .flatten()
                        .filter(|&&steps| steps != UNREACHED);
                    let free = cells - errand.fixed;
                    let stances = match errand.nook.len() {
                        0 => free - 1,
                        nook => (nook - usize::from(errand.nook.contains(&start))) * (free - 2),
                    };
                    assert_eq!(
                        reached.count(),
                        stances,
                        "{tile} from {start}, {width}x{height}"
                    );
                }
            }
        }
    }
}
