//! Short solutions without tables.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rules::fifteen::{Board, Solution, quick_solution};

use super::{board, distances, size, solves};

fn solve(board: &Board) -> Solution {
    let solution = quick_solution(board, &|| false).unwrap();
    assert!(solves(board, &solution.moves), "{board}");
    solution
}

#[test]
fn large_and_thin_boards_get_short_solutions() {
    for (name, most) in [
        ("5x5", 130),
        ("10x10", 1_500),
        ("2x20", 1_100),
        ("13x3", 550),
        ("20x20", 13_500),
    ] {
        let solution = solve(&Board::scrambled(size(name), 1));
        assert!(
            solution.moves.len() <= most,
            "{name}: {}",
            solution.moves.len()
        );
        assert!(!solution.optimal, "{name}");
    }
}

#[test]
fn a_solution_called_optimal_is_the_shortest() {
    for name in ["3x2", "2x4"] {
        let distances = distances(size(name), usize::MAX);
        for board in (0..40).map(|seed| Board::scrambled(size(name), seed)) {
            let solution = solve(&board);
            assert!(solution.optimal, "{board}");
            assert_eq!(solution.moves.len(), distances[&board], "{board}");
        }
    }
}

#[test]
fn a_nearly_solved_board_of_any_size_is_solved_optimally() {
    for name in ["4x4", "20x2", "20x20"] {
        let solution = solve(&Board::walked(size(name), 25, 3));
        assert!(solution.optimal && solution.moves.len() <= 25, "{name}");
        assert!(solve(&Board::solved(size(name))).moves.is_empty());
    }
}

#[test]
fn the_hardest_4x4_gets_a_good_solution_without_a_proof() {
    let solution = solve(&board("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"));
    assert!(!solution.optimal && (80..=90).contains(&solution.moves.len()));
}

#[test]
fn an_unsolvable_board_has_no_solution() {
    assert_eq!(
        quick_solution(&board("2 1 3 4 5 6 7/8 9 10 11 12 13 0"), &|| false),
        None
    );
}

#[test]
fn the_search_ends_at_whatever_stage_it_is_stopped() {
    let near = Board::walked(size("8x8"), 150, 1);
    let boards = ["5x5", "2x20", "9x9"].map(|name| Board::scrambled(size(name), 1));
    for board in boards.iter().chain([&near]) {
        let run = |patience: usize| {
            let asked = AtomicUsize::new(0);
            let found = quick_solution(board, &|| asked.fetch_add(1, Relaxed) >= patience);
            (found, asked.into_inner())
        };
        let (_, in_all) = run(usize::MAX);
        for patience in [0, in_all / 2, in_all - 10] {
            let (found, asked) = run(patience);
            assert!(found.is_none() && asked <= patience + 3, "{board}");
        }
    }
}
