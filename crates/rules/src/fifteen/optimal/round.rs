//! Iterative deepening: rounds that each look for a solution two steps longer than the last did.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Tables;
use super::expander::{BATCH, Expander, Pace};
use super::motion::Motion;
use super::node::Node;
use crate::Stop;
use crate::fifteen::{Board, Solution};

/// Roughly how many times more boards a thorough round visits than the one before.
const GROWTH: usize = 6;
/// A round is cut into a share for about so many boards that it is expected to visit.
const BOARDS_A_SHARE: usize = 1 << 13;
const MOST_SHARES: usize = 1 << 13;

/// The search for a solution of one length, all shorter ones having been ruled out.
pub struct Round<'a> {
    motion: &'a Motion<'a>,
    stop: Stop<'a>,
    length: u8,
    pace: Pace,
    expected_boards: usize,
    shares: Vec<Node>,
    shares_taken: AtomicUsize,
    boards: AtomicUsize,
    goal: OnceLock<Node>,
}

impl Tables {
    /// A shortest solution; `None` if there is none, the tables are for another size, or `stop` said so.
    ///
    /// `run` must call [`Round::work`] on each round, from as many threads at once as it likes.
    pub fn solve(
        &self,
        board: &Board,
        stop: Stop,
        mut run: impl FnMut(&Round),
    ) -> Option<Solution> {
        if board.size().upright() != self.links.size || !board.is_solvable() {
            return None;
        }
        // Tables are made for upright boards, on which a step passes few cells in reading order.
        let turned = board.size() != self.links.size;
        let mut board = if turned {
            board.turned()
        } else {
            board.clone()
        };
        let motion = Motion::new(self);
        let (mut moves, mut length) = (Vec::new(), 0);
        // A node remembers only the start of its path. The rest, being short, is quickly found again.
        while !board.is_solved() {
            let root = Node::root(self, &board).with_at_least(length - moves.len());
            let (goal, steps) = match moves.len() {
                0 => deepen(&motion, root, stop, &mut run)?,
                _ => deepen(&motion, root, stop, |round| round.work())?,
            };
            length = moves.len() + steps;
            for direction in goal.opening(steps) {
                board.step(direction)?;
                moves.push(if turned {
                    direction.turned()
                } else {
                    direction
                });
            }
        }
        Some(Solution {
            moves,
            optimal: true,
        })
    }
}

/// Runs ever longer rounds, and gives the goal's node and the steps that led to it.
fn deepen(
    motion: &Motion,
    mut root: Node,
    stop: Stop,
    mut run: impl FnMut(&Round),
) -> Option<(Node, usize)> {
    let mut boards_before = 0;
    loop {
        for (pace, growth) in [(Pace::Hasty, 1), (Pace::Thorough, GROWTH)] {
            let round = Round::new(
                motion,
                root,
                pace,
                growth.saturating_mul(boards_before),
                stop,
            );
            run(&round);
            if let Some(&goal) = round.goal.get() {
                return Some((goal, round.length()));
            } else if stop() {
                return None;
            } else if pace == Pace::Thorough {
                boards_before = round.boards();
            }
        }
        root = root.with_at_least(usize::from(root.left) + 1);
    }
}

impl<'a> Round<'a> {
    fn new(
        motion: &'a Motion,
        root: Node,
        pace: Pace,
        expected_boards: usize,
        stop: Stop<'a>,
    ) -> Self {
        let mut round = Self {
            motion,
            stop,
            length: root.left,
            pace,
            expected_boards,
            shares: Vec::new(),
            shares_taken: AtomicUsize::new(0),
            boards: AtomicUsize::new(0),
            goal: OnceLock::new(),
        };
        let wanted = (expected_boards / BOARDS_A_SHARE).min(MOST_SHARES);
        let mut expander = Expander::new(motion, round.length, pace, 2 * wanted);
        let mut shares = vec![root];
        while (1..wanted).contains(&shares.len()) {
            for batch in std::mem::take(&mut shares).chunks(BATCH) {
                shares.extend_from_slice(round.unless_solved(expander.expand(batch)));
            }
        }
        round.shares = shares;
        round
    }

    /// The length of the solutions sought.
    pub fn length(&self) -> usize {
        self.length.into()
    }

    /// How many threads could be kept busy.
    pub fn shares(&self) -> usize {
        self.shares.len()
    }

    /// How many boards have been visited.
    pub fn boards(&self) -> usize {
        self.boards.load(Relaxed)
    }

    /// Takes share after share and searches it, until none is left or someone has found the goal.
    pub fn work(&self) {
        let mut expander = Expander::new(
            self.motion,
            self.length,
            self.pace,
            self.expected_boards / 4,
        );
        let (mut stack, mut boards) = (Vec::new(), 0);
        while self.goal.get().is_none() && !(self.stop)() {
            if stack.len() < BATCH / 4 {
                stack.extend(self.shares.get(self.shares_taken.fetch_add(1, Relaxed)));
            }
            if stack.is_empty() {
                break;
            }
            let start = stack.len().saturating_sub(BATCH);
            boards += stack.len() - start;
            let children = self.unless_solved(expander.expand(&stack[start..]));
            stack.truncate(start);
            stack.extend_from_slice(children);
        }
        self.boards.fetch_add(boards, Relaxed);
    }

    /// Notes the goal if it is among some nodes, and otherwise hands them back.
    fn unless_solved<'n>(&self, nodes: &'n [Node]) -> &'n [Node] {
        let Some(goal) = nodes.iter().find(|node| node.left == 0) else {
            return nodes;
        };
        self.goal.get_or_init(|| *goal);
        &[]
    }
}
