//! A position without its history and props, as the dealer, the solver and the player work on it.

use super::game::{Sheep, Zone};
use super::layout::{Layout, MAX_COORDINATE, Place, TILE};
use super::stacking::Stacking;
use super::tally::Tally;

pub(super) struct Puzzle {
    /// The tiles that are yet to be picked. One without a kind is the dealer's to fill in.
    pub places: Vec<Place>,
    pub stacking: Stacking,
    pub tray: Tally,
}

impl Puzzle {
    fn new(places: Vec<Place>, tray: Tally) -> Self {
        Self {
            stacking: Stacking::new(&places),
            places,
            tray,
        }
    }

    pub fn of_layout(layout: &Layout) -> Self {
        Self::new(layout.places.clone(), Tally::empty(layout.tray))
    }

    /// What is left of a game, and the number that each of those tiles has in the game.
    pub fn of_game(game: &Sheep) -> (Self, Vec<usize>) {
        let (places, numbers) = (game.deal().tiles().iter().enumerate())
            .filter_map(|(number, tile)| {
                let place = match game.zone(number) {
                    Zone::Table => tile.place(),
                    // The holding row is one more row of tiles, clear of all the others.
                    Zone::Holding(slot) => Place::at(slot as i32 * TILE, MAX_COORDINATE + TILE, 0),
                    Zone::Tray(_) | Zone::Gone => return None,
                };
                let kind = Some(game.kind(number));
                Some((Place { kind, ..place }, number))
            })
            .unzip();
        let tray = (game.tray().iter()).fold(Tally::empty(game.tray_size()), |tray, &tile| {
            tray.with(game.kind(tile))
        });
        (Self::new(places, tray), numbers)
    }

    pub fn fixed_kinds(&self) -> impl Iterator<Item = u8> {
        self.places.iter().filter_map(|place| place.kind)
    }
}

/// The tiles of a puzzle, being taken off from the top.
pub(super) struct Pile<'a> {
    stacking: &'a Stacking,
    covers: Vec<u8>,
    uncovered: Vec<usize>,
}

impl<'a> Pile<'a> {
    pub fn new(stacking: &'a Stacking) -> Self {
        let covers = stacking.covers();
        Self {
            stacking,
            uncovered: (0..covers.len()).filter(|&t| covers[t] == 0).collect(),
            covers,
        }
    }

    pub fn uncovered(&self) -> &[usize] {
        &self.uncovered
    }

    /// How many tiles still rest on this one.
    pub fn covers(&self, tile: usize) -> u8 {
        self.covers[tile]
    }

    /// Takes off `uncovered()[index]`, and returns the tiles that this uncovers.
    pub fn take(&mut self, index: usize) -> &[usize] {
        let tile = self.uncovered.swap_remove(index);
        let known = self.uncovered.len();
        for &lower in self.stacking.below(tile) {
            self.covers[lower] -= 1;
            if self.covers[lower] == 0 {
                self.uncovered.push(lower);
            }
        }
        &self.uncovered[known..]
    }
}
