//! The part of a picture that is cut into tiles.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::reader::Value;

/// In per cent. It holds for a frame of any shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crop {
    /// From the left edge at 0 to the right edge at 100.
    pub across: u8,
    pub down: u8,
    /// The frame's size, as a share of the largest that the picture fills.
    pub share: u8,
}

impl Default for Crop {
    fn default() -> Self {
        Self {
            across: 50,
            down: 50,
            share: 100,
        }
    }
}

impl Crop {
    pub const PLACES: RangeInclusive<u8> = 0..=100;
    pub const SHARES: RangeInclusive<u8> = 20..=100;

    pub fn is_whole(&self) -> bool {
        *self == Self::default()
    }

    /// `(across: 20, down: 50, share: 80)`, each of which is optional.
    pub fn read(value: Value) -> Option<Self> {
        let (fields, usual) = (value.fields(&["across", "down", "share"])?, Self::default());
        let number = |name, range| fields.get(name)?.whole(range);
        Some(Self {
            across: number("across", Self::PLACES).unwrap_or(usual.across),
            down: number("down", Self::PLACES).unwrap_or(usual.down),
            share: number("share", Self::SHARES).unwrap_or(usual.share),
        })
    }

    pub fn to_ron(self) -> String {
        let Self {
            across,
            down,
            share,
        } = self;
        format!("(across: {across}, down: {down}, share: {share})")
    }
}
