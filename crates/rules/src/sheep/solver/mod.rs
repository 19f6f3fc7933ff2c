//! Finds a way to win, or proves that there is none.
//!
//! A pick can always wait until a match needs it, for its kind or for what it covers. So the search
//! steps from match to match, and each step takes just three alike and whatever lies on them.
//! It is a beam search whose width doubles; a round that had to drop nothing is exhaustive.
//! Between the rounds, two depth-first searches look for a proof, one from each end of the game.

mod backward;
mod beam;
mod effort;
mod forward;
mod node;
mod reach;
mod score;
mod verdict;

use super::game::Sheep;
use super::puzzle::Puzzle;
use crate::{Game, Outcome, Stop};
use backward::Backward;
use beam::Beam;
pub(super) use beam::BeamSearch;
use forward::Forward;
pub(super) use node::Match;
pub use verdict::Verdict;

/// Wider beams would take too much memory; from here on, rounds differ only by chance.
const MAX_WIDTH: usize = 1 << 18;
/// Most wins are found by a narrower beam than this, so the other searches wait for it.
const NARROW: usize = 4;
/// A beam this wide that finds no win seldom does later, and the others then get more of the time.
const WIDE: usize = 128;
/// What one of their nodes is charged, in nodes of the beam.
const BACKWARD_NODE: u64 = 3;
const FORWARD_NODE: u64 = 10;

/// Searches from the position as it stands, face-down tiles included, for at most `budget` nodes
/// of the beam.
pub fn solve(game: &Sheep, budget: u64, stop: Stop) -> Verdict {
    if game.is_tray_full() || game.outcome() == Some(Outcome::Lost) {
        return Verdict::Unwinnable;
    }
    let (puzzle, numbers) = Puzzle::of_game(game);
    match decide(&puzzle, budget, stop) {
        Verdict::Winnable(line) => Verdict::Winnable(line.iter().map(|&t| numbers[t]).collect()),
        verdict => verdict,
    }
}

fn decide(puzzle: &Puzzle, budget: u64, stop: Stop) -> Verdict {
    let mut beam = Beam::new(puzzle, 0, 0, budget, stop);
    let mut provers = None;
    for width in widths() {
        let before = beam.nodes();
        match beam.round(width) {
            Some(BeamSearch::Found(line)) => return Verdict::Winnable(picks(&line)),
            Some(BeamSearch::Exhausted) => return Verdict::Unwinnable,
            Some(BeamSearch::GaveUp) => break,
            None if width < NARROW => continue,
            None => {}
        }
        let (backward, forward) = provers
            .get_or_insert_with(|| (Backward::new(puzzle, stop), Forward::new(puzzle, stop)));
        let share = (beam.nodes() - before) * if width < WIDE { 1 } else { 4 };
        let verdict = match (backward.search(share / BACKWARD_NODE), forward) {
            (Verdict::Unknown, Some(forward)) => forward.search(share / FORWARD_NODE),
            (verdict, _) => verdict,
        };
        if verdict != Verdict::Unknown {
            return verdict;
        }
    }
    Verdict::Unknown
}

fn widths() -> impl Iterator<Item = usize> {
    std::iter::successors(Some(1), |width| Some(MAX_WIDTH.min(2 * width)))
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
    (widths().find_map(|width| beam.round(width))).unwrap_or(BeamSearch::GaveUp)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::sheep::{Layout, Move, Place, TILE, plain_shuffle};

    /// The beam decides small positions before the others get a turn, so here each is on its own.
    #[test]
    fn each_depth_first_search_agrees_with_the_beam_however_often_it_is_cut_short() {
        let (mut rng, never, mut lost) = (Rng::new(7), &|| false, 0);
        for seed in 0..3000 {
            let count = 3 * (3 + rng.below(9));
            let field = [2, 4, 7][rng.below(3)];
            let mut corner = || rng.below(field) as i32 * TILE / 2;
            let places = (0..count as u16).map(|layer| Place::at(corner(), corner(), layer));
            let layout = Layout {
                tray: 3 + (seed % 5) as u8,
                ..Layout::new(places.collect(), 2 + (seed % 7) as u8)
            };
            let mut game = Sheep::new(&plain_shuffle(&layout, seed).unwrap());
            for _ in 0..rng.below(layout.tray.into()) {
                let free = Vec::from_iter(game.pickable());
                game.play(&Move::Pick(free[rng.below(free.len())])).unwrap();
            }
            let (puzzle, numbers) = Puzzle::of_game(&game);
            let is_lost = matches!(
                search(&puzzle, 0, 0, u64::MAX, never),
                BeamSearch::Exhausted
            );
            let mut backward = Backward::new(&puzzle, never);
            let mut forward = Forward::new(&puzzle, never).unwrap();
            let mut searches: [&mut dyn FnMut(u64) -> Verdict; 2] =
                [&mut |nodes| backward.search(nodes), &mut |nodes| {
                    forward.search(nodes)
                }];
            for search in &mut searches {
                match (0..30)
                    .map(|round| search(1 << round))
                    .find(|it| *it != Verdict::Unknown)
                {
                    Some(Verdict::Winnable(line)) => {
                        let line = Vec::from_iter(line.iter().map(|&tile| numbers[tile]));
                        assert!(game.is_won_by(&line), "seed {seed}");
                    }
                    verdict => assert!(verdict.is_some() && is_lost, "seed {seed}"),
                }
            }
            lost += usize::from(is_lost);
        }
        assert!((600..2400).contains(&lost), "{lost}");
    }
}
