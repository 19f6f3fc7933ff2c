//! The boards met lately, so that one reached by two paths is searched once.

use super::prefetch::prefetch;

/// With fewer, a slot would not imply the top byte of its hash.
const FEWEST_SLOTS: usize = 1 << 8;
/// More would leave the processor's cache, and save less than they cost.
const MOST_SLOTS: usize = 1 << 16;

/// A newcomer evicts whatever held its slot, which costs work but never a solution.
pub struct Visited {
    slots: Vec<u64>,
    shift: u32,
}

impl Visited {
    pub fn new(slots: usize) -> Self {
        let slots = slots.clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two();
        Self {
            slots: vec![0; slots],
            shift: u64::BITS - slots.ilog2(),
        }
    }

    /// Gets ready for [`Visited::insert`].
    #[inline]
    pub fn expect(&self, tiles: u64) {
        prefetch(&self.slots[self.locate(tiles).1]);
    }

    /// Says whether a board is new: not met before with as many steps left, which are under 128.
    #[inline]
    pub fn insert(&mut self, tiles: u64, left: u8) -> bool {
        let (hash, slot) = self.locate(tiles);
        let new = hash << 8 | u64::from(left);
        std::mem::replace(&mut self.slots[slot], new).wrapping_sub(new) >= 128
    }

    /// An odd factor loses nothing, and the slot implies the top byte, so no two boards are confused.
    #[inline]
    fn locate(&self, tiles: u64) -> (u64, usize) {
        let hash = tiles.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash, (hash >> self.shift) as usize)
    }
}
