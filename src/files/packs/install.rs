//! Copies a pack into the home.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use super::catalogue::stem;
use super::load::load_with_tree;
use super::tree::{Tree, has_ending};
use super::{BUILT_IN, Bytes, Listing, Source, list};
use crate::files::Home;
use crate::files::reader::Report;
use rules::msg;

/// Checks a folder or a zip, and copies the files that it uses into a new folder of the home.
/// A pack that is there already is not copied again, and none is ever overwritten.
pub fn install(path: &Path, home: &Home) -> Result<Listing, Report> {
    let source = Source::at(path);
    let files = contents(load_with_tree(&source)?.1);
    let real = |source: &Source| source.watched()?.canonicalize().ok();
    if let Some(listing) =
        (list(home).into_iter()).find(|known| real(&known.source) == real(&source))
    {
        return Ok(listing);
    }
    let stem = stem(source.shown());
    // A name with a leading dot would be hidden from the list.
    let stem = Some(stem.trim_matches(['.', ' '])).filter(|stem| !stem.is_empty());
    let stem = stem.unwrap_or("pack");
    let mut name = stem.to_owned();
    for number in 2.. {
        let folder = home.packs().key().join(&name);
        if folder.symlink_metadata().is_err() && !BUILT_IN.contains(&name.as_str()) {
            write_folder(&folder, &files)?;
            break;
        }
        if load_with_tree(&Source::Path(folder)).is_ok_and(|(_, tree)| contents(tree) == files) {
            break;
        }
        name = format!("{stem}-{number}");
    }
    Ok(Listing::installed(home.packs().key().join(name)))
}

/// The files that a loaded pack uses, and the notes and licences beside them.
pub(super) fn contents(mut tree: Tree) -> BTreeMap<String, Bytes> {
    for name in tree.top().files {
        let path = Path::new(&name);
        if path.extension().is_none() || has_ending(path, &["txt", "md"]) {
            // A note that cannot be read is no reason to refuse the pack.
            let _ = tree.read(&name);
        }
    }
    tree.used
}

/// The folder appears whole or not at all, and renaming cannot replace one that has content.
fn write_folder(folder: &Path, files: &BTreeMap<String, Bytes>) -> Result<(), Report> {
    let draft = folder.with_file_name(format!(".installing-{:016x}", rand::random::<u64>()));
    let written = write_files(&draft, files).and_then(|()| fs::rename(&draft, folder));
    written.map_err(|error| {
        let _ = fs::remove_dir_all(&draft);
        cannot_write(folder, &error)
    })
}

pub(super) fn write_files(folder: &Path, files: &BTreeMap<String, Bytes>) -> io::Result<()> {
    files.iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, &**bytes)
    })
}

pub(super) fn cannot_write(folder: &Path, error: &io::Error) -> Report {
    let cause = msg!("packs-cannot-write", cause = error.to_string());
    Report::about(folder.display(), cause)
}
