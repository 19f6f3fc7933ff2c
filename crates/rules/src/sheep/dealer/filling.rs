//! What each way of dealing comes up with.

/// A kind for every tile of a puzzle, and an order of picks that wins with them.
#[derive(Clone)]
pub(super) struct Filling {
    pub kinds: Vec<u8>,
    pub order: Vec<usize>,
}
