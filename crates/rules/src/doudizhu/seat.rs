//! The places at the table.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of three places, in the order of play. It indexes any array of three.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "u8", try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];
    /// In endgames, in searches and in the `bot` command, seats are counted from the landlord.
    pub const LANDLORD: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % 3]
    }

    pub fn previous(self) -> Self {
        self.next().next()
    }

    /// This seat's number when `first` is seat 0.
    pub fn counted_from(self, first: Self) -> Self {
        Self((self.0 + 3 - first.0) % 3)
    }

    /// Whether two seats, counted from the landlord, win together.
    pub fn sides_with(self, other: Self) -> bool {
        (self == Self::LANDLORD) == (other == Self::LANDLORD)
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (number < 3)
            .then_some(Self(number))
            .ok_or("the seats are 0, 1 and 2")
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        seat.0
    }
}

impl<T> Index<Seat> for [T; 3] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for [T; 3] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}
