//! The levels of one folder are a campaign. They are played in natural order, or as its list says.
//!
//! Progress is kept by a level's path, so a new order changes the list and renames nothing.

use std::collections::HashMap;

use super::folder::{files_below, is_left_lying, is_level_file};
use super::format::{Format, identify, parts};
use super::level::list;
use crate::files::file_names::natural_order;
use crate::files::packs::{self, Location};
use crate::files::reader::{Document, Source, quote};
use crate::platform::FilePath;

pub const ORDER_FILE: &str = "campaign.order";
const VERSION: u32 = 1;

/// The levels in a folder and below it, a campaign after another.
pub fn levels_below(folder: &FilePath, all: &[Format]) -> Vec<FilePath> {
    let files = files_below(folder).into_iter();
    in_order(files.filter(|file| is_level_file(file, all)).collect(), all)
}

/// Outside its `levels`, only a file that says whose level it is counts as one.
pub fn levels_of_pack(pack: &Location, all: &[Format]) -> Vec<FilePath> {
    let is_level = |file: &packs::Candidate| match file.is_in_levels {
        true => is_level_file(&file.file, all),
        false => identify(&file.file, all).is_ok(),
    };
    let levels = packs::level_candidates(pack).into_iter().filter(is_level);
    in_order(levels.map(|level| level.file).collect(), all)
}

/// The levels of this one's campaign, of every game.
pub fn campaign_of(level: &FilePath, all: &[Format]) -> Vec<FilePath> {
    let mut beside = level.parent().list().unwrap_or_default();
    beside.retain(|file| {
        !file.is_folder() && !is_left_lying(&file.name()) && is_level_file(file, all)
    });
    beside.sort_by(|one, other| natural_order(&one.name(), &other.name()));
    in_order(beside, all)
}

/// The text of an [`ORDER_FILE`].
pub fn order_text(names: impl IntoIterator<Item = String>) -> String {
    let files = list(names.into_iter().map(|name| quote(&name)).collect()).replace('\n', "\n    ");
    format!("Order(\n    version: {VERSION},\n    files: {files},\n)\n")
}

/// The list that has the level change places with the one before it, or after it.
pub fn reordered(level: &FilePath, by: isize, all: &[Format]) -> Option<String> {
    let mut files = campaign_of(level, all);
    files.retain(FilePath::exists);
    let at = files.iter().position(|file| file == level)?;
    let other = at
        .checked_add_signed(by)
        .filter(|&other| other < files.len())?;
    files.swap(at, other);
    Some(order_text(
        files.iter().map(|file| file.name().into_owned()),
    ))
}

fn in_order(mut files: Vec<FilePath>, all: &[Format]) -> Vec<FilePath> {
    files.sort_by(|one, other| {
        natural_order(&one.parent().to_string(), &other.parent().to_string())
    });
    for campaign in files.chunk_by_mut(|one, other| one.parent() == other.parent()) {
        let places = listed(&campaign[0].parent()).unwrap_or_default();
        campaign.sort_by_key(|file| places.get(&*file.name()).copied().unwrap_or(usize::MAX));
    }
    files
        .into_iter()
        .flat_map(|file| parts(file, all))
        .collect()
}

fn listed(folder: &FilePath) -> Option<HashMap<String, usize>> {
    let source = Source::open(&folder.join(ORDER_FILE)).ok()?;
    let document = Document::parse(&source, VERSION).ok()?;
    let names = document.record("Order", &["files"])?.get("files")?.list()?;
    Some(names.filter_map(|name| name.text()).zip(0..).collect())
}
