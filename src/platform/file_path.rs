//! A file or a folder, wherever it is stored.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Read, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::storage::{FileKind, Lock, Readable, Storage, Unreadable};

/// A key together with its [`Storage`]: a name, and the way to its bytes.
#[derive(Clone)]
pub struct FilePath {
    storage: Arc<dyn Storage>,
    key: PathBuf,
}

impl FilePath {
    pub fn new(storage: Arc<dyn Storage>, key: impl Into<PathBuf>) -> Self {
        let key = key.into();
        Self { storage, key }
    }

    pub fn key(&self) -> &Path {
        &self.key
    }

    /// The last part of the key.
    pub fn name(&self) -> Cow<'_, str> {
        self.key.file_name().unwrap_or_default().to_string_lossy()
    }

    /// The name without its ending.
    pub fn stem(&self) -> Cow<'_, str> {
        self.key.file_stem().unwrap_or_default().to_string_lossy()
    }

    /// Another key of the same storage.
    pub fn with_key(&self, key: impl Into<PathBuf>) -> Self {
        Self::new(self.storage.clone(), key)
    }

    pub fn join(&self, inner: impl AsRef<Path>) -> Self {
        self.with_key(self.key.join(inner))
    }

    pub fn parent(&self) -> Self {
        self.with_key(self.key.parent().unwrap_or(&self.key))
    }

    /// The same file, by a key that has no links in it.
    pub fn resolved(&self) -> Self {
        self.with_key(self.storage.resolve(&self.key))
    }

    pub fn exists(&self) -> bool {
        self.storage.kind(&self.key).is_some()
    }

    pub fn is_lasting(&self) -> bool {
        self.storage.is_lasting()
    }

    pub fn is_folder(&self) -> bool {
        self.storage.kind(&self.key) == Some(FileKind::Folder)
    }

    pub fn open(&self) -> Result<Box<dyn Readable>, Unreadable> {
        self.storage.open(&self.key)
    }

    /// The whole content, if it has at most `limit` bytes.
    pub fn read(&self, limit: u64) -> Result<Vec<u8>, Unreadable> {
        let (mut file, mut bytes) = (self.open()?, Vec::new());
        if file.seek(SeekFrom::End(0))? <= limit {
            file.rewind()?;
            // It may have grown since.
            if file.take(limit.saturating_add(1)).read_to_end(&mut bytes)? as u64 <= limit {
                return Ok(bytes);
            }
        }
        Err(Unreadable::TooLarge { limit })
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.write_parts(&[bytes])
    }

    /// For content that is too large to join in memory first.
    pub fn write_parts(&self, parts: &[&[u8]]) -> io::Result<()> {
        self.storage.write(&self.key, parts)
    }

    /// What lies directly in this folder, by name.
    pub fn list(&self) -> Result<Vec<Self>, Unreadable> {
        let mut names = self.storage.list(&self.key)?;
        names.sort();
        Ok(names.into_iter().map(|name| self.join(name)).collect())
    }

    pub fn remove(&self) -> io::Result<()> {
        self.storage.remove(&self.key)
    }

    pub fn rename(&self, to: &Self) -> io::Result<()> {
        self.storage.rename(&self.key, &to.key)
    }

    pub fn lock(&self) -> io::Result<Lock> {
        self.storage.lock(&self.key)
    }

    pub fn tidy(&self) {
        self.storage.tidy(&self.key);
    }
}

impl PartialEq for FilePath {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for FilePath {}

impl fmt::Display for FilePath {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.key.display().fmt(formatter)
    }
}

impl fmt::Debug for FilePath {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.key.fmt(formatter)
    }
}
