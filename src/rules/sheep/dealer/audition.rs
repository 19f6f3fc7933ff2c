//! Chooses among winnable candidates the one that the simulated player wins as often as wanted.

use super::Filling;
use crate::rules::sheep::layout::Difficulty;
use crate::rules::sheep::player::Player;
use crate::rules::sheep::puzzle::Puzzle;
use crate::rules::{Rng, Stop};

/// The games by which a candidate is judged.
const GAMES: u32 = 24;
const MAX_CANDIDATES: u32 = 120;
/// The tiles that the player may look at in all, for each tile of the puzzle.
const EFFORT_PER_TILE: u64 = 10_000;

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
        Difficulty::Normal => (13, 2),
        Difficulty::Hard => (5, 1),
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
    let mut tension = Tension::MAX;
    let mut best: Option<(u32, Filling)> = None;
    let mut effort = 0;
    for _ in 0..MAX_CANDIDATES {
        let mut too_hard = true;
        if let Some(filling) = candidate(Tension(tension), rng) {
            let to_beat = best.as_ref().map_or(GAMES + 1, |&(miss, _)| miss);
            let (mut wins, mut losses) = (0, 0);
            // Stop playing once the candidate cannot come closer than the best one.
            while wins + losses < GAMES
                && wins < target + to_beat
                && losses < GAMES - target + to_beat
            {
                let won = Player::new(puzzle, &filling.kinds).wins(rng, &mut effort);
                *(if won { &mut wins } else { &mut losses }) += 1;
            }
            too_hard = wins * GAMES < target * (wins + losses);
            let miss = wins.abs_diff(target);
            if wins + losses == GAMES && miss < to_beat {
                best = Some((miss, filling));
            }
        }
        let spent = effort > EFFORT_PER_TILE * puzzle.places.len() as u64;
        if spent || stop() || best.as_ref().is_some_and(|&(miss, _)| miss <= tolerance) {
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
