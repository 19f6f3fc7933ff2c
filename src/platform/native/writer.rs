//! The thread that writes, so that a move never waits for a disk.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::platform::shared::locked;
use crate::platform::write::{Unwritten, Write};

/// Does writes one after the other. One that fails is tried again before each later one.
/// The thread finishes its work when this is dropped.
pub struct Writer(Arc<Shared>);

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    failed: Vec<Write>,
    waiting: VecDeque<Write>,
    is_writing: bool,
    is_closed: bool,
}

impl Default for Writer {
    fn default() -> Self {
        let shared = Arc::<Shared>::default();
        let theirs = shared.clone();
        thread::spawn(move || theirs.work());
        Self(shared)
    }
}

impl Writer {
    pub fn queue(&self, write: Write) {
        let mut queue = self.0.retry();
        queue.waiting.retain(|earlier| earlier.key != write.key);
        queue.waiting.push_back(write);
    }

    /// Waits until every write has been tried, those that had failed included.
    pub fn flush(&self) -> Unwritten {
        let is_busy = |queue: &mut Queue| queue.is_writing || !queue.waiting.is_empty();
        let idle = self.0.changed.wait_while(self.0.retry(), is_busy);
        let queue = idle.unwrap_or_else(PoisonError::into_inner);
        match queue.failed.iter().map(|write| write.is_work).max() {
            None => Unwritten::Nothing,
            Some(false) => Unwritten::Trifles,
            Some(true) => Unwritten::Work,
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
        locked(&self.0.queue).is_closed = true;
        self.0.changed.notify_all();
    }
}

impl Shared {
    /// The queue, with the failed writes back at its head.
    fn retry(&self) -> MutexGuard<'_, Queue> {
        let mut queue = locked(&self.queue);
        while let Some(write) = queue.failed.pop() {
            queue.waiting.push_front(write);
        }
        self.changed.notify_all();
        queue
    }

    fn work(&self) {
        while let Some(write) = self.next() {
            // Were a panic to end this thread, quitting would wait for it for ever.
            let has_failed = !catch_unwind(AssertUnwindSafe(&write.attempt)).unwrap_or(false);
            let mut queue = locked(&self.queue);
            if has_failed && queue.waiting.iter().all(|later| later.key != write.key) {
                queue.failed.push(write);
            }
            queue.is_writing = false;
            self.changed.notify_all();
        }
    }

    fn next(&self) -> Option<Write> {
        let is_idle = |queue: &mut Queue| queue.waiting.is_empty() && !queue.is_closed;
        let woken = self.changed.wait_while(locked(&self.queue), is_idle);
        let mut queue = woken.unwrap_or_else(PoisonError::into_inner);
        queue.is_writing = !queue.waiting.is_empty();
        queue.waiting.pop_front()
    }
}
