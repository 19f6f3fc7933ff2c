//! A key names a level in saves and records, and never changes: `built-in:sheep/01-gate`,
//! `levels:mine/tower.ron` in the player's folder, or `file:` and any other absolute path.

use rules::Message;

use crate::files::Home;
use crate::files::file_names::natural_order;
use crate::files::reader::{MAX_TEXT_BYTES, Report, inner_path};
use crate::platform::{ASSETS, FilePath, Unreadable};

const BUILT_IN: &str = "built-in:";
const OWN: &str = "levels:";
const ELSEWHERE: &str = "file:";

/// One in the player's folder has the same key however it is reached.
pub fn key_of(home: &Home, file: &FilePath) -> String {
    let below = |file: &FilePath, folder: FilePath| {
        inner_path(&(file.key().strip_prefix(folder.key()).ok()?).to_string_lossy())
    };
    let real = file.resolved();
    match below(file, home.levels()).or_else(|| below(&real, home.levels().resolved())) {
        Some(inner) => format!("{OWN}{inner}"),
        None => format!("{ELSEWHERE}{real}"),
    }
}

/// `None` for a built-in level.
pub fn file_of(home: &Home, key: &str) -> Option<FilePath> {
    let own = || Some(home.levels().join(key.strip_prefix(OWN)?));
    own().or_else(|| Some(home.root.with_key(key.strip_prefix(ELSEWHERE)?)))
}

/// Whether a key names a file, and so means nothing on another computer.
pub fn is_file_key(key: &str) -> bool {
    key.starts_with(OWN) || key.starts_with(ELSEWHERE)
}

/// The level's own bytes, without the files that it names.
pub fn read_key(home: &Home, key: &str) -> Result<Vec<u8>, Report> {
    match file_of(home, key) {
        Some(file) => (file.read(MAX_TEXT_BYTES)).map_err(|why| Report::about(&file, why)),
        None => (built_in_bytes(key).map(Vec::from))
            .ok_or_else(|| Report::about(key, Unreadable::Missing)),
    }
}

/// In the order in which they are played.
pub fn built_in_keys(game: &str) -> Vec<String> {
    let folder = ASSETS.get_dir(format!("levels/{game}"));
    let mut keys: Vec<String> = (folder.into_iter().flat_map(|folder| folder.files()))
        .filter_map(|file| file.path().file_name()?.to_str()?.strip_suffix(".ron"))
        .map(|stem| format!("{BUILT_IN}{game}/{stem}"))
        .collect();
    keys.sort_by(|one, other| natural_order(one, other));
    keys
}

/// `None` for any but a built-in level's key.
pub fn built_in_title(key: &str) -> Option<Message> {
    let (game, stem) = key.strip_prefix(BUILT_IN)?.split_once('/')?;
    Some(Message::built_in_name(game, stem))
}

/// Where among the assets a built-in level lies, with the files that it names.
pub fn built_in_folder(key: &str) -> Option<String> {
    let (game, _) = key.strip_prefix(BUILT_IN)?.split_once('/')?;
    Some(format!("levels/{game}"))
}

pub(super) fn built_in_bytes(key: &str) -> Option<&'static [u8]> {
    let file = ASSETS.get_file(format!("levels/{}.ron", key.strip_prefix(BUILT_IN)?))?;
    Some(file.contents())
}

/// The games that have built-in levels.
pub(super) fn built_in_games() -> impl Iterator<Item = &'static str> {
    let folders = (ASSETS.get_dir("levels").into_iter()).flat_map(|levels| levels.dirs());
    folders.filter_map(|folder| folder.path().file_name()?.to_str())
}
