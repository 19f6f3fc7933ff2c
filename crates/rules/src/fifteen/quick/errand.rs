//! The exact number of steps needed to bring one tile of the top row home, or its last two.

use arrayvec::ArrayVec;

use super::grid::{Grid, apart};
use crate::fifteen::Tile;

const UNREACHED: u16 = u16::MAX;
/// Once the tile has begun to move, the gap stays this near it. On a large board that leaves a
/// small share of the spots to search.
const LEASH: i32 = 5;

/// The cells that matter to an errand. All other tiles count as alike.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    /// The tile that is fetched.
    pub tile: u16,
    gap: u16,
    /// The row's last tile but one while the last is fetched, as an index into `Errand::nook`.
    partner: u8,
}

/// A breadth-first search backwards from an errand's ends, taken only as far as it is asked.
pub struct Errand<'a> {
    grid: &'a Grid,
    tile: Tile,
    /// How many cells, from the first on, hold their tiles for good.
    fixed: usize,
    /// The cells that the partner may be in; empty if there is none.
    nook: ArrayVec<usize, 6>,
    /// For each cell, whether the tile may be waiting there for a gap that is still far off.
    starts: Vec<bool>,
    distances: Vec<u16>,
    frontier: Vec<Spot>,
    searched: u16,
}

impl<'a> Errand<'a> {
    /// The errand for a tile of the top row, those before it being done. The board has three rows or more.
    ///
    /// The last tile cannot enter the corner past a neighbour that stays put. So that one is only brought
    /// into the nook, the last two cells of the first three rows, and then both go home together.
    pub fn new(grid: &'a Grid, tile: Tile) -> Self {
        let (width, cells, home) = (grid.size.width(), grid.size.cells(), usize::from(tile) - 1);
        let nook: ArrayVec<usize, 6> = (1..=3)
            .flat_map(|row| [row * width - 2, row * width - 1])
            .collect();
        let (ends, nook) = match width - home {
            1 => (&[home][..], nook),
            2 => (&nook[..], ArrayVec::new()),
            _ => (&[home][..], ArrayVec::new()),
        };
        let mut errand = Self {
            grid,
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
                errand.reach(Spot {
                    tile: end as u16,
                    gap: gap as u16,
                    partner: 0,
                });
            }
        }
        errand
    }

    pub fn spot(&self, tiles: &[Tile], gap: usize) -> Spot {
        Spot {
            tile: tiles.iter().take_while(|&&tile| tile != self.tile).count() as u16,
            gap: gap as u16,
            partner: self
                .nook
                .iter()
                .take_while(|&&cell| tiles[cell] != self.tile - 1)
                .count() as u8,
        }
    }

    /// Notes a spot from which the errand will be run. All come before the first [`Errand::measure`].
    pub fn start_at(&mut self, spot: Spot) {
        self.starts[usize::from(spot.tile)] = true;
    }

    /// The spot once the tile in `source` has slid into the gap; `None` if it must stay.
    #[inline]
    pub fn after(&self, mut spot: Spot, source: usize) -> Option<Spot> {
        if source == usize::from(spot.tile) {
            spot.tile = spot.gap;
        } else if self.nook.get(usize::from(spot.partner)) == Some(&source) {
            spot.partner = self
                .nook
                .iter()
                .position(|&cell| cell == usize::from(spot.gap))? as u8;
        }
        spot.gap = source as u16;
        (source >= self.fixed).then_some(spot)
    }

    /// The steps still needed, or the largest number if the search has not come so far.
    #[inline]
    pub fn distance(&self, spot: Spot) -> u16 {
        self.distances[self.index(spot)]
    }

    /// Searches on until it has reached a spot and gone `beyond` it, and gives the spot's distance.
    pub fn measure(&mut self, spot: Spot, beyond: u16) -> u16 {
        while self.searched < self.distance(spot).saturating_add(beyond)
            && !self.frontier.is_empty()
        {
            self.searched += 1;
            for before in std::mem::take(&mut self.frontier) {
                for &(_, source) in self.grid.steps(before.gap.into()) {
                    if let Some(next) = self
                        .after(before, source)
                        .filter(|&next| self.matters(next))
                    {
                        self.reach(next);
                    }
                }
            }
        }
        self.distance(spot)
    }

    #[inline]
    fn matters(&self, spot: Spot) -> bool {
        let (tile, gap) = (usize::from(spot.tile), usize::from(spot.gap));
        let [columns, rows] = apart(self.grid.point(tile), self.grid.point(gap));
        columns + rows <= LEASH || self.starts[tile]
    }

    #[inline]
    fn reach(&mut self, spot: Spot) {
        let index = self.index(spot);
        if self.distances[index] == UNREACHED {
            self.distances[index] = self.searched;
            self.frontier.push(spot);
        }
    }

    #[inline]
    fn index(&self, spot: Spot) -> usize {
        let cells = self.grid.size.cells();
        (usize::from(spot.partner) * cells + usize::from(spot.tile)) * cells + usize::from(spot.gap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fifteen::Size;

    /// A row is sure to be solved only because of this.
    #[test]
    fn every_errand_can_be_run_from_every_spot() {
        for (width, height) in [(2, 3), (2, 12), (3, 3), (3, 10), (10, 3), (7, 7)] {
            let (grid, cells) = (Grid::new(Size::new(width, height).unwrap()), width * height);
            for tile in 1..=width as Tile {
                for start in Errand::new(&grid, tile).fixed..cells {
                    let mut errand = Errand::new(&grid, tile);
                    errand.starts[start] = true;
                    errand.measure(Spot::default(), UNREACHED);
                    let reached = (errand.distances.chunks(cells).skip(start).step_by(cells))
                        .flatten()
                        .filter(|&&steps| steps != UNREACHED);
                    let free = cells - errand.fixed;
                    let spots = match errand.nook.len() {
                        0 => free - 1,
                        nook => (nook - usize::from(errand.nook.contains(&start))) * (free - 2),
                    };
                    assert_eq!(
                        reached.count(),
                        spots,
                        "{tile} from {start}, {width}x{height}"
                    );
                }
            }
        }
    }
}
