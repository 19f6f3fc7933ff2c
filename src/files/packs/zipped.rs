//! The files of a zip, read in place: no entry's name is ever used to write a file unchecked.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use encoding_rs::{GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};
use zip::{ZipArchive, result::ZipError};

use super::tree::{MAX_PACK_MIB, is_clutter, too_large};
use crate::files::reader::{Unreadable, clip, inner_path};
use crate::files::untrusted::contain_panic;
use rules::msg;
use rules::{Explain, Message};

const MAX_ENTRIES: usize = 10_000;

pub(super) struct Zipped {
    archive: ZipArchive<BufReader<File>>,
    entries: Vec<Entry>,
}

struct Entry {
    index: usize,
    /// A zip need not say how its names are encoded, so every possible reading is kept, the
    /// likeliest first. `pack.ron` settles it by the name that it asks for.
    readings: Vec<String>,
}

impl Zipped {
    pub fn open(path: &Path) -> Result<Self, Message> {
        let cannot_read = |error| Unreadable::from(error).explain();
        let file = File::open(path).map_err(cannot_read)?;
        if file.metadata().map_err(cannot_read)?.len() > MAX_PACK_MIB << 20 {
            return Err(too_large());
        }
        let archive = contain_panic(|| ZipArchive::new(BufReader::new(file)).ok())
            .flatten()
            .ok_or_else(|| msg!("packs-zip-damaged"))?;
        if archive.len() > MAX_ENTRIES {
            return Err(msg!("packs-zip-too-many", limit = MAX_ENTRIES));
        }
        let (mut entries, mut unpacked) = (Vec::new(), 0_u64);
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(explain)?;
            unpacked = unpacked.saturating_add(entry.size());
            let readings = readings(entry.name_raw())?;
            if !entry.is_dir() && !readings[0].split('/').any(is_clutter) {
                entries.push(Entry { index, readings });
            }
        }
        if unpacked > MAX_PACK_MIB << 20 {
            return Err(too_large());
        }
        Ok(Self { archive, entries })
    }

    /// Every file's path.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.readings[0].as_str())
    }

    /// Makes a folder at the top the new top.
    pub fn enter(&mut self, folder: &str) {
        self.entries.retain_mut(|entry| {
            let is_inside =
                (entry.readings[0].split_once('/')).is_some_and(|(top, _)| top == folder);
            for reading in &mut entry.readings {
                reading.drain(..reading.find('/').map_or(0, |slash| slash + 1));
            }
            is_inside
        });
    }

    pub fn find(&self, path: &str) -> Option<usize> {
        let first = |matches: &dyn Fn(&String) -> bool| {
            (self.entries.iter()).find(|entry| entry.readings.iter().any(matches))
        };
        let entry = first(&|name| name == path)
            .or_else(|| first(&|name| lower_case(name).eq(lower_case(path))));
        entry.map(|entry| entry.index)
    }

    pub fn read(&mut self, index: usize, limit: u64) -> Result<Vec<u8>, Message> {
        let entry = self.archive.by_index_data(index).map_err(explain)?;
        let size = entry.size();
        if entry.encrypted() {
            return Err(msg!("packs-zip-password"));
        } else if entry.is_symlink() {
            return Err(msg!("packs-zip-link"));
        } else if size > limit {
            return Err(Unreadable::TooLarge { limit }.explain());
        }
        // The stated size was counted against the limit, so an entry may not give more.
        let mut content = self
            .archive
            .by_index(index)
            .map_err(explain)?
            .take(size + 1);
        let mut bytes = Vec::new();
        match content.read_to_end(&mut bytes) {
            Ok(length) if length as u64 == size => Ok(bytes),
            _ => Err(msg!("packs-zip-damaged")),
        }
    }
}

/// Never empty.
fn readings(name: &[u8]) -> Result<Vec<String>, Message> {
    let mut readings: Vec<Option<String>> = [UTF_8, GBK, SHIFT_JIS, WINDOWS_1252]
        .into_iter()
        .filter_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(name))
        // A colon may stand in a name from another system, but on Windows it would name a drive.
        .map(|name| inner_path(&compose_kana(&name).replace(':', "_")))
        .collect();
    readings.dedup();
    match readings.first() {
        Some(Some(_)) => Ok(readings.into_iter().flatten().collect()),
        _ => {
            let entry = clip(&String::from_utf8_lossy(name));
            Err(msg!("packs-zip-escape", entry = entry))
        }
    }
}

/// macOS stores パ as ハ and a mark, while people type it as one character.
fn compose_kana(name: &str) -> String {
    let mut composed = String::new();
    for letter in name.chars() {
        let joined = match (composed.chars().next_back(), letter) {
            (Some('ウ'), '\u{3099}') => Some('ヴ'),
            (Some(kana @ 'か'..='ホ'), '\u{3099}') => char::from_u32(kana as u32 + 1),
            (Some(kana @ 'か'..='ホ'), '\u{309a}') => char::from_u32(kana as u32 + 2),
            _ => None,
        };
        if joined.is_some() {
            composed.pop();
        }
        composed.push(joined.unwrap_or(letter));
    }
    composed
}

fn lower_case(name: &str) -> impl Iterator<Item = char> {
    name.chars().flat_map(char::to_lowercase)
}

fn explain(error: ZipError) -> Message {
    match error {
        ZipError::CompressionMethodNotSupported(_) | ZipError::UnsupportedArchive(_) => {
            msg!("packs-zip-method")
        }
        _ => msg!("packs-zip-damaged"),
    }
}
