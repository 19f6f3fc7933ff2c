//! Brings in the packs of an export, each whole or not at all.

use std::collections::HashMap;
use std::io;

use rules::Explain;

use super::listing::{Listing, Shelved, bytes_of, digest, listing};
use crate::files::Home;
use crate::files::file_names::{ending, is_clutter};
use crate::files::levels::free_file;
use crate::files::locale::Language;
use crate::files::packs::{add_folder, id_of};
use crate::platform::FilePath;

/// The id that each pack of an export has here.
pub(super) type PackIds = HashMap<String, String>;

/// Its names are the packs' ids.
pub(super) fn merge_packs(home: &Home, theirs: &Home) -> io::Result<Shelved> {
    let (mut incoming, mut shelved) = (packs_of(theirs), Shelved::default());
    if incoming.is_empty() {
        return Ok(shelved);
    }
    let ours =
        Vec::from_iter((packs_of(home).into_iter()).map(|pack| (digest(&files_of(&pack)), pack)));
    // No new name may take the place of a pack that could have kept its own.
    incoming.sort_by_cached_key(|pack| home.packs().join(&*pack.name()).exists());
    for pack in incoming {
        let wanted = digest(&files_of(&pack));
        let same = (ours.iter().filter(|(digest, _)| *digest == wanted))
            .min_by_key(|(_, own)| own.name() != pack.name());
        let place = match same {
            Some((_, own)) => own.clone(),
            None => {
                let place = add(&pack, home)?;
                shelved.added += 1;
                shelved.renamed += usize::from(place.name() != pack.name());
                place
            }
        };
        shelved.names.insert(id_of(&pack), id_of(&place));
    }
    Ok(shelved)
}

fn packs_of(home: &Home) -> Vec<FilePath> {
    let mut packs = home.packs().list().unwrap_or_default();
    packs.retain(|pack| !is_clutter(&pack.name()));
    packs
}

fn files_of(pack: &FilePath) -> Listing {
    match pack.is_folder() {
        true => listing(pack),
        false => vec![(String::new(), pack.clone())],
    }
}

fn add(pack: &FilePath, home: &Home) -> io::Result<FilePath> {
    if pack.is_folder() {
        let read = |(path, file)| Ok((path, bytes_of(&file)?.into()));
        let files = listing(pack)
            .into_iter()
            .map(read)
            .collect::<io::Result<_>>()?;
        return add_folder(&files, &pack.name(), home, &|| false)
            .map_err(|report| io::Error::other(Language::English.say(&report.explain())));
    }
    let _lock = home.lock()?;
    let mut place = home.packs().join(&*pack.name());
    if place.exists() {
        place = free_file(&home.packs(), &pack.stem(), ending(&pack.name()));
    }
    place.write(&bytes_of(pack)?).map(|()| place)
}
