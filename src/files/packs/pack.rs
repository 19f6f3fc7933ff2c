//! A pack as the window gets it.

use rules::Message;

use super::{bytes::Bytes, colors::Colors, font::Font};
use crate::files::reader::Problem;

/// How many animals a game may need, and so every [`Pack`] has at least.
pub const ANIMALS: usize = 16;
pub(super) const MAX_ANIMALS: usize = 200;
pub(super) const MAX_PICTURES: usize = 100;

/// The order of [`Pack::cards`].
pub const CARD_NAMES: [&str; 54] = [
    "3d", "3c", "3h", "3s", "4d", "4c", "4h", "4s", "5d", "5c", "5h", "5s", "6d", "6c", "6h", "6s",
    "7d", "7c", "7h", "7s", "8d", "8c", "8h", "8s", "9d", "9c", "9h", "9s", "Td", "Tc", "Th", "Ts",
    "Jd", "Jc", "Jh", "Js", "Qd", "Qc", "Qh", "Qs", "Kd", "Kc", "Kh", "Ks", "Ad", "Ac", "Ah", "As",
    "2d", "2c", "2h", "2s", "B", "R",
];

pub(super) const SMALL_JOKER: usize = 52;

/// Names of cards as players write them.
pub fn with_signs(names: &str) -> String {
    let signs = [('T', "10"), ('d', "♦"), ('c', "♣"), ('h', "♥"), ('s', "♠")];
    signs
        .iter()
        .fold(names.to_owned(), |names, (letter, sign)| {
            names.replace(*letter, sign)
        })
}

/// Everything that is seen and heard. Every file in it is known to decode.
#[derive(Clone, Debug)]
pub struct Pack {
    pub title: Message,
    pub author: Option<String>,
    pub license: Option<String>,
    /// The pack's own, then others until there are [`ANIMALS`].
    pub animals: Vec<Bytes>,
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
    pub music: Option<Bytes>,
    /// Each with its name in `pack.ron`.
    pub voices: Vec<(&'static str, Bytes)>,
    pub colors: Colors,
    pub font: Font,
    pub holds: Holds,
    /// What its author should know, such as every file that was passed over.
    pub warnings: Vec<Problem>,
}

impl Pack {
    /// As [`Bytes::fetch`], for all but the pictures, which are fetched when they are shown.
    pub fn fetch(&self) -> bool {
        let single = [
            &self.card_back,
            &self.tile,
            &self.tile_back,
            &self.font.bytes,
        ];
        let files = [&self.animals, &self.cards, &self.sounds]
            .into_iter()
            .flatten();
        let missing = files.chain(single).chain(&self.background);
        missing.filter(|file| !file.fetch()).count() == 0
    }
}

/// How much of a [`Pack`] is its own, and not the default's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Holds {
    pub animals: usize,
    pub cards: usize,
    pub pictures: usize,
    pub levels: usize,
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
    /// Its first puzzle, if it has no animals to be known by.
    pub picture: Option<Bytes>,
    pub tile: Bytes,
    pub colors: Colors,
}
