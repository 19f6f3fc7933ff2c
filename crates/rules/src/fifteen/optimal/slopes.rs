//! What a table holds for each placing of a group.

use super::links::{LINKS, LinkSet};

/// The links along which a step takes a placing further from home: a bit each, lowest first.
pub type Slopes = [u8; LINKS / 8];

#[inline]
pub fn rising([low, middle, high]: Slopes) -> LinkSet {
    LinkSet::from_le_bytes([low, middle, high, 0])
}

pub fn slopes_of(rising: LinkSet) -> Slopes {
    let [slopes @ .., _] = rising.to_le_bytes();
    slopes
}
