//! The tray as searches see it: how many tiles of each kind, in no order.

use super::layout::MAX_KINDS;

pub(super) const KINDS: usize = MAX_KINDS as usize;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    held: [u8; KINDS],
    load: u8,
    pairs: u8,
    slots: u8,
}

impl Tally {
    pub fn empty(slots: u8) -> Self {
        Self {
            held: [0; KINDS],
            load: 0,
            pairs: 0,
            slots,
        }
    }

    pub fn held(&self, kind: u8) -> u8 {
        self.held[usize::from(kind)]
    }

    pub fn slots(&self) -> u8 {
        self.slots
    }

    pub fn room(&self) -> u8 {
        self.slots.saturating_sub(self.load)
    }

    /// Adds a tile, which vanishes with the other two if it is the third of its kind.
    pub fn add(&mut self, kind: u8) {
        let held = &mut self.held[usize::from(kind)];
        (*held, self.load, self.pairs) = match *held {
            0 => (1, self.load + 1, self.pairs),
            1 => (2, self.load + 1, self.pairs + 1),
            _ => (0, self.load - 2, self.pairs - 1),
        };
    }

    /// The slots that the next match takes if exactly the right tiles turn up.
    pub fn slots_needed(&self) -> u8 {
        match (self.load, self.pairs) {
            (0, _) => 3,
            (load, 0) => load + 2,
            (load, _) => load + 1,
        }
    }

    pub fn with(mut self, kind: u8) -> Self {
        self.add(kind);
        self
    }

    /// Whether these kinds can be picked one after another without filling the tray.
    pub fn survives(mut self, kinds: impl IntoIterator<Item = u8>) -> bool {
        kinds.into_iter().all(|kind| {
            self.add(kind);
            self.room() > 0
        })
    }
}
