//! Which tiles rest on which.

use rustc_hash::FxHashMap;

use super::layout::{Place, TILE};

/// Links each tile only to those that it touches somewhere with nothing in between. Tiles leave
/// from the top, so that is enough to know what is covered, and a tall column stays linear.
#[derive(Debug)]
pub(super) struct Stacking {
    below: Vec<Vec<usize>>,
    above: Vec<Vec<usize>>,
    heights: Vec<usize>,
}

impl Stacking {
    /// The places must be free of overlap within a layer.
    pub fn new(places: &[Place]) -> Self {
        let mut stacking = Self {
            below: vec![Vec::new(); places.len()],
            above: vec![Vec::new(); places.len()],
            heights: vec![0; places.len()],
        };
        let mut bottom_first: Vec<usize> = (0..places.len()).collect();
        bottom_first.sort_by_key(|&tile| places[tile].layer);
        let mut surface = Surface::default();
        for tile in bottom_first {
            let below = surface.lay(tile, &places[tile]);
            for &lower in &below {
                stacking.above[lower].push(tile);
            }
            let footing = below.iter().map(|&lower| stacking.heights[lower]).max();
            stacking.heights[tile] = 1 + footing.unwrap_or(0);
            stacking.below[tile] = below;
        }
        stacking
    }

    pub fn below(&self, tile: usize) -> &[usize] {
        &self.below[tile]
    }

    pub fn above(&self, tile: usize) -> &[usize] {
        &self.above[tile]
    }

    /// How many tiles deep the pile is from this one down.
    pub fn height(&self, tile: usize) -> usize {
        self.heights[tile]
    }

    /// For each tile, how many rest on it while none has been picked.
    pub fn covers(&self) -> Vec<u8> {
        // At most one for each of a tile's 64 square eighths.
        self.above.iter().map(|above| above.len() as u8).collect()
    }
}

/// The topmost tile so far at every square eighth, kept in tile-sized squares.
#[derive(Default)]
struct Surface(FxHashMap<(i32, i32), [Option<u16>; (TILE * TILE) as usize]>);

impl Surface {
    /// Lays a tile on top, and returns the tiles that it comes to rest on.
    fn lay(&mut self, tile: usize, place: &Place) -> Vec<usize> {
        let mut below = Vec::new();
        for (row, ys) in spans(place.y) {
            for (column, xs) in spans(place.x) {
                let square = self.0.entry((column, row)).or_insert([None; _]);
                for cell in (ys.clone()).flat_map(|y| xs.clone().map(move |x| y * TILE + x)) {
                    if let Some(lower) = square[cell as usize].replace(tile as u16)
                        && !below.contains(&usize::from(lower))
                    {
                        below.push(usize::from(lower));
                    }
                }
            }
        }
        below
    }
}

/// Along one axis: the squares that a tile reaches into, each with the eighths that it takes up.
fn spans(start: i32) -> impl Iterator<Item = (i32, std::ops::Range<i32>)> {
    let (square, offset) = (start.div_euclid(TILE), start.rem_euclid(TILE));
    [(square, offset..TILE), (square + 1, 0..offset)]
        .into_iter()
        .filter(|(_, eighths)| !eighths.is_empty())
}
