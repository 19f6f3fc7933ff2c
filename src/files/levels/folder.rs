//! Finds the level files in a folder.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::format::Format;
use crate::files::reader::Source;

/// The files in a folder and its subfolders, in natural order, less what systems leave lying there.
pub fn files_below(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    // Links may lead round in a circle.
    let mut visited = HashSet::new();
    let mut pending = vec![folder.to_owned()];
    while let Some(path) = pending.pop() {
        match fs::read_dir(&path) {
            Ok(_) if !visited.insert(path.canonicalize().ok()) => {}
            Ok(entries) => {
                let mut names: Vec<_> = entries.flatten().map(|entry| entry.file_name()).collect();
                names.retain(|name| !is_clutter(&name.to_string_lossy()));
                names.sort_by(|one, other| {
                    natord::compare_ignore_case(&one.to_string_lossy(), &other.to_string_lossy())
                        .then_with(|| one.cmp(other))
                });
                pending.extend(names.iter().rev().map(|name| path.join(name)));
            }
            Err(_) if path == folder => {}
            Err(_) => files.push(path),
        }
    }
    files
}

/// Whether a file belongs in a list of levels, broken or not: by its name, or else by its content.
pub fn is_level_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_ascii_lowercase();
    let extension = Path::new(&name).extension().unwrap_or_default();
    match extension.to_str() {
        Some("ron" | "layout") => name != "pack.ron",
        Some("png" | "jpg" | "jpeg" | "webp" | "zip" | "bak" | "tmp") => false,
        _ => Source::read(path).is_ok_and(|source| Format::of(&source).is_some()),
    }
}

fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || name.ends_with('~') || name == "__MACOSX"
}
