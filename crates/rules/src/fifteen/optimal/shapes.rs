//! The placings of a group, arranged for building its table.
//!
//! A placing is a *shape* (the cells that the group takes) and an *order* (which tile comes where
//! when those cells are read row by row). A step changes the shape alike for every order, and the
//! order alike for many shapes, so all orders of a shape can be worked on together.

use arrayvec::ArrayVec;

use super::group::GROUP_TILES;
use super::links::{Cells, Links};

/// The group's members, as their cells come in reading order.
pub type Order = ArrayVec<usize, GROUP_TILES>;

pub struct Shapes {
    /// Each shape's cells, ascending.
    pub taken: Vec<Cells>,
    /// Ascending.
    pub orders: Vec<Order>,
    /// For each place in the order that a tile can leave and can enter, what each order becomes.
    reorderings: Vec<Vec<u16>>,
}

impl Shapes {
    pub fn new(links: &Links, tiles: usize) -> Self {
        let mut orders = vec![Order::new()];
        for _ in 0..tiles {
            let longer = |order: &Order| {
                let unused = (0..tiles).filter(|member| !order.contains(member));
                Vec::from_iter(unused.map(|member| order.iter().copied().chain([member]).collect()))
            };
            orders = orders.iter().flat_map(longer).collect();
        }
        let reordering = |change: usize| {
            let moved = |mut order: Order| {
                let member = order.remove(change / tiles);
                order.insert(change % tiles, member);
                number_in(&orders, &order) as u16
            };
            orders.iter().cloned().map(moved).collect()
        };
        Self {
            taken: (0..=links.all_cells())
                .filter(|cells| cells.count_ones() as usize == tiles)
                .collect(),
            reorderings: (0..tiles * tiles).map(reordering).collect(),
            orders,
        }
    }

    /// The shape and the order of a group whose tiles are in these cells.
    pub fn placing(&self, cells: &[usize]) -> (usize, usize) {
        let taken: Cells = cells.iter().map(|cell| 1 << cell).sum();
        let mut order: Order = (0..cells.len()).collect();
        order.sort_by_key(|&member| cells[member]);
        (
            number_in(&self.taken, &taken),
            number_in(&self.orders, &order),
        )
    }

    /// The shape once a tile has stepped between two cells, and what each order then becomes.
    pub fn after(&self, shape: usize, from: usize, to: usize) -> (usize, &[u16]) {
        let before = self.taken[shape];
        let after = before ^ (1 << from | 1 << to);
        let place = |taken: Cells, cell: usize| (taken & ((1 << cell) - 1)).count_ones() as usize;
        let change = place(before, from) * before.count_ones() as usize + place(after, to);
        (number_in(&self.taken, &after), &self.reorderings[change])
    }
}

fn number_in<T: Ord>(sorted: &[T], item: &T) -> usize {
    sorted.partition_point(|other| other < item)
}
