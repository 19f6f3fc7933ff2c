//! Names the files that a pack holds and does not use, grouped by the cause.

use std::collections::HashSet;

use rules::{Message, msg};

use super::backing::Item;
use super::level_files::belonging_to_levels;
use super::names::{is_note, tail};
use super::pack::MAX_ANIMALS;
use super::tree::Tree;
use crate::files::file_names::ending;
use crate::files::images;
use crate::files::reader::Problem;

/// Beyond so many files with one cause, the rest are only counted.
const MAX_NAMED: usize = 40;
/// Each cause with the paths of its files.
#[derive(Default)]
pub(super) struct PassedOver {
    causes: Vec<(Message, Vec<String>)>,
    /// Those that the pack keeps on purpose.
    pub excused: Vec<String>,
}

impl PassedOver {
    pub fn add(&mut self, path: String, cause: Message) {
        match self.causes.iter_mut().find(|(known, _)| *known == cause) {
            Some((_, paths)) => paths.push(path),
            None => self.causes.push((cause, vec![path])),
        }
    }

    /// A warning for each cause, those of the files that were never read included.
    pub fn warnings(mut self, tree: &mut Tree) -> Vec<Problem> {
        let has_manifest = tree.manifest().is_some();
        let named = self.causes.iter().flat_map(|(_, paths)| paths.clone());
        let of_levels = belonging_to_levels(tree)
            .into_iter()
            .map(|path| format!("{}{path}", tree.top.path));
        let named: HashSet<String> = named.chain(of_levels).chain(self.excused.clone()).collect();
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
        self.causes.into_iter().map(warning).collect()
    }
}

/// `None` for a file that needs no word.
fn cause(item: &Item, top: &Item, has_manifest: bool) -> Option<Message> {
    let (name, inner) = (item.name(), item.path.strip_prefix(&top.path));
    Some(match inner {
        _ if is_note(name) => return None,
        _ if images::has_other_ending(name) => {
            msg!("packs-unused-format", format = ending(name).to_uppercase())
        }
        None => msg!("packs-unused-beside", folder = tail(&top.path)),
        Some(_) if has_manifest => msg!("packs-unused-unnamed"),

        Some(_) if images::has_ending(name) => msg!("packs-unused-spare", limit = MAX_ANIMALS),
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
