//! Work that must not hold up a frame: searches, deals, and reading files.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use rules::Stop;

/// Searches recurse once a move, and a level may have thousands.
const STACK_BYTES: usize = 32 << 20;

/// Wakes the sleeping event loop from another thread.
#[derive(Resource, Clone)]
pub struct Waker {
    /// Absent when there is no window, as in tests.
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
    news: Arc<AtomicBool>,
    running: Arc<AtomicUsize>,
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let event_loop = world.get_resource::<EventLoopProxyWrapper>();
        Self {
            event_loop: event_loop.map(|proxy| (**proxy).clone()),
            news: Arc::default(),
            running: Arc::default(),
        }
    }
}

impl Waker {
    /// Says that there is something new for the systems to pick up.
    pub fn wake(&self) {
        self.news.store(true, Ordering::SeqCst);
        self.run_one_frame();
    }

    pub(super) fn run_one_frame(&self) {
        if let Some(event_loop) = &self.event_loop {
            // This fails only once the window has closed.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }

    pub(super) fn take_news(&self) -> bool {
        self.news.swap(false, Ordering::SeqCst)
    }

    pub fn has_running_jobs(&self) -> bool {
        self.running.load(Ordering::SeqCst) > 0 || self.news.load(Ordering::SeqCst)
    }

    /// Starts a job on a thread of its own. Bevy's pools may have a single thread, on which one
    /// long search would keep every other job waiting.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(Stop) -> T + Send + 'static,
    ) -> Job<T> {
        let job = Job {
            result: Arc::default(),
            cancelled: Arc::default(),
        };
        let (result, cancelled) = (job.result.clone(), job.cancelled.clone());
        let waker = self.clone();
        self.running.fetch_add(1, Ordering::SeqCst);
        let started = thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || {
                let value = work(&|| cancelled.load(Ordering::Relaxed));
                if let Ok(mut result) = result.lock() {
                    *result = Some(value);
                }
                waker.wake();
                waker.running.fetch_sub(1, Ordering::SeqCst);
            });
        if let Err(error) = started {
            self.running.fetch_sub(1, Ordering::SeqCst);
            error!("cannot start a thread: {error}");
        }
        job
    }
}

/// Dropping a job cancels it, so an answer for a position that has passed is never seen.
pub struct Job<T> {
    result: Arc<Mutex<Option<T>>>,
    cancelled: Arc<AtomicBool>,
}

impl<T> Job<T> {
    /// The result, once, when it is there.
    pub fn take(&self) -> Option<T> {
        self.result.lock().ok()?.take()
    }

    /// Empties `slot` and gives the result, if the job in it has finished.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.take()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
