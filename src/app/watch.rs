//! Notices when a file or folder is edited while the game runs.

use std::time::Duration;

use bevy::prelude::*;

use super::frame::Awake;
use crate::platform::{FilePath, Jobs, Watcher};

/// Editors save in several steps; the file is read once they have been quiet this long.
const QUIET: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Watch {
    file: Option<FilePath>,
    /// Absent where the system cannot watch that place, which costs only the live reload.
    watcher: Option<Watcher>,
    quiet_at: Option<Duration>,
}

impl Watch {
    pub fn aim(&mut self, file: Option<&FilePath>, jobs: &Jobs) {
        if self.file.as_ref() != file {
            *self = Self {
                file: file.cloned(),
                watcher: file.and_then(|file| Watcher::new(file, jobs)),
                quiet_at: None,
            };
        }
    }

    pub fn note_edit(&mut self, time: &Time<Real>) {
        self.quiet_at = Some(time.elapsed() + QUIET);
    }

    /// True once for each burst of edits.
    pub fn was_edited(&mut self, awake: &mut Awake, time: &Time<Real>) -> bool {
        if self.watcher.as_ref().is_some_and(Watcher::was_touched) {
            self.note_edit(time);
        }
        (self.quiet_at.take_if(|&mut at| awake.reached(at, time))).is_some()
    }
}
