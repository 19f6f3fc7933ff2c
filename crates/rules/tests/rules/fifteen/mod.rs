//! The sliding puzzle's rules and solvers.

mod average;
mod board;
mod game;
mod method;
mod notation;
mod optimal;
mod quick;
mod scramble;

use std::collections::{HashMap, VecDeque};

use rules::fifteen::{Board, Direction, Size};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn solves(board: &Board, moves: &[Direction]) -> bool {
    let mut board = board.clone();
    moves.iter().all(|&step| board.step(step).is_some()) && board.is_solved()
}

/// Every board within `most` steps of solved, with its true distance, by breadth-first search.
fn distances(size: Size, most: usize) -> HashMap<Board, usize> {
    let mut known = HashMap::from([(Board::solved(size), 0)]);
    let mut queue = VecDeque::from([(Board::solved(size), 0)]);
    while let Some((board, distance)) = queue.pop_front_if(|(_, distance)| *distance < most) {
        for direction in Direction::ALL {
            let mut next = board.clone();
            if next.step(direction).is_some() && !known.contains_key(&next) {
                known.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    known
}
