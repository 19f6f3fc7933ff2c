//! Notices when a file or folder is edited while the game runs.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::frame::Awake;
use super::jobs::Jobs;

/// Editors save in several steps; the file is read once they have been quiet this long.
const QUIET: Duration = Duration::from_millis(200);

pub struct Watch {
    path: PathBuf,
    touched: Arc<AtomicBool>,
    quiet_at: Option<Duration>,
    _watcher: RecommendedWatcher,
}

impl Watch {
    /// `None` where the system cannot watch that place, which costs only the live reload.
    pub fn new(path: &Path, jobs: &Jobs) -> Option<Self> {
        let target = path.canonicalize().ok()?;
        // Saving often replaces a file, and a watch on the old one would hear nothing more.
        let (folder, depth) = if target.is_dir() {
            (target.clone(), RecursiveMode::Recursive)
        } else {
            (target.parent()?.to_owned(), RecursiveMode::NonRecursive)
        };
        let touched = Arc::new(AtomicBool::new(false));
        let (flag, jobs) = (touched.clone(), jobs.clone());
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                if let Ok(event) = event
                    && !event.kind.is_access()
                    && event.paths.iter().any(|path| path.starts_with(&target))
                {
                    flag.store(true, Ordering::SeqCst);
                    jobs.wake();
                }
            })
            .ok()?;
        watcher.watch(&folder, depth).ok()?;
        Some(Self {
            path: path.to_owned(),
            touched,
            quiet_at: None,
            _watcher: watcher,
        })
    }

    /// Points `slot` at `path`, keeping the watch that is there if it already does.
    pub fn aim(slot: &mut Option<Self>, path: Option<&Path>, jobs: &Jobs) {
        if slot.as_ref().map(|watch| watch.path.as_path()) != path {
            *slot = path.and_then(|path| Self::new(path, jobs));
        }
    }

    /// True once for each burst of edits.
    pub fn was_edited(&mut self, awake: &mut Awake, time: &Time<Real>) -> bool {
        if self.touched.swap(false, Ordering::SeqCst) {
            self.quiet_at = Some(time.elapsed() + QUIET);
        }
        self.quiet_at
            .take_if(|&mut at| awake.reached(at, time))
            .is_some()
    }
}
