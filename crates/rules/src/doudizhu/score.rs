//! The stake, item by item, and who pays it.

use serde::{Deserialize, Serialize};

use super::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spring {
    /// The landlord won, and no farmer played.
    Spring,
    /// The farmers won, and the landlord played only once.
    AntiSpring,
}

/// The score so far. Each rob, bomb, rocket and spring doubles the stake, and open hands do once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The points named, or 1 for a call and in an endgame; 0 until somebody bids.
    pub bid: u8,
    pub robs: u8,
    /// What a farmer and the landlord settle is doubled for each of the two that doubled.
    pub doubled: [bool; 3],
    /// Who plays with an open hand.
    pub shown: [bool; 3],
    /// Bombs and the rocket.
    pub bombs: u8,
    pub spring: Option<Spring>,
    /// What each seat has won. They sum to zero, and are all 0 until the game is over.
    pub points: [i64; 3],
}

impl Score {
    /// What the landlord and a farmer settle if neither doubled.
    pub fn stake(&self) -> i64 {
        let once = u8::from(self.spring.is_some()) + u8::from(self.shown.contains(&true));
        i64::from(self.bid) << (self.robs + self.bombs + once)
    }

    /// What the landlord and a farmer, named in either order, settle.
    pub fn stake_between(&self, one: Seat, other: Seat) -> i64 {
        self.stake() << (u8::from(self.doubled[one]) + u8::from(self.doubled[other]))
    }
}
