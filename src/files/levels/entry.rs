//! A game's levels as a list shows them: the built-in ones, and those in the player's folder.

use rules::Message;

use super::beside::Beside;
use super::format::{Format, intended_game};
use super::key::{built_in_bytes, built_in_keys, built_in_title, file_of, key_of};
use super::level::{Content, Level};
use super::load::read;
use crate::files::Home;
use crate::files::locale::Language;
use crate::files::reader::{Report, Source, clip};
use crate::platform::FilePath;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<C> {
    pub key: String,
    pub title: Message,
    /// `None` for a built-in level.
    pub file: Option<FilePath>,
    pub level: Result<Level<C>, Report>,
}

pub fn built_in<C: Content>() -> Vec<Entry<C>> {
    let keys = built_in_keys(C::GAME);
    keys.iter().filter_map(|key| Entry::built_in(key)).collect()
}

/// The game's levels among these files, and the broken ones that show no game.
/// It reads their pictures too, which is work for the background.
pub fn entries<C: Content>(home: &Home, files: Vec<FilePath>, all: &[Format]) -> Vec<Entry<C>> {
    let entries = files.into_iter().filter_map(|file| {
        let source = Source::open(&file);
        let game = (source.as_ref().ok()).and_then(|source| intended_game(source, all));
        (game.is_none_or(|game| game == C::GAME)).then(|| Entry::of_file(home, file, source))
    });
    entries.collect()
}

impl<C: Content> Entry<C> {
    /// The title as a save keeps it. A built-in level is known by its key, in any language.
    pub fn plain_title(&self) -> String {
        Language::English.say(&self.title)
    }

    pub fn open(home: &Home, file: &FilePath) -> Self {
        Self::of_file(home, file.clone(), Source::open(file))
    }

    /// A file that has gone gives a broken entry; a key that names nothing, `None`.
    pub fn from_key(home: &Home, key: &str) -> Option<Self> {
        (file_of(home, key).map(|file| Self::open(home, &file))).or_else(|| Self::built_in(key))
    }

    /// For a level whose own bytes have been [read](super::read_key) already.
    pub fn from_bytes(home: &Home, key: &str, bytes: &[u8]) -> Self {
        let Some(file) = file_of(home, key) else {
            return Self::of_asset(key, bytes);
        };
        let source = Source::decode(&file.to_string(), bytes);
        Self::of_file(home, file, source)
    }

    pub fn built_in(key: &str) -> Option<Self> {
        Some(Self::of_asset(key, built_in_bytes(key)?))
    }

    fn of_asset(key: &str, bytes: &[u8]) -> Self {
        let source = Source::decode(key, bytes);
        Self {
            key: key.to_owned(),
            title: built_in_title(key).unwrap_or_else(|| Message::verbatim(key)),
            file: None,
            level: source.and_then(|source| read(&source, Beside::BuiltIn(C::GAME))),
        }
    }

    fn of_file(home: &Home, file: FilePath, source: Result<Source, Report>) -> Self {
        let level = source.and_then(|source| read::<C>(&source, Beside::File(&file)));
        let name = level.as_ref().ok().and_then(|level| level.name.as_deref());
        let title = match name.map(str::trim).filter(|name| !name.is_empty()) {
            Some(name) => Message::verbatim(clip(name)),
            None if level.is_err() => Message::verbatim(file.name()),
            None => Message::verbatim(file.stem()),
        };
        Self {
            key: key_of(home, &file),
            title,
            file: Some(file),
            level,
        }
    }
}
