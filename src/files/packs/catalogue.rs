//! Which packs there are, and what they are called.

use std::fs;
use std::path::{Path, PathBuf};

use super::manifest::Manifest;
use super::tree::{Tree, has_ending, is_clutter, is_manifest, is_zip, natural_order};
use crate::files::Home;
use crate::files::locale::Language;
use crate::files::reader::{Report, clip, suggest};
use rules::Message;
use rules::msg;

/// The ids of the packs in the executable, the default first.
pub const BUILT_IN: [&str; 3] = ["teahouse", "garden", "contrast"];

/// Where a pack is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    BuiltIn(&'static str),
    /// A folder or a zip.
    Path(PathBuf),
}

impl Default for Source {
    fn default() -> Self {
        Self::BuiltIn(BUILT_IN[0])
    }
}

impl Source {
    /// The pack at a path, which may also be that of its `pack.ron`.
    pub fn at(path: &Path) -> Self {
        match path
            .parent()
            .filter(|_| is_manifest(path) && path.is_file())
        {
            Some(folder) if folder.as_os_str().is_empty() => Self::Path(".".into()),
            folder => Self::Path(folder.unwrap_or(path).to_owned()),
        }
    }

    /// The folder, with all below it, or the zip whose changes call for loading the pack again.
    pub fn watched(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Path(path) => Some(path),
        }
    }

    pub(super) fn shown(&self) -> &Path {
        match self {
            Self::BuiltIn(name) => name.as_ref(),
            Self::Path(path) => path,
        }
    }

    /// The title of a pack that states none.
    pub(super) fn title(&self) -> Message {
        match self {
            Self::BuiltIn(name) => Message::built_in_name("pack", name),
            Self::Path(path) => Message::verbatim(clip(&stem(path))),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// What the settings hold and [`find`] takes. For a pack outside the home, its whole path.
    pub id: String,
    pub title: Message,
    pub source: Source,
    /// What is wrong with its zip or `pack.ron`. Only loading it tries the other files.
    pub problem: Option<Report>,
}

impl Listing {
    fn new(id: String, source: Source) -> Self {
        let (title, problem) = match source.watched().map(|_| Manifest::open(&source)) {
            None => (source.title(), None),
            Some(Ok((manifest, _))) => (manifest.title(&source), manifest.mistakes),
            Some(Err(report)) => (source.title(), Some(report)),
        };
        Self {
            id,
            title,
            source,
            problem,
        }
    }

    /// The listing of a file or folder in the home's `packs`.
    pub(super) fn installed(path: PathBuf) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let id = match BUILT_IN.contains(&name.as_ref()) {
            true => format!("packs/{name}"),
            false => name.into_owned(),
        };
        Self::new(id, Source::Path(path))
    }
}

/// The built-in packs, the default first, and then the player's, broken ones included.
pub fn list(home: &Home) -> Vec<Listing> {
    let mut installed: Vec<Listing> = (fs::read_dir(home.packs().key().to_owned())
        .into_iter()
        .flatten()
        .flatten())
    .filter(|entry| !is_clutter(&entry.file_name().to_string_lossy()))
    .map(|entry| entry.path())
    .filter(|path| path.is_dir() || is_zip(path))
    .map(Listing::installed)
    .collect();
    installed.sort_by(|one, other| natural_order(&one.id, &other.id));
    let built_in = BUILT_IN.map(|name| Listing::new(name.to_owned(), Source::BuiltIn(name)));
    built_in.into_iter().chain(installed).collect()
}

/// The pack with this id; or else the one at this path; or else one with such a name or title.
pub fn find(wanted: &Path, home: &Home) -> Result<Listing, Report> {
    let name = wanted.to_string_lossy();
    if let Some(known) = BUILT_IN.into_iter().find(|known| *known == name) {
        return Ok(Listing::new(known.to_owned(), Source::BuiltIn(known)));
    }
    let listings = list(home);
    if let Some(listing) = listings.iter().find(|listing| listing.id == name) {
        return Ok(listing.clone());
    }
    if is_pack(wanted) {
        let source = Source::at(&std::path::absolute(wanted).unwrap_or(wanted.to_owned()));
        let listed = listings
            .into_iter()
            .find(|listing| listing.source == source);
        return Ok(
            listed.unwrap_or_else(|| Listing::new(source.shown().display().to_string(), source))
        );
    }
    let is_called = |listing: &&Listing| {
        let titles = Language::ALL.map(|language| language.say(&listing.title));
        (titles
            .into_iter()
            .chain([listing.id.clone(), stem(listing.source.shown())]))
        .any(|known| known.to_lowercase() == name.to_lowercase())
    };
    listings.iter().find(is_called).cloned().ok_or_else(|| {
        let ids: Vec<&str> = listings.iter().map(|listing| listing.id.as_str()).collect();
        let cause = match wanted.exists() {
            true => msg!("packs-not-a-pack"),
            false => msg!("packs-unknown", advice = suggest(&name, &ids)),
        };
        Report::about(&name, cause)
    })
}

/// Whether a path is meant as a pack, sound or not, rather than as a level or a folder of levels.
pub fn is_pack(path: &Path) -> bool {
    if !path.is_dir() {
        return is_zip(path) || is_manifest(path) && path.is_file();
    }
    Tree::open(&Source::at(path)).is_ok_and(|tree| {
        let top = tree.top();
        let has_levels = (top.files.iter()).any(|name| has_ending(name.as_ref(), &["ron"]));
        tree.manifest_name().is_some() || top.images().next().is_some() && !has_levels
    })
}

/// A folder's name, or a zip's without the ending.
pub(super) fn stem(path: &Path) -> String {
    // `.` and `..` have a name only once they are resolved.
    let real = path.file_name().is_none().then(|| path.canonicalize().ok());
    let path = real.flatten().unwrap_or_else(|| path.to_owned());
    let name = match has_ending(&path, &["zip"]) {
        true => path.file_stem(),
        false => path.file_name(),
    };
    name.unwrap_or_default().to_string_lossy().into_owned()
}
