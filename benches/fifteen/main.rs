//! The parts of the Fifteen solvers, on boards from seeds. `compare.py` times the whole program.

use divan::Bencher;
use rules::fifteen::{Board, Size, Solution, Tables, quick_solution};
use teahouse::games::fifteen::solver::Solver;
use tempfile::TempDir;

fn main() {
    divan::main();
}

#[divan::bench(args = ["3x3", "4x3", "4x4"], sample_count = 3)]
fn build_tables(size: &str) -> Option<Tables> {
    let blank = Tables::blank(size.parse().unwrap(), |length| Box::new(vec![0; length]));
    blank?.build(&|| false, &|_| {})
}

/// With the tables already in memory.
#[divan::bench(sample_count = 5)]
fn solve_100_boards_of_4x4(bencher: Bencher) {
    let boards = Vec::from_iter((1..=100).map(|seed| Board::scrambled(Size::CLASSIC, seed)));
    let folder = TempDir::new().unwrap();
    let solver = Solver::new(teahouse::platform::on_disk(folder.path()));
    let solve = |board| solver.solve(board, 1, &|| false, &|_| {}).unwrap();
    solve(&boards[0]);
    bencher.bench(|| Vec::from_iter(boards.iter().map(solve)));
}

#[divan::bench(args = ["4x4", "5x5", "10x10", "2x20", "20x20"], sample_count = 5)]
fn solve_quickly(size: &str) -> Option<Solution> {
    quick_solution(&Board::scrambled(size.parse().unwrap(), 1), &|| false)
}
