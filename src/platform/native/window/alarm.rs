//! Has the sleeping event loop run a frame after a while.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::jobs::Jobs;

pub struct Alarm(Sender<Option<Duration>>);

impl Alarm {
    pub fn new(jobs: Jobs) -> Self {
        let (sender, settings) = mpsc::channel();
        thread::spawn(move || {
            let mut wait = None;
            loop {
                wait = match settings.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                    Ok(next) => next,
                    Err(RecvTimeoutError::Timeout) => {
                        jobs.run_one_frame();
                        None
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    /// Replaces whatever was set before.
    pub fn set(&self, wait: Option<Duration>) {
        // The thread outlives this sender, so sending cannot fail.
        let _ = self.0.send(wait);
    }
}
