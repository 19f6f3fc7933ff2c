//! Reads files within a limit, and finds them as Windows would.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::msg;
use crate::rules::{Explain, Message};

/// Why a file's bytes could not be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Missing,
    Folder,
    /// A pipe, socket or device, which might never end.
    Special,
    TooLarge {
        limit: u64,
    },
    Failed(String),
}

impl Explain for Unreadable {
    fn explain(&self) -> Message {
        match self {
            Self::Missing => msg!("reader-missing-file"),
            Self::Folder => msg!("reader-folder"),
            Self::Special => msg!("reader-special-file"),
            Self::TooLarge { limit } => msg!("reader-too-large", limit = limit.div_ceil(1 << 20)),
            Self::Failed(cause) => msg!("reader-cannot-read", cause = cause.as_str()),
        }
    }
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Failed(error.to_string()),
        }
    }
}

/// The content of an ordinary file of at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Unreadable> {
    // Asked before opening, since opening a pipe waits for its writer.
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(Unreadable::Folder);
    }
    if !metadata.is_file() {
        return Err(Unreadable::Special);
    }
    if metadata.len() > limit {
        return Err(Unreadable::TooLarge { limit });
    }
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(limit.saturating_add(1));
    if file.read_to_end(&mut bytes)? as u64 > limit {
        return Err(Unreadable::TooLarge { limit });
    }
    Ok(bytes)
}

/// A written path as `folder/file`, or `None` if it is absolute or climbs out of its folder.
pub fn inner_path(written: &str) -> Option<String> {
    if written.starts_with(['/', '\\']) || written.contains(':') {
        return None;
    }
    let mut kept = Vec::new();
    for step in steps(written) {
        match step {
            ".." => drop(kept.pop()?),
            _ => kept.push(step),
        }
    }
    Some(kept.join("/"))
}

/// What a relative path names below `folder`, whatever its slashes and letter case.
/// It follows `..` and links: where the path must stay inside, see [`inner_path`].
pub fn find_path(folder: &Path, written: &str) -> Option<PathBuf> {
    steps(written).try_fold(folder.to_owned(), |folder, step| {
        let exact = folder.join(step);
        if exact.symlink_metadata().is_ok() {
            return Some(exact);
        }
        let wanted = step.to_lowercase();
        // A bare file name's folder is the empty path, which cannot be listed.
        (fs::read_dir(folder.join(".")).ok()?.flatten())
            .map(|entry| entry.file_name())
            .filter(|name| name.to_string_lossy().to_lowercase() == wanted)
            .min()
            .map(|name| folder.join(name))
    })
}

fn steps(written: &str) -> impl Iterator<Item = &str> {
    (written.split(['/', '\\'])).filter(|step| !matches!(*step, "" | "."))
}
