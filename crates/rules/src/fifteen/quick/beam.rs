//! Beam search: breadth first, keeping only the most promising boards at each step.

use std::mem;

use super::cell_map::CellMap;
use crate::Stop;
use crate::fifteen::{Board, Direction, Tile};

/// Enough to number the children of the widest beam.
const INDEX_BITS: u32 = u16::BITS + 2;

/// What a search is after.
pub trait Aim {
    /// What is known of a board, kept up to date step by step.
    type State: Copy;
    /// Whether a step may undo the one before it.
    const TURNS_BACK: bool;

    /// The state once the tile in `source` has slid into `gap`; `None` if it must stay.
    fn after(
        &self,
        state: Self::State,
        tiles: &[Tile],
        source: usize,
        gap: usize,
    ) -> Option<Self::State>;

    /// Lower is better.
    fn score(&self, state: Self::State) -> i32;

    fn is_reached(&self, state: Self::State) -> bool;
}

/// A board of the beam, but for its tiles.
#[derive(Clone, Copy)]
struct Member<State> {
    state: State,
    hash: u64,
    gap: u16,
    origin: Parent,
}

/// A member's place in the beam before, and the step since, unless it waited.
#[derive(Clone, Copy)]
struct Parent {
    parent: u16,
    step: Option<Direction>,
}

pub struct Beam<'a, State> {
    map: &'a CellMap,
    width: usize,
    members: Vec<Member<State>>,
    /// Each member's board in turn.
    tiles: Vec<Tile>,
    history: Vec<Vec<Parent>>,
    // Kept between steps only for their memory.
    tiles_before: Vec<Tile>,
    children: Vec<Member<State>>,
    /// For each child its score, some of its hash to keep the beam varied, and its index.
    ranking: Vec<i64>,
    /// Hashes of the children so far, since many boards are reached in several ways.
    met: Vec<u32>,
}

impl<'a, State: Copy> Beam<'a, State> {
    pub fn new(map: &'a CellMap, board: &Board, state: State, width: usize) -> Self {
        let width = width.clamp(1, u16::MAX.into());
        let origin = Parent {
            parent: 0,
            step: None,
        };
        Self {
            map,
            width,
            members: vec![Member {
                state,
                hash: 0,
                gap: board.gap() as u16,
                origin,
            }],
            tiles: board.tiles().to_vec(),
            history: Vec::new(),
            tiles_before: Vec::new(),
            children: Vec::new(),
            ranking: Vec::new(),
            met: vec![0; (8 * width).next_power_of_two()],
        }
    }

    pub fn states(&self) -> impl Iterator<Item = State> {
        self.members.iter().map(|member| member.state)
    }

    /// Each member's state, tiles and gap, for a change of aim.
    pub fn boards(&mut self) -> impl Iterator<Item = (&mut State, &[Tile], usize)> {
        let tiles = self.tiles.chunks_exact(self.map.size.cells());
        (self.members.iter_mut().zip(tiles))
            .map(|(member, tiles)| (&mut member.state, tiles, member.gap.into()))
    }

    /// Replaces the members by their best children. Those that have reached the aim wait.
    /// `None` if `stop` said so.
    pub fn advance<A: Aim<State = State>>(&mut self, aim: &A, stop: Stop) -> Option<()> {
        (!stop()).then_some(())?;
        self.breed(aim);
        if self.ranking.len() > self.width {
            self.ranking.select_nth_unstable(self.width);
            self.ranking.truncate(self.width);
        }
        let kept =
            (self.ranking.iter()).map(|&rank| self.children[rank as usize % (1 << INDEX_BITS)]);
        let parents = mem::replace(&mut self.members, kept.collect());
        mem::swap(&mut self.tiles, &mut self.tiles_before);
        self.tiles.clear();
        let cells = self.map.size.cells();
        for member in &self.members {
            let (start, parent) = (self.tiles.len(), usize::from(member.origin.parent));
            self.tiles
                .extend_from_slice(&self.tiles_before[parent * cells..][..cells]);
            self.tiles[start..].swap(member.gap.into(), parents[parent].gap.into());
        }
        self.history
            .push(self.members.iter().map(|member| member.origin).collect());
        Some(())
    }

    fn breed<A: Aim<State = State>>(&mut self, aim: &A) {
        self.children.clear();
        self.ranking.clear();
        self.met.fill(0);
        let mut offer = |child: Member<State>| {
            let score = aim.score(child.state);
            let slot = child.hash as usize & (self.met.len() - 1);
            let mark = ((child.hash >> 32) as u32 ^ (score as u32) << 1) | 1;
            if mem::replace(&mut self.met[slot], mark) != mark {
                let variety = (child.hash >> (32 + INDEX_BITS) << INDEX_BITS) as i64;
                self.ranking
                    .push(i64::from(score) << 32 | variety | self.children.len() as i64);
                self.children.push(child);
            }
        };
        let boards = self
            .members
            .iter()
            .zip(self.tiles.chunks_exact(self.map.size.cells()));
        for (parent, (&member, tiles)) in (0..=u16::MAX).zip(boards) {
            if aim.is_reached(member.state) {
                offer(Member {
                    origin: Parent { parent, step: None },
                    ..member
                });
                continue;
            }
            let gap = usize::from(member.gap);
            for &(direction, source) in self.map.steps(gap) {
                if (A::TURNS_BACK || member.origin.step != Some(direction.opposite()))
                    && let Some(state) = aim.after(member.state, tiles, source, gap)
                {
                    offer(Member {
                        state,
                        hash: member.hash ^ key(tiles[source], source) ^ key(tiles[source], gap),
                        gap: source as u16,
                        origin: Parent {
                            parent,
                            step: Some(direction),
                        },
                    });
                }
            }
        }
    }

    /// The steps that led to a member, counted as in [`Beam::states`].
    pub fn steps_to(&self, mut member: usize) -> Vec<Direction> {
        let mut steps = Vec::new();
        for origins in self.history.iter().rev() {
            steps.extend(origins[member].step);
            member = origins[member].parent.into();
        }
        steps.reverse();
        steps
    }
}

/// A tile's share, in a cell, of a board's hash.
#[inline]
fn key(tile: Tile, cell: usize) -> u64 {
    let mixed = (u64::from(tile) << 16 | cell as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29)
        .wrapping_mul(0xbf58_476d_1ce4_e5b9)
        .rotate_left(26)
}
