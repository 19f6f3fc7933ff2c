//! Saving a level under a name of its own.

use std::io;

use super::level::{Content, Level};
use crate::files::file_names::numbered;
use crate::files::reader::{Source, brought_up_to, same_name};
use crate::platform::FilePath;

const LONGEST_STEM: usize = 60;

/// Writes a level to a [`free_file`], after the files that it names, and gives that file.
pub fn save_new<C: Content>(
    level: &Level<C>,
    folder: &FilePath,
    name: &str,
) -> io::Result<FilePath> {
    let (mut level, file) = (level.clone(), free_file(folder, name, "ron"));
    level.content.save_beside(&file)?;
    file.write(level.to_ron().as_bytes())?;
    Ok(file)
}

/// The bytes of a level's file with its changes made, and its comments kept.
/// `None` for another program's file.
pub fn revised<C: Content>(bytes: &[u8], old: &Level<C>, new: &Level<C>) -> Option<Vec<u8>> {
    fn split(fields: &[String]) -> Vec<(&str, String)> {
        let pairs = fields.iter().filter_map(|field| field.split_once(": "));
        pairs
            .map(|(name, value)| (name, value.to_owned()))
            .collect()
    }
    Source::decode("", bytes)
        .ok()
        .filter(|source| same_name(source.opening().0, C::GAME))?;
    brought_up_to(bytes, &split(&old.fields()), &split(&new.fields()))
}

/// The file in `folder` that is called after `name`, in a way that every platform accepts.
pub fn named_file(folder: &FilePath, name: &str, ending: &str) -> FilePath {
    folder.join(format!("{}.{ending}", stem_for(name)))
}

/// As [`named_file`], but numbered if there is such a file already.
pub fn free_file(folder: &FilePath, name: &str, ending: &str) -> FilePath {
    let file = |stem: &str| folder.join(format!("{stem}.{ending}"));
    file(&numbered(&stem_for(name), |stem| !file(stem).exists()))
}

fn stem_for(name: &str) -> String {
    let words: Vec<&str> = name
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words
        .join("-")
        .to_lowercase()
        .chars()
        .take(LONGEST_STEM)
        .collect();
    match stem.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
        _ if stem.is_empty() => "level".to_owned(),
        // A pack's manifest is not listed among the levels.
        _ if stem == "pack" => format!("{stem}-level"),
        // Windows keeps these names for devices.
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("{stem}-level"),
        _ => stem,
    }
}
