//! The pattern tables of one size of board.

use std::ops::DerefMut;

use super::group::Group;
use super::links::{Cells, Links};
use super::measure::Measure;
use super::shapes::Shapes;
use super::slopes::{Slopes, rising};
use crate::Stop;
use crate::fifteen::Size;

/// Up to this many cells, two groups hold all tiles.
const SMALL_CELLS: usize = 12;

/// The memory that holds the entries. The caller provides it, since it may know a faster kind.
type Bytes = Box<dyn DerefMut<Target = [u8]> + Send + Sync>;

/// Lower bounds for all boards of one size. A step moves one tile, so the groups' distances add up.
pub struct Tables {
    pub(super) links: Links,
    pub(super) groups: Vec<Group>,
    storage: Bytes,
}

impl Tables {
    /// Whether there are tables for this size, so that its boards are always solved optimally.
    pub fn cover(size: Size) -> bool {
        size == Size::CLASSIC || size.cells() <= SMALL_CELLS
    }

    /// Tables that are yet to be [built](Self::build) or [filled](Self::bytes_mut), in as many bytes
    /// as `allocate` is asked for. `None` for a size that is not [covered](Self::cover).
    pub fn blank(size: Size, allocate: impl FnOnce(usize) -> Bytes) -> Option<Self> {
        let upright = Self::cover(size).then(|| size.upright())?;
        let groups = Group::all(upright);
        let storage = allocate(groups.last()?.entries.end * size_of::<Slopes>());
        Some(Self {
            links: Links::new(upright),
            groups,
            storage,
        })
    }

    /// Works the entries out, telling `progress` the percentage done. `None` if `stop` said so.
    pub fn build(mut self, stop: Stop, progress: &dyn Fn(u8)) -> Option<Self> {
        let entries = self.storage.as_chunks_mut().0;
        for group in &self.groups {
            let shapes = Shapes::new(&self.links, group.tiles.len());
            let mut measure = Measure::new(&self.links, group, &shapes);
            measure.spread(|percent| {
                let done = group.entries.start * 100 + group.entries.len() * percent;
                progress((done / entries.len()) as u8);
                !stop()
            })?;
            measure.write(entries);
        }
        progress(100);
        Some(self)
    }

    /// All that is slow to build, in a form that is the same on every platform.
    pub fn bytes(&self) -> &[u8] {
        &self.storage
    }

    /// For reading in what [`Tables::bytes`] once gave.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.storage
    }

    pub(super) fn entries(&self) -> &[Slopes] {
        self.storage.as_chunks().0
    }

    /// The distance from home of a group whose tiles are in `cells`, counted by walking there.
    pub(super) fn distance(&self, group: &Group, mut cells: Vec<usize>, mut gap: usize) -> u8 {
        let step_home = || {
            let taken: Cells = cells.iter().map(|cell| 1 << cell).sum();
            let region = self.links.region(taken, gap);
            let rising = rising(self.entries()[group.entry(&cells)]);
            let falls = |&(link, _, to): &_| (region >> to & 1, rising >> link & 1) == (1, 0);
            let (_, from, to) = self.links.steps(taken).find(falls)?;
            *cells.iter_mut().find(|cell| **cell == from)? = to;
            gap = from;
            Some(())
        };
        std::iter::from_fn(step_home).take(u8::MAX.into()).count() as u8
    }
}
