//! Keeps alike tiles from touching more often than chance would have it. Tiles that are picked
//! one after another tend to be close, so without this the proof would show on the table.

use rustc_hash::FxHashMap;

use crate::sheep::layout::TILE;
use crate::sheep::puzzle::Puzzle;
use crate::sheep::tally::KINDS;

/// For each tile, those right under it and those that share an edge with it.
pub(super) struct Neighbours(Vec<Vec<usize>>);

impl Neighbours {
    pub fn of(puzzle: &Puzzle) -> Self {
        let places = puzzle.places.iter().enumerate();
        let at: FxHashMap<_, _> = (places.clone())
            .map(|(tile, place)| ((place.x, place.y, place.layer), tile))
            .collect();
        let lists = places.map(|(tile, place)| {
            let beside = [(-TILE, 0), (TILE, 0), (0, -TILE), (0, TILE)]
                .into_iter()
                .filter_map(|(dx, dy)| at.get(&(place.x + dx, place.y + dy, place.layer)));
            let below = (puzzle.stacking.below(tile).iter()).filter(|&&lower| {
                puzzle.stacking.height(lower) + 1 == puzzle.stacking.height(tile)
            });
            beside.chain(below).copied().collect()
        });
        Self(lists.collect())
    }
}

/// A running count of the neighbours that have been dealt alike.
pub(super) struct Likeness<'a> {
    neighbours: &'a Neighbours,
    /// For each tile, how many of its neighbours have each kind so far.
    around: Vec<[u8; KINDS]>,
    kinds: usize,
    pairs: usize,
    alike_pairs: usize,
}

impl<'a> Likeness<'a> {
    pub fn new(neighbours: &'a Neighbours, kinds: usize) -> Self {
        Self {
            around: vec![[0; KINDS]; neighbours.0.len()],
            neighbours,
            kinds,
            pairs: 0,
            alike_pairs: 0,
        }
    }

    /// Whether this would be one alike pair too many.
    pub fn would_show(&self, tile: usize, kind: u8) -> bool {
        self.alike_pairs * self.kinds > self.pairs && self.around[tile][usize::from(kind)] > 0
    }

    pub fn record(&mut self, tile: usize, kind: u8) {
        let around = self.around[tile].map(usize::from);
        self.pairs += around.iter().sum::<usize>();
        self.alike_pairs += around[usize::from(kind)];
        for &other in &self.neighbours.0[tile] {
            self.around[other][usize::from(kind)] += 1;
        }
    }
}
