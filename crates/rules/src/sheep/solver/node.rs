//! A position right after a match, and the matches that it allows.

use std::rc::Rc;

use crate::sheep::puzzle::{Pile, Puzzle};
use crate::sheep::tally::KINDS;

/// Blanks are counted as one more kind.
pub(super) const BLANK: usize = KINDS;
pub(super) const SORTS: usize = KINDS + 1;

pub(super) fn sort_of(puzzle: &Puzzle, tile: usize) -> usize {
    puzzle.places[tile].kind.map_or(BLANK, usize::from)
}

/// Some picks, and the three tiles that then leave the tray.
#[derive(Clone)]
pub struct Match {
    pub picks: Vec<usize>,
    /// `None` if all three are blanks.
    pub kind: Option<u8>,
    /// How many of the three are blanks: tiles whose kind the dealer has yet to choose.
    pub blanks: usize,
}

/// What a match is made of: `3 - blanks` tiles of `kind`, and the blanks.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub kind: u8,
    pub blanks: u8,
}

impl Recipe {
    pub fn parts(self) -> [(usize, u8); 2] {
        [
            (usize::from(self.kind), 3 - self.blanks),
            (BLANK, self.blanks),
        ]
    }
}

/// The matches so far, latest first, shared among the nodes that began alike.
struct Trail {
    step: Match,
    before: Option<Rc<Trail>>,
}

pub(super) struct Node {
    /// A bit for each tile that has been picked.
    picked: Vec<u64>,
    pub uncovered: Vec<usize>,
    /// May count three alike that in fact have vanished, which only overstates the load.
    pub held: [u8; SORTS],
    /// The tiles that no match has taken, those in the tray included.
    left: [u16; SORTS],
    /// How many more matches must be of blanks alone.
    new_kinds: u8,
    pub room: u32,
    /// Equal for equal positions.
    pub key: u128,
    /// The worth of the tiles that have been picked.
    pub progress: i64,
    trail: Option<Rc<Trail>>,
}

impl Node {
    pub fn root(puzzle: &Puzzle, new_kinds: u8) -> Self {
        let mut held = [0; SORTS];
        for (kind, held) in held[..KINDS].iter_mut().enumerate() {
            *held = puzzle.tray.held(kind as u8);
        }
        let mut left = held.map(u16::from);
        (0..puzzle.places.len()).for_each(|tile| left[sort_of(puzzle, tile)] += 1);
        Self {
            picked: vec![0; puzzle.places.len().div_ceil(64)],
            uncovered: Pile::new(&puzzle.stacking).uncovered().to_vec(),
            held,
            left,
            new_kinds,
            room: puzzle.tray.room().into(),
            key: 0,
            progress: 0,
            trail: None,
        }
    }

    pub fn is_picked(&self, tile: usize) -> bool {
        self.picked[tile / 64] >> (tile % 64) & 1 == 1
    }

    pub fn matches_left(&self) -> usize {
        usize::from(self.left.iter().sum::<u16>()) / 3
    }

    /// Whether the next match of this kind is its last, whatever else happens.
    pub fn is_last_match_of(&self, kind: u8) -> bool {
        self.left[BLANK] == 0 && self.left[usize::from(kind)] == 3
    }

    /// The matches that leave enough blanks to top up every kind and to bring in the new ones.
    pub fn recipes(&self) -> impl Iterator<Item = Recipe> {
        let top_up = |count: u16| count.next_multiple_of(3) - count;
        let promised: u16 = self.left[..KINDS].iter().map(|&count| top_up(count)).sum();
        let has_spare = self.left[BLANK] > promised + 3 * u16::from(self.new_kinds);
        let most_blanks = self.left[BLANK].min(2) as u8;
        let of_kinds = (0..KINDS as u8)
            .flat_map(move |kind| (0..=most_blanks).map(move |blanks| Recipe { kind, blanks }))
            .filter(move |recipe| {
                let (left, blanks) = (
                    self.left[usize::from(recipe.kind)],
                    u16::from(recipe.blanks),
                );
                left >= 3 - blanks && (has_spare || blanks <= top_up(left))
            });
        let of_blanks = Recipe { kind: 0, blanks: 3 };
        of_kinds.chain((has_spare || self.new_kinds > 0).then_some(of_blanks))
    }

    /// The position after `picks` and the match, whose `key` and `progress` the caller has worked out.
    pub fn after(
        &self,
        puzzle: &Puzzle,
        picks: Vec<usize>,
        recipe: Recipe,
        (key, progress): (u128, i64),
    ) -> Self {
        let of_blanks = recipe.blanks == 3;
        let mut next = Self {
            picked: self.picked.clone(),
            uncovered: Vec::with_capacity(self.uncovered.len() + 8),
            new_kinds: self.new_kinds.saturating_sub(of_blanks.into()),
            room: self.room + 3 - picks.len() as u32,
            key,
            progress,
            trail: None,
            ..*self
        };
        let stacking = &puzzle.stacking;
        let mut uncovered = std::mem::take(&mut next.uncovered);
        uncovered.extend(&self.uncovered);
        for &tile in &picks {
            next.picked[tile / 64] |= 1 << (tile % 64);
            next.held[sort_of(puzzle, tile)] += 1;
            let is_bare =
                |lower: &&usize| stacking.above(**lower).iter().all(|&t| next.is_picked(t));
            uncovered.extend(stacking.below(tile).iter().filter(is_bare));
        }
        uncovered.retain(|&tile| !next.is_picked(tile));
        next.uncovered = uncovered;
        for (sort, count) in recipe.parts() {
            next.held[sort] -= count;
            next.left[sort] -= u16::from(count);
        }
        next.trail = Some(Rc::new(Trail {
            step: Match {
                picks,
                kind: (!of_blanks).then_some(recipe.kind),
                blanks: recipe.blanks.into(),
            },
            before: self.trail.clone(),
        }));
        next
    }

    /// The matches that lead here.
    pub fn line(&self) -> Vec<Match> {
        let trail = std::iter::successors(self.trail.as_deref(), |trail| trail.before.as_deref());
        let mut line: Vec<Match> = trail.map(|trail| trail.step.clone()).collect();
        line.reverse();
        line
    }
}
