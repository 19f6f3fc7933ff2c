//! A key names a level in saves and records, and never changes: `built-in:sheep/01-gate`,
//! `levels:mine/tower.ron` in the player's folder, `pack:cats/levels/1.ron` in one of their packs,
//! or `file:` and any other absolute path.

use rules::Message;

use crate::files::Home;
use crate::files::file_names::natural_order;
use crate::files::packs::{self, Location};
use crate::files::reader::{MAX_TEXT_BYTES, Report, inner_path};
use crate::platform::{ASSETS, FilePath, Unreadable};

const BUILT_IN: &str = "built-in:";
const OWN: &str = "levels:";
const OF_A_PACK: &str = "pack:";
const ELSEWHERE: &str = "file:";

/// One in the player's folder has the same key however it is reached.
pub fn key_of(home: &Home, file: &FilePath) -> String {
    let below = |file: &FilePath, folder: FilePath| {
        inner_path(&(file.key().strip_prefix(folder.key()).ok()?).to_string_lossy())
    };
    let real = file.resolved();
    let within = |mark, folder: FilePath| {
        Some(format!(
            "{mark}{}",
            below(file, folder.clone()).or_else(|| below(&real, folder.resolved()))?
        ))
    };
    (within(OWN, home.levels()).or_else(|| within(OF_A_PACK, home.packs())))
        .unwrap_or_else(|| format!("{ELSEWHERE}{real}"))
}

/// `None` for a built-in level. A pack's is read through the pack, and so cannot lead out of it.
pub fn file_of(home: &Home, key: &str) -> Option<FilePath> {
    if let Some(inner) = key.strip_prefix(OWN) {
        return Some(home.levels().join(inner));
    }
    let (file, pack) = match key.strip_prefix(OF_A_PACK) {
        Some(inner) => (
            home.packs().join(inner),
            pack_of(key).map(|name| home.packs().join(name)),
        ),
        None => {
            let file = home.root.with_key(key.strip_prefix(ELSEWHERE)?);
            let mut above = file.key().ancestors().skip(1).map(|up| file.with_key(up));
            let zip = above.find(FilePath::exists).filter(|up| !up.is_folder());
            (file, zip)
        }
    };
    let inside = pack.and_then(|pack| packs::inside(&Location::Stored(pack)));
    Some(inside.map_or(file.clone(), |pack| pack.with_key(file.key())))
}

/// The name, among the player's packs, of the one that holds the level.
pub fn pack_of(key: &str) -> Option<&str> {
    Some(key.strip_prefix(OF_A_PACK)?.split_once('/')?.0)
}

/// The key of each level of a pack under the pack's old name, and under its new one.
pub fn keys_in_renamed_pack(home: &Home, old: &str, new: &str) -> Vec<(String, String)> {
    let levels = packs::level_candidates(&Location::Stored(home.packs().join(new)));
    let keys = levels.iter().map(|level| key_of(home, &level.file));
    keys.map(|key| {
        (
            key.replacen(
                &format!("{OF_A_PACK}{new}"),
                &format!("{OF_A_PACK}{old}"),
                1,
            ),
            key,
        )
    })
    .collect()
}

/// Whether a key names a file, and so means nothing on another computer.
pub fn is_file_key(key: &str) -> bool {
    [OWN, OF_A_PACK, ELSEWHERE]
        .iter()
        .any(|mark| key.starts_with(mark))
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
