//! Makes each write in a turn of the storage, so that a move never waits for the database.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use super::storage::in_turn;
use crate::platform::shared::locked;
use crate::platform::write::{Unwritten, Write};

#[derive(Clone, Default)]
pub struct Writer(Arc<Mutex<VecDeque<Write>>>);

impl Writer {
    pub fn queue(&self, write: Write) {
        let (mut waiting, writer) = (locked(&self.0), self.clone());
        waiting.retain(|earlier| earlier.key != write.key);
        waiting.push_back(write);
        in_turn(move || _ = writer.attempt_next());
    }

    /// The page's copy of the files takes every write. What the database then refuses, the page
    /// itself reports and tries again.
    pub fn flush(&self) -> Unwritten {
        while self.attempt_next().is_some() {}
        Unwritten::Nothing
    }

    fn attempt_next(&self) -> Option<bool> {
        let write = locked(&self.0).pop_front()?;
        Some((write.attempt)())
    }
}
