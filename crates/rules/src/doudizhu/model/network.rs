//! A small neural network over sparse inputs.
//!
//! It uses nothing but IEEE addition, multiplication and division in a fixed order, so it gives
//! the same bits on every processor.

use std::ops::{Deref, DerefMut};

/// The numbers in a [`Block`], which is also the width of the second layer.
pub const BLOCK: usize = 32;
/// The width of the first layer, in blocks.
pub const ROW: usize = 6;
/// So many blocks of a row stay in the registers.
pub const PART: usize = 3;
pub const WIDTH: usize = ROW * BLOCK;
/// Each situation has its own second and last layer.
pub const HEADS: usize = 9;

/// A head is a block for each unit of the first layer, then these four.
pub const SECOND_BIASES: usize = WIDTH;
pub const LAST_WEIGHTS: usize = WIDTH + 1;
/// For a second output, which only the critic uses.
pub const SIDE_WEIGHTS: usize = WIDTH + 2;
/// Of the output, then of the second one.
pub const LAST_BIASES: usize = WIDTH + 3;
pub const HEAD: usize = WIDTH + 4;

/// In a file, a block is a scale and a signed byte for each number.
const STORED_BLOCK: usize = size_of::<f32>() + BLOCK;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Block(pub [f32; BLOCK]);

impl Block {
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, factor: f32) {
        // Copies cannot overlap, which lets the compiler use vector instructions.
        let (mut sum, other) = (*self, *other);
        for index in 0..BLOCK {
            sum[index] += other[index] * factor;
        }
        *self = sum;
    }

    /// A bit for each number above zero.
    #[inline(always)]
    fn positive(&self) -> u32 {
        (0..BLOCK).fold(0, |bits, index| {
            bits | u32::from(self[index] > 0.0) << index
        })
    }

    /// Sums in eight lanes, an order that vector instructions can keep.
    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut lanes = [0.0; 8];
        for index in 0..BLOCK {
            lanes[index % 8] += self[index] * other[index];
        }
        // Seen through, the sum below would make the compiler choose narrower vectors above.
        let [a, b, c, d, e, f, g, h] = std::hint::black_box(lanes);
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }
}

impl Deref for Block {
    type Target = [f32; BLOCK];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Block {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// The first layer before its activation, or the weights of one input.
pub type Row = [Block; ROW];

/// The heads, then a row for each input.
#[derive(Clone)]
pub struct Network(pub Vec<Block>);

impl Network {
    pub fn zeroed(inputs: usize) -> Self {
        Self(vec![Block::default(); HEADS * HEAD + inputs * ROW])
    }

    /// Reads a network off the front of `bytes`.
    pub(super) fn read(inputs: usize, bytes: &mut &[u8]) -> Option<Self> {
        let mut network = Self::zeroed(inputs);
        for block in &mut network.0 {
            let (scale, numbers) = bytes.split_off(..STORED_BLOCK)?.split_first_chunk()?;
            let scale = f32::from_le_bytes(*scale);
            block.0 = std::array::from_fn(|index| f32::from(numbers[index] as i8) * scale);
        }
        Some(network)
    }

    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        for block in &self.0 {
            let largest = block.iter().fold(f32::MIN_POSITIVE, |a, b| a.max(b.abs()));
            let scale = largest / f32::from(i8::MAX);
            bytes.extend(scale.to_le_bytes());
            bytes.extend(block.map(|number| (number / scale).round() as i8 as u8));
        }
    }

    pub fn head(&self, head: usize) -> &[Block] {
        &self.0[head * HEAD..][..HEAD]
    }

    /// Adds the rows of these inputs to a first layer.
    pub fn add_inputs(&self, first: &mut Row, inputs: &[u16]) {
        let (rows, _) = self.0[HEADS * HEAD..].as_chunks::<ROW>();
        vectorized(
            #[inline(always)]
            || {
                for (part, sums) in first.as_chunks_mut::<PART>().0.iter_mut().enumerate() {
                    let mut held = *sums;
                    for &input in inputs {
                        let row = &rows[usize::from(input)];
                        for (index, sum) in held.iter_mut().enumerate() {
                            sum.add_scaled(&row[part * PART + index], 1.0);
                        }
                    }
                    *sums = held;
                }
            },
        );
    }

    /// The second layer after its activation, and the output.
    pub fn finish(&self, head: usize, first: &Row) -> (Block, f32) {
        let head = self.head(head);
        vectorized(
            #[inline(always)]
            || {
                let mut second = head[SECOND_BIASES];
                each_active_unit(
                    first,
                    #[inline(always)]
                    |unit, value| second.add_scaled(&head[unit], value),
                );
                for unit in second.iter_mut() {
                    *unit = if *unit > 0.0 { *unit } else { 0.0 };
                }
                (
                    second,
                    second.dot(&head[LAST_WEIGHTS]) + head[LAST_BIASES][0],
                )
            },
        )
    }

    /// The second output, from the second layer.
    pub fn side_output(&self, head: usize, second: &Block) -> f32 {
        let head = self.head(head);
        second.dot(&head[SIDE_WEIGHTS]) + head[LAST_BIASES][1]
    }
}

/// Visits the units above zero, which are few, in order.
#[inline(always)]
pub fn each_active_unit(first: &Row, mut visit: impl FnMut(usize, f32)) {
    for (index, blocks) in first.as_chunks::<2>().0.iter().enumerate() {
        let mut active = u64::from(blocks[0].positive()) | u64::from(blocks[1].positive()) << BLOCK;
        while active != 0 {
            let lane = active.trailing_zeros() as usize;
            visit(index * 2 * BLOCK + lane, blocks[lane / BLOCK][lane % BLOCK]);
            active &= active - 1;
        }
    }
}

/// Runs an inlined closure with the widest vectors that the processor has. Results are the same.
#[inline(always)]
pub fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has just been found to have AVX2.
        return unsafe { with_avx2(work) };
    }
    work()
}
