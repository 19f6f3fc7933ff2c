//! Work that must not hold up a frame: searches, and reading files.

use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, JoinHandle};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, WinitUserEvent};
use rules::Stop;

use crate::platform::file_path::FilePath;
use crate::platform::search::{Search, Worker};

/// Searches recurse once a move, and a level may have thousands.
const STACK_BYTES: usize = 32 << 20;

/// Starts jobs, and wakes the sleeping event loop when there is news of one.
#[derive(Resource, Clone)]
pub struct Jobs {
    cache: FilePath,
    /// Stays empty when there is no window, as in tests.
    pub(super) event_loop: Arc<OnceLock<EventLoopProxy<WinitUserEvent>>>,
    news: Arc<AtomicBool>,
    running: Arc<AtomicUsize>,
}

impl Jobs {
    pub fn new(cache: FilePath) -> Self {
        Self {
            cache,
            event_loop: Arc::default(),
            news: Arc::default(),
            running: Arc::default(),
        }
    }

    /// Says, from any thread, that there is something new for the systems to pick up.
    pub fn wake(&self) {
        self.news.store(true, SeqCst);
        self.run_one_frame();
    }

    pub(super) fn run_one_frame(&self) {
        if let Some(event_loop) = self.event_loop.get() {
            // This fails only once the window has closed.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }

    pub fn take_news(&self) -> bool {
        self.news.swap(false, SeqCst)
    }

    pub fn are_running(&self) -> bool {
        self.running.load(SeqCst) > 0 || self.news.load(SeqCst)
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
    pub fn replace<T: Send + 'static>(
        &self,
        slot: &mut Option<Job<T>>,
        work: impl FnOnce(Stop) -> T + Send + 'static,
    ) {
        let earlier = slot.take().and_then(|mut job| job.thread.take());
        *slot = Some(self.spawn(move |stop| {
            earlier.map(JoinHandle::join);
            work(stop)
        }));
    }

    /// Each job has a thread of its own. Bevy's pools may have a single one, on which a long
    /// search would keep every other job waiting.
    fn start<T: Send + 'static>(&self, work: impl FnOnce(&Worker) -> T + Send + 'static) -> Job<T> {
        let state = Arc::new(JobState {
            answer: Mutex::new(None),
            percent: AtomicU8::new(0),
            is_cancelled: AtomicBool::new(false),
        });
        let (jobs, theirs) = (self.clone(), state.clone());
        self.running.fetch_add(1, SeqCst);
        let run = move || {
            let answer = work(&Worker {
                stop: &|| theirs.is_cancelled.load(SeqCst),
                progress: &|percent| {
                    if theirs.percent.swap(percent, SeqCst) != percent {
                        jobs.wake();
                    }
                },
                cache: &jobs.cache,
            });
            if let Ok(mut place) = theirs.answer.lock() {
                *place = Some(answer);
            }
            jobs.wake();
            jobs.running.fetch_sub(1, SeqCst);
        };
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(run);
        let thread = thread.inspect_err(|error| {
            self.running.fetch_sub(1, SeqCst);
            error!("cannot start a thread: {error}");
        });
        Job {
            state,
            thread: thread.ok(),
        }
    }
}

/// Dropping a job cancels it, so an answer for a position that has passed is never seen.
pub struct Job<T> {
    state: Arc<JobState<T>>,
    thread: Option<JoinHandle<()>>,
}

struct JobState<T> {
    answer: Mutex<Option<T>>,
    percent: AtomicU8,
    is_cancelled: AtomicBool,
}

impl<T> Job<T> {
    /// The answer, once, when it is there.
    pub fn take(&self) -> Option<T> {
        self.state.answer.lock().ok()?.take()
    }

    /// Empties `slot` and gives the answer, if the job in it has finished.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.take()?;
        *slot = None;
        Some(answer)
    }

    /// How far the job is, if it has said so.
    pub fn percent(&self) -> Option<u8> {
        Some(self.state.percent.load(SeqCst)).filter(|&percent| percent > 0)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.state.is_cancelled.store(true, SeqCst);
    }
}
