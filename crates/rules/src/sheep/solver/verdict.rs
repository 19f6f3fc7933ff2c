//! What the solver answers.

use serde::{Deserialize, Serialize};

/// Whether a position can be won without props.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// By these picks.
    Winnable(Vec<usize>),
    /// Proved.
    Unwinnable,
    /// The budget ran out, or the search was stopped.
    Unknown,
}
