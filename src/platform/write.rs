//! What a `Writer` is given, and what it reports.

/// Something to be written.
pub struct Write {
    /// Names what is written. A later write with the same key makes an earlier one needless.
    pub key: u64,
    /// Whether it holds a player's work, which would be lost without it.
    pub is_work: bool,
    /// Says whether it succeeded.
    pub attempt: Box<dyn Fn() -> bool + Send>,
}

/// How far behind the storage is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unwritten {
    Nothing,
    Trifles,
    Work,
}
