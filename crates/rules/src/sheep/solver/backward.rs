//! Searches from the empty table back toward the position, undoing one match after another.
//!
//! Most lost positions fail at the bottom of the pile, where few tiles are left to meet. A search
//! from the front reaches that place in countless ways, but from the end there are only a few.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};

use super::effort::Effort;
use super::verdict::Verdict;
use crate::sheep::puzzle::Puzzle;
use crate::sheep::tally::KINDS;
use crate::{Rng, Stop};

pub(super) struct Backward<'a> {
    puzzle: &'a Puzzle,
    kinds: Vec<usize>,
    keys: Vec<u128>,
    /// The tiles that are back on the table, the last pick first.
    laid: Vec<usize>,
    key: u128,
    /// For each tile, how many of those that it rests on are not back yet.
    unsupported: Vec<u16>,
    /// The tiles that could be laid next.
    open: Vec<usize>,
    /// A stack of lists: for each match being undone, the tiles that it may have picked.
    suspects: Vec<usize>,
    held: [u8; KINDS],
    load: u8,
    effort: Effort<'a>,
}

impl<'a> Backward<'a> {
    /// Every tile of the puzzle has its kind.
    pub fn new(puzzle: &'a Puzzle, stop: Stop<'a>) -> Self {
        let (tiles, mut rng) = (0..puzzle.places.len(), Rng::new(0));
        let below = |tile| puzzle.stacking.below(tile).len() as u16;
        Self {
            puzzle,
            kinds: puzzle.fixed_kinds().map(usize::from).collect(),
            keys: tiles.clone().map(|_| rng.next_u128()).collect(),

            laid: Vec::new(),
            key: 0,
            unsupported: tiles.clone().map(below).collect(),
            open: tiles.filter(|&tile| below(tile) == 0).collect(),
            suspects: Vec::new(),
            held: [0; KINDS],
            load: 0,
            effort: Effort::new(stop),
        }
    }

    /// Goes on for so many nodes. A winning line numbers the tiles as the puzzle does.
    pub fn search(&mut self, nodes: u64) -> Verdict {
        self.effort.allow(nodes);
        (self.undo_a_match().break_value()).unwrap_or(Verdict::Unwinnable)
    }

    fn undo_a_match(&mut self) -> ControlFlow<Verdict> {
        if self.effort.dead_ends.contains(&self.key) {
            return Continue(());
        }
        let mut firsts = self.open.clone();
        firsts.retain(|&tile| self.held[self.kinds[tile]] == 0);
        firsts.sort_unstable_by_key(|&tile| (self.puzzle.places[tile].layer, Reverse(tile)));
        for (index, &first) in firsts.iter().enumerate() {
            let (start, kinds) = (self.suspects.len(), &self.kinds);
            let alike = firsts[index + 1..]
                .iter()
                .filter(|&&tile| kinds[tile] == kinds[first]);
            self.suspects.extend(alike);
            let flow = self.lay(first, start);
            self.suspects.truncate(start);
            flow?;
        }
        self.effort.dead_ends.insert(self.key);
        Continue(())
    }

    /// Tries what may have come before this tile's pick, and leaves all as it was.
    fn lay(&mut self, tile: usize, next_suspect: usize) -> ControlFlow<Verdict> {
        self.effort.spend()?;
        let (kind, above) = (self.kinds[tile], self.puzzle.stacking.above(tile));
        let (held, load, suspects) = (self.held[kind], self.load, self.suspects.len());
        self.held[kind] = (held + 2) % 3;
        self.load = load + self.held[kind] - held;
        self.key ^= self.keys[tile];
        self.laid.push(tile);
        let place = (self.open.iter().rposition(|&open| open == tile)).expect("it is open");
        self.open.swap_remove(place);
        let still_open = self.open.len();
        for &upper in above {
            self.unsupported[upper] -= 1;
            if self.unsupported[upper] == 0 {
                self.open.push(upper);
                self.suspects.push(upper);
            }
        }

        let flow = self.go_on(next_suspect);

        above.iter().for_each(|&upper| self.unsupported[upper] += 1);
        self.suspects.truncate(suspects);
        self.open.truncate(still_open);
        self.open.push(tile);
        self.open.swap(place, still_open);
        self.laid.pop();
        self.key ^= self.keys[tile];
        (self.held[kind], self.load) = (held, load);
        flow
    }

    /// A match picks only its own tiles and what lies on them, so those are the suspects.
    fn go_on(&mut self, next_suspect: usize) -> ControlFlow<Verdict> {
        if self.laid.len() == self.kinds.len() {
            return Break(Verdict::Winnable(self.laid.iter().rev().copied().collect()));
        }
        for index in next_suspect..self.suspects.len() {
            let tile = self.suspects[index];
            if self.held[self.kinds[tile]] > 0 {
                self.lay(tile, index + 1)?;
            }
        }
        // The match before left this load, and so had room for three more.
        match self.load + 3 <= self.puzzle.tray.slots() {
            true => self.undo_a_match(),
            false => Continue(()),
        }
    }
}
