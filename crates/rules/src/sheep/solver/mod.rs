//! Finds a way to win, or proves that there is none.
//!
//! A pick can always wait until a match needs it, for its kind or for what it covers. So the search
//! steps from match to match, and each step takes just three alike and whatever lies on them.
//! It is a beam search whose width doubles; a round that had to drop nothing is exhaustive.

mod beam;
mod node;
mod reach;
mod score;

use serde::{Deserialize, Serialize};

use super::game::Sheep;
use super::puzzle::Puzzle;
use crate::{Game, Outcome, Stop};
use beam::Beam;
pub(super) use beam::BeamSearch;
pub(super) use node::Match;

/// Wider beams would take too much memory; from here on, rounds differ only by chance.
const MAX_WIDTH: usize = 1 << 18;

/// Whether a position can be won without props.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// By these picks.
    Winnable(Vec<usize>),
    /// Proved.
    Unwinnable,
    /// The budget ran out, or the search was stopped.
    Unknown,
}

/// Searches from the position as it stands, face-down tiles included, for at most `budget` nodes.
pub fn solve(game: &Sheep, budget: u64, stop: Stop) -> Verdict {
    if game.is_tray_full() || game.outcome() == Some(Outcome::Lost) {
        return Verdict::Unwinnable;
    }
    let (puzzle, numbers) = Puzzle::of_game(game);
    match search(&puzzle, 0, 0, budget, stop) {
        BeamSearch::Found(line) => {
            Verdict::Winnable(picks(&line).iter().map(|&t| numbers[t]).collect())
        }
        BeamSearch::Exhausted => Verdict::Unwinnable,
        BeamSearch::GaveUp => Verdict::Unknown,
    }
}

pub(super) fn picks(line: &[Match]) -> Vec<usize> {
    line.iter().flat_map(|step| &step.picks).copied().collect()
}

/// A blank matches any kind, and at least `new_kinds` matches must be of blanks alone.
pub(super) fn search(
    puzzle: &Puzzle,
    new_kinds: u8,
    seed: u64,
    budget: u64,
    stop: Stop,
) -> BeamSearch {
    let mut beam = Beam::new(puzzle, new_kinds, seed, budget, stop);
    let mut width = 1;
    loop {
        if let Some(result) = beam.round(width) {
            return result;
        }
        width = MAX_WIDTH.min(2 * width);
    }
}
