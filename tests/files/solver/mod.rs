//! The Fifteen solver and its cached tables.

use std::cell::Cell;
use std::fs;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use rules::fifteen::{Board, Size};
use teahouse::games::fifteen::cache;
use teahouse::games::fifteen::solver::{Progress, Solver};
use teahouse::platform::{FilePath, on_disk};
use tempfile::TempDir;

/// The first line of the file. If the tables change, so must their version.
const HEADER: &[u8] = include_bytes!("../../samples/solver/tables-v1.header");

fn cache_folder() -> (TempDir, FilePath) {
    let folder = TempDir::new().unwrap();
    let cache = on_disk(folder.path().join("cache"));
    (folder, cache)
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
    let (_folder, folder) = cache_folder();
    let (file, solver) = (cache::file_in(&folder), || Solver::new(folder.clone()));
    cache::write(&file, b"the tables").unwrap();
    let whole = file.read(u64::MAX).unwrap();
    file.write(&whole[..whole.len() - 1]).unwrap();
    assert!(!solver().is_ready(Size::CLASSIC));
    assert_eq!(solve(&solver(), &classic(1), 1), (57, true));
    assert!(fs::read(file.key()).unwrap().starts_with(HEADER));

    let solver = solver();
    assert!(solver.is_ready(Size::CLASSIC));
    for threads in [1, 3] {
        for (seed, length) in [(1, 57), (2, 48), (3, 55)] {
            assert_eq!(solve(&solver, &classic(seed), threads), (length, false));
        }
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
fn a_build_can_be_stopped_and_needs_no_cache() {
    let (_folder, folder) = cache_folder();
    folder.write(b"a file where the folder should be").unwrap();
    let (solver, percent) = (Solver::new(folder), AtomicU8::new(0));
    let watch = |now| percent.store(now, Relaxed);
    solver.prepare(Size::CLASSIC, &|| percent.load(Relaxed) >= 10, &watch);
    assert!(percent.load(Relaxed) < 30 && !solver.is_ready(Size::CLASSIC));

    solver.prepare(Size::CLASSIC, &|| false, &watch);
    assert!(percent.load(Relaxed) == 100 && solver.is_ready(Size::CLASSIC));
    assert_eq!(solve(&solver, &classic(2), 1), (48, false));
}

#[test]
fn other_boards_leave_the_cache_alone() {
    let (_folder, folder) = cache_folder();
    let solver = Solver::new(folder.clone());
    assert!(solver.is_ready(Size::new(4, 3).unwrap()));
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
    assert!(!folder.exists());
}

#[test]
fn any_damage_to_the_file_is_noticed() {
    let (_folder, folder) = cache_folder();
    let (file, mut tables) = (cache::file_in(&folder), [0; 6]);
    assert!(!cache::read(&file, &mut tables));
    cache::write(&file, b"tables").unwrap();
    assert!(cache::read(&file, &mut tables));
    assert_eq!(&tables, b"tables");
    assert!(cache::is_sound(&file));

    let whole = fs::read(file.key()).unwrap();
    for place in 0..whole.len() {
        let (mut flipped, mut longer) = (whole.clone(), whole.clone());
        flipped[place] ^= 1;
        longer.insert(place + 1, 0);
        for damaged in [&flipped, &longer, &whole[..place]] {
            fs::write(file.key(), damaged).unwrap();
            assert!(!cache::read(&file, &mut tables), "{damaged:?}");
            assert!(!cache::is_sound(&file), "{damaged:?}");
        }
    }
}
