//! Writes a pack and its levels as one zip.

use std::io::{Cursor, Write};

use rules::{Message, msg};
use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::contents::Parcel;
use crate::files::Home;
use crate::files::file_names::numbered;
use crate::files::images::MAX_FILE_BYTES;
use crate::files::levels::{self, Format, ORDER_FILE};
use crate::files::packs::{self, Contents, PackEntry};
use crate::files::reader::{Report, quote};
use crate::platform::FilePath;

const LEVELS: &str = "levels/";

/// Its own levels come first, and then those of the player's that name it.
pub fn export(pack: &PackEntry, home: &Home, all: &[Format]) -> Result<Vec<u8>, Report> {
    let parcel = Parcel::read(&pack.location, all, &|| false)?;
    let mut files = parcel.art;
    files.extend(parcel.manifest.map(|bytes| ("pack.ron".to_owned(), bytes)));
    // A picture that lies among the player's levels is no animal, and may be private.
    if pack.location.file().is_some_and(|folder| {
        folder
            .resolved()
            .key()
            .starts_with(home.levels().resolved().key())
    }) {
        let manifest = format!("Pack(version: 1, name: {})\n", quote(&pack.location.stem()));
        files = [("pack.ron".to_owned(), manifest.into_bytes().into())].into();
    }
    for (path, bytes) in parcel.campaign {
        let is_in_place = path.to_lowercase().starts_with(LEVELS);
        files.insert(
            if is_in_place {
                path
            } else {
                format!("{LEVELS}{path}")
            },
            bytes,
        );
    }

    let (joining, mut order) = (levels_that_name(pack, home, all), Vec::new());
    for level in levels::levels_of_pack(&pack.location, all)
        .into_iter()
        .filter(FilePath::exists)
    {
        // An author who has installed an export has its levels twice, and edits their own.
        let is_its_source = |own: &FilePath| {
            own.name() == level.name()
                && levels::text_of(own, "pack") == levels::text_of(&level, "pack")
        };
        match joining.iter().any(is_its_source) {
            true => _ = files.remove(&format!("{LEVELS}{}", level.name())),
            false => order.push(level.name().into_owned()),
        }
    }
    for level in &joining {
        levels::check(level, all, &|| true)?;
        order.push(add_level(level, &mut files)?);
    }
    if !joining.is_empty() {
        files.insert(
            format!("{LEVELS}{ORDER_FILE}"),
            levels::order_text(order).into_bytes().into(),
        );
    }
    zipped(&files).map_err(|why| Report::about(&pack.id, why))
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
    let (packs, own) = (packs::list(home), levels::levels_below(&folder, all));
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

/// Gives its name in the pack. A level whose picture's name is taken gets a folder of its own.
fn add_level(level: &FilePath, files: &mut Contents) -> Result<String, Report> {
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
    let fits = |folder: &str| {
        named.iter().all(|(path, bytes)| {
            files
                .get(&format!("{folder}/{path}"))
                .is_none_or(|there| there == bytes)
        })
    };
    let folder = match LEVELS.trim_end_matches('/') {
        top if fits(top) => top.to_owned(),
        _ => numbered(&format!("{LEVELS}{}", level.stem()), fits),
    };
    let stem = numbered(&packs::portable(&level.stem()), |stem| {
        !files.contains_key(&format!("{folder}/{stem}.ron"))
    });
    files.extend(
        named
            .into_iter()
            .map(|(path, bytes)| (format!("{folder}/{path}"), bytes)),
    );
    files.insert(format!("{folder}/{stem}.ron"), read(level)?.into());
    Ok(format!("{stem}.ron"))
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
