//! Points, areas, the grid that tiles snap to, and the mirrors. All lengths are in eighths of a tile.

use std::ops::{Add, Sub};

use crate::sheep::{MAX_COORDINATE, TILE};

/// A draft may hold any number, so sums saturate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// From a tile's top-left corner to the square eighth at its middle.
    pub const TO_MIDDLE: Self = Self::splat(TILE / 2 - 1);
    /// From that corner to the tile's last square eighth.
    const TO_FAR_CORNER: Self = Self::splat(TILE - 1);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    const fn splat(both: i32) -> Self {
        Self::new(both, both)
    }

    pub(super) fn map(self, change: impl Fn(i32) -> i32) -> Self {
        Self::new(change(self.x), change(self.y))
    }

    fn with(self, other: Self, join: impl Fn(i32, i32) -> i32) -> Self {
        Self::new(join(self.x, other.x), join(self.y, other.y))
    }

    pub(super) fn is_in_range(self) -> bool {
        self == self.map(|value| value.clamp(-MAX_COORDINATE, MAX_COORDINATE))
    }

    /// The points on the way to `end`, so that a quick drag leaves no gaps.
    pub(super) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        /// Longer than any drag across a window.
        const MOST_STEPS: u32 = 4096;
        let length = self.x.abs_diff(end.x).max(self.y.abs_diff(end.y));
        let steps = i64::from(length.clamp(1, MOST_STEPS));
        (1..=steps).map(move |step| {
            self.with(end, |from, to| {
                ((i64::from(from) * (steps - step) + i64::from(to) * step) / steps) as i32
            })
        })
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.with(other, i32::saturating_add)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.with(other, i32::saturating_sub)
    }
}

/// The square eighths from `first` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Point,
    pub last: Point,
}

impl Area {
    pub(super) const SHEET: Self = Self {
        first: Point::splat(0),
        last: Point::splat(8 * TILE - 1),
    };

    pub(super) fn between(one: Point, other: Point) -> Self {
        Self {
            first: one.with(other, i32::min),
            last: one.with(other, i32::max),
        }
    }

    pub fn of_tile(corner: Point) -> Self {
        Self::between(corner, corner + Point::TO_FAR_CORNER)
    }

    /// Around the tiles with these corners.
    pub(super) fn under(corners: impl Iterator<Item = Point>) -> Option<Self> {
        corners.map(Self::of_tile).reduce(|one, other| Self {
            first: one.first.with(other.first, i32::min),
            last: one.last.with(other.last, i32::max),
        })
    }

    pub(super) fn touches(self, other: Self) -> bool {
        let (first, last) = (
            self.first.with(other.first, i32::max),
            self.last.with(other.last, i32::min),
        );
        first.x <= last.x && first.y <= last.y
    }

    pub(super) fn contains(self, point: Point) -> bool {
        self.touches(Self::between(point, point))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grid {
    Whole,
    Half,
    Eighth,
}

impl Grid {
    pub const ALL: [Self; 3] = [Self::Whole, Self::Half, Self::Eighth];

    pub fn step(self) -> i32 {
        match self {
            Self::Whole => TILE,
            Self::Half => TILE / 2,
            Self::Eighth => 1,
        }
    }

    /// The next finer one, round and round.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// The corner of the tile on this grid whose middle is nearest to `point`.
    pub fn corner_for(self, point: Point) -> Point {
        let slack = Point::splat((self.step() - 1) / 2);
        self.round_down(point - Point::TO_MIDDLE + slack)
    }

    /// The nearest point of the grid.
    pub(super) fn round(self, point: Point) -> Point {
        self.round_down(point + Point::splat(self.step() / 2))
    }

    fn round_down(self, point: Point) -> Point {
        point.map(|value| value - value.rem_euclid(self.step()))
    }

    /// So many steps of the grid to the right and down.
    pub fn steps(self, steps: Point) -> Point {
        steps.map(|count| count.saturating_mul(self.step()))
    }
}

/// Repeats what a tool does on the other side of one axis, or of both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mirror {
    pub left_right: bool,
    pub up_down: bool,
    /// The axes run through its middle.
    pub about: Area,
}

impl Mirror {
    /// A square eighth and its images.
    pub(super) fn points(self, point: Point) -> impl Iterator<Item = Point> {
        self.images(point, self.about.first + self.about.last - point)
    }

    /// A tile's corner and the corners of its images.
    pub(super) fn corners(self, corner: Point) -> impl Iterator<Item = Point> {
        let image = self.about.first + self.about.last - corner - Point::TO_FAR_CORNER;
        self.images(corner, image)
    }

    fn images(self, here: Point, there: Point) -> impl Iterator<Item = Point> {
        [
            Some(here),
            self.left_right.then_some(Point::new(there.x, here.y)),
            self.up_down.then_some(Point::new(here.x, there.y)),
            (self.left_right && self.up_down).then_some(there),
        ]
        .into_iter()
        .flatten()
    }
}
