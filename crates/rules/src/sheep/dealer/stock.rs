//! The tiles that a deal has to place: which animals, and how many of each.

use std::collections::VecDeque;

use super::filling::Filling;
use crate::Rng;
use crate::sheep::layout::{Layout, MAX_KINDS};
use crate::sheep::puzzle::Puzzle;
use crate::sheep::solver::{self, Match};
use crate::sheep::tally::KINDS;

/// How many tiles of each kind go to the places that have no fixed kind.
#[derive(Clone)]
pub(super) struct Stock(pub [usize; KINDS]);

impl Stock {
    pub fn of(kinds: impl Iterator<Item = u8>) -> Self {
        let mut counts = [0; KINDS];
        kinds.for_each(|kind| counts[usize::from(kind)] += 1);
        Self(counts)
    }

    /// Tops up the fixed kinds, draws the other animals, and shares out the triples evenly.
    pub fn draw(layout: &Layout, rng: &mut Rng) -> Self {
        let fixed = layout.fixed_counts();
        let mut animals: Vec<usize> = (0..KINDS).collect();
        rng.shuffle(&mut animals);
        animals.sort_by_key(|&kind| fixed[kind] == 0);
        animals.truncate(layout.kinds.into());

        let mut totals = fixed.map(|count| count.next_multiple_of(3));
        for _ in 0..(layout.places.len() - totals.iter().sum::<usize>()) / 3 {
            if let Some(&rarest) = animals.iter().min_by_key(|&&kind| totals[kind]) {
                totals[rarest] += 3;
            }
        }
        Self(std::array::from_fn(|kind| totals[kind] - fixed[kind]))
    }

    pub fn kinds(&self) -> usize {
        self.0.iter().filter(|&&count| count > 0).count()
    }

    pub fn shuffled(&self, rng: &mut Rng) -> Vec<u8> {
        let mut kinds: Vec<u8> = (0..MAX_KINDS)
            .flat_map(|kind| std::iter::repeat_n(kind, self.0[usize::from(kind)]))
            .collect();
        rng.shuffle(&mut kinds);
        kinds
    }

    /// How many of the kinds in stock are fixed nowhere.
    pub fn new_kinds(&self, puzzle: &Puzzle) -> u8 {
        let fixed = Self::of(puzzle.fixed_kinds());
        (0..KINDS)
            .map(|kind| u8::from(self.0[kind] > 0 && fixed.0[kind] == 0))
            .sum()
    }

    /// Gives each free tile the kind of the match that takes it. A match of three free tiles gets
    /// the rarest animal so far, so that every one appears.
    pub fn fill_along(&self, puzzle: &Puzzle, line: &[Match]) -> Filling {
        let places = &puzzle.places;
        let Self(mut totals) = Self::of(puzzle.fixed_kinds());
        let animals: Vec<usize> = (0..KINDS).filter(|&k| totals[k] + self.0[k] > 0).collect();
        let mut kinds: Vec<u8> = places.iter().map(|p| p.kind.unwrap_or(0)).collect();
        let mut blanks_in_tray = VecDeque::<&usize>::new();
        for step in line {
            blanks_in_tray.extend(step.picks.iter().filter(|&&t| places[t].kind.is_none()));
            let rarest = animals.iter().copied().min_by_key(|&kind| totals[kind]);
            let kind = step.kind.map(usize::from).or(rarest).unwrap_or(0);
            totals[kind] += step.blanks;
            for &tile in blanks_in_tray.drain(..step.blanks) {
                kinds[tile] = kind as u8;
            }
        }
        Filling {
            kinds,
            order: solver::picks(line),
        }
    }
}
