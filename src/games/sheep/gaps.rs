//! Brings far-apart groups of tiles together, so that a table can show them at a useful size.

use rules::sheep::{Place, TILE};

/// Up to this width or height, a level is shown as it was drawn.
const WIDEST_AS_DRAWN: i32 = 40 * TILE;
/// From one tile's corner to the next: the tile, and an empty stretch as wide.
const LONGEST_STEP: i32 = 2 * TILE;

/// The same places in the same order. Along an axis that is longer than any ordinary level's, each
/// empty stretch is cut down to one tile, which leaves what covers what as it was.
pub fn close_gaps(places: &[Place]) -> Vec<Place> {
    let mut places = places.to_vec();
    close_up(places.iter_mut().map(|place| &mut place.x).collect());
    close_up(places.iter_mut().map(|place| &mut place.y).collect());
    places
}

fn close_up(mut positions: Vec<&mut i32>) {
    positions.sort_unstable();
    let [&mut first, .., &mut last] = positions[..] else {
        return;
    };
    if last.saturating_sub(first) <= WIDEST_AS_DRAWN {
        return;
    }
    let (mut drawn, mut shown) = (first, first);
    for position in positions {
        shown += position.saturating_sub(drawn).min(LONGEST_STEP);
        drawn = std::mem::replace(position, shown);
    }
}
