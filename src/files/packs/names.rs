//! The names of a pack's files: how they become text, how they compare, and what they tell.

use unicode_normalization::UnicodeNormalization;

use crate::files::file_names::{has_ending, is_one_of};
use crate::files::images;
use crate::platform::FilePath;

pub(in crate::files) const MANIFEST: &str = "pack.ron";
/// Notepad adds the second ending without showing it.
pub(super) const MANIFEST_NAMES: [&str; 2] = [MANIFEST, "pack.ron.txt"];
const NOTES: [&str; 7] = [
    "readme",
    "licen",
    "copying",
    "credits",
    "authors",
    "notice",
    "changelog",
];
/// Well within what any file system takes for a name.
const MAX_ESCAPED_BYTES: usize = 200;

/// A stored name as text. One that is not UTF-8 is not guessed at: its bytes are written as `%D0`.
pub(super) fn text(name: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(name) {
        return text.to_owned();
    }
    let letters: String = name.iter().copied().map(char::from).collect();
    // Half of a letter may be a backslash, which Windows would take for a folder's end.
    let escaped = escape(&letters, |letter| !letter.is_ascii() || letter == '\\');
    match escaped.len().checked_sub(MAX_ESCAPED_BYTES) {
        Some(cut) => format!("{:08x}{}", crc32fast::hash(name), &escaped[cut..]),
        None => escaped,
    }
}

/// A path that every system can store, and that names no drive on Windows.
pub(in crate::files) fn portable(path: &str) -> String {
    escape(path, |letter| {
        letter < ' ' || r#"\:*?"<>|"#.contains(letter)
    })
}

/// The portable path from a folder to a file, which is empty if it lies elsewhere.
pub(in crate::files) fn path_below(folder: &FilePath, file: &FilePath) -> String {
    let steps = file.key().strip_prefix(folder.key()).into_iter().flatten();
    Vec::from_iter(steps.map(|step| portable(&step.to_string_lossy()))).join("/")
}

/// The one form of all spellings of a name: in any letter case, composed or not, portable or not.
pub(super) fn fold(name: &str) -> String {
    portable(name).to_lowercase().nfc().collect()
}

fn escape(name: &str, is_escaped: impl Fn(char) -> bool) -> String {
    let written = |letter| match is_escaped(letter) {
        true => format!("%{:02X}", u32::from(letter)),
        false => letter.to_string(),
    };
    name.chars().map(written).collect()
}

pub(super) fn is_manifest(name: &str) -> bool {
    is_one_of(name, &MANIFEST_NAMES)
}

/// A text for people, such as a licence.
pub(super) fn is_note(name: &str) -> bool {
    let is_called_so = (NOTES.iter()).any(|start| name.to_lowercase().starts_with(start));
    has_ending(name, &["txt", "md"]) || is_called_so && !images::has_ending(name)
}

pub(super) fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub(super) fn name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub(super) fn stem(path: &str) -> &str {
    name(path).rsplit_once('.').map_or(path, |(stem, _)| stem)
}

/// For a path from a pack's top.
pub(super) fn is_in_levels(path: &str) -> bool {
    path.split_once('/')
        .is_some_and(|(first, _)| first.eq_ignore_ascii_case("levels"))
}

pub(super) fn is_named_as_a_level(name: &str) -> bool {
    has_ending(name, &["ron", "layout", "lay", "map"]) && !is_manifest(name)
}

/// A path that is short enough for a message, and safe in one. Its end says the most.
pub(super) fn tail(path: &str) -> String {
    const KEPT: usize = 120;
    let shown = match path.char_indices().nth_back(KEPT) {
        Some((start, _)) => format!("…{}", &path[start..]),
        None => path.to_owned(),
    };
    shown.replace(char::is_control, " ")
}
