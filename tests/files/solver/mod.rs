//! The Fifteen solver and its cached tables.

use std::cell::Cell;
use std::fs;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rules::fifteen::{Board, Size};
use teahouse::files::Home;
use teahouse::files::solver::{Progress, Solver, cache};
use tempfile::TempDir;

/// The first line of the file. If the tables change, so must their version.
const HEADER: &[u8] = include_bytes!("../../samples/solver/tables-v1.header");

fn home() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(teahouse::platform::on_disk(folder.path()));
    (folder, home)
}

/// The length of a solution that is checked to be one, and whether tables were built for it.
fn solve(solver: &Solver, board: &Board, threads: usize) -> (usize, bool) {
    let built = Cell::new(false);
    let note = |progress| built.set(built.get() || matches!(progress, Progress::Building { .. }));
    let solution = solver.solve(board, threads, &|| false, &note).unwrap();
    let mut board = board.clone();
    assert!(
        solution
            .moves
            .iter()
            .all(|&step| board.step(step).is_some())
    );
    assert!(board.is_solved() && solution.optimal);
    (solution.moves.len(), built.get())
}

fn classic(seed: u64) -> Board {
    Board::scrambled(Size::CLASSIC, seed)
}

#[test]
fn damaged_tables_are_rebuilt_and_then_serve_every_later_solver() {
    let (_folder, home) = home();
    cache::write(&cache::path(&home), b"not the tables").unwrap();
    assert_eq!(solve(&Solver::new(&home), &classic(1), 1), (57, true));
    assert!(fs::read(cache::path(&home)).unwrap().starts_with(HEADER));

    let solver = Solver::new(&home);
    for threads in [1, 3] {
        for (seed, length) in [(1, 57), (2, 48), (3, 55)] {
            assert_eq!(solve(&solver, &classic(seed), threads), (length, false));
        }
        solver.release();
    }

    let hardest = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".parse().unwrap();
    let enough = AtomicBool::new(false);
    let watch = |progress| enough.store(progress == Progress::Searching { length: 72 }, Relaxed);
    assert_eq!(
        solver.solve(&hardest, 2, &|| enough.load(Relaxed), &watch),
        None
    );
}

#[test]
fn a_build_outlasts_a_cancelled_search_and_needs_no_cache() {
    let (_folder, home) = home();
    fs::write(home.cache.key(), "a file where the folder should be").unwrap();
    let solver = Solver::new(&home);
    let (begun, percent) = (AtomicBool::new(false), Cell::new(0));
    let watch = |progress| {
        if let Progress::Building { percent: now } = progress {
            assert!(percent.replace(now) <= now, "the build began again");
            begun.store(now >= 30, Relaxed);
        }
    };
    assert_eq!(
        solver.solve(&classic(2), 1, &|| begun.load(Relaxed), &watch),
        None
    );
    let solution = solver.solve(&classic(2), 1, &|| false, &watch).unwrap();
    assert_eq!(solution.moves.len(), 48);
}

#[test]
fn other_boards_leave_the_cache_alone() {
    let (_folder, home) = home();
    let solver = Solver::new(&home);
    assert_eq!(
        solve(&solver, &"8 6 7/2 5 4/3 0 1".parse().unwrap(), 2).0,
        31
    );
    assert_eq!(solve(&solver, &Board::solved(Size::CLASSIC), 2).0, 0);
    assert_eq!(
        solve(&solver, &Board::walked(Size::new(9, 9).unwrap(), 5, 1), 2).0,
        5
    );
    let unsolvable = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0".parse().unwrap();
    assert_eq!(solver.solve(&unsolvable, 2, &|| false, &|_| {}), None);
    assert!(!home.cache.key().exists());
}

#[test]
fn any_damage_to_the_file_is_noticed() {
    let (_folder, home) = home();
    let (path, mut tables) = (cache::path(&home), [0; 6]);
    assert!(cache::read(&path, &mut tables).is_err());
    cache::write(&path, b"tables").unwrap();
    cache::read(&path, &mut tables).unwrap();
    assert_eq!(&tables, b"tables");

    let whole = fs::read(&path).unwrap();
    for place in 0..whole.len() {
        let (mut flipped, mut longer) = (whole.clone(), whole.clone());
        flipped[place] ^= 1;
        longer.insert(place + 1, 0);
        for damaged in [&flipped, &longer, &whole[..place]] {
            fs::write(&path, damaged).unwrap();
            assert!(cache::read(&path, &mut tables).is_err(), "{damaged:?}");
        }
    }
}
