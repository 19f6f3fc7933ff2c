//! What a save knows of the boards that are played before and after its own.

use rules::{Game, Playthrough};
use serde::{Deserialize, Serialize};

/// A board's place among several that are played in a row. Only the last one's win counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    /// The first is 1.
    pub number: u8,
    pub of: u8,
    /// In a race, those of the boards before it. Their time is on its clock too.
    pub moves_before: usize,
}

impl Leg {
    pub fn new(number: u8, of: u8) -> Self {
        Self {
            number,
            of,
            moves_before: 0,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct EarlierBoard<G: Game> {
    pub(super) playthrough: Playthrough<G>,
    pub(super) move_times_ms: Vec<u64>,
}
