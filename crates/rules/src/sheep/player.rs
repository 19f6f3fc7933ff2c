//! A simulated player, by whom difficulty is measured. Deals depend on it, so it never changes.
//!
//! It uses no prop and sees what a person sees: the uncovered faces, and a face-up tile that shows
//! at least a quarter of itself from under a single other.

use std::cmp::Reverse;

use super::game::Sheep;
use super::puzzle::{Pile, Puzzle};
use super::tally::{KINDS, Tally};
use crate::Rng;

/// A tile can be recognised while no more than this many of its 64 square eighths are covered.
const RECOGNISABLE_OVERLAP: u32 = 48;
/// The work of a pick beside looking at the uncovered tiles, measured in such looks.
const EFFORT_OF_A_PICK: u64 = 10;

/// The picks with which the simulated player wins or loses from this position.
pub fn simulated_picks(game: &Sheep, seed: u64) -> Vec<usize> {
    let (puzzle, numbers) = Puzzle::of_game(game);
    let kinds: Vec<u8> = puzzle.fixed_kinds().collect();
    let (mut player, mut rng) = (Player::new(&puzzle, &kinds), Rng::stream(seed, 1));
    std::iter::from_fn(|| Some(numbers[player.pick_next(&mut rng, &mut 0)?])).collect()
}

pub(super) struct Player<'a> {
    puzzle: &'a Puzzle,
    kinds: &'a [u8],
    pile: Pile<'a>,
    tray: Tally,
    /// How many tiles of each kind lie uncovered.
    offered: [usize; KINDS],
}

impl<'a> Player<'a> {
    pub fn new(puzzle: &'a Puzzle, kinds: &'a [u8]) -> Self {
        let pile = Pile::new(&puzzle.stacking);
        let mut offered = [0; KINDS];
        for &tile in pile.uncovered() {
            offered[usize::from(kinds[tile])] += 1;
        }
        Self {
            puzzle,
            kinds,
            pile,
            tray: puzzle.tray,
            offered,
        }
    }

    /// Plays to the end, and adds the tiles that it looked at to `effort`.
    pub fn wins(mut self, rng: &mut Rng, effort: &mut u64) -> bool {
        while self.pick_next(rng, effort).is_some() {}
        self.tray.room() > 0
    }

    /// `None` once the game is over.
    fn pick_next(&mut self, rng: &mut Rng, effort: &mut u64) -> Option<usize> {
        if self.pile.uncovered().is_empty() || self.tray.room() == 0 {
            return None;
        }
        *effort += EFFORT_OF_A_PICK + self.pile.uncovered().len() as u64;
        let matchable = self.matchable();
        let best = (self.pile.uncovered().iter().enumerate())
            .filter(|&(_, &tile)| matchable == 0 || matchable >> self.kinds[tile] & 1 == 1)
            .map(|(index, &tile)| {
                let appeal = self.appeal(tile, matchable);
                (appeal << 24 | rng.next_u64() >> 40, index)
            })
            .max();
        let index = best.map_or(0, |(_, index)| index);
        let tile = self.pile.uncovered()[index];
        self.pick(index);
        Some(tile)
    }

    /// The uncovered tiles, the most appealing first.
    pub fn ranking(&self) -> Vec<usize> {
        let matchable = self.matchable();
        let mut tiles = self.pile.uncovered().to_vec();
        tiles.sort_by_cached_key(|&tile| Reverse(self.appeal(tile, matchable)));
        tiles
    }

    fn pick(&mut self, index: usize) {
        let kind = self.kinds[self.pile.uncovered()[index]];
        self.tray.add(kind);
        self.offered[usize::from(kind)] -= 1;
        for &tile in self.pile.take(index) {
            self.offered[usize::from(self.kinds[tile])] += 1;
        }
    }

    /// A bit for each kind whose match can be finished with the tiles that lie uncovered.
    fn matchable(&self) -> u32 {
        (0..KINDS).fold(0, |kinds, kind| {
            let missing = 3 - self.tray.held(kind as u8);
            let enough = self.offered[kind] >= usize::from(missing);
            kinds | u32::from(enough && missing <= self.tray.room()) << kind
        })
    }

    /// A match comes first, then a tile that lays one open, then one with many of its kind at hand.
    /// Among equals, the deepest pile is worked on.
    fn appeal(&self, tile: usize, matchable: u32) -> u64 {
        let kind = self.kinds[tile];
        let held = u64::from(self.tray.held(kind));
        let (class, company) = if matchable >> kind & 1 == 1 {
            (2, held)
        } else {
            let offered = self.offered[usize::from(kind)] as u64;
            (u64::from(self.opens_match(tile)), 2 * held + offered)
        };
        class << 32 | company << 16 | self.puzzle.stacking.height(tile) as u64
    }

    fn opens_match(&self, tile: usize) -> bool {
        let places = &self.puzzle.places;
        let mut glimpsed = [0; KINDS];
        let tray = self.tray.with(self.kinds[tile]);
        self.puzzle.stacking.below(tile).iter().any(|&lower| {
            if self.pile.covers(lower) > 1
                || places[lower].hidden
                || places[lower].overlap(&places[tile]) > RECOGNISABLE_OVERLAP
            {
                return false;
            }
            let kind = self.kinds[lower];
            glimpsed[usize::from(kind)] += 1;
            let at_hand = self.offered[usize::from(kind)] + glimpsed[usize::from(kind)];
            at_hand + usize::from(self.tray.held(kind)) >= 3 && 3 - tray.held(kind) <= tray.room()
        })
    }
}
