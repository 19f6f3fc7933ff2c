//! Brings in the levels of an export. None is changed, and none is written over.

use std::collections::{HashMap, HashSet};
use std::io;

use super::archive::MAX_BYTES;
use super::listing::{Listing, Shelved, bytes_of, digest, listing, path_from};
use crate::files::Home;
use crate::files::file_names::{ending, numbered};
use crate::files::levels::{key_of, named_files};
use crate::platform::FilePath;

/// A file together with those that it names, such as a level and its picture.
struct Bundle {
    /// From the folder of levels.
    path: String,
    file: FilePath,
    /// From the file's own folder.
    named: Listing,
    digest: u64,
}

/// Its names are the levels' keys.
pub(super) fn merge_levels(home: &Home, theirs: &Home) -> io::Result<Shelved> {
    let (folder, mut shelved) = (home.levels(), Shelved::default());
    let mut incoming = bundles(&theirs.levels());
    if incoming.is_empty() {
        return Ok(shelved);
    }
    let _lock = home.lock()?;
    let mut ours = HashMap::<u64, Vec<Bundle>>::new();
    for bundle in bundles(&folder) {
        ours.entry(bundle.digest).or_default().push(bundle);
    }
    // No new name may take the place of a level that could have kept its own.
    incoming.sort_by_cached_key(|bundle| !bundle.fits(&folder, &folder.join(&bundle.path)));
    for bundle in incoming {
        let same = ours
            .get(&bundle.digest)
            .and_then(|same| (same.iter().find(|own| own.path == bundle.path)).or(same.first()));
        let place = match same {
            Some(own) => own.file.clone(),
            None => {
                let place = bundle.place_in(&folder);
                bundle.copy_to(&place)?;
                shelved.added += 1;
                shelved.renamed += usize::from(place != folder.join(&bundle.path));
                place
            }
        };
        (shelved.names).insert(key_of(theirs, &bundle.file), key_of(home, &place));
    }
    Ok(shelved)
}

impl Bundle {
    /// Its own path if that will do, or else a numbered name. A level that names files goes into a
    /// numbered folder with them, so that it still finds them.
    fn place_in(&self, top: &FilePath) -> FilePath {
        let wanted = top.join(&self.path);
        if self.fits(top, &wanted) {
            return wanted;
        }
        let (folder, name) = (wanted.parent(), self.file.name());
        let folder = if is_blocked(top, &wanted) {
            top
        } else {
            &folder
        };
        let place = |stem: &str| match (self.named.is_empty(), ending(&name)) {
            (true, "") => folder.join(stem),
            (true, ending) => folder.join(format!("{stem}.{ending}")),
            (false, _) => folder.join(stem).join(&*name),
        };
        place(&numbered(&self.file.stem(), |stem| {
            self.fits(top, &place(stem))
        }))
    }

    /// Each file with where it would go. The level comes last, so that it is never there without the rest.
    fn moves(&self, place: &FilePath) -> impl Iterator<Item = (&FilePath, FilePath)> {
        let named = (self.named.iter()).map(|(path, file)| (file, place.parent().join(path)));
        named.chain([(&self.file, place.clone())])
    }

    fn fits(&self, top: &FilePath, place: &FilePath) -> bool {
        self.moves(place).all(|(from, to)| match to.exists() {
            true => to.read(MAX_BYTES) == from.read(MAX_BYTES),
            false => !is_blocked(top, &to),
        })
    }

    fn copy_to(&self, place: &FilePath) -> io::Result<()> {
        let mut missing = self.moves(place).filter(|(_, to)| !to.exists());
        missing.try_for_each(|(from, to)| to.write(&bytes_of(from)?))
    }
}

/// Whether a file stands where one of the folders above `file` would be.
fn is_blocked(top: &FilePath, file: &FilePath) -> bool {
    let above = file.key().ancestors().skip(1);
    (above
        .take_while(|&up| up != top.key())
        .map(|up| top.with_key(up)))
    .any(|up| up.exists() && !up.is_folder())
}

fn bundles(folder: &FilePath) -> Vec<Bundle> {
    let bundle = |(path, file): (String, FilePath)| {
        let named = named_files(&file).into_iter();
        let named = Listing::from_iter(named.map(|own| (path_from(&file.parent(), &own), own)));
        let digest = digest(&[&named[..], &[(String::new(), file.clone())]].concat());
        Bundle {
            path,
            file,
            named,
            digest,
        }
    };
    let mut bundles = Vec::from_iter(listing(folder).into_iter().map(bundle));
    let named = bundles.iter().flat_map(|bundle| &bundle.named);
    let named = HashSet::<String>::from_iter(named.map(|(_, file)| path_from(folder, file)));
    bundles.retain(|bundle| !named.contains(&bundle.path));
    bundles
}
