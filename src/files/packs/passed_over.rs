//! Names the files that a pack holds and does not use, grouped by the cause.

use std::collections::HashSet;

use rules::{Message, msg};

use super::backing::Item;
use super::names::{is_manifest, is_note, tail};
use super::pack::ANIMALS;
use super::tree::Tree;
use crate::files::file_names::{ending, has_ending};
use crate::files::images;
use crate::files::reader::Problem;

/// Beyond so many files with one cause, the rest are only counted.
const MAX_NAMED: usize = 40;
const OTHER_PICTURE_ENDINGS: [&str; 13] = [
    "heic", "heif", "avif", "gif", "bmp", "svg", "tif", "tiff", "jxl", "psd", "xcf", "ico", "dng",
];

/// Each cause with the paths of its files.
#[derive(Default)]
pub(super) struct PassedOver(Vec<(Message, Vec<String>)>);

impl PassedOver {
    pub fn add(&mut self, path: String, cause: Message) {
        match self.0.iter_mut().find(|(known, _)| *known == cause) {
            Some((_, paths)) => paths.push(path),
            None => self.0.push((cause, vec![path])),
        }
    }

    /// A warning for each cause, those of the files that were never read included.
    pub fn warnings(mut self, tree: &mut Tree) -> Vec<Problem> {
        let has_manifest = tree.manifest().is_some();
        let named = self.0.iter().flat_map(|(_, paths)| paths.clone());
        let named: HashSet<String> = named.collect();
        for item in tree.everything() {
            let is_known = match item.is_folder() {
                true => tree.used.keys().any(|path| path.starts_with(&item.path)),
                false => tree.used.contains_key(&item.path) || named.contains(&item.path),
            };
            if !is_known && let Some(cause) = cause(&item, &tree.top, has_manifest) {
                self.add(item.path, cause);
            }
        }
        let warning = |(cause, paths): (Message, Vec<String>)| Problem {
            advice: likewise(&paths[1..]),
            ..Problem::about(tree.show(&paths[0]), cause)
        };
        self.0.into_iter().map(warning).collect()
    }
}

/// `None` for a file that needs no word.
fn cause(item: &Item, top: &Item, has_manifest: bool) -> Option<Message> {
    let (name, inner) = (item.name(), item.path.strip_prefix(&top.path));
    let is_level = inner.is_some_and(|path| path.to_lowercase().starts_with("levels/"))
        || has_ending(name, &["ron"]) && !is_manifest(name);
    Some(match inner {
        _ if is_level => msg!("packs-unused-level"),
        _ if is_note(name) => return None,
        _ if has_ending(name, &OTHER_PICTURE_ENDINGS) => {
            msg!("packs-unused-format", format = ending(name).to_uppercase())
        }
        None => msg!("packs-unused-beside", folder = tail(&top.path)),
        Some(_) if has_manifest => msg!("packs-unused-unnamed"),
        Some(path) if path.contains('/') => msg!("packs-unused-subfolder"),
        Some(_) if images::has_ending(name) => msg!("packs-unused-spare", limit = ANIMALS),
        Some(_) => msg!("packs-unused-other"),
    })
}

fn likewise(paths: &[String]) -> Option<Message> {
    let named = (paths.iter().take(MAX_NAMED)).map(|path| format!("`{}`", tail(path)));
    let files = named.collect::<Vec<_>>().join(", ");
    match paths.len() {
        0 => None,
        1..=MAX_NAMED => Some(msg!("packs-likewise", files = files)),
        all => Some(msg!(
            "packs-likewise-more",
            files = files,
            count = all - MAX_NAMED
        )),
    }
}
