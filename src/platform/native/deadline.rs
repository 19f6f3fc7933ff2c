//! The clock, for a search that may take only so long.

use std::time::{Duration, Instant};

/// Tells whether this much time has passed since the call.
pub fn deadline(patience: Duration) -> impl Fn() -> bool + Sync {
    let started = Instant::now();
    move || started.elapsed() > patience
}
