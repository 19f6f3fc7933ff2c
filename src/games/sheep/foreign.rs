//! Knows other programs' levels by their content.

use rules::sheep::Layout;

use super::tiles::Standard;
use super::{kmahjongg, map};
use crate::files::reader::{Report, Source};

/// `None` if the text is in none of their formats.
pub(super) fn read(source: &Source, standard: Standard) -> Option<Result<Layout, Report>> {
    let mentions = |word| source.text().contains(word);
    if (source.opening().0.to_ascii_lowercase()).starts_with("kmahjongg-layout") {
        return Some(kmahjongg::read(source, standard));
    }
    let is_map = mentions("{") && ["levelData", "rolNum", "rowNum"].into_iter().any(mentions);
    is_map.then(|| map::read(source, standard))
}
