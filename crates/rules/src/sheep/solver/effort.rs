//! What a depth-first search may still spend, and what it has learnt so far.

use std::ops::ControlFlow::{self, Break, Continue};

use rustc_hash::FxHashSet;

use super::verdict::Verdict;
use crate::Stop;

/// They take 16 bytes each. With more, the search gives up for good.
const MOST_DEAD_ENDS: usize = 1_800_000;
/// How many nodes pass between two questions to `stop`.
pub(super) const NODES_A_POLL: u64 = 4096;

pub(super) struct Effort<'a> {
    /// The keys of positions on no winning line. With them, a search that was cut short soon gets
    /// back to where it was. With 128 bits, no two positions meet by accident.
    pub dead_ends: FxHashSet<u128>,
    nodes_left: u64,
    stop: Stop<'a>,
}

impl<'a> Effort<'a> {
    pub fn new(stop: Stop<'a>) -> Self {
        Self {
            dead_ends: FxHashSet::default(),
            nodes_left: 0,
            stop,
        }
    }

    pub fn allow(&mut self, nodes: u64) {
        self.nodes_left = if self.dead_ends.len() < MOST_DEAD_ENDS {
            nodes
        } else {
            0
        };
    }

    pub fn spend(&mut self) -> ControlFlow<Verdict> {
        let is_due = self.nodes_left.is_multiple_of(NODES_A_POLL);
        if self.nodes_left == 0
            || is_due && (self.dead_ends.len() >= MOST_DEAD_ENDS || (self.stop)())
        {
            return Break(Verdict::Unknown);
        }
        self.nodes_left -= 1;
        Continue(())
    }
}
