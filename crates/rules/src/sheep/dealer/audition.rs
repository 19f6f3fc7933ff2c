//! Chooses among winnable candidates the one that the simulated player wins as often as wanted.

use super::filling::Filling;
use crate::sheep::layout::Difficulty;
use crate::sheep::player::Player;
use crate::sheep::puzzle::Puzzle;
use crate::{Rng, Stop};

/// The games by which a candidate is judged.
const GAMES: u32 = 24;
/// So many like results from the start say enough about a candidate.
const STREAK: u32 = 6;
/// Effort is counted in tiles looked at, so that a seed gives the same deal on any machine.
const EFFORT_PER_TILE: u64 = 5_500;
const CANDIDATE_EFFORT_PER_TILE: u64 = 35;
/// A smaller puzzle is allowed the effort of one with this many tiles.
const SMALLEST_CHARGED: u64 = 200;

/// How demanding a candidate's proof is made.
#[derive(Clone, Copy)]
pub(super) struct Tension(u8);

impl Tension {
    const MAX: u8 = 12;

    /// How much of the tray the proof may use.
    pub fn slots(self, tray: u8) -> u8 {
        3 + (tray - 3) * self.0.min(8) / 8
    }

    /// By how many levels of height the proof may stray from peeling the pile evenly.
    pub fn levels_of_disorder(self) -> usize {
        [1, 1, 1, 2, 2, 2, 3, 3, 3, 5, 8, 16, 40][usize::from(self.0)]
    }

    pub fn rounds_of_stirring(self) -> u8 {
        self.0
    }
}

/// The wins out of [`GAMES`] that are aimed at, and how far off a candidate may be to end the search.
fn target(difficulty: Difficulty) -> (u32, u32) {
    match difficulty {
        Difficulty::Easy => (GAMES, 0),
        Difficulty::Normal => (13, 3),
        Difficulty::Hard => (5, 2),
        Difficulty::Brutal => (0, 0),
    }
}

/// Starts from full tension, where a proof shows least, and follows the results from there.
/// If stopped, it answers with the best so far, after one candidate at least.
pub(super) fn audition(
    puzzle: &Puzzle,
    difficulty: Difficulty,
    rng: &mut Rng,
    stop: Stop,
    candidate: impl Fn(Tension, &mut Rng) -> Option<Filling>,
) -> Option<Filling> {
    let (target, tolerance) = target(difficulty);
    let tiles = puzzle.places.len() as u64;
    let allowance = EFFORT_PER_TILE * tiles.max(SMALLEST_CHARGED);
    let mut tension = Tension::MAX;
    let mut best: Option<(u32, Filling)> = None;
    let mut effort = 0;
    while effort < allowance {
        effort += CANDIDATE_EFFORT_PER_TILE * tiles;
        let mut too_hard = true;
        if let Some(filling) = candidate(Tension(tension), rng) {
            let to_beat = best.as_ref().map(|&(miss, _)| miss);
            let mut record = Showing::default();
            while record.games() < GAMES
                && to_beat.map_or(effort < allowance, |miss| record.may_beat(miss, target))
            {
                record.add(Player::new(puzzle, &filling.kinds).wins(rng, &mut effort));
            }
            too_hard = record.wins * GAMES < target * record.games();
            let miss = record.wins.abs_diff(target);
            if to_beat.is_none_or(|best| record.games() == GAMES && miss < best) {
                best = Some((miss, filling));
            }
        }
        if stop() || best.as_ref().is_some_and(|&(miss, _)| miss <= tolerance) {
            break;
        }
        tension = if too_hard {
            tension.saturating_sub(1)
        } else {
            Tension::MAX.min(tension + 1)
        };
    }
    best.map(|(_, filling)| filling)
}

/// The games of one candidate so far.
#[derive(Default)]
struct Showing {
    wins: u32,
    losses: u32,
}

impl Showing {
    fn add(&mut self, won: bool) {
        self.wins += u32::from(won);
        self.losses += u32::from(!won);
    }

    fn games(&self) -> u32 {
        self.wins + self.losses
    }

    /// Whether playing on may bring it closer to the target than `miss`.
    fn may_beat(&self, miss: u32, target: u32) -> bool {
        let too_easy = self.losses == 0 && GAMES - target >= miss;
        let too_hard = self.wins == 0 && target >= miss;
        let hopeless = self.games() >= STREAK && (too_easy || too_hard);
        !hopeless && self.wins < target + miss && self.losses < GAMES - target + miss
    }
}
