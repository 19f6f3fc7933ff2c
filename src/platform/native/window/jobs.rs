//! Does jobs on threads: searches, and reading files.

use std::collections::HashMap;
use std::panic::Location;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;

use bevy::prelude::*;
use rules::Stop;

use crate::platform::file_path::FilePath;
use crate::platform::search::{Search, Worker};
use crate::platform::shared::locked;
use crate::platform::window::Waker;
use crate::platform::window::job::{Job, job};

/// Searches recurse once a move, and a level may have thousands.
const STACK_BYTES: usize = 32 << 20;

/// Starts jobs, and wakes the sleeping event loop when there is news of one.
#[derive(Resource, Clone, Deref)]
pub struct Jobs {
    #[deref]
    waker: Waker,
    cache: FilePath,
    running: Arc<AtomicUsize>,
    /// One for each place in the code that calls [`Jobs::replace`].
    turns: Arc<Mutex<HashMap<Location<'static>, Arc<Mutex<()>>>>>,
}

impl Jobs {
    pub fn new(cache: FilePath) -> Self {
        Self {
            waker: default(),
            cache,
            running: default(),
            turns: default(),
        }
    }

    pub fn are_running(&self) -> bool {
        self.running.load(SeqCst) > 0 || self.has_news()
    }

    pub fn search<S: Search>(&self, request: S) -> Job<S::Answer> {
        self.start(move |worker| request.run(worker))
    }

    /// For work on stored files, which stays where the storage is.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(Stop) -> T + Send + 'static,
    ) -> Job<T> {
        self.start(move |worker| work(worker.stop))
    }

    /// Cancels the job in `slot`, and begins the new one only when that has ended, so that the
    /// memory of heavy jobs does not add up.
    #[track_caller]
    pub fn replace<T: Send + 'static>(
        &self,
        slot: &mut Option<Job<T>>,
        work: impl FnOnce(Stop) -> T + Send + 'static,
    ) {
        *slot = None;
        let turn = Arc::clone(locked(&self.turns).entry(*Location::caller()).or_default());
        *slot = Some(self.spawn(move |stop| {
            let _turn = locked(&turn);
            work(stop)
        }));
    }

    /// For jobs that read this folder of the assets. A desktop has them all.
    pub fn needing(&self, _folder: String) -> Self {
        self.clone()
    }

    /// Each job has a thread of its own. Bevy's pools may have a single one, on which a long
    /// search would keep every other job waiting.
    fn start<T: Send + 'static>(&self, work: impl FnOnce(&Worker) -> T + Send + 'static) -> Job<T> {
        let ((job, reply), jobs) = (job(self), self.clone());
        self.running.fetch_add(1, SeqCst);
        let run = move || {
            reply.answer(work(&Worker {
                stop: &|| reply.is_cancelled(),
                progress: &|percent| reply.progress(percent),
                cache: &jobs.cache,
            }));
            jobs.running.fetch_sub(1, SeqCst);
        };
        if let Err(error) = thread::Builder::new().stack_size(STACK_BYTES).spawn(run) {
            self.running.fetch_sub(1, SeqCst);
            error!("cannot start a thread: {error}");
        }
        job
    }
}
