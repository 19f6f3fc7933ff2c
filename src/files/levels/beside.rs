//! The files that a level names, such as its picture.

use rules::{Explain, Message, msg};

use crate::files::file_names::has_ending;
use crate::files::packs::Bytes;
use crate::files::reader::{Document, Source, find_below, inner_path};
use crate::platform::{ASSETS, FilePath};

/// Where the files that a level names are looked for.
#[derive(Clone, Copy)]
pub enum Beside<'a> {
    /// In this level file's folder, or below it.
    File(&'a FilePath),
    /// Among the built-in levels of this game.
    BuiltIn(&'a str),
}

impl Beside<'_> {
    /// The bytes at a written path. A player's file goes through `read`, which may refuse it. A
    /// built-in one is checked by a test instead, so that listing the levels decodes nothing.
    pub fn read<E: Explain>(
        self,
        path: &str,
        read: impl FnOnce(&FilePath) -> Result<Vec<u8>, E>,
    ) -> Result<Vec<u8>, Message> {
        let inner = inner_path(path).ok_or_else(|| msg!("levels-picture-outside"))?;
        let found = match self {
            Self::File(level) => find_below(&level.parent(), &inner).map(|file| read(&file)),
            Self::BuiltIn(game) => (ASSETS.get_file(format!("levels/{game}/{inner}")))
                .map(|file| Ok(Bytes::from(file).to_vec())),
        };
        (found.ok_or_else(|| msg!("levels-picture-missing"))?).map_err(|error| error.explain())
    }
}

/// The files beside a level whose paths are values of its fields.
pub fn named_files(level: &FilePath) -> Vec<FilePath> {
    let paths = Source::open(level)
        .map(|source| Document::named_paths(&source))
        .unwrap_or_default();
    let files = paths
        .iter()
        .filter_map(|path| find_below(&level.parent(), path));
    files
        .filter(|file| !file.is_folder() && !has_ending(&file.name(), &["ron"]) && file != level)
        .collect()
}
