//! The files of a zip, read in place.

use std::collections::BTreeMap;
use std::io::{BufReader, Read, Seek, SeekFrom};

use rules::{Explain, Message, msg};
use zip::{CompressionMethod, ZipArchive};

use super::names;
use crate::files::file_names::has_ending;
use crate::files::reader::clip;
use crate::files::untrusted::contain_panic;
use crate::platform::{FilePath, Readable, Unreadable};

/// The limit on a zip, packed or unpacked, and on the files that a folder's pack uses.
const MAX_PACK_MIB: u64 = 256;
pub(in crate::files) const MAX_ENTRIES: usize = 10_000;
const NAME_IS_UTF8: u16 = 1 << 11;

pub(super) struct Zipped {
    archive: ZipArchive<BufReader<Box<dyn Readable>>>,
    /// Each file's number in the archive, by its path.
    files: BTreeMap<String, usize>,
    /// Whether a name beyond ASCII is not known to be UTF-8.
    pub has_old_names: bool,
}

impl Zipped {
    pub fn open(file: &FilePath) -> Result<Self, Message> {
        let mut content = file.open().map_err(|why| why.explain())?;
        check_size(content.seek(SeekFrom::End(0)).map_err(damaged)?)?;
        let Some(Ok(archive)) = contain_panic(|| ZipArchive::new(BufReader::new(content))) else {
            return Err(match begins_as_zip(file) {
                true => damaged(()),
                false => msg!("packs-zip-other-format"),
            });
        };
        if archive.len() > MAX_ENTRIES {
            return Err(msg!("packs-zip-too-many", limit = MAX_ENTRIES));
        }
        let (mut files, mut unpacked, mut has_old_names) = (BTreeMap::new(), 0_u64, false);
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(damaged)?;
            unpacked = unpacked.saturating_add(entry.size());
            let name = entry.name_raw();
            has_old_names |= !name.is_ascii() && entry.flags().as_u16() & NAME_IS_UTF8 == 0;
            let path = path_of(name).ok_or_else(|| {
                let entry = clip(&String::from_utf8_lossy(name));
                msg!("packs-zip-escape", entry = entry)
            })?;
            if !entry.is_dir() && !path.is_empty() {
                files.insert(path, index);
            }
        }
        check_size(unpacked)?;
        Ok(Self {
            archive,
            files,
            has_old_names,
        })
    }

    /// The names in a folder. Those of folders end in a slash, as `folder` does.
    pub fn list(&self, folder: &str) -> Vec<&str> {
        let mut names: Vec<&str> = (self.files.range(folder.to_owned()..))
            .map_while(|(path, _)| path.strip_prefix(folder)?.split_inclusive('/').next())
            .collect();
        names.dedup();
        names
    }

    pub fn read(&mut self, path: &str, limit: u64) -> Result<Vec<u8>, Message> {
        let index = *self.files.get(path).ok_or_else(|| msg!("packs-missing"))?;
        let entry = self.archive.by_index_data(index).map_err(damaged)?;
        let (size, method) = (entry.size(), entry.compression());
        if entry.encrypted() {
            return Err(msg!("packs-zip-password"));
        } else if ![CompressionMethod::Stored, CompressionMethod::Deflated].contains(&method) {
            return Err(msg!("packs-zip-method", method = method.to_string()));
        } else if entry.is_symlink() {
            return Err(msg!("packs-zip-link"));
        } else if size > limit {
            return Err(Unreadable::TooLarge { limit }.explain());
        }
        // The stated size was counted against the limit, so an entry may not give more.
        let (content, mut bytes) = (self.archive.by_index(index).map_err(damaged)?, Vec::new());
        match content.take(size + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 == size => Ok(bytes),
            _ => Err(damaged(())),
        }
    }
}

/// An entry's name as `folder/file`, or `None` if it leads outside.
fn path_of(name: &[u8]) -> Option<String> {
    if let [b'/' | b'\\', ..] | [b'A'..=b'Z' | b'a'..=b'z', b':', b'/' | b'\\', ..] = name {
        return None;
    }
    // The old encodings of East Asia write letters as pairs of bytes, and the second may be `\`.
    let (has_pairs, mut pair_is_open) = (str::from_utf8(name).is_err(), false);
    let is_separator = |&byte: &u8| {
        let is_second = pair_is_open;
        pair_is_open = has_pairs && !is_second && !byte.is_ascii();
        byte == b'/' || byte == b'\\' && !is_second
    };
    let mut steps = Vec::new();
    for step in name.split(is_separator) {
        match step {
            b"" | b"." => {}
            b".." => drop(steps.pop()?),
            _ => steps.push(names::text(step)),
        }
    }
    Some(steps.join("/"))
}

pub(super) fn is_zip(file: &FilePath) -> bool {
    has_ending(&file.name(), &["zip"]) && file.open().is_ok() || begins_as_zip(file)
}

fn begins_as_zip(file: &FilePath) -> bool {
    let mut magic = [0; 4];
    (file.open()).is_ok_and(|mut content| content.read_exact(&mut magic).is_ok())
        && &magic == b"PK\x03\x04"
}

pub(in crate::files) fn check_size(bytes: u64) -> Result<(), Message> {
    match bytes > MAX_PACK_MIB << 20 {
        true => Err(msg!("packs-too-large", limit = MAX_PACK_MIB)),
        false => Ok(()),
    }
}

fn damaged<Cause>(_: Cause) -> Message {
    msg!("packs-zip-damaged")
}
