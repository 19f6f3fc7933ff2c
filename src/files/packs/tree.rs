//! Finds a pack's files by the paths that people write, and remembers which were used.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::path::PathBuf;
use std::sync::Arc;

use rules::{Message, msg};

use super::backing::{Backing, Item};
use super::bytes::Bytes;
use super::folder_names::MeantFor;
use super::location::Location;
use super::names::{MANIFEST, MANIFEST_NAMES, fold, is_named_as_a_level};
use super::zipped::{MAX_ENTRIES, check_size};
use crate::files::file_names::{is_clutter, natural_order};
use crate::files::images;
use crate::files::reader::inner_path;

/// How many folders may be wrapped round a pack.
const MAX_WRAPPERS: usize = 4;
/// Links may lead round in a circle.
const MAX_DEPTH: usize = 32;

/// A folder's items by their folded names, which several may share.
type Folder = BTreeMap<String, Vec<Item>>;

pub(super) struct Tree {
    backing: Backing,
    /// Where the root is, as messages show it.
    shown: PathBuf,
    /// The pack's own folder: the root, unless others are wrapped round it.
    pub top: Item,
    listed: HashMap<String, Arc<Folder>>,
    /// Every file that has been read, by its path from the root.
    pub used: BTreeMap<String, Bytes>,
    used_bytes: u64,
}

impl Tree {
    pub fn open(location: &Location) -> Result<Self, Message> {
        let mut tree = Self {
            backing: Backing::open(location)?,
            shown: location.shown().to_owned(),
            top: Item::default(),
            listed: HashMap::new(),
            used: BTreeMap::new(),
            used_bytes: 0,
        };
        tree.list(&Item::default())?;
        for _ in 0..MAX_WRAPPERS {
            let Some(folder) = tree.wrapped(&location.stem()) else {
                break;
            };
            tree.top = folder;
        }
        Ok(tree)
    }

    /// A path from the root, as messages show it.
    pub fn show(&self, path: &str) -> String {
        match path {
            "" => self.shown.display().to_string(),
            _ => self.shown.join(path).display().to_string(),
        }
    }

    pub fn manifest(&mut self) -> Option<Item> {
        (MANIFEST_NAMES.iter()).find_map(|name| self.find(name).ok())
    }

    /// The files at the top, in natural order.
    pub fn top_files(&mut self) -> impl Iterator<Item = Item> + use<> {
        let items = self.visible(&self.top.clone()).unwrap_or_default();
        items.into_iter().filter(|item| !item.is_folder())
    }

    /// Every file below the root. A folder that cannot be searched, or that comes after thousands
    /// of files, stands for all that it holds.
    pub fn everything(&mut self) -> Vec<Item> {
        let mut pending = VecDeque::from(self.visible(&Item::default()).unwrap_or_default());
        let (mut files, mut seen) = (Vec::new(), 0);
        while let Some(item) = pending.pop_front() {
            let is_near = seen < MAX_ENTRIES && item.path.matches('/').count() < MAX_DEPTH;
            match (item.is_folder() && is_near).then(|| self.visible(&item)) {
                Some(Ok(inner)) => {
                    seen += inner.len();
                    pending.extend(inner);
                }
                _ => files.push(item),
            }
        }
        files
    }

    /// The files of [`Self::everything`] that lie in the pack's own folder.
    pub fn paths_from_top(&mut self) -> Vec<String> {
        let files = self
            .everything()
            .into_iter()
            .filter(|item| !item.is_folder());
        files
            .filter_map(|file| Some(file.path.strip_prefix(&self.top.path)?.to_owned()))
            .collect()
    }

    /// What a path from the top names.
    pub fn find(&mut self, written: &str) -> Result<Item, Message> {
        let top = self.top.clone();
        // A file at the top may be called anything, `a:1.png` too.
        self.find_in(&top, written).or_else(|_| {
            let path = inner_path(written).ok_or_else(|| msg!("packs-outside"))?;
            (path.splitn(MAX_DEPTH, '/')).try_fold(top, |folder, name| self.find_in(&folder, name))
        })
    }

    /// Reads a file without counting it as used.
    pub fn peek(&mut self, file: &Item) -> Result<Bytes, Message> {
        self.backing.read(file)
    }

    /// As [`Self::peek`], by a path from the top, where any fault is named later.
    pub fn glance(&mut self, path: &str) -> Option<Bytes> {
        self.find(path).and_then(|file| self.peek(&file)).ok()
    }

    pub fn read(&mut self, file: &Item) -> Result<Bytes, Message> {
        if let Some(bytes) = self.used.get(&file.path) {
            return Ok(bytes.clone());
        }
        let bytes = self.backing.read(file)?;
        // To measure the built-in font would be to unpack it.
        if !matches!(self.backing, Backing::BuiltIn(_)) {
            check_size(self.used_bytes + bytes.len() as u64)?;
            self.used_bytes += bytes.len() as u64;
        }
        self.used.insert(file.path.clone(), bytes.clone());
        Ok(bytes)
    }

    fn find_in(&mut self, folder: &Item, name: &str) -> Result<Item, Message> {
        let items = self.list(folder)?;
        if let Some(alike) = items.get(&fold(name)) {
            let exact = alike.iter().find(|item| item.name() == name);
            return Ok(exact.unwrap_or(&alike[0]).clone());
        }
        let is_unsure = |item| self.backing.is_unsure_of(item);
        match !name.is_ascii() && items.values().flatten().any(is_unsure) {
            true => Err(msg!("packs-old-encoding")),
            false => Err(msg!("packs-missing")),
        }
    }

    fn list(&mut self, folder: &Item) -> Result<Arc<Folder>, Message> {
        if !self.listed.contains_key(&folder.path) {
            let mut items = Folder::new();
            for item in self.backing.list(folder)? {
                items.entry(fold(item.name())).or_default().push(item);
            }
            self.listed.insert(folder.path.clone(), items.into());
        }
        Ok(self.listed[&folder.path].clone())
    }

    /// A folder's items in natural order, less the clutter.
    pub fn visible(&mut self, folder: &Item) -> Result<Vec<Item>, Message> {
        let listed = self.list(folder)?;
        let mut names = Vec::from_iter(listed.keys());
        // Folded names stay the same when a pack is installed, and so does their order.
        names.sort_by(|one, other| natural_order(one, other));
        let items = names.into_iter().flat_map(|name| &listed[name]);
        Ok(items
            .filter(|item| !is_clutter(item.name()))
            .cloned()
            .collect())
    }

    /// The only folder at the top, if the pack is in there rather than here. One whose name says
    /// what it holds is a part of the pack, unless that is the pack's name too, as in a zip of it.
    fn wrapped(&mut self, pack_name: &str) -> Option<Item> {
        let mut folders = self.visible(&self.top.clone()).ok()?;
        folders.retain(Item::is_folder);
        let folder = folders.pop().filter(|_| folders.is_empty())?;
        let has_manifest = self.list(&folder).ok()?.contains_key(MANIFEST);
        let has_content = self
            .top_files()
            .any(|file| images::has_ending(file.name()) || is_named_as_a_level(file.name()));
        let name = fold(folder.name());
        let is_a_part =
            name == "levels" || MeantFor::of(&name).is_some() && name != fold(pack_name);
        let is_inside = has_manifest || !has_content && !is_a_part;
        (is_inside && self.manifest().is_none()).then_some(folder)
    }
}
