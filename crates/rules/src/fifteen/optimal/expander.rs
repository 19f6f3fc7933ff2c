//! The inner loops of the search: from a batch of nodes to their children.
//!
//! A plain depth-first search waits for one table entry at a time and guesses wrong at every other
//! branch. Here a whole batch goes through each short loop, so the reads overlap and nothing branches.

use std::array::from_fn;

use super::links::LinkSet;
use super::motion::{Motion, VIEWS};
use super::node::Node;
use super::prefetch::prefetch;
use super::slopes::rising;
use super::visited::Visited;
use crate::fifteen::Direction;

/// Arrays have a place for each value of a byte, so that no index needs checking.
const ROOM: usize = 1 << u8::BITS;
/// How many boards are expanded together. Only a root has four children, and it comes alone.
pub const BATCH: usize = (ROOM - 1) / 3;
/// A hasty search saves one rise for every so many steps that are left beyond the last few.
const STEPS_A_RISE: usize = 12;
const LAST_FEW_STEPS: usize = 17;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Skips the boards that have spent their rises early. They are most of the boards, yet few
    /// solutions pass through them, so this usually finds one at a tenth of the cost.
    Hasty,
    Thorough,
}

/// A step from a node of the batch, and the board after it.
#[derive(Clone, Copy, Default)]
struct Birth {
    tiles: u64,
    parent: u8,
    link: u8,
    left: u8,
}

/// One thread's working memory for one round.
pub struct Expander<'a> {
    motion: &'a Motion<'a>,
    /// The steps that the root had left.
    length: u8,
    /// By the steps left, the rises that must be saved for later.
    reserve: [u8; ROOM],
    visited: Visited,
    births: [Birth; ROOM],
    children: [Node; ROOM],
    /// By child and view, the group that has moved and its placing.
    moved: [[(u8, u32); VIEWS]; ROOM],
}

impl<'a> Expander<'a> {
    /// It will remember about `remembered` boards.
    pub fn new(motion: &'a Motion, length: u8, pace: Pace, remembered: usize) -> Self {
        Self {
            motion,
            length,
            reserve: from_fn(|left| match pace {
                Pace::Hasty => (left.saturating_sub(LAST_FEW_STEPS) / STEPS_A_RISE) as u8,
                Pace::Thorough => 0,
            }),
            visited: Visited::new(remembered),
            births: [Birth::default(); ROOM],
            children: [Node::default(); ROOM],
            moved: [Default::default(); ROOM],
        }
    }

    /// The children of up to [`BATCH`] nodes that are new and may still be solved in time.
    pub fn expand(&mut self, batch: &[Node]) -> &[Node] {
        let count = self.list_steps(batch);
        let count = self.drop_visited(batch, count);
        self.make_children(batch, count);
        for (child, moved) in self.children[..count].iter_mut().zip(&self.moved) {
            for (known, &(group, placing)) in child.rising.iter_mut().zip(moved) {
                known[usize::from(group)] = rising(self.motion.entries[placing as usize]);
            }
        }
        &self.children[..count]
    }

    /// Lists the steps that both views allow, and counts them.
    fn list_steps(&mut self, batch: &[Node]) -> usize {
        let mut count = 0u8;
        for (parent, node) in (0..).zip(batch) {
            let [plain, mirrored] = from_fn(|view| {
                let rising = node.rising[view].iter().fold(0, |all, links| all | links);
                rising * LinkSet::from(node.spare[view] <= self.reserve[usize::from(node.left)])
            });
            let mut open = node.onward & !(plain | self.motion.links.mirror(mirrored));
            for _ in Direction::ALL {
                let birth = &mut self.births[usize::from(count)];
                (birth.parent, birth.link) = (parent, open.trailing_zeros() as u8);
                count += u8::from(open != 0);
                open &= open.wrapping_sub(1);
            }
        }
        count.into()
    }

    /// Moves the steps that lead to new boards to the front, and counts them.
    fn drop_visited(&mut self, batch: &[Node], count: usize) -> usize {
        for birth in &mut self.births[..count] {
            let parent = &batch[usize::from(birth.parent)];
            let source = self.motion.step(parent.gap, birth.link).source;
            let tile = parent.tiles >> (4 * source) & 15;
            birth.tiles = parent.tiles ^ tile << (4 * source) ^ tile << (4 * parent.gap);
            birth.left = parent.left - 1;
            self.visited.expect(birth.tiles);
        }
        let mut kept = 0u8;
        for index in 0..count {
            let birth = self.births[index];
            self.births[usize::from(kept)] = birth;
            kept += u8::from(self.visited.insert(birth.tiles, birth.left));
        }
        kept.into()
    }

    /// Fills in all of each child but its new entries, which are only sent for.
    fn make_children(&mut self, batch: &[Node], count: usize) {
        let motion = self.motion;
        let slots = self.children.iter_mut().zip(&mut self.moved);
        for (birth, (child, moved)) in self.births[..count].iter().zip(slots) {
            let parent = &batch[usize::from(birth.parent)];
            let step = motion.step(parent.gap, birth.link);
            let made = u32::from(self.length - parent.left);
            *child = *parent;
            child.path |= u64::from(step.direction).unbounded_shl(2 * made);
            (child.tiles, child.left) = (birth.tiles, birth.left);
            (child.gap, child.onward) = (step.source, step.onward);
            for (view, (group, change)) in
                motion.changes(step, parent.tiles).into_iter().enumerate()
            {
                let placing = parent.placings[view][group].wrapping_add_signed(change);
                let rise = parent.rising[view][group] >> step.links[view] & 1;
                child.placings[view][group] = placing;
                child.spare[view] = parent.spare[view] - rise as u8;
                moved[view] = (group as u8, placing);
                prefetch(&motion.entries[placing as usize]);
            }
        }
    }
}
