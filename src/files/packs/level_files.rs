//! Which of a pack's files may be levels: all in its `levels`, and any that is named like one.

use std::collections::HashSet;

use super::names::{folder, is_in_levels, is_named_as_a_level, name};
use super::tree::Tree;
use crate::files::reader::{Document, Source};

/// By their paths from the top, as below.
pub(super) fn candidates(tree: &mut Tree) -> Vec<String> {
    let mut paths = tree.paths_from_top();
    paths.retain(|path| is_in_levels(path) || is_named_as_a_level(name(path)));
    paths
}

/// The candidates, and the pictures that they name.
pub(super) fn belonging_to_levels(tree: &mut Tree) -> HashSet<String> {
    let mut paths = candidates(tree);
    for level in paths
        .clone()
        .iter()
        .filter(|path| !is_in_levels(path) && path.ends_with("ron"))
    {
        let source = tree
            .glance(level)
            .and_then(|bytes| Source::decode(level, &bytes).ok());
        for named in source.iter().flat_map(Document::named_paths) {
            let found = tree.find(format!("{}/{named}", folder(level)).trim_start_matches('/'));
            paths.extend(
                found
                    .ok()
                    .and_then(|item| Some(item.path.strip_prefix(&tree.top.path)?.to_owned())),
            );
        }
    }
    paths.into_iter().collect()
}
