//! One stored file and its last good copy, looked at without changing either.

use std::path::{Path, PathBuf};

use crate::files::reader::{Unreadable, read_bytes};
use crate::files::untrusted::contain_panic;
use rules::msg;
use rules::{Explain, Message};

/// Far above anything that is written: about a million finished games.
const MAX_FILE_BYTES: u64 = 256 << 20;

/// Why a file's content cannot be used.
#[derive(Debug)]
pub(super) enum Flaw {
    Damaged,
    /// Damaged by a mistake that whoever edited the file can be shown.
    Mistaken(Message),
    Newer,
}

pub(super) struct Slot<T> {
    /// The path inside the home, with `/` between its parts.
    pub name: String,
    pub decode: fn(&Path, &[u8]) -> Result<T, Flaw>,
    /// Makes a sound file of what is left of a damaged one and of its damaged copy.
    pub salvage: fn(&[u8], &[u8]) -> Option<Vec<u8>>,
}

/// What lies at a path.
pub(super) enum Content<T> {
    Missing,
    Good {
        value: T,
        bytes: Vec<u8>,
    },
    Damaged {
        bytes: Vec<u8>,
        why: Option<Message>,
    },
    Newer,
    Unreadable(Unreadable),
}

/// The file that stands for a slot at present, and what it holds.
pub(super) struct Found<T> {
    pub path: PathBuf,
    pub copy: PathBuf,
    pub content: Content<T>,
    /// Set when the slot's own file is from a newer version, so that this one stands in for it.
    pub beside: Option<PathBuf>,
}

impl<T> Slot<T> {
    pub fn new(name: String, decode: fn(&Path, &[u8]) -> Result<T, Flaw>) -> Self {
        Self {
            name,
            decode,
            salvage: |_, _| None,
        }
    }

    pub fn find(&self, root: &Path) -> Found<T> {
        let at = |name: &Path, beside| {
            let path = root.join(name);
            Found {
                content: self.read(&path),
                copy: root.join("backup").join(name),
                path,
                beside,
            }
        };
        let name: PathBuf = self.name.split('/').collect();
        let own = at(&name, None);
        let newer = match own.content {
            Content::Damaged { .. } => matches!(self.read(&own.copy), Content::Newer),
            ref content => matches!(content, Content::Newer),
        };
        if !newer {
            return own;
        }
        let extension = name.extension().unwrap_or_default();
        let stand_in = name.with_extension("v1").with_added_extension(extension);
        at(&stand_in, Some(own.path))
    }

    pub fn read(&self, path: &Path) -> Content<T> {
        // Were the rules to panic on a stored move, the window could never open again.
        let decode = |bytes: &[u8]| {
            contain_panic(|| (self.decode)(path, bytes)).unwrap_or(Err(Flaw::Damaged))
        };
        match read_bytes(path, MAX_FILE_BYTES) {
            Ok(bytes) => match decode(&bytes) {
                Ok(value) => Content::Good { value, bytes },
                Err(Flaw::Damaged) => Content::Damaged { bytes, why: None },
                Err(Flaw::Mistaken(why)) => Content::Damaged {
                    bytes,
                    why: Some(why),
                },
                Err(Flaw::Newer) => Content::Newer,
            },
            Err(Unreadable::Missing) => Content::Missing,
            Err(Unreadable::TooLarge { .. }) => Content::Damaged {
                bytes: Vec::new(),
                why: None,
            },
            Err(why) => Content::Unreadable(why),
        }
    }

    /// The best value there is, and what is wrong with the file if that is not simply its content.
    pub fn best(&self, found: Found<T>) -> (Option<T>, Option<Message>) {
        let file = found.path.display().to_string();
        let trouble = match found.content {
            Content::Good { value, .. } => return (Some(value), None),
            Content::Missing => return (None, None),
            Content::Newer => return (None, Some(newer(&found.path))),
            Content::Damaged { .. } => msg!("store-damaged", file = file),
            Content::Unreadable(error) => {
                msg!("store-unreadable", file = file, cause = error.explain())
            }
        };
        match self.read(&found.copy) {
            Content::Good { value, .. } => (Some(value), Some(trouble)),
            _ => (None, Some(trouble)),
        }
    }
}

pub(super) fn newer(path: &Path) -> Message {
    msg!("store-newer", file = path.display().to_string())
}
