//! The one way to stored bytes.

use std::ffi::OsString;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use rules::{Explain, Message, msg};

/// Bytes by key. A key is written as a path, and a folder is the start that some keys share.
/// One that is only read leaves out the methods that change it.
pub trait Storage: Send + Sync {
    fn open(&self, key: &Path) -> Result<Box<dyn Readable>, Unreadable>;

    /// Stores the parts as one whole. A crash leaves the old content or the new, never a mixture.
    fn write(&self, _key: &Path, _parts: &[&[u8]]) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    /// The names directly inside a folder, in no order.
    fn list(&self, folder: &Path) -> Result<Vec<OsString>, Unreadable>;

    /// Removes a file, or a folder with all that is in it. That nothing is there is no error.
    fn remove(&self, _key: &Path) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    /// Moves a file or a whole folder in one step.
    fn rename(&self, _from: &Path, _to: &Path) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    fn kind(&self, key: &Path) -> Option<FileKind>;

    /// Keeps out every other holder of a lock with this key, in any process.
    fn lock(&self, _key: &Path) -> io::Result<Lock> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    /// Whether its files will be there at the next start. What a browser is handed is not.
    fn is_lasting(&self) -> bool {
        true
    }

    /// The one key that all keys of the same file lead to, where a storage has links.
    fn resolve(&self, key: &Path) -> PathBuf {
        key.to_owned()
    }

    /// Clears what killed writers left in a folder, where a storage has temporary files.
    fn tidy(&self, _folder: &Path) {}
}

pub trait Readable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Readable for T {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
}

/// Held until it is dropped, or until the process dies.
pub type Lock = Box<dyn Send>;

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
    /// By a storage that has rules of its own.
    Refused(Message),
}

impl Explain for Unreadable {
    fn explain(&self) -> Message {
        match self {
            Self::Missing => msg!("reader-missing-file"),
            Self::Folder => msg!("reader-folder"),
            Self::Special => msg!("reader-special-file"),
            Self::TooLarge { limit } => msg!("reader-too-large", limit = limit.div_ceil(1 << 20)),
            Self::Refused(why) => why.clone(),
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
