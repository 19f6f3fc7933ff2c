//! The clock, cores and memory that a search gets: one thread, in a Web Worker.

use std::ops::DerefMut;
use std::time::Duration;

use bevy::platform::time::Instant;

/// Tells whether this much time has passed since the call.
pub fn deadline(patience: Duration) -> impl Fn() -> bool + Sync {
    let started = Instant::now();
    move || started.elapsed() > patience
}

pub fn cores() -> usize {
    1
}

pub fn in_parallel(_threads: usize, work: &(dyn Fn() + Sync)) {
    work();
}

pub fn large_block(length: usize) -> Box<dyn DerefMut<Target = [u8]> + Send + Sync> {
    Box::new(vec![0; length])
}
