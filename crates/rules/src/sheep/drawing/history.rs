//! Undo and redo without limit, by keeping every state.

use std::mem;

#[derive(Debug, Default)]
pub(super) struct UndoStack<T> {
    past: Vec<T>,
    future: Vec<T>,
}

impl<T: PartialEq> UndoStack<T> {
    /// Notes the step from `before` to `now`, unless it changed nothing.
    pub fn record(&mut self, before: T, now: &T) {
        if before != *now {
            self.past.push(before);
            self.future.clear();
        }
    }

    pub fn undo(&mut self, now: &mut T) {
        (self.future).extend(self.past.pop().map(|state| mem::replace(now, state)));
    }

    pub fn redo(&mut self, now: &mut T) {
        (self.past).extend(self.future.pop().map(|state| mem::replace(now, state)));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
