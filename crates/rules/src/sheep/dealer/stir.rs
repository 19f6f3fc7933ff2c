//! Varies a filling that the solver found, whose free tiles make the nearest matches there are.

use super::audition::Tension;
use super::filling::Filling;
use crate::Rng;
use crate::sheep::puzzle::Puzzle;

/// How many picks apart two tiles may be that trade kinds.
const REACH: usize = 24;

/// Swaps the kinds of free tiles wherever the order of picks still wins afterwards.
pub(super) fn stir(puzzle: &Puzzle, filling: Filling, tension: Tension, rng: &mut Rng) -> Filling {
    let Filling { mut kinds, order } = filling;
    let is_free = |tile: usize| puzzle.places[tile].kind.is_none();
    for _ in 0..tension.rounds_of_stirring() {
        let mut tray = puzzle.tray;
        for (step, &tile) in order.iter().enumerate() {
            // The opening match stays.
            let stretch = &order[step..order.len().min(step + 2 + rng.below(REACH))];
            let other = stretch[stretch.len() - 1];
            if step >= 3 && is_free(tile) && is_free(other) {
                kinds.swap(tile, other);
                // After the stretch the tray holds what it did before the swap.
                if !tray.survives(stretch.iter().map(|&tile| kinds[tile])) {
                    kinds.swap(tile, other);
                }
            }
            tray.add(kinds[tile]);
        }
    }
    Filling { kinds, order }
}
