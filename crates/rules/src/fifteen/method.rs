//! The row-by-row method that beginners are taught: what to do next, and the moves that do it.
//!
//! It goes by the board alone. Every move of a task brings that task nearer its end, so the advice
//! never leads in a circle, however often it is asked afresh.

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use rustc_hash::FxHashSet;

use super::{Board, Direction, Tile};
use crate::{Explain, Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub aim: Aim,
    /// The tiles in question, each with the cell that it is to reach.
    pub goals: Vec<(Tile, usize)>,
    pub moves: Vec<Direction>,
}

/// A row's last two tiles are a pair, and so are those of each column of the last two rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// One tile goes home.
    Place,
    /// The first of a pair waits in the home of the second.
    Park(Line),
    /// The second comes up behind it.
    Follow(Line),
    /// The same, where they are in each other's way.
    Untangle(Line),
    /// Two moves take both home.
    TurnIn(Line),
    /// The last three go round until they are home.
    Rotate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row,
    Column,
}

/// The cells of the tiles in question, and of the gap.
type Stance = (ArrayVec<usize, 3>, usize);

struct Teacher<'a> {
    board: &'a Board,
    /// The cells that are done with.
    fixed: Vec<bool>,
}

/// `None` for a board that is solved, or cannot be.
pub fn next_task(board: &Board) -> Option<Task> {
    let (width, height) = (board.size().width(), board.size().height());
    let mut teacher = Teacher {
        board,
        fixed: vec![false; width * height],
    };
    for start in (0..height - 2).map(|row| row * width) {
        for home in start..start + width - 2 {
            if !teacher.fix(&[home]) {
                return teacher.task(Aim::Place, &[(home, home)], |_| true);
            }
        }
        let pair = [start + width - 2, start + width - 1];
        if !teacher.fix(&pair) {
            return teacher.pair(Line::Row, pair, width);
        }
    }
    let start = (height - 2) * width;
    for top in start..start + width - 2 {
        if !teacher.fix(&[top, top + width]) {
            return teacher.pair(Line::Column, [top, top + width], 1);
        }
    }
    let last = [start + width - 2, start + width - 1, start + 2 * width - 2];
    (!teacher.fix(&last))
        .then(|| teacher.task(Aim::Rotate, &last.map(|home| (home, home)), |_| true))?
}

fn tile_of(home: usize) -> Tile {
    home as Tile + 1
}

impl Teacher<'_> {
    /// Whether these cells hold their own tiles, which then stay.
    fn fix(&mut self, homes: &[usize]) -> bool {
        let is_done = (homes.iter()).all(|&home| self.board.tiles()[home] == tile_of(home));
        homes.iter().for_each(|&home| self.fixed[home] = is_done);
        is_done
    }

    /// `inward` leads from a cell of the pair to the next one of the unsolved part.
    fn pair(&mut self, line: Line, [first, second]: [usize; 2], inward: usize) -> Option<Task> {
        let behind = second + inward;
        let cells = [first, second].map(|home| self.board.cell_of(tile_of(home)));
        let nook = [0, 1, 2].map(|depth| [first, second].map(|home| home + depth * inward));
        let in_nook = |cell: usize| nook.as_flattened().contains(&cell);
        let (is_parked, is_behind) = (cells[0] == Some(second), cells[1] == Some(behind));
        let is_half_turned = cells[0] == Some(first) && self.board.gap() == second;
        if is_behind && (is_parked || is_half_turned) {
            // The second holds still until the first has made room.
            let in_turn = |cell| [first, second, behind].contains(&cell);
            return self.task(
                Aim::TurnIn(line),
                &[(first, first), (second, second)],
                in_turn,
            );
        }
        // Side by side, the two may shut the gap out of the nook.
        let goals = [(first, second), (second, behind)];
        if cells.into_iter().flatten().all(in_nook)
            && let Some(task) = self.task(Aim::Untangle(line), &goals, in_nook)
        {
            return Some(task);
        }
        if !is_parked {
            return self.task(Aim::Park(line), &[(first, second)], |_| true);
        }
        self.fixed[second] = true;
        self.task(Aim::Follow(line), &[(second, behind)], |_| true)
    }

    /// Each goal is a tile's home and the cell to bring it to. Those tiles keep to `allowed` cells.
    fn task(
        &self,
        aim: Aim,
        goals: &[(usize, usize)],
        allowed: impl Fn(usize) -> bool,
    ) -> Option<Task> {
        let goals = Vec::from_iter(goals.iter().map(|&(home, cell)| (tile_of(home), cell)));
        let cells = goals
            .iter()
            .filter_map(|&(tile, _)| self.board.cell_of(tile));
        let start: Stance = (cells.collect(), self.board.gap());
        let mut seen = FxHashSet::from_iter([start.clone()]);
        // For each stance but the first, the one before it and the step between them.
        let mut trail: Vec<(Option<usize>, Direction)> = Vec::new();
        let mut pending = VecDeque::from([(start, None)]);
        while let Some(((cells, gap), step)) = pending.pop_front() {
            if cells.iter().eq(goals.iter().map(|(_, cell)| cell)) {
                let steps = std::iter::successors(step, |&step: &usize| trail[step].0);
                let mut moves = Vec::from_iter(steps.map(|step| trail[step].1));
                moves.reverse();
                return Some(Task { aim, goals, moves });
            }
            for way in Direction::ALL {
                let source = way.source(self.board.size(), gap);
                let Some(source) = source.filter(|&cell| !self.fixed[cell]) else {
                    continue;
                };
                let moved = cells
                    .iter()
                    .map(|&cell| if cell == source { gap } else { cell });
                let next: Stance = (moved.collect(), source);
                if next.0.iter().all(|&cell| allowed(cell)) && seen.insert(next.clone()) {
                    pending.push_back((next, Some(trail.len())));
                    trail.push((step, way));
                }
            }
        }
        None
    }
}

impl Explain for Task {
    fn explain(&self) -> Message {
        let (tile, other) = (self.goals[0].0, self.goals[self.goals.len() - 1].0);
        let row = |line| u8::from(line == Line::Row);
        match self.aim {
            Aim::Place => msg!("fifteen-method-place", tile = tile),
            Aim::Park(line) => {
                let next = tile_of(self.goals[0].1);
                msg!(
                    "fifteen-method-park",
                    tile = tile,
                    other = next,
                    row = row(line)
                )
            }
            Aim::Follow(line) => msg!("fifteen-method-follow", tile = tile, row = row(line)),
            Aim::Untangle(line) => {
                msg!(
                    "fifteen-method-untangle",
                    tile = tile,
                    other = other,
                    row = row(line)
                )
            }
            Aim::TurnIn(line) => {
                msg!(
                    "fifteen-method-turn-in",
                    tile = tile,
                    other = other,
                    row = row(line)
                )
            }
            Aim::Rotate => msg!("fifteen-method-rotate"),
        }
    }
}
