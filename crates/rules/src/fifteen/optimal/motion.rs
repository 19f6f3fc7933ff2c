//! What a step does to a board and to the numbers of its groups' placings, as small lookup tables.

use super::Tables;
use super::links::{CELLS, LINKS, LinkSet, Links};
use super::slopes::Slopes;
use crate::fifteen::{Direction, Size};

/// A square board is looked up as it is and mirrored along the diagonal, and the higher bound counts.
pub const VIEWS: usize = 2;
/// The most cells that lie between the ends of a link, in reading order.
const PASSED: usize = 3;

/// A tile's step into the gap.
#[derive(Clone, Copy, Default)]
pub struct Step {
    /// The links that the gap can go on by.
    pub onward: LinkSet,
    pub direction: u8,
    pub source: u8,
    /// By view, the link's number.
    pub links: [u8; VIEWS],
    /// 1 if the tile's cell number grows, -1 if it falls.
    sign: i8,
    /// The view in which the tile changes rows, and so passes other cells in reading order.
    passing_view: u8,
    /// By view, how many cells on it goes.
    reach: [u8; VIEWS],
    /// Where those cells are in the board's bits. The gap's fills up.
    passed: [u8; PASSED],
}

/// A tile's part in one view. The second view of an oblong board has no weights and so never changes.
#[derive(Clone, Copy, Default)]
struct Role {
    group: u8,
    weight: i32,
    /// For each other tile, what passing it towards the last cell adds to the placing's number.
    passing: [i32; CELLS],
}

pub struct Motion<'a> {
    pub links: &'a Links,
    pub entries: &'a [Slopes],
    /// By the gap's cell and the link.
    steps: [[Step; LINKS.next_power_of_two()]; CELLS],
    /// By tile and view.
    roles: [[Role; VIEWS]; CELLS],
}

/// Where each view of a size shows a cell.
pub fn views(size: Size) -> impl Iterator<Item = impl Fn(usize) -> usize> {
    let mirrored = [false, true]
        .into_iter()
        .take(if size == size.turned() { VIEWS } else { 1 });
    mirrored.map(move |mirrored| move |cell| if mirrored { size.turn(cell) } else { cell })
}

impl<'a> Motion<'a> {
    pub fn new(tables: &'a Tables) -> Self {
        let (links, size) = (&tables.links, tables.links.size);
        let mut motion = Self {
            links,
            entries: tables.entries(),
            steps: Default::default(),
            roles: Default::default(),
        };
        for gap in 0..size.cells() {
            for (link, _, source) in links.steps(1 << gap) {
                let direction = Direction::ALL
                    .iter()
                    .position(|way| way.source(size, gap) == Some(source));
                let step = &mut motion.steps[gap][link];
                *step = Step {
                    onward: links.at(source) ^ 1 << link,
                    direction: direction.unwrap_or_default() as u8,
                    source: source as u8,
                    links: [link as u8, links.mirror(1 << link).trailing_zeros() as u8],
                    sign: if gap > source { 1 } else { -1 },
                    passed: [4 * gap as u8; PASSED],
                    ..Step::default()
                };
                for (view, seen) in views(size).enumerate() {
                    let (low, high) = (seen(gap.min(source)), seen(gap.max(source)));
                    step.reach[view] = (high - low) as u8;
                    for (passed, cell) in step.passed.iter_mut().zip(low + 1..high) {
                        (*passed, step.passing_view) = (4 * seen(cell) as u8, view as u8);
                    }
                }
            }
        }
        for (view, seen) in views(size).enumerate() {
            for (index, group) in (0..).zip(&tables.groups) {
                let tiles: Vec<usize> = group
                    .homes()
                    .into_iter()
                    .map(|home| seen(home) + 1)
                    .collect();
                for (member, &tile) in tiles.iter().enumerate() {
                    let role = &mut motion.roles[tile][view];
                    (role.group, role.weight) = (index, group.weights[member] as i32);
                    // Of two tiles, only the later one's digit leaves the other's cell out.
                    for (other, &other_tile) in tiles.iter().enumerate() {
                        let later = group.weights[member.max(other)] as i32;
                        role.passing[other_tile] = if other < member { -later } else { later };
                    }
                }
            }
        }
        motion
    }

    #[inline]
    pub fn step(&self, gap: u8, link: u8) -> &Step {
        let steps = &self.steps[usize::from(gap) % CELLS];
        &steps[usize::from(link) % steps.len()]
    }

    /// By view, the group of the tile that steps and what is added to its placing's number.
    /// `tiles` is the board before the step, four bits a cell.
    #[inline]
    pub fn changes(&self, step: &Step, tiles: u64) -> [(usize, i32); VIEWS] {
        let tile_at = |bit: u8| (tiles >> bit) as usize % CELLS;
        let roles = &self.roles[tile_at(4 * step.source)];
        let passing_view = usize::from(step.passing_view) % VIEWS;
        let passing: i32 = step
            .passed
            .iter()
            .map(|&bit| roles[passing_view].passing[tile_at(bit)])
            .sum();
        std::array::from_fn(|view| {
            let own = roles[view].weight * i32::from(step.reach[view]);
            let change = own + passing * i32::from(view == passing_view);
            (roles[view].group.into(), change * i32::from(step.sign))
        })
    }
}
