//! How a solve is recorded.

use rules::fifteen::{Fifteen, Size};
use serde::{Deserialize, Serialize};

use crate::files::store::{Points, Recorded};

/// Solves whose times can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Discipline {
    pub size: Size,
    /// It did not start from a full scramble, and may have been one move from solved.
    pub is_set: bool,
    /// It had a picture from its first move to its last.
    pub has_picture: bool,
}

impl Recorded for Fifteen {
    type Category = Discipline;

    /// A solve that is dropped is a DNF.
    fn forfeit(&self) -> Option<Points> {
        Some(Points::default())
    }
}
