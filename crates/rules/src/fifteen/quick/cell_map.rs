//! A size's geometry, worked out once so that the searches need not divide.

use arrayvec::ArrayVec;

use crate::fifteen::{Direction, Size, Tile};

/// A column and a row.
pub type Coordinates = [i32; 2];

pub struct CellMap {
    pub size: Size,
    points: Vec<Coordinates>,
    steps: Vec<ArrayVec<(Direction, usize), 4>>,
}

impl CellMap {
    pub fn new(size: Size) -> Self {
        let point = |cell| <[usize; 2]>::from(size.position(cell)).map(|place| place as i32);
        let steps = |gap| {
            (Direction::ALL.into_iter())
                .filter_map(|direction| Some((direction, direction.source(size, gap)?)))
                .collect()
        };
        Self {
            size,
            points: (0..size.cells()).map(point).collect(),
            steps: (0..size.cells()).map(steps).collect(),
        }
    }

    #[inline]
    pub fn point(&self, cell: usize) -> Coordinates {
        self.points[cell]
    }

    /// Where a tile, which is not the gap, belongs.
    #[inline]
    pub fn home(&self, tile: Tile) -> Coordinates {
        self.points[usize::from(tile) - 1]
    }

    /// Each way that a tile can slide into the gap, and the cell that it comes from.
    #[inline]
    pub fn steps(&self, gap: usize) -> &[(Direction, usize)] {
        &self.steps[gap]
    }
}

/// The columns and the rows between two points.
#[inline]
pub fn apart(one: Coordinates, other: Coordinates) -> [i32; 2] {
    [(one[0] - other[0]).abs(), (one[1] - other[1]).abs()]
}
