//! The files of a pack, whether built in, in a folder or in a zip. Nothing outside can be read.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Bytes, Source, zipped::Zipped};
use crate::files::reader::{Unreadable, find_path, inner_path, read_bytes};
use crate::files::{ASSETS, images};
use rules::msg;
use rules::{Explain, Message};

/// The limit on a zip, packed or unpacked, and on the files that a folder's pack uses.
pub(super) const MAX_PACK_MIB: u64 = 256;
/// How many folders may be wrapped round a pack.
const MAX_WRAPPERS: usize = 4;
/// Notepad adds the second ending without showing it.
const MANIFEST_NAMES: [&str; 2] = ["pack.ron", "pack.ron.txt"];
const IMAGE_ENDINGS: [&str; 5] = ["png", "jpg", "jpeg", "jfif", "webp"];

pub(super) struct Tree {
    backing: Backing,
    /// Where the top is, as messages show it.
    shown: PathBuf,
    /// Every file that has been read, by its path.
    pub used: BTreeMap<String, Bytes>,
}

enum Backing {
    /// The path in the assets.
    BuiltIn(String),
    /// Free of links, so that it is a prefix of whatever lies inside.
    Folder(PathBuf),
    Zip(Zipped),
}

/// What lies at the top of a tree.
#[derive(Default)]
pub(super) struct Top {
    /// In natural order.
    pub files: Vec<String>,
    folders: BTreeSet<String>,
}

impl Top {
    pub fn images(&self) -> impl Iterator<Item = &String> {
        (self.files.iter()).filter(|name| has_ending(name.as_ref(), &IMAGE_ENDINGS))
    }
}

impl Tree {
    pub fn open(source: &Source) -> Result<Self, Message> {
        let backing = match source {
            Source::BuiltIn(name) => Backing::BuiltIn(format!("packs/{name}")),
            Source::Path(path) => {
                let real =
                    fs::canonicalize(path).map_err(|error| Unreadable::from(error).explain())?;
                if real.is_dir() {
                    Backing::Folder(real)
                } else if is_zip(&real) {
                    Backing::Zip(Zipped::open(&real)?)
                } else {
                    return Err(msg!("packs-not-a-pack"));
                }
            }
        };
        let mut tree = Self {
            backing,
            shown: source.shown().to_owned(),
            used: BTreeMap::new(),
        };
        for _ in 0..MAX_WRAPPERS {
            let Some(folder) = tree.wrapped() else { break };
            tree.enter(&folder);
        }
        Ok(tree)
    }

    pub fn show(&self, path: &str) -> String {
        self.shown.join(path).display().to_string()
    }

    pub fn manifest_name(&self) -> Option<&'static str> {
        MANIFEST_NAMES.into_iter().find(|name| self.contains(name))
    }

    pub fn top(&self) -> Top {
        let mut top = Top::default();
        match &self.backing {
            Backing::BuiltIn(folder) => {
                let files = ASSETS
                    .get_dir(folder)
                    .into_iter()
                    .flat_map(|folder| folder.files());
                let names = files.filter_map(|file| file.path().file_name()?.to_str());
                top.files.extend(names.map(str::to_owned));
            }
            Backing::Folder(folder) => {
                for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                    let name = entry.file_name().to_string_lossy().into_owned();
                    match entry.file_type() {
                        _ if is_clutter(&name) => {}
                        Ok(kind) if kind.is_dir() => drop(top.folders.insert(name)),
                        _ => top.files.push(name),
                    }
                }
            }
            Backing::Zip(zip) => {
                for path in zip.paths() {
                    match path.split_once('/') {
                        Some((folder, _)) => drop(top.folders.insert(folder.to_owned())),
                        None => top.files.push(path.to_owned()),
                    }
                }
            }
        }
        top.files.sort_by(|one, other| natural_order(one, other));
        top
    }

    /// Reads the file that a path in `pack.ron` names.
    pub fn read(&mut self, written: &str) -> Result<Bytes, Message> {
        let path = inner_path(written).ok_or_else(|| msg!("packs-outside"))?;
        if let Some(bytes) = self.used.get(&path) {
            return Ok(bytes.clone());
        }
        let missing = || msg!("packs-missing");
        let bytes = match &mut self.backing {
            Backing::BuiltIn(folder) => {
                let file = ASSETS.get_file(format!("{folder}/{path}"));
                Bytes::Static(file.ok_or_else(missing)?.contents())
            }
            Backing::Folder(folder) => {
                let found = find_path(folder, &path).and_then(|found| found.canonicalize().ok());
                let real = found.ok_or_else(missing)?;
                if !real.starts_with(folder) {
                    return Err(msg!("packs-link-outside"));
                }
                let bytes = read_bytes(&real, images::MAX_FILE_BYTES);
                Bytes::Shared(Arc::new(bytes.map_err(|why| why.explain())?))
            }
            Backing::Zip(zip) => {
                let index = zip.find(&path).ok_or_else(missing)?;
                Bytes::Shared(Arc::new(zip.read(index, images::MAX_FILE_BYTES)?))
            }
        };
        let total: usize = self.used.values().map(|bytes| bytes.len()).sum();
        if (total + bytes.len()) as u64 > MAX_PACK_MIB << 20 {
            return Err(too_large());
        }
        self.used.insert(path, bytes.clone());
        Ok(bytes)
    }

    fn contains(&self, path: &str) -> bool {
        match &self.backing {
            Backing::BuiltIn(folder) => ASSETS.contains(format!("{folder}/{path}")),
            Backing::Folder(folder) => find_path(folder, path).is_some(),
            Backing::Zip(zip) => zip.find(path).is_some(),
        }
    }

    /// The only folder, if the pack is in there rather than here.
    fn wrapped(&self) -> Option<String> {
        if self.manifest_name().is_some() {
            return None;
        }
        let mut top = self.top();
        let folder = top.folders.pop_first().filter(|_| top.folders.is_empty())?;
        let has_manifest = self.contains(&format!("{folder}/{}", MANIFEST_NAMES[0]));
        (has_manifest || top.images().next().is_none()).then_some(folder)
    }

    fn enter(&mut self, folder: &str) {
        self.shown.push(folder);
        match &mut self.backing {
            Backing::BuiltIn(_) => {}
            Backing::Folder(top) => top.push(folder),
            Backing::Zip(zip) => zip.enter(folder),
        }
    }
}

pub(super) fn too_large() -> Message {
    msg!("packs-too-large", limit = MAX_PACK_MIB)
}

/// What systems leave in folders and zips: `.DS_Store`, `._panda.png` and the like.
pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

pub(super) fn is_manifest(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    (MANIFEST_NAMES.iter()).any(|known| name.eq_ignore_ascii_case(known))
}

pub(super) fn is_zip(path: &Path) -> bool {
    let mut magic = [0; 4];
    let mut begins_as_one = || {
        let read = fs::File::open(path).and_then(|mut file| file.read_exact(&mut magic));
        read.is_ok() && &magic == b"PK\x03\x04"
    };
    path.is_file() && (has_ending(path, &["zip"]) || begins_as_one())
}

pub(super) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let ending = path.extension().unwrap_or_default();
    endings
        .iter()
        .any(|known| ending.eq_ignore_ascii_case(known))
}

/// `2.png` before `10.png`, whatever the letter case.
pub(super) fn natural_order(one: &str, other: &str) -> std::cmp::Ordering {
    natord::compare_ignore_case(one, other).then_with(|| one.cmp(other))
}
