//! Finds the level files in a folder.

use std::collections::HashSet;

use super::format::{Format, identify};
use crate::platform::FilePath;

/// The files in a folder and its subfolders, in natural order, less what systems leave lying there.
pub fn files_below(folder: &FilePath) -> Vec<FilePath> {
    let mut files = Vec::new();
    // Links may lead round in a circle.
    let mut visited = HashSet::new();
    let mut pending = vec![folder.clone()];
    while let Some(place) = pending.pop() {
        match place.is_folder().then(|| place.list()) {
            Some(Ok(_)) if !visited.insert(place.resolved().key().to_owned()) => {}
            Some(Ok(mut inside)) => {
                inside.retain(|inner| !is_clutter(&inner.name()));
                inside
                    .sort_by(|one, other| natord::compare_ignore_case(&one.name(), &other.name()));
                pending.extend(inside.into_iter().rev());
            }
            _ if place == *folder => {}
            _ => files.push(place),
        }
    }
    files
}

/// Whether a file belongs in a list of levels, broken or not: by its name, or else by its content.
pub fn is_level_file(file: &FilePath, all: &[Format]) -> bool {
    let name = file.name().to_ascii_lowercase();
    match name.rsplit_once('.').map(|(_, ending)| ending) {
        Some("ron" | "layout") => name != "pack.ron",
        Some("png" | "jpg" | "jpeg" | "webp" | "zip" | "bak" | "tmp") => false,
        _ => identify(file, all).is_ok(),
    }
}

fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || name.ends_with('~') || name == "__MACOSX"
}
