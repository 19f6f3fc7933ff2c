//! Where a player's files live.

use std::io;

use crate::platform::{self, FilePath, Lock};

/// The folder for settings, saves, statistics, levels and packs. It may not exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    pub root: FilePath,
    /// For files that can be made again.
    pub cache: FilePath,
}

impl Home {
    /// The folder that `TEAHOUSE_HOME` names, or else the platform's own.
    pub fn locate() -> Self {
        let (root, cache) = platform::home_and_cache();
        Self { root, cache }
    }

    pub fn at(root: FilePath) -> Self {
        let cache = root.join("cache");
        Self { root, cache }
    }

    pub fn levels(&self) -> FilePath {
        self.root.join("levels")
    }

    pub fn packs(&self) -> FilePath {
        self.root.join("packs")
    }

    /// Keeps every other Teahouse process from changing the home meanwhile.
    pub fn lock(&self) -> io::Result<Lock> {
        self.root.join("store.lock").lock()
    }
}
