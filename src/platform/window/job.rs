//! The two ends of a piece of work that must not hold up a frame.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use super::waker::Waker;
use crate::platform::shared::locked;

/// Dropping a job cancels it, so an answer for a position that has passed is never seen.
pub struct Job<T>(Arc<State<T>>);

/// The end that whoever does the work holds.
pub struct Reply<T>(Arc<State<T>>, Waker);

struct State<T> {
    answer: Mutex<Option<T>>,
    percent: AtomicU8,
    is_cancelled: AtomicBool,
}

pub fn job<T>(waker: &Waker) -> (Job<T>, Reply<T>) {
    let state = Arc::new(State {
        answer: Mutex::new(None),
        percent: AtomicU8::new(0),
        is_cancelled: AtomicBool::new(false),
    });
    (Job(state.clone()), Reply(state, waker.clone()))
}

impl<T> Job<T> {
    /// The answer, once, when it is there.
    pub fn take(&self) -> Option<T> {
        locked(&self.0.answer).take()
    }

    /// Empties `slot` and gives the answer, if the job in it has finished.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.take()?;
        *slot = None;
        Some(answer)
    }

    /// How far the job is, if it has said so.
    pub fn percent(&self) -> Option<u8> {
        Some(self.0.percent.load(SeqCst)).filter(|&percent| percent > 0)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.0.is_cancelled.store(true, SeqCst);
    }
}

impl<T> Reply<T> {
    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(SeqCst)
    }

    pub fn progress(&self, percent: u8) {
        if self.0.percent.swap(percent, SeqCst) != percent {
            self.1.wake();
        }
    }

    pub fn answer(&self, answer: T) {
        *locked(&self.0.answer) = Some(answer);
        self.1.wake();
    }
}
