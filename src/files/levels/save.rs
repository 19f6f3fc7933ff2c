//! Saving a level under a name of its own.

use std::io;
use std::path::{Path, PathBuf};

use super::Level;
use crate::files::write_atomically;

const LONGEST_STEM: usize = 60;

/// The path in `folder` that is made from `name`, so that every platform accepts it.
pub(super) fn named_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{}.ron", stem_for(name)))
}

/// As the path made from `name`, but numbered if a file has that already.
pub fn free_path(folder: &Path, name: &str) -> PathBuf {
    let mut path = named_path(folder, name);
    for copy in 2.. {
        if !path.exists() {
            break;
        }
        path = folder.join(format!("{}-{copy}.ron", stem_for(name)));
    }
    path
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
        // Windows keeps these names for devices.
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("{stem}-level"),
        _ => stem,
    }
}

/// Writes a level to a [`free_path`], and gives that path.
pub fn save_new(level: &Level, folder: &Path, name: &str) -> io::Result<PathBuf> {
    let path = free_path(folder, name);
    write_atomically(&path, level.to_ron().as_bytes())?;
    Ok(path)
}
