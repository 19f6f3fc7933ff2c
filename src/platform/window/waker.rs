//! Wakes the sleeping event loop when there is news.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use bevy::winit::{EventLoopProxy, WinitUserEvent};

#[derive(Clone, Default)]
pub struct Waker {
    /// Stays empty when there is no window, as in tests.
    pub(super) event_loop: Arc<OnceLock<EventLoopProxy<WinitUserEvent>>>,
    news: Arc<AtomicBool>,
}

impl Waker {
    /// Says, from any thread, that there is something new for the systems to pick up.
    pub fn wake(&self) {
        self.news.store(true, SeqCst);
        self.run_one_frame();
    }

    pub fn run_one_frame(&self) {
        if let Some(event_loop) = self.event_loop.get() {
            // This fails only once the window has closed.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }

    pub fn has_news(&self) -> bool {
        self.news.load(SeqCst)
    }

    pub fn take_news(&self) -> bool {
        self.news.swap(false, SeqCst)
    }
}
