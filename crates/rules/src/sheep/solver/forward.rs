//! Tries every match from the position on, depth first, and remembers where that led nowhere.
//! It is slower than the beam to find a win, and much quicker to prove that there is none.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;

use super::effort::Effort;
use super::verdict::Verdict;
use crate::sheep::puzzle::Puzzle;
use crate::sheep::tally::KINDS;
use crate::{Rng, Stop};

/// A pick costs time in step with the pile, and a larger one is never searched to its end.
const MOST_TILES: usize = 400;
/// Added to a tile's depth once it is picked.
const PICKED: i16 = 1 << 12;

/// Some of the tiles within reach, a bit for each.
type Set = u64;

/// It numbers the tiles from the top layer down.
pub(super) struct Forward<'a> {
    tiles: Vec<Piece>,
    /// How many picks it takes to have each tile, its own included.
    depths: Vec<i16>,
    held: [u8; KINDS],
    unpicked: [u16; KINDS],
    room: u8,
    line: Vec<usize>,
    /// For each tile within reach, the picks that it takes. One that is picked takes none.
    costs: Vec<Set>,
    effort: Effort<'a>,
}

struct Piece {
    number: usize,
    kind: usize,
    above: Vec<usize>,
    /// What its pick takes off each tile's depth.
    relief: Vec<i16>,
    /// It covers nothing.
    is_loose: bool,
    /// A position's key is the sum over its picks. Alike loose tiles have one key, since it does
    /// not matter which of them was taken.
    key: u128,
}

/// The tiles that can be got at before the tray fills, each with its cost.
#[derive(Default)]
struct Offer {
    tiles: ArrayVec<(usize, Set), { Set::BITS as usize }>,
    of_kind: [Set; KINDS],
    uncovered: Set,
    loose: Set,
}

fn bits(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

fn pieces(puzzle: &Puzzle) -> Vec<Piece> {
    let (count, mut rng) = (puzzle.places.len(), Rng::new(0));
    let (mut numbers, mut ranks) = (Vec::from_iter(0..count), vec![0; count]);
    numbers.sort_by_key(|&number| Reverse(puzzle.places[number].layer));
    (numbers.iter().enumerate()).for_each(|(rank, &number)| ranks[number] = rank);
    let loose_keys: [u128; KINDS] = std::array::from_fn(|_| rng.next_u128());
    let mut buried = vec![vec![0; count]; count];
    for (tile, &number) in numbers.iter().enumerate().rev() {
        let (own, lower) = buried[tile..].split_first_mut().expect("it has a row");
        own[tile] = 1;
        for &below in puzzle.stacking.below(number) {
            (own.iter_mut().zip(&lower[ranks[below] - tile - 1]))
                .for_each(|(own, more)| *own |= more);
        }
    }
    let pieces = numbers.into_iter().zip(buried).map(|(number, relief)| {
        let kind = usize::from(puzzle.places[number].kind.unwrap_or_default());
        let is_loose = puzzle.stacking.below(number).is_empty();
        Piece {
            number,
            kind,
            above: (puzzle
                .stacking
                .above(number)
                .iter()
                .map(|&upper| ranks[upper]))
            .collect(),
            relief,
            is_loose,
            key: if is_loose {
                loose_keys[kind]
            } else {
                rng.next_u128()
            },
        }
    });
    pieces.collect()
}

impl<'a> Forward<'a> {
    /// Every tile of the puzzle has its kind. `None` if there are too many.
    pub fn new(puzzle: &Puzzle, stop: Stop<'a>) -> Option<Self> {
        let tiles = (puzzle.places.len() <= MOST_TILES).then(|| pieces(puzzle))?;
        let depth = |tile| tiles.iter().map(|upper| upper.relief[tile]).sum();
        let count = |kind| tiles.iter().filter(|tile| tile.kind == kind).count() as u16;
        Some(Self {
            depths: (0..tiles.len()).map(depth).collect(),
            held: std::array::from_fn(|kind| puzzle.tray.held(kind as u8)),
            unpicked: std::array::from_fn(count),
            room: puzzle.tray.room(),
            line: Vec::new(),
            costs: vec![0; tiles.len()],
            effort: Effort::new(stop),
            tiles,
        })
    }

    /// Goes on for so many nodes. A winning line numbers the tiles as the puzzle does.
    pub fn search(&mut self, nodes: u64) -> Verdict {
        self.effort.allow(nodes);
        (self.explore(0).break_value()).unwrap_or(Verdict::Unwinnable)
    }

    fn explore(&mut self, key: u128) -> ControlFlow<Verdict> {
        if self.line.len() == self.tiles.len() {
            return Break(Verdict::Winnable(self.line.clone()));
        }
        self.effort.spend()?;
        let Some(offer) = self.survey() else {
            return Break(Verdict::Unknown);
        };
        for way in self.ways(&offer) {
            let picks = || bits(way).map(|bit| offer.tiles[bit].0);
            let next = picks().fold(key, |key, tile| key.wrapping_add(self.tiles[tile].key));
            if !self.effort.dead_ends.contains(&next) {
                let before = (self.held, self.unpicked, self.room, self.line.len());
                picks().for_each(|tile| self.pick(tile));
                let flow = self.explore(next);
                picks().for_each(|tile| self.put_back(tile));
                (self.held, self.unpicked, self.room) = (before.0, before.1, before.2);
                self.line.truncate(before.3);
                flow?;
            }
        }
        self.effort.dead_ends.insert(key);
        Continue(())
    }

    fn pick(&mut self, tile: usize) {
        let piece = &self.tiles[tile];
        let depths = self.depths[tile..].iter_mut().zip(&piece.relief[tile..]);
        depths.for_each(|(depth, relief)| *depth -= relief);
        self.depths[tile] += PICKED;
        self.costs[tile] = 0;
        self.unpicked[piece.kind] -= 1;
        let held = &mut self.held[piece.kind];
        (*held, self.room) = match *held {
            2 => (0, self.room + 2),
            few => (few + 1, self.room - 1),
        };
        self.line.push(piece.number);
    }

    fn put_back(&mut self, tile: usize) {
        let depths = self.depths[tile..]
            .iter_mut()
            .zip(&self.tiles[tile].relief[tile..]);
        depths.for_each(|(depth, relief)| *depth += relief);
        self.depths[tile] -= PICKED;
    }

    /// `None` if more tiles are within reach than a set has bits.
    fn survey(&mut self) -> Option<Offer> {
        let (mut near, mut count) = ([0_u16; MOST_TILES], 0);
        // Without a branch, which would be guessed wrong all the time.
        for (tile, &depth) in self.depths.iter().enumerate() {
            near[count] = tile as u16;
            count += usize::from(depth <= self.room.into());
        }
        let mut offer = Offer::default();
        for (bit, tile) in near[..count].iter().copied().map(usize::from).enumerate() {
            let (piece, own) = (&self.tiles[tile], Set::checked_shl(1, bit as u32)?);
            let cost = (piece.above.iter()).fold(own, |cost, &upper| cost | self.costs[upper]);
            self.costs[tile] = cost;
            offer.tiles.push((tile, cost));
            offer.of_kind[piece.kind] |= own;
            offer.uncovered |= own * Set::from(cost == own);
            offer.loose |= own * Set::from(piece.is_loose);
        }
        Some(offer)
    }

    /// The sets of picks that make a match with nothing to spare.
    fn ways(&self, offer: &Offer) -> Vec<Set> {
        let mut ways = Vec::with_capacity(Set::BITS as usize);
        for (kind, &alike) in offer.of_kind.iter().enumerate() {
            let (missing, at_hand) = (3 - self.held[kind], alike & offer.uncovered);
            if alike.count_ones() < missing.into() || missing > self.room {
                continue;
            }
            // Matching early can lose a game, but not with a kind that lies all uncovered.
            if alike == at_hand && alike.count_ones() == u32::from(self.unpicked[kind]) {
                return vec![bits(alike).take(missing.into()).map(|bit| 1 << bit).sum()];
            }
            offer.gather(alike, (0, alike), (missing, self.room), &mut ways);
        }
        ways
    }
}

impl Offer {
    /// Adds to `picks` the `missing` tiles of a kind, from among the `choices`.
    fn gather(
        &self,
        alike: Set,
        (picks, choices): (Set, Set),
        (missing, room): (u8, u8),
        ways: &mut Vec<Set>,
    ) {
        if missing == 0 {
            // Three loose tiles are better kept to the end, as they may yet meet others.
            let can_wait = picks & !(alike & self.loose) == 0 && picks.count_ones() == 3;
            return ways.extend((!can_wait).then_some(picks));
        }
        for bit in bits(choices) {
            let more = picks | self.tiles[bit].1;
            // An alike tile on top of this one is chosen in its own turn, before it.
            if (more ^ picks) & alike == 1 << bit && more.count_ones() as u8 + missing - 1 <= room {
                self.gather(
                    alike,
                    (more, choices & Set::MAX << bit << 1),
                    (missing - 1, room),
                    ways,
                );
            }
        }
    }
}
