//! Hears from the system when a file, or anything in a folder, is written.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use super::jobs::Jobs;
use crate::platform::file_path::FilePath;

pub struct Watcher {
    touched: Arc<AtomicBool>,
    _system: RecommendedWatcher,
}

impl Watcher {
    /// `None` where the system cannot watch that place.
    pub fn new(file: &FilePath, jobs: &Jobs) -> Option<Self> {
        let target = file.resolved();
        // Saving often replaces a file, and a watch on the old one would hear nothing more.
        let (folder, depth) = if target.is_folder() {
            (target.clone(), RecursiveMode::Recursive)
        } else {
            (target.parent(), RecursiveMode::NonRecursive)
        };
        let touched = Arc::new(AtomicBool::new(false));
        let (flag, jobs) = (touched.clone(), jobs.clone());
        let hear = move |event: notify::Result<notify::Event>| {
            if let Ok(event) = event
                && !event.kind.is_access()
                && (event.paths.iter()).any(|path| path.starts_with(target.key()))
            {
                flag.store(true, Ordering::SeqCst);
                jobs.wake();
            }
        };
        let mut system = notify::recommended_watcher(hear).ok()?;
        system.watch(folder.key(), depth).ok()?;
        Some(Self {
            touched,
            _system: system,
        })
    }

    /// Whether there was a write since the last call.
    pub fn was_touched(&self) -> bool {
        self.touched.swap(false, Ordering::SeqCst)
    }
}
