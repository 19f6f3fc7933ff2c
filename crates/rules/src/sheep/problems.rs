//! What keeps a layout from being dealt.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::layout::{
    Layout, MAX_COORDINATE, MAX_KINDS, MAX_TILES, MAX_TRAY, MIN_TRAY, Place, TILE,
};
use crate::msg;
use crate::{Explain, Message};

/// A `place` is an index into [`Layout::places`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LayoutProblem {
    NoTiles,
    TooManyTiles {
        count: usize,
    },
    NotTriples {
        count: usize,
    },
    KindsOutOfRange {
        kinds: u8,
    },
    TrayOutOfRange {
        tray: u8,
    },
    TooFarOut {
        place: usize,
    },
    /// Two tiles of one layer; `other` is the earlier one.
    Overlap {
        place: usize,
        other: usize,
    },
    UnknownKind {
        place: usize,
        kind: u8,
    },
    /// More different kinds are fixed than the level has.
    TooManyFixedKinds {
        fixed: usize,
        kinds: u8,
    },
    /// The free tiles are too few to complete the triples of the kinds fixed at `places`.
    CannotTopUp {
        needed: usize,
        free: usize,
        places: Vec<usize>,
    },
}

impl Layout {
    /// Everything that is wrong with the layout, in time that is linear in its size.
    pub fn problems(&self) -> Vec<LayoutProblem> {
        let count = self.places.len();
        let mut problems = Vec::new();
        if !(1..=MAX_KINDS).contains(&self.kinds) {
            problems.push(LayoutProblem::KindsOutOfRange { kinds: self.kinds });
        }
        if !(MIN_TRAY..=MAX_TRAY).contains(&self.tray) {
            problems.push(LayoutProblem::TrayOutOfRange { tray: self.tray });
        }
        if count > MAX_TILES {
            problems.push(LayoutProblem::TooManyTiles { count });
            return problems;
        }
        if count == 0 {
            problems.push(LayoutProblem::NoTiles);
        } else if !count.is_multiple_of(3) {
            problems.push(LayoutProblem::NotTriples { count });
        }
        problems.extend(misplaced(&self.places));
        problems.extend(self.fixed_kind_problems());
        problems
    }

    pub(super) fn check(&self) -> Result<(), LayoutProblem> {
        self.problems().into_iter().next().map_or(Ok(()), Err)
    }

    /// How many tiles are fixed to each animal.
    pub(super) fn fixed_counts(&self) -> [usize; MAX_KINDS as usize] {
        let mut counts = [0; MAX_KINDS as usize];
        for kind in self.places.iter().filter_map(|place| place.kind) {
            if let Some(count) = counts.get_mut(usize::from(kind)) {
                *count += 1;
            }
        }
        counts
    }

    fn fixed_kind_problems(&self) -> Vec<LayoutProblem> {
        let fixed_tiles =
            || (self.places.iter().enumerate()).filter_map(|(at, place)| Some((at, place.kind?)));
        let unknown: Vec<_> = fixed_tiles()
            .filter(|&(_, kind)| kind >= MAX_KINDS)
            .map(|(place, kind)| LayoutProblem::UnknownKind { place, kind })
            .collect();
        if !unknown.is_empty() {
            return unknown;
        }

        let mut problems = Vec::new();
        let counts = self.fixed_counts();
        let fixed = counts.iter().filter(|&&count| count > 0).count();
        if self.kinds > 0 && fixed > usize::from(self.kinds) {
            let kinds = self.kinds;
            problems.push(LayoutProblem::TooManyFixedKinds { fixed, kinds });
        }
        let needed: usize = counts.iter().map(|n| n.next_multiple_of(3) - n).sum();
        let free = self.places.len() - fixed_tiles().count();
        if needed > free {
            let places = fixed_tiles()
                .filter(|&(_, kind)| !counts[usize::from(kind)].is_multiple_of(3))
                .map(|(place, _)| place)
                .collect();
            problems.push(LayoutProblem::CannotTopUp {
                needed,
                free,
                places,
            });
        }
        problems
    }
}

/// The tiles that lie too far out, or on an earlier and well-placed tile of their own layer.
fn misplaced(places: &[Place]) -> Vec<LayoutProblem> {
    // Tiles whose corners share a tile-sized square overlap, so a square keeps only one.
    let mut squares = FxHashMap::<(u16, i32, i32), usize>::default();
    let mut problems = Vec::new();
    for (place, here) in places.iter().enumerate() {
        let range = -MAX_COORDINATE..=MAX_COORDINATE;
        if !range.contains(&here.x) || !range.contains(&here.y) {
            problems.push(LayoutProblem::TooFarOut { place });
            continue;
        }
        let (column, row) = (here.x.div_euclid(TILE), here.y.div_euclid(TILE));
        let clash = (-1..=1)
            .flat_map(|dy| (-1..=1).map(move |dx| (here.layer, column + dx, row + dy)))
            .filter_map(|square| squares.get(&square).copied())
            .find(|&other| here.overlap(&places[other]) > 0);
        match clash {
            Some(other) => problems.push(LayoutProblem::Overlap { place, other }),
            None => _ = squares.insert((here.layer, column, row), place),
        }
    }
    problems
}

impl LayoutProblem {
    /// The tiles at fault, as indices into [`Layout::places`]; none for a fault of the whole level.
    pub fn places(&self) -> Vec<usize> {
        match self {
            Self::TooFarOut { place } | Self::UnknownKind { place, .. } => vec![*place],
            Self::Overlap { place, other } => vec![*place, *other],
            Self::CannotTopUp { places, .. } => places.clone(),
            _ => Vec::new(),
        }
    }
}

impl Explain for LayoutProblem {
    fn explain(&self) -> Message {
        match *self {
            Self::NoTiles => msg!("sheep-no-tiles"),
            Self::TooManyTiles { count } => {
                msg!("sheep-too-many-tiles", count = count, limit = MAX_TILES)
            }
            Self::NotTriples { count } => msg!(
                "sheep-not-triples",
                count = count,
                add = 3 - count % 3,
                remove = count % 3
            ),
            Self::KindsOutOfRange { kinds } => {
                msg!("sheep-kinds-out-of-range", kinds = kinds, limit = MAX_KINDS)
            }
            Self::TrayOutOfRange { tray } => msg!(
                "sheep-tray-out-of-range",
                tray = tray,
                least = MIN_TRAY,
                most = MAX_TRAY
            ),
            Self::TooFarOut { .. } => msg!("sheep-too-far-out", limit = MAX_COORDINATE / TILE),
            Self::Overlap { .. } => msg!("sheep-overlap"),
            Self::UnknownKind { kind, .. } => {
                msg!("sheep-unknown-kind", kind = kind, limit = MAX_KINDS)
            }
            Self::TooManyFixedKinds { fixed, kinds } => {
                msg!("sheep-too-many-fixed-kinds", fixed = fixed, kinds = kinds)
            }
            Self::CannotTopUp { needed, free, .. } => {
                msg!("sheep-cannot-top-up", needed = needed, free = free)
            }
        }
    }
}
