//! Short solutions for any size, without tables and with a bounded amount of work.

mod beam;
mod bound;
mod cell_map;
mod corner;
mod errand;
mod proof;
mod row;

use super::{Board, Direction, Solution};
use crate::Stop;
use beam::Beam;
use bound::Bound;
use cell_map::CellMap;
use corner::Corner;

/// How many boards are spent on looking for a shortest solution.
const PROOF_BOARDS: usize = 300_000;
/// About how many boards all rows together may keep in their beams.
const ROW_BOARDS: usize = 600_000;
/// Rows and columns are solved one by one until no side is longer than this.
const LAST_SIDE: usize = 5;
/// The beam for what is then left, and the steps after which it counts as lost.
const LAST_WIDTH: usize = 5_000;
const LAST_STEPS: usize = 250;
/// A larger board whose lower bound is within this is also tried as a whole, with so many boards.
const NEAR_STEPS: usize = 150;
const NEAR_BOARDS: usize = 300_000;

/// A short solution, found without tables in a fraction of a second; `None` if there is none, or if
/// `stop` said so.
///
/// Unless it is optimal, follow it to its end: a fresh one after each step may lead in circles.
pub fn quick_solution(board: &Board, stop: Stop) -> Option<Solution> {
    board.check_solvable().ok()?;
    let least = match proof::search(board, PROOF_BOARDS, stop) {
        Ok(moves) => {
            return Some(Solution {
                moves,
                optimal: true,
            });
        }
        Err(least) => least,
    };
    let mut moves = line_by_line(board, stop)?;
    if board.size().upright().height() > LAST_SIDE && least <= NEAR_STEPS {
        let shorter = all_at_once(board, NEAR_BOARDS / moves.len(), moves.len() - 1, stop);
        moves = shorter.unwrap_or(moves);
    }
    (!stop()).then_some(Solution {
        optimal: moves.len() == least,
        moves,
    })
}

fn line_by_line(board: &Board, stop: Stop) -> Option<Vec<Direction>> {
    let size = board.size();
    let expected_steps = size.cells() * (size.width() + size.height());
    let mut corner = Corner::new(board);
    while !corner.shrink_to(LAST_SIDE) {
        corner.play(&row::solve(
            corner.board(),
            ROW_BOARDS / expected_steps,
            stop,
        )?);
    }
    let mut width = LAST_WIDTH;
    while !stop() {
        if let Some(moves) = all_at_once(corner.board(), width, LAST_STEPS, stop) {
            corner.play(&moves);
            return Some(corner.into_moves());
        }
        width *= 2;
    }
    None
}

/// A solution of at most `most_steps`, if a beam of that width finds one.
fn all_at_once(
    board: &Board,
    width: usize,
    most_steps: usize,
    stop: Stop,
) -> Option<Vec<Direction>> {
    let map = CellMap::new(board.size());
    let aim = Bound(&map);
    let mut beam = Beam::new(&map, board, aim.of(board), width);
    for _ in 0..=most_steps {
        if let Some(member) = beam.states().position(|bound| bound == 0) {
            return Some(beam.steps_to(member));
        }
        beam.advance(&aim, stop)?;
    }
    None
}
