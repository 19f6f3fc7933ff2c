//! A level as its author wrote it: where the tiles lie, and how it is to be dealt.

use serde::{Deserialize, Serialize};

/// The side of a tile, in the eighths that positions are measured in.
pub const TILE: i32 = 8;
/// How many animals there are.
pub const MAX_KINDS: u8 = 16;
pub const MAX_TILES: usize = 5_000;
/// A smaller tray could never hold a triple.
pub const MIN_TRAY: u8 = 3;
pub const MAX_TRAY: u8 = 32;
pub const DEFAULT_TRAY: u8 = 7;
/// How far from the origin a tile may lie, in eighths: room for the longest row.
pub const MAX_COORDINATE: i32 = 10_000 * TILE;

/// Unchecked, so that it can hold a draft: [`Layout::problems`] says what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub places: Vec<Place>,
    /// How many different animals a deal has, the fixed ones included.
    pub kinds: u8,
    pub tray: u8,
    pub difficulty: Difficulty,
    pub props: Props,
}

impl Layout {
    /// A layout with the usual tray, difficulty and props.
    pub fn new(places: Vec<Place>, kinds: u8) -> Self {
        Self {
            places,
            kinds,
            tray: DEFAULT_TRAY,
            difficulty: Difficulty::default(),
            props: Props::default(),
        }
    }

    /// Only these can stand in the way of a winnable deal.
    pub fn has_fixed_kinds(&self) -> bool {
        self.places.iter().any(|place| place.kind.is_some())
    }
}

/// Where a tile lies: its top-left corner in eighths of a tile, with `y` growing downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place {
    pub x: i32,
    pub y: i32,
    /// A higher layer lies on top.
    pub layer: u16,
    /// The animal that is always dealt here, if there is one.
    pub kind: Option<u8>,
    /// Face down until uncovered.
    pub hidden: bool,
}

impl Place {
    /// A face-up place for a tile of any kind.
    pub fn at(x: i32, y: i32, layer: u16) -> Self {
        Self {
            x,
            y,
            layer,
            ..Self::default()
        }
    }

    /// Sorts places by layer, row and column.
    pub fn reading_order(&self) -> impl Ord + use<> {
        (self.layer, self.y, self.x, self.kind, self.hidden)
    }

    /// The area that two tiles share when seen from above, in square eighths.
    pub fn overlap(&self, other: &Self) -> u32 {
        let shared = |a: i32, b: i32| TILE.unsigned_abs().saturating_sub(a.abs_diff(b));
        shared(self.x, other.x) * shared(self.y, other.y)
    }
}

/// How often a simulated player is meant to win.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Brutal,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Brutal];
}

/// How many times each prop may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Props {
    pub undo: u8,
    pub shuffle: u8,
    pub set_aside: u8,
}

impl Props {
    pub const NONE: Self = Self {
        undo: 0,
        shuffle: 0,
        set_aside: 0,
    };
}

impl Default for Props {
    fn default() -> Self {
        Self {
            undo: 1,
            shuffle: 1,
            set_aside: 1,
        }
    }
}
