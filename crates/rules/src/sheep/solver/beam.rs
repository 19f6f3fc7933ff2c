//! One round of the search: match after match, it keeps only the most promising positions.

use std::cmp::Reverse;

use super::effort::NODES_A_POLL;
use super::node::{Match, Node, Recipe, SORTS, sort_of};
use super::reach::{Reach, Set, members};
use super::score::{burden, worths};
use crate::sheep::puzzle::Puzzle;
use crate::{Rng, Stop};

pub(super) struct Beam<'a> {
    puzzle: &'a Puzzle,
    new_kinds: u8,
    reach: Reach<'a>,
    worths: Vec<i64>,
    /// A position's key is the sum of random numbers: one for each pick, one for each matched tile's
    /// sort, and one for each match of blanks. With 128 bits, no two positions meet by accident.
    tile_keys: Vec<u128>,
    sort_keys: [u128; SORTS + 1],
    rng: Rng,
    nodes: u64,
    budget: u64,
    next_poll: u64,
    stop: Stop<'a>,
}

pub enum BeamSearch {
    Found(Vec<Match>),
    Exhausted,
    GaveUp,
}

/// A position that is scored but not built, as most are dropped.
struct Link {
    score: i64,
    progress: i64,
    key: u128,
    picks: Set,
    parent: u32,
    recipe: Recipe,
}

impl<'a> Beam<'a> {
    pub fn new(puzzle: &'a Puzzle, new_kinds: u8, seed: u64, budget: u64, stop: Stop<'a>) -> Self {
        Self {
            puzzle,
            new_kinds,
            reach: Reach::new(puzzle),
            worths: worths(puzzle),
            tile_keys: vec![0; puzzle.places.len()],
            sort_keys: [0; _],
            rng: Rng::new(seed),
            nodes: 0,
            budget,
            next_poll: 0,
            stop,
        }
    }

    /// `None` if the beam died out, but had dropped positions on its way.
    pub fn round(&mut self, width: usize) -> Option<BeamSearch> {
        // New keys also break ties in a new way.
        for key in self.tile_keys.iter_mut().chain(&mut self.sort_keys) {
            *key = self.rng.next_u128();
        }
        let quota = 6 + 3 * width.ilog2();
        let mut exhaustive = true;
        let mut nodes = vec![Node::root(self.puzzle, self.new_kinds)];
        while nodes[0].matches_left() > 0 {
            let mut shortlist = Shortlist::new(width);
            let mut reaches = Vec::with_capacity(nodes.len());
            for (parent, node) in nodes.iter().enumerate() {
                if self.must_stop() {
                    return Some(BeamSearch::GaveUp);
                }
                self.reach.survey(node, quota);
                exhaustive &= !self.reach.is_partial;
                self.expand(node, parent as u32, &mut shortlist);
                reaches.push(self.reach.tiles.clone());
            }
            shortlist.trim();
            exhaustive &= shortlist.bar.is_none();
            if shortlist.steps.is_empty() {
                return exhaustive.then_some(BeamSearch::Exhausted);
            }
            nodes = (shortlist.steps.iter())
                .map(|step| {
                    let parent = step.parent as usize;
                    let picks = members(step.picks).map(|i| reaches[parent][i]).collect();
                    nodes[parent].after(self.puzzle, picks, step.recipe, (step.key, step.progress))
                })
                .collect();
        }
        Some(BeamSearch::Found(nodes[0].line()))
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn must_stop(&mut self) -> bool {
        let due = self.nodes >= self.next_poll;
        if due {
            self.next_poll = self.nodes + NODES_A_POLL;
        }
        self.nodes >= self.budget || (due && (self.stop)())
    }

    /// Offers each step from the node that has just been surveyed.
    fn expand(&mut self, node: &Node, parent: u32, shortlist: &mut Shortlist) {
        self.nodes += 1 + self.reach.tiles.len() as u64;
        let mut ways = Vec::new();
        let mut steps = Vec::new();
        for recipe in node.recipes() {
            ways.clear();
            self.reach.ways(node, recipe, &mut ways);
            // Matching early can lose a game, but not with the last of a kind, all uncovered.
            if let [picks] = ways[..]
                && node.is_last_match_of(recipe.kind)
                && picks & !self.reach.uncovered == 0
            {
                return shortlist.offer(self.step(node, parent, picks, recipe));
            }
            steps.extend(ways.iter().map(|&picks| (picks, recipe)));
        }
        self.nodes += steps.len() as u64;
        for (picks, recipe) in steps {
            shortlist.offer(self.step(node, parent, picks, recipe));
        }
    }

    fn step(&self, node: &Node, parent: u32, picks: Set, recipe: Recipe) -> Link {
        let (mut key, mut progress, mut held) = (node.key, node.progress, node.held);
        for tile in members(picks).map(|index| self.reach.tiles[index]) {
            key = key.wrapping_add(self.tile_keys[tile]);
            progress += self.worths[tile];
            held[sort_of(self.puzzle, tile)] += 1;
        }
        for (sort, count) in recipe.parts() {
            key = key.wrapping_add(self.sort_keys[sort].wrapping_mul(count.into()));
            held[sort] -= count;
        }
        if recipe.blanks == 3 {
            key = key.wrapping_add(self.sort_keys[SORTS]);
        }
        Link {
            score: progress - burden(&held),
            progress,
            key,
            picks,
            parent,
            recipe,
        }
    }
}

/// The best steps so far, each position once.
struct Shortlist {
    steps: Vec<Link>,
    width: usize,
    /// The score of the worst step kept, once any has been dropped.
    bar: Option<i64>,
}

impl Shortlist {
    fn new(width: usize) -> Self {
        Self {
            steps: Vec::new(),
            width,
            bar: None,
        }
    }

    fn offer(&mut self, step: Link) {
        if self.bar.is_none_or(|bar| step.score >= bar) {
            self.steps.push(step);
            if self.steps.len() >= 3 * self.width {
                self.trim();
            }
        }
    }

    fn trim(&mut self) {
        // A stable sort, so that the same step of two to one position stays in every release.
        (self.steps).sort_by_key(|step| (Reverse(step.score), step.key));
        self.steps.dedup_by_key(|step| step.key);
        if self.steps.len() > self.width {
            self.steps.truncate(self.width);
            self.bar = self.steps.last().map(|step| step.score);
        }
    }
}
