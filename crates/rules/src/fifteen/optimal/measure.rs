//! Fills a group's table: for each placing, the steps of its tiles that lead away from home.
//!
//! A group's distance counts the steps of its own tiles; the others move for free. It depends on the
//! placing and on the region of free cells that the gap is in, and each step changes it by one.

use std::ops::Range;

use super::group::{GROUP_TILES, Group};
use super::links::{CELLS, LinkSet, Links};
use super::shapes::{Order, Shapes};
use super::slopes::{Slopes, slopes_of};

const UNREACHED: u8 = u8::MAX;

/// A shape with the gap in one of its regions. A distance is kept for each of its orders.
struct Pocket<'a> {
    shape: usize,
    exits: Vec<Exit<'a>>,
}

/// A tile's step into a pocket's region.
struct Exit<'a> {
    link: usize,
    pocket: usize,
    reordering: &'a [u16],
}

pub struct Measure<'a> {
    group: &'a Group,
    shapes: &'a Shapes,
    /// Sorted by shape.
    pockets: Vec<Pocket<'a>>,
    home_pocket: usize,
    distances: Vec<u8>,
}

impl<'a> Measure<'a> {
    pub fn new(links: &Links, group: &'a Group, shapes: &'a Shapes) -> Self {
        let cells = links.size.cells();
        let mut pockets = Vec::new();
        let mut pocket_at = vec![[0; CELLS]; shapes.taken.len()];
        for (shape, &taken) in shapes.taken.iter().enumerate() {
            let mut open = links.all_cells() & !taken;
            while open != 0 {
                let region = links.region(taken, open.trailing_zeros() as usize);
                for cell in (0..cells).filter(|cell| region >> cell & 1 == 1) {
                    pocket_at[shape][cell] = pockets.len();
                }
                pockets.push(Pocket {
                    shape,
                    exits: Vec::new(),
                });
                open ^= region;
            }
        }
        for (shape, &taken) in shapes.taken.iter().enumerate() {
            for (link, from, to) in links.steps(taken) {
                let (next, reordering) = shapes.after(shape, from, to);
                let pocket = pocket_at[next][from];
                pockets[pocket_at[shape][to]].exits.push(Exit {
                    link,
                    pocket,
                    reordering,
                });
            }
        }
        let (home_shape, home_order) = shapes.placing(&group.homes());
        let home_pocket = pocket_at[home_shape][cells - 1];
        let mut distances = vec![UNREACHED; pockets.len() * shapes.orders.len()];
        distances[home_pocket * shapes.orders.len() + home_order] = 0;
        Self {
            group,
            shapes,
            pockets,
            home_pocket,
            distances,
        }
    }

    /// Searches breadth first from home, a pocket at a time, so that each piece of work fits the cache.
    /// `go_on` hears the percentage reached after each layer, and may call the search off.
    pub fn spread(&mut self, go_on: impl Fn(usize) -> bool) -> Option<()> {
        let mut layer = vec![self.home_pocket];
        let mut orders = Vec::new();
        let (mut distance, mut reached) = (0, 0);
        while !layer.is_empty() {
            let mut touched = vec![false; self.pockets.len()];
            for &pocket in &layer {
                find_all(&self.distances[self.span(pocket)], distance, &mut orders);
                reached += orders.len();
                for exit in self.pockets[pocket]
                    .exits
                    .iter()
                    .take_while(|_| !orders.is_empty())
                {
                    touched[exit.pocket] = true;
                    let span = self.span(exit.pocket);
                    let known = &mut self.distances[span];
                    for &order in &orders {
                        let known = &mut known[usize::from(exit.reordering[order])];
                        *known = (*known).min(distance + 1);
                    }
                }
            }
            go_on(reached * 100 / self.distances.len()).then_some(())?;
            layer = (0..self.pockets.len())
                .filter(|&pocket| touched[pocket])
                .collect();
            distance += 1;
        }
        Some(())
    }

    /// Writes each placing's entry. A link's free end tells the region, so one entry serves them all.
    pub fn write(&self, entries: &mut [Slopes]) {
        let numberings: Vec<_> = self
            .shapes
            .orders
            .iter()
            .map(|order| self.numbering(order))
            .collect();
        let mut own_distances = self.distances.chunks(numberings.len());
        for pockets in self.pockets.chunk_by(|one, next| one.shape == next.shape) {
            let mut rising: Vec<LinkSet> = vec![0; numberings.len()];
            for (pocket, before) in pockets.iter().zip(&mut own_distances) {
                for exit in &pocket.exits {
                    let after = &self.distances[self.span(exit.pocket)];
                    for ((rising, &before), &order) in
                        rising.iter_mut().zip(before).zip(exit.reordering)
                    {
                        *rising |= LinkSet::from(after[usize::from(order)] > before) << exit.link;
                    }
                }
            }
            let taken = self.shapes.taken[pockets[0].shape];
            let cells = (0..CELLS).filter(|cell| taken >> cell & 1 == 1);
            let shifts: Vec<usize> = cells
                .enumerate()
                .map(|(place, cell)| cell - place)
                .collect();
            for ((packed, weights), rising) in numberings.iter().zip(rising) {
                let shifted: usize = weights
                    .iter()
                    .zip(&shifts)
                    .map(|(weight, shift)| weight * shift)
                    .sum();
                entries[packed + shifted] = slopes_of(rising);
            }
        }
    }

    /// An order's entry with its tiles packed into the first cells, and the weight of each place.
    fn numbering(&self, order: &Order) -> (usize, [usize; GROUP_TILES]) {
        let (mut cells, mut weights) = (order.clone(), [0; GROUP_TILES]);
        for (place, &member) in order.iter().enumerate() {
            cells[member] = place;
            weights[place] = self.group.weights[member];
        }
        (self.group.entry(&cells), weights)
    }

    fn span(&self, pocket: usize) -> Range<usize> {
        pocket * self.shapes.orders.len()..(pocket + 1) * self.shapes.orders.len()
    }
}

/// Lists where `wanted` is, testing a word of bytes at a time.
fn find_all(bytes: &[u8], wanted: u8, places: &mut Vec<usize>) {
    const LOW_BITS: u64 = u64::from_le_bytes([0x7f; 8]);
    places.clear();
    let (words, rest) = bytes.as_chunks::<8>();
    for (start, &word) in (0..).step_by(8).zip(words) {
        let difference = u64::from_le_bytes(word) ^ u64::from_le_bytes([wanted; 8]);
        // Leaves the top bit of each byte that is zero, and nothing else.
        let mut hits = !(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
        while hits != 0 {
            places.push(start + hits.trailing_zeros() as usize / 8);
            hits &= hits - 1;
        }
    }
    places.extend((bytes.len() - rest.len()..bytes.len()).filter(|&place| bytes[place] == wanted));
}
