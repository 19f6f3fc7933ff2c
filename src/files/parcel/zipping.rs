//! Writes a pack and its levels as one zip.

use std::collections::{BTreeMap, HashMap};
use std::io::{Cursor, Write};

use rules::{Message, msg};
use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::contents::Parcel;
use crate::files::Home;
use crate::files::file_names::numbered;
use crate::files::images::MAX_FILE_BYTES;
use crate::files::levels::{self, Format, ORDER_FILE};
use crate::files::packs::{self, Contents, MANIFEST, PackEntry};
use crate::files::reader::{Report, quote};
use crate::platform::FilePath;

const LEVELS: &str = "levels";

/// A pack's own levels come first, and then those of the player's that name it. A folder of the
/// player's levels gives just those: a picture that lies among them is no animal, and may be private.
pub fn export(pack: &PackEntry, home: &Home, all: &[Format]) -> Result<Vec<u8>, Report> {
    let is_own = |folder: &FilePath| folder.key().starts_with(home.levels().resolved().key());
    let mut edition = Edition::default();
    let (top, joining) = match pack.location.file().map(FilePath::resolved).filter(is_own) {
        Some(folder) => {
            let manifest = format!("Pack(version: 1, name: {})\n", quote(&pack.location.stem()));
            edition
                .files
                .insert(MANIFEST.to_owned(), manifest.into_bytes().into());
            let own = levels_of_folder(&folder, home, all);
            if own.is_empty() {
                return Err(Report::about(&folder, msg!("packs-nothing-inside")));
            }
            (folder, own)
        }
        None => {
            let joining = levels_that_name(pack, home, all);
            // An author who has installed an export has its levels twice, and edits their own.
            let sources = Sources::new(&joining, &home.levels());
            edition.take_pack(pack, all, |path, level| sources.have(path, level))?;
            (home.levels(), joining)
        }
    };
    for level in joining.iter().filter(|level| level.exists()) {
        if let (Err(report), None) = (
            levels::check(level, all, &|| true),
            levels::mending(level, all),
        ) {
            return Err(report);
        }
        edition.add_level(level, &place_of(&level.parent(), &top))?;
    }
    zipped(&edition.finish()).map_err(|why| Report::about(&pack.id, why))
}

/// What a zip is to hold.
#[derive(Default)]
struct Edition {
    files: Contents,
    /// The names of each folder's levels, in their order.
    order: BTreeMap<String, Vec<String>>,
}

/// Its path in a pack, whose `levels` stand for `top`.
fn place_of(file: &FilePath, top: &FilePath) -> String {
    match packs::path_below(top, file).as_str() {
        "" => LEVELS.to_owned(),
        path => format!("{LEVELS}/{path}"),
    }
}

fn in_levels(path: String) -> String {
    match path.split_once('/') {
        Some((first, rest)) if first.eq_ignore_ascii_case(LEVELS) => format!("{LEVELS}/{rest}"),
        _ => format!("{LEVELS}/{path}"),
    }
}

/// The player's levels, by where an export puts them and by their content.
struct Sources<'a> {
    by_place: HashMap<String, &'a FilePath>,
    by_content: HashMap<Vec<u8>, Vec<&'a FilePath>>,
}

impl<'a> Sources<'a> {
    fn new(levels: &'a [FilePath], top: &FilePath) -> Self {
        let mut by_content = HashMap::<_, Vec<_>>::new();
        for own in levels {
            if let Ok(bytes) = own.read(MAX_FILE_BYTES) {
                by_content.entry(bytes).or_default().push(own);
            }
        }
        let by_place = levels.iter().map(|own| (place_of(own, top), own)).collect();
        Self {
            by_place,
            by_content,
        }
    }

    /// Whether a pack's level, which has this path, was exported from one of them.
    fn have(&self, path: &str, level: &FilePath) -> bool {
        let pack = |file| levels::text_of(file, "pack");
        // It is given another name if its own is taken.
        let was_renamed = || {
            let twins =
                (level.read(MAX_FILE_BYTES).ok()).and_then(|bytes| self.by_content.get(&bytes));
            (twins.into_iter().flatten()).any(|own| level.stem().starts_with(&*own.stem()))
        };
        (self.by_place.get(path)).is_some_and(|own| pack(own) == pack(level)) || was_renamed()
    }
}

/// The folders in `levels` itself are campaigns of their own, and stay at home.
fn levels_of_folder(folder: &FilePath, home: &Home, all: &[Format]) -> Vec<FilePath> {
    let is_the_top = folder.resolved() == home.levels().resolved();
    let mut own = levels::levels_below(folder, all);
    own.retain(|level| !is_the_top || level.parent() == *folder);
    own
}

/// The player's own levels that are played with the pack, and go with it.
pub fn levels_that_name(pack: &PackEntry, home: &Home, all: &[Format]) -> Vec<FilePath> {
    let mut own = levels::levels_below(&home.levels(), all);
    let packs = [packs::list(home), vec![pack.clone()]].concat();
    own.retain(|level| {
        let is_inside = pack
            .location
            .file()
            .is_some_and(|pack| level.key().starts_with(pack.key()));
        !is_inside && pack_of(level, &packs).is_some_and(|named| named.id == pack.id)
    });
    own
}

/// What to export for a folder of the player's levels: the pack that they all name, or else the folder.
pub fn home_of(folder: FilePath, home: &Home, all: &[Format]) -> PackEntry {
    let (packs, own) = (packs::list(home), levels_of_folder(&folder, home, all));
    let mut named = own.iter().map(|level| pack_of(level, &packs));
    let first = named
        .next()
        .flatten()
        .filter(|first| first.location.file().is_some());
    first
        .filter(|&first| named.all(|other| other == Some(first)))
        .cloned()
        .unwrap_or_else(|| PackEntry::at(folder))
}

fn pack_of<'a>(level: &FilePath, packs: &'a [PackEntry]) -> Option<&'a PackEntry> {
    packs::named(&levels::text_of(level, "pack")?, packs)
}

impl Edition {
    /// But for the levels that are `superseded`, which is asked with each one's path.
    fn take_pack(
        &mut self,
        pack: &PackEntry,
        all: &[Format],
        superseded: impl Fn(&str, &FilePath) -> bool,
    ) -> Result<(), Report> {
        let parcel = Parcel::read(&pack.location, all, &|| false)?;
        let own = levels::levels_of_pack(&pack.location, all);
        let own = Vec::from_iter(
            own.iter()
                .filter(|level| level.exists())
                .map(|level| (in_levels(parcel.path_of(level)), level)),
        );
        self.files = parcel.art;
        self.files
            .extend(parcel.manifest.map(|bytes| (MANIFEST.to_owned(), bytes)));
        self.files.extend(
            parcel
                .campaign
                .into_iter()
                .map(|(path, bytes)| (in_levels(path), bytes)),
        );
        for (path, level) in own {
            match path.rsplit_once('/').filter(|_| !superseded(&path, level)) {
                Some((folder, name)) => self
                    .order
                    .entry(folder.into())
                    .or_default()
                    .push(name.into()),
                None => _ = self.files.remove(&path),
            }
        }
        Ok(())
    }

    /// A level whose picture's name is taken there gets a folder of its own.
    fn add_level(&mut self, level: &FilePath, place: &str) -> Result<(), Report> {
        let read = |file: &FilePath| {
            file.read(MAX_FILE_BYTES)
                .map_err(|why| Report::about(file, why))
        };
        let mut named = Contents::new();
        for file in levels::named_files(level) {
            let path = file
                .key()
                .strip_prefix(level.parent().key())
                .unwrap_or(file.key());
            named.insert(
                path.to_string_lossy().replace('\\', "/"),
                read(&file)?.into(),
            );
        }
        let files = &mut self.files;
        let fits = |folder: &str| {
            named.iter().all(|(path, bytes)| {
                files
                    .get(&format!("{folder}/{path}"))
                    .is_none_or(|there| there == bytes)
            })
        };
        let stem = packs::portable(&level.stem());
        let folder = match fits(place) {
            true => place.to_owned(),
            false => numbered(&format!("{place}/{stem}"), fits),
        };
        let ending = packs::portable(&level.name()[level.stem().len()..]);
        let name = numbered(&stem, |stem| {
            !files.contains_key(&format!("{folder}/{stem}{ending}"))
        }) + &ending;
        files.extend(
            named
                .into_iter()
                .map(|(path, bytes)| (format!("{folder}/{path}"), bytes)),
        );
        files.insert(format!("{folder}/{name}"), read(level)?.into());
        self.order.entry(folder).or_default().push(name);
        Ok(())
    }

    fn finish(mut self) -> Contents {
        for (folder, names) in self.order.into_iter().filter(|(_, names)| names.len() > 1) {
            let text = levels::order_text(names);
            self.files
                .insert(format!("{folder}/{ORDER_FILE}"), text.into_bytes().into());
        }
        self.files
    }
}

/// Refuses what could not be installed again.
fn zipped(files: &Contents) -> Result<Vec<u8>, Message> {
    packs::check_size(files.values().map(|bytes| bytes.len() as u64).sum())?;
    if files.len() > packs::MAX_ENTRIES {
        return Err(msg!("packs-zip-too-many", limit = packs::MAX_ENTRIES));
    }
    let write = || -> ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            zip.start_file(
                path,
                SimpleFileOptions::default().compression_level(Some(1)),
            )?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|error| msg!("packs-cannot-write", cause = error.to_string()))
}
