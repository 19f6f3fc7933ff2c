//! Runs the window, and explains one that cannot open.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use rules::{Message, msg};

use super::graphics::NoGraphics;
use crate::platform::window::WindowStands;

/// Runs the game until its window closes.
pub fn run_window(build: impl FnOnce() -> App) -> Result<(), Message> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    keep_the_heap_small();
    // The engine reports a missing display by panicking. Until the window stands, a panic
    // is therefore kept quiet, and put into plain words below.
    let cause = Arc::new(OnceLock::new());
    let (usual_hook, noted) = (panic::take_hook(), cause.clone());
    panic::set_hook(Box::new(move |info| {
        noted.get_or_init(|| info.payload_as_str().unwrap_or_default().to_owned());
    }));
    let explain = || explain_failure(cause.get().map_or("", String::as_str));
    let mut app = panic::catch_unwind(AssertUnwindSafe(build)).map_err(|_| explain())?;
    if app.world().contains_resource::<NoGraphics>() {
        return Err(msg!("window-no-driver"));
    }
    let mut usual_hook = Some(usual_hook);
    app.add_observer(move |_: On<WindowStands>| {
        if let Some(hook) = usual_hook.take() {
            panic::set_hook(hook);
        }
    });
    match panic::catch_unwind(AssertUnwindSafe(|| app.run())) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(code)) if code.get() == INTERRUPTED => Ok(()),
        Err(_) if cause.get().is_some() => Err(explain()),
        _ => Err(msg!("window-crashed")),
    }
}

/// Left alone, glibc gives each thread a heap of its own, and keeps the room that decoded
/// pictures once took. That comes to about 20 MiB. Room for a card is worth keeping, since
/// asking the system for each one slows the start.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn keep_the_heap_small() {
    // SAFETY: these only set three of the allocator's limits, to values that it documents.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 640 << 10);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}

/// The status with which the engine ends after Ctrl+C in the terminal.
const INTERRUPTED: u8 = 130;

fn explain_failure(cause: &str) -> Message {
    let cause = cause.lines().next().unwrap_or_default();
    if cause.contains("event loop") {
        msg!("window-no-display")
    } else {
        msg!("window-cannot-open", cause = cause)
    }
}
