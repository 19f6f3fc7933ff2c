//! Finds the tiles of which nothing can be seen. Leaving them undrawn keeps a deep pile quick
//! to render without a graphics card.

use std::cmp::Reverse;

use bevy::prelude::*;
use rules::sheep::{Place, TILE};

use crate::games::sheep::close_gaps;

/// Corners are round and stacks are raised, so one tile over a point does not always hide it.
const HIDING_DEPTH: u8 = 4;
/// A level this wide has tiles too small to cost anything.
const MOST_CELLS: usize = 1 << 20;

/// For each place, whether it is out of sight, given the `tiles` that are on the table.
pub fn find_buried(places: &[Place], tiles: impl Iterator<Item = usize>) -> Vec<bool> {
    let places = close_gaps(places);
    let mut buried = vec![false; places.len()];
    let corner = |place: &Place| IVec2::new(place.x, place.y);
    let least = places.iter().map(corner).fold(IVec2::MAX, IVec2::min);
    let size = (places.iter().map(corner).fold(least, IVec2::max) - least + TILE).as_usizevec2();
    if size.x.saturating_mul(size.y) > MOST_CELLS {
        return buried;
    }
    let mut top_down: Vec<usize> = tiles.collect();
    top_down.sort_unstable_by_key(|&tile| Reverse(places[tile].layer));
    let mut depths = vec![0u8; size.x * size.y];
    for tile in top_down {
        let at = (corner(&places[tile]) - least).as_usizevec2();
        let mut shallowest = u8::MAX;
        for row in at.y..at.y + TILE as usize {
            for depth in &mut depths[row * size.x + at.x..][..TILE as usize] {
                shallowest = shallowest.min(*depth);
                *depth = depth.saturating_add(1);
            }
        }
        buried[tile] = shallowest >= HIDING_DEPTH;
    }
    buried
}
