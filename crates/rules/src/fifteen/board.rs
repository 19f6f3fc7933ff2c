//! Where the tiles are, how they slide, and whether they can get home.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Direction, Size, Slide};
use crate::msg;
use crate::{Explain, Message};

/// The number on a tile. Tile `n` belongs in cell `n - 1`.
pub type Tile = u16;

/// Stands in the empty cell, which belongs last.
pub const GAP: Tile = 0;

/// Any arrangement of the tiles. It is stored in its notation, and only a solvable one is read back.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    size: Size,
    tiles: Vec<Tile>,
    gap: usize,
}

/// Why no moves solve a board: it is one swap of two tiles away from the boards that can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsolvable {
    /// Two tiles to exchange to make it solvable.
    pub swap: [Tile; 2],
}

impl Board {
    pub fn solved(size: Size) -> Self {
        Self::arranged(size, (1..size.cells() as Tile).chain([GAP]).collect())
    }

    /// `tiles` holds each of the size's tiles, and the gap, once.
    pub(super) fn arranged(size: Size, tiles: Vec<Tile>) -> Self {
        let gap = tiles.iter().take_while(|&&tile| tile != GAP).count();
        Self { size, tiles, gap }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// What each cell holds, [`GAP`] included.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The tile in a cell; `None` for the gap and beyond the board.
    pub fn tile_at(&self, cell: usize) -> Option<Tile> {
        self.tiles.get(cell).copied().filter(|&tile| tile != GAP)
    }

    pub fn cell_of(&self, tile: Tile) -> Option<usize> {
        self.tiles.iter().position(|&found| found == tile)
    }

    /// The cell where a tile, or the gap, belongs.
    pub fn home_of(&self, tile: Tile) -> usize {
        usize::from(tile)
            .checked_sub(1)
            .unwrap_or(self.tiles.len() - 1)
    }

    /// The empty cell.
    pub fn gap(&self) -> usize {
        self.gap
    }

    pub fn is_solved(&self) -> bool {
        self.strays().next().is_none()
    }

    /// A step swaps the gap with a tile and moves it by one cell, so the parity of the
    /// arrangement and that of the gap's distance from home change together.
    pub fn is_solvable(&self) -> bool {
        let mut homes: Vec<usize> = self.tiles.iter().map(|&tile| self.home_of(tile)).collect();
        let mut swaps = 0;
        for cell in 0..homes.len() {
            while homes[cell] != cell {
                let home = homes[cell];
                homes.swap(cell, home);
                swaps += 1;
            }
        }
        swaps % 2 == self.size.distance(self.gap, self.home_of(GAP)) % 2
    }

    /// Gives the reason why the board cannot be solved, if so.
    pub fn check_solvable(&self) -> Result<(), Unsolvable> {
        if self.is_solvable() {
            return Ok(());
        }
        // Any two tiles would do; these look like the culprits. One stray alone is always solvable.
        let strays: Vec<Tile> = self.strays().collect();
        let swap = strays.last_chunk().copied().unwrap_or([1, 2]);
        Err(Unsolvable { swap })
    }

    /// The slide that a click on a cell asks for; `None` unless it is a tile in line with the gap.
    pub fn slide_from(&self, cell: usize) -> Option<Slide> {
        self.tile_at(cell)?;
        let (tile, gap) = (self.size.position(cell), self.size.position(self.gap));
        let direction = match (tile.0.cmp(&gap.0), tile.1.cmp(&gap.1)) {
            (Ordering::Equal, Ordering::Greater) => Direction::Up,
            (Ordering::Equal, Ordering::Less) => Direction::Down,
            (Ordering::Greater, Ordering::Equal) => Direction::Left,
            (Ordering::Less, Ordering::Equal) => Direction::Right,
            _ => return None,
        };
        let tiles = self.size.distance(cell, self.gap) as u8;
        Some(Slide { direction, tiles })
    }

    /// The cells whose tiles a slide would move, nearest the gap first; `None` if it cannot be made.
    pub fn cells_of(&self, slide: Slide) -> Option<Vec<usize>> {
        let mut cell = self.gap;
        (0..slide.tiles)
            .map(|_| {
                cell = slide.direction.source(self.size, cell)?;
                Some(cell)
            })
            .collect::<Option<Vec<_>>>()
            .filter(|cells| !cells.is_empty())
    }

    /// Slides one tile into the gap and gives its number; `None` if no tile can go that way.
    pub fn step(&mut self, direction: Direction) -> Option<Tile> {
        let source = direction.source(self.size, self.gap)?;
        let tile = self.tiles[source];
        self.tiles.swap(self.gap, source);
        self.gap = source;
        Some(tile)
    }

    /// The same puzzle mirrored along the diagonal, with each tile renumbered for its new home.
    pub(super) fn turned(&self) -> Self {
        let mut tiles = vec![GAP; self.tiles.len()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            if tile != GAP {
                tiles[self.size.turn(cell)] = self.size.turn(self.home_of(tile)) as Tile + 1;
            }
        }
        Self::arranged(self.size.turned(), tiles)
    }

    /// The tiles that are not at home, in reading order.
    fn strays(&self) -> impl Iterator<Item = Tile> {
        (self.tiles.iter().enumerate())
            .filter(|&(cell, &tile)| tile != GAP && self.home_of(tile) != cell)
            .map(|(_, &tile)| tile)
    }
}

impl Explain for Unsolvable {
    fn explain(&self) -> Message {
        let [one, other] = self.swap;
        msg!(
            "fifteen-unsolvable",
            first = one.min(other),
            second = one.max(other)
        )
    }
}
