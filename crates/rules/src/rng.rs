//! The one source of chance. A seed must give the same game on every platform and in every release,
//! so the generator is a named one, and the range and the shuffle are written out here.

use rand::{Rng as _, SeedableRng, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// For a deal that must not be found by trying every 64-bit seed.
    pub fn from_hash(hash: [u8; 32]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(hash))
    }

    /// One of many unrelated generators that a seed stands for.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(Self::new(seed).next_u64() ^ Self::new(!stream).next_u64())
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn next_u128(&mut self) -> u128 {
        u128::from(self.next_u64()) << 64 | u128::from(self.next_u64())
    }

    /// A uniform number in `0..bound`, by Lemire's multiply-and-reject method.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(bound > 0, "nothing lies below zero");
        let bound = bound as u64;
        loop {
            let wide = u128::from(self.next_u64()) * u128::from(bound);
            let low = wide as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (wide >> 64) as usize;
            }
        }
    }

    /// Fisher and Yates's shuffle: every order is equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }
}
