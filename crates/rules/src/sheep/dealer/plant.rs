//! Makes a winnable deal by playing it: takes the tiles off in a legal order,
//! and gives each a kind that the tray can bear at that moment.

use super::audition::Tension;
use super::filling::Filling;
use super::neighbours::{Likeness, Neighbours};
use super::stock::Stock;
use crate::Rng;
use crate::sheep::layout::MAX_KINDS;
use crate::sheep::puzzle::{Pile, Puzzle};
use crate::sheep::tally::{KINDS, Tally};

/// The urgency that one level of height is worth.
const LEVEL: usize = 16;
/// The urgency of the tiles of the first match.
const OPENING: usize = usize::MAX;

/// Without fixed kinds on the table, this fails only if the tray has no room for any match.
pub(super) fn plant(
    puzzle: &Puzzle,
    neighbours: &Neighbours,
    stock: &Stock,
    tension: Tension,
    rng: &mut Rng,
) -> Option<Filling> {
    let slots = puzzle.tray.slots();
    let mut planter = Planter {
        puzzle,
        pile: Pile::new(&puzzle.stacking),
        urgency: urgencies(puzzle, tension, rng),
        likeness: Likeness::new(neighbours, stock.kinds()),
        stock: stock.clone(),
        tray: puzzle.tray,
    };
    let mut kinds = vec![0; puzzle.places.len()];
    let mut order = Vec::with_capacity(kinds.len());
    while order.len() < kinds.len() {
        // Every deal opens with a match.
        let wanted = if order.len() < 3 {
            3
        } else {
            tension.slots(slots)
        };
        let limit = wanted.max(planter.tray.slots_needed()).min(slots);
        let (index, kind) = (planter.choose(limit, rng)).or_else(|| planter.choose(slots, rng))?;
        let tile = planter.take(index, kind);
        kinds[tile] = kind;
        order.push(tile);
    }
    Some(Filling { kinds, order })
}

/// How soon each tile is taken once it is uncovered. At ease the order peels the pile from the top,
/// as people do; under tension it digs here and there, and leaves tempting tiles lying.
fn urgencies(puzzle: &Puzzle, tension: Tension, rng: &mut Rng) -> Vec<usize> {
    let spread = LEVEL * tension.levels_of_disorder();
    let mut urgency: Vec<usize> = (0..puzzle.places.len())
        .map(|tile| LEVEL * puzzle.stacking.height(tile) + rng.below(spread))
        .collect();
    let mut opening = Pile::new(&puzzle.stacking).uncovered().to_vec();
    rng.shuffle(&mut opening);
    opening.sort_by_key(|&tile| puzzle.places[tile].kind.is_some());
    for &tile in opening.iter().take(3) {
        urgency[tile] = OPENING;
    }
    urgency
}

struct Planter<'a> {
    puzzle: &'a Puzzle,
    pile: Pile<'a>,
    urgency: Vec<usize>,
    likeness: Likeness<'a>,
    stock: Stock,
    tray: Tally,
}

impl Planter<'_> {
    /// The most urgent uncovered tile, with a kind, after which a match still fits in `limit` slots.
    fn choose(&self, limit: u8, rng: &mut Rng) -> Option<(usize, u8)> {
        let fits: [bool; KINDS] =
            std::array::from_fn(|kind| self.tray.with(kind as u8).slots_needed() <= limit);
        let drawn = self.draw(&fits, rng);
        let uncovered = self.pile.uncovered();
        (0..uncovered.len())
            .filter_map(|index| {
                let kind = self.puzzle.places[uncovered[index]].kind.or(drawn)?;
                fits[usize::from(kind)].then_some((index, kind))
            })
            .max_by_key(|&(index, kind)| {
                let tile = uncovered[index];
                let urgency = self.urgency[tile];
                (
                    urgency == OPENING || !self.likeness.would_show(tile, kind),
                    urgency,
                )
            })
    }

    /// The kind of a random one among the tiles in stock that fit.
    fn draw(&self, fits: &[bool; KINDS], rng: &mut Rng) -> Option<u8> {
        let count =
            |kind: u8| self.stock.0[usize::from(kind)] * usize::from(fits[usize::from(kind)]);
        let total: usize = (0..MAX_KINDS).map(count).sum();
        let lot = (total > 0).then(|| rng.below(total))?;
        let mut passed = 0;
        (0..MAX_KINDS).find(|&kind| {
            passed += count(kind);
            passed > lot
        })
    }

    fn take(&mut self, index: usize, kind: u8) -> usize {
        let tile = self.pile.uncovered()[index];
        self.pile.take(index);
        self.tray.add(kind);
        self.likeness.record(tile, kind);
        if self.puzzle.places[tile].kind.is_none() {
            self.stock.0[usize::from(kind)] -= 1;
        }
        tile
    }
}
