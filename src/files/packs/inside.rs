//! A pack's files as a [`Storage`], so that its levels are read like any others, from a zip too.

use std::ffi::OsString;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::backing::Item;
use super::level_files::candidates;
use super::location::Location;
use super::names::is_in_levels;
use super::tree::Tree;
use crate::platform::{FileKind, FilePath, Readable, Storage, Unreadable, locked};

/// A key is the pack's own, followed by a path from its top.
struct Inside {
    pack: PathBuf,
    tree: Mutex<Tree>,
}

pub struct Candidate {
    pub file: FilePath,
    pub is_in_levels: bool,
}

/// The pack's top folder.
pub fn inside(location: &Location) -> Option<FilePath> {
    Some(top_of(location.file()?, Tree::open(location).ok()?))
}

/// The files that may be its levels.
pub fn level_candidates(location: &Location) -> Vec<Candidate> {
    let Some((pack, mut tree)) = location.file().zip(Tree::open(location).ok()) else {
        return Vec::new();
    };
    let (paths, top) = (candidates(&mut tree), top_of(pack, tree));
    let candidate = |path: &String| Candidate {
        file: top.join(path),
        is_in_levels: is_in_levels(path),
    };
    paths.iter().map(candidate).collect()
}

fn top_of(pack: &FilePath, tree: Tree) -> FilePath {
    let (pack, tree) = (pack.key().to_owned(), Mutex::new(tree));
    FilePath::new(
        Arc::new(Inside {
            pack: pack.clone(),
            tree,
        }),
        pack,
    )
}

impl Inside {
    fn find(&self, key: &Path) -> Result<Item, Unreadable> {
        let path = key
            .strip_prefix(&self.pack)
            .map_err(|_| Unreadable::Missing)?;
        match &*path.to_string_lossy() {
            "" => Ok(locked(&self.tree).top.clone()),
            path => locked(&self.tree)
                .find(path)
                .map_err(|_| Unreadable::Missing),
        }
    }
}

impl Storage for Inside {
    fn open(&self, key: &Path) -> Result<Box<dyn Readable>, Unreadable> {
        let file = self.find(key)?;
        let bytes = locked(&self.tree)
            .peek(&file)
            .map_err(Unreadable::Refused)?;
        Ok(Box::new(Cursor::new(bytes.to_vec())))
    }

    fn list(&self, folder: &Path) -> Result<Vec<OsString>, Unreadable> {
        let folder = self.find(folder)?;
        let items = locked(&self.tree)
            .visible(&folder)
            .map_err(Unreadable::Refused)?;
        Ok(items.iter().map(|item| item.name().into()).collect())
    }

    fn kind(&self, key: &Path) -> Option<FileKind> {
        let item = self.find(key).ok()?;
        Some(if item.is_folder() || key == self.pack {
            FileKind::Folder
        } else {
            FileKind::File
        })
    }
}
