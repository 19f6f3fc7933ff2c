//! Where a player's files live, and the one way to write them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

/// The folder for settings, saves, statistics, levels and packs. It may not exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    root: PathBuf,
    cache: PathBuf,
}

impl Home {
    /// The folder that `TEAHOUSE_HOME` names, or else the platform's own.
    pub fn locate() -> Self {
        if let Some(root) = env::var_os("TEAHOUSE_HOME").filter(|root| !root.is_empty()) {
            return Self::at(root);
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(platform) => Self {
                root: platform.data_dir().join("teahouse"),
                cache: platform.cache_dir().join("teahouse"),
            },
            Err(_) => Self::at(".teahouse"),
        }
    }

    pub fn at(root: impl Into<PathBuf>) -> Self {
        let root = root.into();
        let root = std::path::absolute(&root).unwrap_or(root);
        Self {
            cache: root.join("cache"),
            root,
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// For files that can be made again.
    pub fn cache(&self) -> &Path {
        &self.cache
    }

    pub fn levels(&self) -> PathBuf {
        self.root.join("levels")
    }

    pub fn packs(&self) -> PathBuf {
        self.root.join("packs")
    }
}

/// Replaces a file so that a crash leaves the old content or the new, never a mixture.
/// Missing folders are made.
pub fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    write_parts_atomically(path, &[content])
}

/// [`write_atomically`] for content that is too large to join in memory first.
pub(super) fn write_parts_atomically(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    for part in parts {
        file.write_all(part)?;
    }
    file.commit()
}
