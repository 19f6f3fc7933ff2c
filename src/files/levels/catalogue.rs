//! The levels on offer: the built-in ones, then those in the player's folder.

use std::path::{Path, PathBuf};

use include_dir::File;

use super::fifteen::Beside;
use super::{Draft, GameKind, Level, files_below, format, is_level_file, load};
use crate::files::reader::{Report, Source, clip, inner_path};
use crate::files::{ASSETS, Home};
use rules::Message;

const BUILT_IN: &str = "built-in:";
const OWN: &str = "levels:";
const ELSEWHERE: &str = "file:";

#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Names the level in saves and records, and never changes: `built-in:sheep/01-gate`,
    /// `levels:mine/tower.ron` in the player's folder, or `file:` and any other absolute path.
    pub key: String,
    pub title: Message,
    /// `None` for a built-in level.
    pub path: Option<PathBuf>,
    /// `None` for a broken file that gives no sign of its game.
    pub game: Option<GameKind>,
    pub level: Result<Level, Report>,
}

impl Catalogue {
    /// Reads every level, the player's pictures included: work for a background thread.
    pub fn scan(home: &Home) -> Self {
        let mut catalogue = Self::built_in();
        let files = files_below(&home.levels().key().to_owned());
        let levels = files.iter().filter(|path| is_level_file(path));
        (catalogue.entries).extend(levels.map(|path| Entry::open(home, path)));
        catalogue
    }

    pub fn built_in() -> Self {
        let entries = GameKind::ALL.into_iter().flat_map(|game| {
            let files = built_in_files(game).into_iter();
            files.map(move |file| Entry::built_in(game, file))
        });
        Self {
            entries: entries.collect(),
        }
    }

    /// A game's levels in order, with the broken files that may be meant for it.
    pub fn of(&self, game: GameKind) -> impl Iterator<Item = &Entry> {
        (self.entries.iter()).filter(move |entry| entry.game.is_none_or(|own| own == game))
    }

    pub fn find(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }
}

impl Entry {
    /// Reads any level file. One in the player's folder gets the key that it has in the catalogue.
    pub fn open(home: &Home, path: &Path) -> Self {
        let source = Source::read(path);
        let game = source.as_ref().ok().and_then(format::intended_game);
        let level = source.and_then(|source| load::read(&source, Beside::File(path)));
        let name = level.as_ref().ok().and_then(|level| level.name.as_deref());
        let title = match name.map(str::trim).filter(|name| !name.is_empty()) {
            Some(name) => clip(name),
            None if level.is_ok() => stem(path),
            None => (path.file_name().unwrap_or_default().display()).to_string(),
        };
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self {
            key: key_of(home, &path),
            title: Message::verbatim(title),
            path: Some(path),
            game,
            level,
        }
    }

    /// Reads the one level that a key names. A file that has gone gives a broken entry.
    pub fn from_key(home: &Home, key: &str) -> Option<Self> {
        if let Some(path) = key.strip_prefix(ELSEWHERE) {
            return Some(Self::open(home, Path::new(path)));
        }
        if let Some(path) = key.strip_prefix(OWN) {
            return Some(Self::open(home, &home.levels().key().join(path)));
        }
        let (game, file) = built_in_file(key)?;
        Some(Self::built_in(game, file))
    }

    /// The title of the built-in level that a key names; `None` for any other key.
    pub fn built_in_title(key: &str) -> Option<Message> {
        let (game, stem) = key.strip_prefix(BUILT_IN)?.split_once('/')?;
        Some(Message::built_in_name(game, stem))
    }

    /// The level for the editor, which can also open a Sheep level that is listed as broken.
    pub fn draft(&self) -> Result<Draft, Report> {
        match (&self.path, built_in_file(&self.key)) {
            (Some(path), _) => load::load_draft(path),
            (None, built_in) => {
                let bytes = built_in.map(|(_, file)| file.contents());
                load::load_draft_bytes(&self.key, bytes.unwrap_or_default())
            }
        }
    }

    fn built_in(game: GameKind, file: &File) -> Self {
        let stem = stem(file.path());
        let level = Source::decode(&file.path().to_string_lossy(), file.contents())
            .and_then(|source| load::read(&source, Beside::BuiltIn(&built_in_folder(game))));
        Self {
            key: format!("{BUILT_IN}{}/{stem}", game.id()),
            title: Message::built_in_name(game.id(), &stem),
            path: None,
            game: Some(game),
            level,
        }
    }
}

fn key_of(home: &Home, path: &Path) -> String {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let below = |path: &Path, folder: PathBuf| {
        inner_path(&path.strip_prefix(folder).ok()?.to_string_lossy())
    };
    match below(path, home.levels().key().to_owned())
        .or_else(|| below(&real(path), real(&home.levels().key().to_owned())))
    {
        Some(inner) => format!("{OWN}{inner}"),
        None => format!("{ELSEWHERE}{}", real(path).display()),
    }
}

fn built_in_folder(game: GameKind) -> String {
    format!("levels/{}", game.id())
}

fn built_in_files(game: GameKind) -> Vec<&'static File<'static>> {
    let folder = ASSETS.get_dir(built_in_folder(game));
    let mut files: Vec<_> = folder.into_iter().flat_map(|dir| dir.files()).collect();
    files.retain(|file| file.path().extension().is_some_and(|end| end == "ron"));
    files.sort_by(|one, other| natord::compare(&stem(one.path()), &stem(other.path())));
    files
}

fn built_in_file(key: &str) -> Option<(GameKind, &'static File<'static>)> {
    let (id, stem) = key.strip_prefix(BUILT_IN)?.split_once('/')?;
    let game = GameKind::ALL.into_iter().find(|game| game.id() == id)?;
    let file = ASSETS.get_file(format!("{}/{stem}.ron", built_in_folder(game)))?;
    Some((game, file))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}
