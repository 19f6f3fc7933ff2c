//! The inputs of the networks that are switched on, and the descriptions that both networks share.

use arrayvec::ArrayVec;

use crate::doudizhu::rivals::{DANGERS, Rivals};
use crate::doudizhu::{Hand, Kind, Plan, Play, Rank};

/// Solo, pair, trio, bomb, straight, and the other chains.
pub(super) const FAMILIES: usize = 6;

/// Each description takes the next range of inputs, so their order is part of the weights' format.
#[derive(Clone)]
pub struct Inputs {
    on: ArrayVec<u16, 80>,
    next: usize,
}

impl Inputs {
    pub(super) fn starting_at(next: usize) -> Self {
        Self {
            on: ArrayVec::new(),
            next,
        }
    }

    pub(super) fn ending_at(self, end: usize) -> Self {
        debug_assert_eq!(self.next, end);
        self
    }

    pub fn on(&self) -> &[u16] {
        &self.on
    }

    /// Any number of `range` inputs.
    #[inline(always)]
    pub(super) fn some_of(&mut self, range: usize, indices: impl IntoIterator<Item = usize>) {
        for index in indices {
            debug_assert!(index < range);
            self.on.push((self.next + index) as u16);
        }
        self.next += range;
    }

    /// One input for the combination of these values, each capped to lie below its range.
    #[inline(always)]
    pub(super) fn one_of<const N: usize>(&mut self, values: [(usize, usize); N]) {
        let (index, range) = (values.iter()).fold((0, 1), |(index, size), &(value, range)| {
            (index * range + value.min(range - 1), size * range)
        });
        self.some_of(range, [index]);
    }

    /// How many cards there are of each rank.
    pub(super) fn cards(&mut self, hand: Hand) {
        let counts = (hand.ranks()).map(|rank| rank.index() * 4 + hand.count(rank) - 1);
        self.some_of(Rank::COUNT * 4, counts);
    }

    /// Each part of a plan and how easily it is beaten, then the totals.
    pub(super) fn plan(&mut self, plan: &Plan, rivals: &Rivals) {
        let parts = plan.parts().map(|part| {
            (family(part) * Rank::COUNT + part.rank().index()) * DANGERS + rivals.danger(part)
        });
        self.some_of(FAMILIES * Rank::COUNT * DANGERS, parts);
        let lengths = (plan.chains().iter()).map(|chain| {
            (chain.kind() as usize - Kind::SoloChain as usize) * 11 + chain.length() - 2
        });
        self.some_of(3 * 11, lengths);
        let loose = plan.loose();
        self.one_of([(loose.exactly(1).len(), 7), (loose.exactly(2).len(), 5)]);
        self.tempo(plan, rivals);
    }

    /// The plays that would lose the lead, against those that would win it back.
    pub(super) fn tempo(&mut self, plan: &Plan, rivals: &Rivals) {
        let sure = plan
            .parts()
            .filter(|&part| rivals.danger(part) == 0)
            .count();
        self.one_of([(plan.plays(), 11)]);
        self.one_of([(plan.plays().saturating_sub(sure), 8), (sure, 5)]);
    }
}

pub(super) fn family(play: Play) -> usize {
    match play.kind() {
        Kind::Solo => 0,
        Kind::Pair => 1,
        Kind::Trio | Kind::TrioSolo | Kind::TrioPair => 2,
        Kind::Bomb | Kind::Rocket => 3,
        Kind::SoloChain => 4,
        _ => 5,
    }
}
