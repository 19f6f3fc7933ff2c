//! A small board as a graph: sets of cells, and the links between neighbouring cells.

use crate::fifteen::Size;

/// A set of cells, one bit each.
pub type Cells = u16;
/// A set of links, one bit each.
pub type LinkSet = u32;

/// The most cells and links, which a 4×4 board has.
pub const CELLS: usize = 16;
pub const LINKS: usize = 24;

/// The links along the rows, row by row, then those along the columns, column by column.
/// On a square board, a mirror along the diagonal therefore exchanges the two halves.
pub struct Links {
    pub size: Size,
    ends: Vec<[usize; 2]>,
}

impl Links {
    pub fn new(size: Size) -> Self {
        let along_rows = |size: Size| {
            (1..size.cells())
                .filter(move |cell| cell % size.width() > 0)
                .map(|cell| [cell - 1, cell])
        };
        let turned = size.turned();
        let along_columns = along_rows(turned).map(|ends| ends.map(|cell| turned.turn(cell)));
        Self {
            size,
            ends: along_rows(size).chain(along_columns).collect(),
        }
    }

    /// The mirror image of some links of a square board.
    #[inline]
    pub fn mirror(&self, links: LinkSet) -> LinkSet {
        let half = self.ends.len() / 2;
        (links >> half | links << half) & ((1 << self.ends.len()) - 1)
    }

    pub fn all_cells(&self) -> Cells {
        Cells::MAX >> (CELLS - self.size.cells())
    }

    /// The links that a cell has.
    pub fn at(&self, cell: usize) -> LinkSet {
        self.steps(1 << cell).map(|(link, ..)| 1 << link).sum()
    }

    /// Each link with just one end in `taken`, that end, and the other.
    pub fn steps(&self, taken: Cells) -> impl Iterator<Item = (usize, usize, usize)> {
        (self.ends.iter().enumerate()).filter_map(move |(link, &[one, other])| {
            match (taken >> one & 1, taken >> other & 1) {
                (1, 0) => Some((link, one, other)),
                (0, 1) => Some((link, other, one)),
                _ => None,
            }
        })
    }

    /// Everywhere the gap can go without moving a tile in `taken`.
    pub fn region(&self, taken: Cells, gap: usize) -> Cells {
        let (width, open) = (self.size.width(), self.all_cells() & !taken);
        let first_column: Cells = (0..self.size.height()).map(|row| 1 << (row * width)).sum();
        let (mut region, mut before) = (1 << gap, 0);
        while region != before {
            before = region;
            let sideways = (region << 1 & !first_column) | (region & !first_column) >> 1;
            region |= (sideways | region << width | region >> width) & open;
        }
        region
    }
}
