//! Values that threads share.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic on another thread is no reason to give up the value, or this thread.
pub fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
