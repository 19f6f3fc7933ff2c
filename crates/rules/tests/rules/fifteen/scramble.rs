//! Boards from seeds.

use std::collections::HashMap;

use rules::fifteen::{Board, Size, daily_seed};

use super::{distances, size};

#[test]
fn seeds_keep_their_boards() {
    let daily = daily_seed(2026, 1, 31);
    for (board, expected) in [
        (
            Board::scrambled(size("4x4"), 1),
            "15 4 9 11/14 6 8 1/5 0 7 3/10 2 12 13",
        ),
        (Board::scrambled(size("3x2"), u64::MAX), "0 3 4/2 5 1"),
        (
            Board::scrambled(size("4x4"), daily),
            "13 14 5 12/1 0 10 4/11 7 9 15/8 6 3 2",
        ),
        (
            Board::walked(size("4x4"), 500, 1),
            "15 11 2 1/6 10 5 4/7 9 0 13/8 14 12 3",
        ),
        (
            Board::walked(size("5x3"), 20, 7),
            "1 2 3 9 4/12 0 7 8 5/6 11 13 14 10",
        ),
    ] {
        assert_eq!(board.to_string(), expected);
    }
    assert_eq!(daily, 20_260_131);
}

#[test]
fn every_size_is_scrambled_solvable_and_unsolved() {
    for width in Size::MIN_SIDE..=Size::MAX_SIDE {
        for height in Size::MIN_SIDE..=Size::MAX_SIDE {
            let (size, seed) = (
                Size::new(width, height).unwrap(),
                (width * 100 + height) as u64,
            );
            let walks = [0, 12, 500, u64::MAX].map(|steps| Board::walked(size, steps, seed));
            for board in walks.into_iter().chain([Board::scrambled(size, seed)]) {
                assert!(
                    board.size() == size && board.is_solvable() && !board.is_solved(),
                    "{board}"
                );
            }
        }
    }
}

#[test]
fn all_boards_are_about_equally_likely() {
    let mut counts = HashMap::new();
    for seed in 0..11_000 {
        *counts
            .entry(Board::scrambled(size("2x2"), seed))
            .or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 11);
    // Four standard deviations.
    assert!(
        counts.values().all(|count| (880..1_120).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_short_walk_ends_that_far_from_home() {
    let near = distances(size("4x4"), 6);
    for (seed, steps) in (0..60).zip((1..=6).cycle()) {
        assert_eq!(near[&Board::walked(size("4x4"), steps, seed)] as u64, steps);
    }
}
