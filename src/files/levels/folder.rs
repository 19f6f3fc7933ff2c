//! Finds the level files in a folder.

use std::collections::HashSet;

use super::format::{Format, identify};
use crate::files::file_names::{has_ending, is_clutter, natural_order};
use crate::files::images;
use crate::files::packs::MANIFEST;
use crate::platform::FilePath;

/// The files in a folder and its subfolders, in natural order, less what systems leave lying there.
pub fn files_below(folder: &FilePath) -> Vec<FilePath> {
    let mut files = Vec::new();
    // Links may lead round in a circle.
    let mut visited = HashSet::new();
    let mut pending = vec![folder.clone()];
    while let Some(path) = pending.pop() {
        match path.is_folder().then(|| path.list()) {
            Some(Ok(_)) if !visited.insert(path.resolved().key().to_owned()) => {}
            Some(Ok(mut inside)) => {
                inside.retain(|inner| !is_left_lying(&inner.name()));
                inside.sort_by(|one, other| natural_order(&one.name(), &other.name()));
                pending.extend(inside.into_iter().rev());
            }
            _ if path == *folder => {}
            _ => files.push(path),
        }
    }
    files
}

/// Whether a file belongs in a list of levels, broken or not: by its name, or else by its content.
pub fn is_level_file(file: &FilePath, all: &[Format]) -> bool {
    let name = file.name();
    if has_ending(&name, &["ron", "layout", "lay"]) {
        return !name.eq_ignore_ascii_case(MANIFEST);
    }
    let is_something_else = images::has_ending(&name) || has_ending(&name, &["zip", "bak", "tmp"]);
    !is_something_else && identify(file, all).is_ok()
}

/// Editors leave locks and backups beside a level, too.
pub(super) fn is_left_lying(name: &str) -> bool {
    is_clutter(name) || name.starts_with("~$") || name.ends_with('~')
}
