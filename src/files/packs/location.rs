//! Where a pack is.

use std::path::Path;

use rules::Message;

use super::names::{has_ending, is_manifest};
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
    /// The pack at a place, which may also be that of its `pack.ron`.
    pub fn at(place: &FilePath) -> Self {
        Self::Stored(match place.parent() {
            _ if !is_manifest(&place.name()) || place.open().is_err() => place.clone(),
            folder if folder.key().as_os_str().is_empty() => place.with_key("."),
            folder => folder,
        })
    }

    /// The folder, with all below it, or the zip whose changes call for loading the pack again.
    pub fn place(&self) -> Option<&FilePath> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Stored(place) => Some(place),
        }
    }

    /// The same for every way to the same pack.
    pub(super) fn resolved(&self) -> Self {
        (self.place()).map_or(self.clone(), |place| Self::Stored(place.resolved()))
    }

    pub(super) fn shown(&self) -> &Path {
        match self {
            Self::BuiltIn(name) => name.as_ref(),
            Self::Stored(place) => place.key(),
        }
    }

    /// A folder's name, or a zip's without the ending.
    pub(super) fn stem(&self) -> String {
        let name = match self {
            Self::BuiltIn(name) => (*name).to_owned(),
            // `.` and `..` have a name only once they are resolved.
            Self::Stored(place) if place.name().is_empty() => place.resolved().name().into(),
            Self::Stored(place) => place.name().into(),
        };
        match name.rsplit_once('.') {
            Some((stem, _)) if has_ending(&name, &["zip"]) => stem.to_owned(),
            _ => name,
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
