//! Where a pack is.

use std::path::Path;

use rules::Message;

use super::names::is_manifest;
use crate::files::file_names::has_ending;
use crate::files::reader::clip;
use crate::platform::FilePath;

/// The ids of the packs in the executable, the default first.
pub const BUILT_IN: [&str; 3] = ["teahouse", "garden", "contrast"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    BuiltIn(&'static str),
    /// A folder or a zip.
    Stored(FilePath),
}

impl Default for Location {
    fn default() -> Self {
        Self::BuiltIn(BUILT_IN[0])
    }
}

impl Location {
    /// The pack at a path, which may also be that of its `pack.ron`.
    pub fn at(path: &FilePath) -> Self {
        Self::Stored(match path.parent() {
            _ if !is_manifest(&path.name()) || path.open().is_err() => path.clone(),
            folder if folder.key().as_os_str().is_empty() => path.with_key("."),
            folder => folder,
        })
    }

    /// The folder, with all below it, or the zip whose changes call for loading the pack again.
    pub fn file(&self) -> Option<&FilePath> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Stored(path) => Some(path),
        }
    }

    /// The same for every way to the same pack.
    pub(in crate::files) fn resolved(&self) -> Self {
        (self.file()).map_or(self.clone(), |path| Self::Stored(path.resolved()))
    }

    pub(super) fn shown(&self) -> &Path {
        match self {
            Self::BuiltIn(name) => name.as_ref(),
            Self::Stored(path) => path.key(),
        }
    }

    /// A folder's name, or a zip's without the ending.
    pub fn stem(&self) -> String {
        let path = match self {
            Self::BuiltIn(name) => return (*name).to_owned(),
            // `.` and `..` have a name only once they are resolved.
            Self::Stored(path) if path.name().is_empty() => &path.resolved(),
            Self::Stored(path) => path,
        };
        match has_ending(&path.name(), &["zip"]) {
            true => path.stem().into(),
            false => path.name().into(),
        }
    }

    /// The title of a pack that states none.
    pub(super) fn title(&self) -> Message {
        match self {
            Self::BuiltIn(name) => Message::built_in_name("pack", name),
            Self::Stored(_) => Message::verbatim(clip(&self.stem())),
        }
    }
}
