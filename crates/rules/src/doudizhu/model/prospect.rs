//! What a side can expect from a position, in wins and in points.

use super::probability::sigmoid;
use crate::doudizhu::{Seat, Turn};

/// How much the players care for points, beside winning. At 1 they would give up many a game to
/// keep its stake low, and at 0 they would bomb in games that are already lost.
const CARE_FOR_POINTS: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospect {
    pub chance: f32,
    /// The mean gain, in units of the stake so far. Each bomb to come doubles it.
    pub points: f32,
}

impl Prospect {
    pub const WON: Self = Self {
        chance: 1.0,
        points: 1.0,
    };

    /// From the critic's two outputs: the log-odds of winning, and what later bombs add.
    pub fn read(odds: f32, from_bombs: f32) -> Self {
        let chance = sigmoid(odds);
        let points = 2.0 * chance - 1.0 + from_bombs;
        Self { chance, points }
    }

    /// The same, seen from before a turn that may double the stake.
    pub fn before(self, turn: Turn) -> Self {
        self.at_stake(doubling_by(turn))
    }

    pub fn at_stake(mut self, stake: f32) -> Self {
        self.points *= stake;
        self
    }

    /// The prospect of `seat`, if this is that of `owner`. Seats are counted from the landlord.
    pub fn passed_on(self, owner: Seat, seat: Seat) -> Self {
        match owner.sides_with(seat) {
            true => self,
            false => Self {
                chance: 1.0 - self.chance,
                points: -self.points,
            },
        }
    }

    /// What the players try to raise. With no bombs about, it is the chance less a half.
    pub fn worth(self) -> f32 {
        (1.0 - CARE_FOR_POINTS) * (self.chance - 0.5) + CARE_FOR_POINTS * self.points / 2.0
    }
}

/// 2 for a bomb or the rocket, else 1.
pub fn doubling_by(turn: Turn) -> f32 {
    match turn.is_some_and(|play| play.kind().is_explosive()) {
        true => 2.0,
        false => 1.0,
    }
}
