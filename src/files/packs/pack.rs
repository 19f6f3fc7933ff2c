//! A pack as the window gets it.

use std::ops::Deref;
use std::sync::Arc;

use super::{Colors, Font};
use crate::files::reader::Problem;
use rules::Message;

/// How many animals every [`Pack`] has.
pub const ANIMALS: usize = 16;

/// The order of [`Pack::cards`].
pub const CARD_NAMES: [&str; 54] = [
    "3d", "3c", "3h", "3s", "4d", "4c", "4h", "4s", "5d", "5c", "5h", "5s", "6d", "6c", "6h", "6s",
    "7d", "7c", "7h", "7s", "8d", "8c", "8h", "8s", "9d", "9c", "9h", "9s", "Td", "Tc", "Th", "Ts",
    "Jd", "Jc", "Jh", "Js", "Qd", "Qc", "Qh", "Qs", "Kd", "Kc", "Kh", "Ks", "Ad", "Ac", "Ah", "As",
    "2d", "2c", "2h", "2s", "B", "R",
];

/// A file's content, cheap to clone.
#[derive(Clone, Debug, Eq)]
pub enum Bytes {
    Static(&'static [u8]),
    Shared(Arc<Vec<u8>>),
}

impl Default for Bytes {
    fn default() -> Self {
        Self::Static(&[])
    }
}

impl PartialEq for Bytes {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Static(bytes) => bytes,
            Self::Shared(bytes) => bytes,
        }
    }
}

/// Everything that is seen and heard. Every file in it is known to decode.
#[derive(Clone, Debug)]
pub struct Pack {
    pub title: Message,
    pub author: Option<String>,
    pub license: Option<String>,
    /// [`ANIMALS`] of them, no two alike: the pack's own, then some of the default's.
    pub animals: Vec<Bytes>,
    /// How many of the first animals are the pack's own.
    pub own_animals: usize,
    /// In the order of [`CARD_NAMES`].
    pub cards: Vec<Bytes>,
    pub card_back: Bytes,
    pub tile: Bytes,
    pub tile_back: Bytes,
    /// Never empty.
    pub pictures: Vec<Bytes>,
    /// `None` where the table's colour is meant to show.
    pub background: Option<Bytes>,
    /// In the order of [`Sound::ALL`](super::Sound::ALL).
    pub sounds: Vec<Bytes>,
    pub colors: Colors,
    pub font: Font,
    /// Files that were passed over, such as an animal that looks like another.
    pub warnings: Vec<Problem>,
}

/// A glimpse of a pack for the gallery. Its images have not been checked, and may not decode.
#[derive(Clone, Debug)]
pub struct Preview {
    pub author: Option<String>,
    pub license: Option<String>,
    /// One to four: the pack's own, if it has any.
    pub animals: Vec<Bytes>,
    pub cards: [Bytes; 2],
    pub card_back: Bytes,
    pub tile: Bytes,
    pub colors: Colors,
}
