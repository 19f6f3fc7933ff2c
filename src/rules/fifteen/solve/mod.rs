//! The searches that solve a board.

use super::{Board, Direction, GAP};

/// Steps that solve a board. [`Slide::group`](super::Slide::group) turns them into moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub moves: Vec<Direction>,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
}

/// A short solution, found without tables in a fraction of a second; `None` if there is none.
///
/// Unless it is optimal, follow it to its end: a fresh one after each step may lead in circles.
pub fn quick_solution(board: &Board) -> Option<Solution> {
    let mut moves = Vec::new();
    board.check_solvable().ok()?;
    (0..).find(|&left| descend(&mut board.clone(), left, &mut moves))?;
    Some(Solution {
        moves,
        optimal: true,
    })
}

fn descend(board: &mut Board, left: usize, moves: &mut Vec<Direction>) -> bool {
    let distance: usize = (board.tiles().iter().enumerate())
        .filter(|&(_, &tile)| tile != GAP)
        .map(|(cell, &tile)| board.size().distance(cell, board.home_of(tile)))
        .sum();
    if distance == 0 || distance > left {
        return distance == 0;
    }
    for way in Direction::ALL {
        if moves.last() != Some(&way.opposite()) && board.step(way).is_some() {
            moves.push(way);
            if descend(board, left - 1, moves) {
                return true;
            }
            moves.pop();
            board.step(way.opposite());
        }
    }
    false
}
