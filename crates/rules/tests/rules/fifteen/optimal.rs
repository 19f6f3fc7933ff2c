//! The optimal solver on the small boards. The tests of the cache cover 4×4, whose tables are slow to build.

use std::cell::Cell;

use rules::fifteen::{Board, Size, Solution, Tables};

use super::{board, distances, size, solves};

fn blank(size: Size) -> Option<Tables> {
    Tables::blank(size, |length| Box::new(vec![0; length]))
}

fn built(size: Size) -> Tables {
    blank(size).unwrap().build(&|| false, &|_| {}).unwrap()
}

fn solve(tables: &Tables, board: &Board) -> Option<Solution> {
    tables.solve(board, &|| false, |round| round.work())
}

fn assert_shortest(tables: &Tables, board: &Board, length: usize) {
    let solution = solve(tables, board).unwrap();
    assert!(
        solution.optimal && solves(board, &solution.moves),
        "{board}"
    );
    assert_eq!(solution.moves.len(), length, "{board}");
}

#[test]
fn lengths_agree_with_breadth_first_search() {
    for name in ["2x2", "3x2", "2x3", "4x2", "2x4", "3x3"] {
        let (tables, distances) = (built(size(name)), distances(size(name), usize::MAX));
        let boards = (0..200).map(|seed| Board::scrambled(size(name), seed));
        for board in boards.chain([Board::solved(size(name))]) {
            assert_shortest(&tables, &board, distances[&board]);
        }
    }
}

#[test]
fn the_farthest_thin_boards_need_eighty_steps() {
    let tables = built(size("2x6"));
    assert_shortest(&tables, &board("0 11/10 9/7 8/5 6/3 4/1 2"), 80);
    assert_shortest(&tables, &board("0 11 4 3 2 1/6 5 10 9 8 7"), 80);
}

#[test]
fn there_are_tables_for_4x4_and_up_to_twelve_cells() {
    for (name, covered) in [
        ("4x4", true),
        ("4x3", true),
        ("2x6", true),
        ("7x2", false),
        ("8x2", false),
    ] {
        assert_eq!(blank(size(name)).is_some(), covered, "{name}");
    }
}

#[test]
fn an_unsolvable_or_foreign_board_has_no_solution() {
    let tables = built(size("3x2"));
    assert_eq!(solve(&tables, &board("2 1 3/4 5 0")), None);
    assert_eq!(solve(&tables, &board("1 2/0 3")), None);
}

#[test]
fn a_build_reports_its_progress() {
    let last = Cell::new(0);
    let progress = |percent| assert!(last.replace(percent) <= percent);
    assert!(
        blank(size("3x3"))
            .unwrap()
            .build(&|| false, &progress)
            .is_some()
    );
    assert_eq!(last.get(), 100);
}

#[test]
fn a_build_and_a_search_can_be_stopped() {
    assert!(
        blank(size("3x3"))
            .unwrap()
            .build(&|| true, &|_| {})
            .is_none()
    );
    let farthest = board("8 6 7/2 5 4/3 0 1");
    assert_eq!(
        built(size("3x3")).solve(&farthest, &|| true, |round| round.work()),
        None
    );
}
