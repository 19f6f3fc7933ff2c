//! The game of the day, grown from the date alone, so that it is the same in every release.

use std::ops::RangeInclusive;

use super::layout::{Difficulty, Layout, Place, TILE};
use crate::Rng;

/// The year, the month and the day. An earlier date keeps its one round.
const FIRST_WITH_TWO_ROUNDS: (i16, i8, i8) = (2026, 12, 31);
/// The hill stands on a field that reaches this many tiles from its middle one.
const RADIUS: i32 = 3;
const SIDE: i32 = 2 * RADIUS + 1;
const SHORTEST_STACK: usize = 7;

/// The layout of each round, and the seed to deal them with.
pub fn daily(year: i16, month: i8, day: i8) -> (Vec<Layout>, u64) {
    let seed = (i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day)).cast_unsigned();
    let mut rng = Rng::stream(seed, 2);
    if (year, month, day) < FIRST_WITH_TWO_ROUNDS {
        let places = hill_and_stacks(7, 110..=170, &mut rng);
        let only = Layout {
            difficulty: [Difficulty::Normal, Difficulty::Hard][rng.below(2)],
            ..Layout::new(places, 13 + rng.below(3) as u8)
        };
        return (vec![only], seed);
    }
    let brutal = Layout {
        difficulty: Difficulty::Brutal,
        ..Layout::new(hill_and_stacks(10, 210..=260, &mut rng), 15)
    };
    (vec![warm_up(), brutal], seed)
}

/// Three kinds never fill the tray.
fn warm_up() -> Layout {
    let place = |tile: i32| {
        let (column, row, layer) = (tile % 3, tile / 3 % 3, tile / 9);
        Place::at(
            column * 3 * TILE / 2,
            row * 3 * TILE / 2 + 2 * layer,
            layer as u16,
        )
    };
    Layout {
        difficulty: Difficulty::Easy,
        ..Layout::new((0..18).map(place).collect(), 3)
    }
}

/// A symmetric hill with so many `tiles`, above two face-down stacks.
fn hill_and_stacks(tallest: usize, tiles: RangeInclusive<usize>, rng: &mut Rng) -> Vec<Place> {
    let mut places = loop {
        let places = hill(tallest, rng);
        if tiles.contains(&places.len()) {
            break places;
        }
    };
    // Two stacks of equal length, which bring the count to a multiple of 3.
    let length = SHORTEST_STACK + (places.len() + 2 * SHORTEST_STACK) % 3;
    for step in 0..length as i32 {
        for x in [step, (SIDE - 1) * TILE - step] {
            places.push(Place {
                hidden: true,
                ..Place::at(x, SIDE * TILE + TILE / 4, step as u16)
            });
        }
    }
    places
}

/// Even layers lie on the cells of a relief; odd ones bridge the corners between its cells.
fn hill(tallest: usize, rng: &mut Rng) -> Vec<Place> {
    const QUARTER: usize = RADIUS as usize + 1;
    let mut quarter = [[0; QUARTER]; QUARTER];
    for (row, cells) in quarter.iter_mut().enumerate() {
        for (column, storeys) in cells.iter_mut().enumerate() {
            if rng.below(9) > row + column {
                *storeys = 1 + rng.below(tallest - row - column);
            }
        }
    }
    let from_middle = |cell: i32| cell.abs_diff(RADIUS) as usize;
    let storeys = |x: i32, y: i32| quarter[from_middle(y)][from_middle(x)];

    let mut places = Vec::new();
    for storey in 0..tallest {
        let stands = |x: i32, y: i32| storeys(x, y) > storey;
        let cells = |side: i32| (0..side).flat_map(move |y| (0..side).map(move |x| (x, y)));
        let layer = 2 * storey as u16;
        for (x, y) in cells(SIDE).filter(|&(x, y)| stands(x, y)) {
            places.push(Place::at(x * TILE, y * TILE, layer));
        }
        let is_borne = |&(x, y): &(i32, i32)| {
            (stands(x, y) && stands(x + 1, y + 1)) || (stands(x + 1, y) && stands(x, y + 1))
        };
        for (x, y) in cells(SIDE - 1).filter(is_borne) {
            places.push(Place::at(
                x * TILE + TILE / 2,
                y * TILE + TILE / 2,
                layer + 1,
            ));
        }
    }
    places
}
