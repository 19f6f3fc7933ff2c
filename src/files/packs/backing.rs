//! Lists and reads a pack's files, whether built in, in a folder or in a zip, and nothing outside.

use std::path::{Path, PathBuf};

use rules::{Explain, Message, msg};

use super::bytes::Bytes;
use super::location::Location;
use super::names;
use super::zipped::{Zipped, is_zip};
use crate::files::images::MAX_FILE_BYTES;
use crate::platform::{ASSETS, FilePath, Unreadable};

pub(super) enum Backing {
    /// The path in the assets.
    BuiltIn(PathBuf),
    /// Free of links, so that it is a prefix of whatever lies inside.
    Folder(FilePath),
    Zip(Zipped),
}

/// A file or a folder of a [`Backing`]. The default is its root.
#[derive(Clone, Default)]
pub(super) struct Item {
    /// From the root. A folder's ends in a slash.
    pub path: String,
    /// The same path as it is stored, which need not be text.
    key: PathBuf,
}

impl Item {
    pub fn is_folder(&self) -> bool {
        self.path.ends_with('/')
    }

    pub fn name(&self) -> &str {
        self.path.split_terminator('/').next_back().unwrap_or("")
    }

    fn child(&self, stored: &Path, is_folder: bool) -> Self {
        let stored = stored.file_name().unwrap_or_default();
        let name = names::text(stored.as_encoded_bytes());
        Self {
            path: format!("{}{name}{}", self.path, if is_folder { "/" } else { "" }),
            key: self.key.join(stored),
        }
    }
}

impl Backing {
    pub fn open(location: &Location) -> Result<Self, Message> {
        match location {
            Location::BuiltIn(name) => Ok(Self::BuiltIn(Path::new("packs").join(name))),
            Location::Stored(path) if path.is_folder() => Ok(Self::Folder(path.resolved())),
            Location::Stored(path) if is_zip(path) => Zipped::open(path).map(Self::Zip),
            Location::Stored(path) => Err(match path.open() {
                Ok(_) | Err(Unreadable::Special) => msg!("packs-not-a-pack"),
                Err(why) => why.explain(),
            }),
        }
    }

    pub fn list(&self, folder: &Item) -> Result<Vec<Item>, Message> {
        Ok(match self {
            Self::BuiltIn(root) => (ASSETS.get_dir(root.join(&folder.key)).into_iter())
                .flat_map(|found| found.entries())
                .map(|entry| folder.child(entry.path(), entry.as_dir().is_some()))
                .collect(),
            Self::Folder(root) => (inside(root, folder)?.list())
                .map_err(|why| why.explain())?
                .iter()
                .map(|path| folder.child(path.key(), path.is_folder()))
                .collect(),
            Self::Zip(zip) => (zip.list(&folder.path).into_iter())
                .map(|name| Item {
                    path: format!("{}{name}", folder.path),
                    ..Item::default()
                })
                .collect(),
        })
    }

    pub fn read(&mut self, file: &Item) -> Result<Bytes, Message> {
        match self {
            Self::BuiltIn(root) => (ASSETS.get_file(root.join(&file.key)))
                .map(Bytes::from)
                .ok_or_else(|| msg!("packs-missing")),
            Self::Folder(root) => (inside(root, file)?.read(MAX_FILE_BYTES))
                .map(Bytes::from)
                .map_err(|why| why.explain()),
            Self::Zip(zip) => zip.read(&file.path, MAX_FILE_BYTES).map(Bytes::from),
        }
    }

    /// Whether the item's name may be in an old encoding, and so match nothing in `pack.ron`.
    pub fn is_unsure_of(&self, item: &Item) -> bool {
        matches!(self, Self::Zip(zip) if zip.has_old_names) || item.key.to_str().is_none()
    }
}

fn inside(root: &FilePath, item: &Item) -> Result<FilePath, Message> {
    let real = root.join(&item.key).resolved();
    match real.key().starts_with(root.key()) {
        true => Ok(real),
        false => Err(msg!("packs-link-outside")),
    }
}
