//! The rules at their plainest, to hold the real ones against.

use std::collections::HashSet;

use rules::sheep::{Deal, Sheep, Zone};

#[derive(Clone)]
pub struct Model {
    deal: Deal,
    kinds: Vec<u8>,
    table: Vec<usize>,
    holding: Vec<usize>,
    tray: Vec<u8>,
}

impl Model {
    pub fn of(game: &Sheep) -> Self {
        let tiles = 0..game.deal().tiles().len();
        Self {
            deal: game.deal().clone(),
            kinds: tiles.clone().map(|tile| game.kind(tile)).collect(),
            table: tiles.filter(|&t| game.zone(t) == Zone::Table).collect(),
            holding: game.holding().to_vec(),
            tray: game.tray().iter().map(|&tile| game.kind(tile)).collect(),
        }
    }

    fn is_free(&self, tile: usize) -> bool {
        let tiles = self.deal.tiles();
        let covers = |&other: &usize| {
            let (upper, lower) = (tiles[other], tiles[tile]);
            upper.layer > lower.layer
                && (upper.x - lower.x).abs() < 8
                && (upper.y - lower.y).abs() < 8
        };
        self.holding.contains(&tile)
            || (self.table.contains(&tile) && !self.table.iter().any(covers))
    }

    pub fn free_tiles(&self) -> Vec<usize> {
        (0..self.kinds.len()).filter(|&t| self.is_free(t)).collect()
    }

    /// Whether the pick is legal and leaves room in the tray.
    fn pick(&mut self, tile: usize) -> bool {
        let legal = self.is_free(tile);
        let kind = self.kinds[tile];
        self.table.retain(|&other| other != tile);
        self.holding.retain(|&other| other != tile);
        self.tray.push(kind);
        if self.tray.iter().filter(|&&other| other == kind).count() == 3 {
            self.tray.retain(|&other| other != kind);
        }
        legal && self.tray.len() < self.deal.tray().into()
    }

    fn is_cleared(&self) -> bool {
        self.table.is_empty() && self.holding.is_empty() && self.tray.is_empty()
    }

    pub fn is_won_by(&self, picks: &[usize]) -> bool {
        let mut after = self.clone();
        picks.iter().all(|&tile| after.pick(tile)) && after.is_cleared()
    }

    /// Tries every order of picks.
    pub fn is_winnable(&self) -> bool {
        self.search(&mut HashSet::new())
    }

    fn search(&self, seen: &mut HashSet<[Vec<usize>; 2]>) -> bool {
        if !seen.insert([self.table.clone(), self.holding.clone()]) {
            return false;
        }
        self.is_cleared()
            || self.free_tiles().into_iter().any(|tile| {
                let mut after = self.clone();
                after.pick(tile) && after.search(seen)
            })
    }
}
