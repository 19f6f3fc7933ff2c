//! Which packs there are, and what they are called.

use std::path::Path;

use rules::{Message, msg};

use super::load::load;
use super::location::{BUILT_IN, Location};
use super::manifest::Manifest;
use super::names::is_manifest;
use super::pack::Pack;
use super::tree::Tree;
use super::zipped::is_zip;
use crate::files::Home;
use crate::files::file_names::{has_ending, is_clutter, natural_order};
use crate::files::locale::Language;
use crate::files::reader::{Report, suggest};
use crate::platform::FilePath;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackEntry {
    /// What the settings hold and [`find`] takes. For a pack outside the home, its whole path.
    pub id: String,
    pub title: Message,
    pub location: Location,
    /// What is wrong with its zip or `pack.ron`. Only loading it tries the other files.
    pub problem: Option<Report>,
}

impl PackEntry {
    fn new(id: String, location: Location) -> Self {
        let (title, problem) = match location.file().map(|_| Manifest::open(&location)) {
            None => (location.title(), None),
            Some(Ok((manifest, _))) => (manifest.title(&location), manifest.mistakes),
            Some(Err(report)) => (location.title(), Some(report)),
        };
        Self {
            id,
            title,
            location,
            problem,
        }
    }

    /// By its id, its name or its title in any language, in any letter case.
    fn is_called(&self, name: &str) -> bool {
        let titles = Language::ALL.map(|language| language.say(&self.title));
        (titles
            .into_iter()
            .chain([self.id.clone(), self.location.stem()]))
        .any(|known| known.to_lowercase() == name.trim().to_lowercase())
    }

    /// The entry of a file or folder that is known by its own name, as one in the home's `packs` is.
    pub fn at(path: FilePath) -> Self {
        Self::new(id_of(&path), Location::Stored(path))
    }
}

/// Of a file or folder in the home's `packs`.
pub(in crate::files) fn id_of(path: &FilePath) -> String {
    match path.name() {
        name if BUILT_IN.contains(&name.as_ref()) => format!("packs/{name}"),
        name => name.into_owned(),
    }
}

/// The built-in packs, the default first, and then the player's, broken ones included.
pub fn list(home: &Home) -> Vec<PackEntry> {
    let mut installed: Vec<PackEntry> = (home.packs().list().into_iter().flatten())
        .filter(|path| !is_clutter(&path.name()) && (path.is_folder() || is_zip(path)))
        .map(PackEntry::at)
        .collect();
    installed.sort_by(|one, other| natural_order(&one.id, &other.id));
    let built_in = BUILT_IN.map(|name| PackEntry::new(name.to_owned(), Location::BuiltIn(name)));
    built_in.into_iter().chain(installed).collect()
}

/// The one that a level means by this name. An id counts before a title.
pub fn named<'a>(name: &str, packs: &'a [PackEntry]) -> Option<&'a PackEntry> {
    (packs.iter().find(|pack| pack.id == name))
        .or_else(|| packs.iter().find(|pack| pack.is_called(name)))
}

/// The pack with this id; or else the one at this path; or else one with such a name or title.
pub fn find(wanted: &Path, home: &Home) -> Result<PackEntry, Report> {
    let (name, path) = (wanted.to_string_lossy(), home.root.with_key(wanted));
    if let Some(known) = BUILT_IN.into_iter().find(|known| *known == name) {
        return Ok(PackEntry::new(known.to_owned(), Location::BuiltIn(known)));
    }
    let entries = list(home);
    if let Some(entry) = entries.iter().find(|entry| entry.id == name) {
        return Ok(entry.clone());
    }
    if is_pack(&path) {
        let real = Location::at(&path).resolved();
        let listed = (entries.into_iter()).find(|entry| entry.location.resolved() == real);
        return Ok(
            listed.unwrap_or_else(|| PackEntry::new(real.shown().display().to_string(), real))
        );
    }
    named(&name, &entries).cloned().ok_or_else(|| {
        let ids: Vec<&str> = entries.iter().map(|entry| entry.id.as_str()).collect();
        if !path.exists() {
            return Report::about(&name, msg!("packs-unknown", advice = suggest(&name, &ids)));
        }
        (Manifest::open(&Location::at(&path)).err())
            .unwrap_or_else(|| Report::about(&name, msg!("packs-not-a-pack")))
    })
}

/// Finds a pack by name or path, and loads it.
pub fn open(wanted: &Path, home: &Home) -> Result<(PackEntry, Pack), Report> {
    let entry = find(wanted, home)?;
    load(&entry.location, &|| false).map(|pack| (entry, pack))
}

/// Whether a path is meant as a pack, sound or not, rather than as a level or a folder of levels.
pub fn is_pack(path: &FilePath) -> bool {
    if !path.is_folder() {
        return is_zip(path) || is_manifest(&path.name()) && path.open().is_ok();
    }
    let location = Location::at(path);
    Tree::open(&location).is_ok_and(|mut tree| {
        let has_levels = (tree.top_files()).any(|file| has_ending(file.name(), &["ron"]));
        let has_images =
            || Manifest::open(&location).is_ok_and(|(manifest, _)| !manifest.roles().is_empty());
        tree.manifest().is_some() || !has_levels && has_images()
    })
}
