//! What the solvers answer.

use serde::{Deserialize, Serialize};

use super::Direction;

/// Steps that solve a board. [`Slide::group`](super::Slide::group) turns them into moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub moves: Vec<Direction>,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
}
