//! The zip of an exported home: written a file at a time, and read as a [`Storage`].

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, BufReader, Cursor, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crc32fast::Hasher;
use rules::{Explain, Message, msg};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::files::Home;
use crate::files::file_names::{has_ending, is_clutter};
use crate::files::reader::{clip, inner_path};
use crate::files::untrusted::contain_panic;
use crate::platform::{FileKind, FilePath, Readable, Storage, Unreadable, locked};

/// The first entry.
const MANIFEST: &str = "teahouse-home.json";
const VERSION: u32 = 1;
/// The limit on the zip, packed or unpacked.
const MAX_MIB: u64 = 512;
pub(super) const MAX_BYTES: u64 = MAX_MIB << 20;
const MAX_ENTRIES: usize = 50_000;
const COMMENT_START: &str = "teahouse names ";
/// Where a zip's first entry has its name.
const FIRST_NAME_AT: usize = 30;

type Zip = ZipArchive<BufReader<Box<dyn Readable>>>;

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
}

/// Whether a file is meant as an exported home, sound or not, rather than as a pack.
pub fn is_export(file: &FilePath) -> bool {
    let mut start = [0; FIRST_NAME_AT + MANIFEST.len()];
    let has_start = (file.open()).is_ok_and(|mut content| content.read_exact(&mut start).is_ok());
    let has_manifest = || open_zip(file).is_some_and(|zip| top_of(&zip).is_some());
    has_start
        && start.starts_with(b"PK")
        && (start.ends_with(MANIFEST.as_bytes()) || has_manifest())
}

pub(super) struct Packer {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    entries: usize,
    unpacked: u64,
    names: Hasher,
}

impl Packer {
    pub fn start() -> Result<Self, Message> {
        let mut packer = Self {
            zip: ZipWriter::new(Cursor::default()),
            entries: 0,
            unpacked: 0,
            names: Hasher::new(),
        };
        let manifest = serde_json::to_vec(&Manifest { version: VERSION }).map_err(cannot_pack)?;
        packer.add(MANIFEST, &manifest).map(|()| packer)
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), Message> {
        self.entries += 1;
        self.names.update(name.as_bytes());
        self.unpacked += bytes.len() as u64;
        check_limits(self.entries, self.unpacked)?;
        // Pictures and sounds are as small as they get.
        let method = match has_ending(name, &["json", "jsonl", "ron"]) {
            true => CompressionMethod::Deflated,
            false => CompressionMethod::Stored,
        };
        let options = SimpleFileOptions::default().compression_method(method);
        self.zip.start_file(name, options).map_err(cannot_pack)?;
        self.zip.write_all(bytes).map_err(cannot_pack)
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Message> {
        self.zip
            .set_comment(comment(self.names))
            .map_err(cannot_pack)?;
        let bytes = self.zip.finish().map_err(cannot_pack)?.into_inner();
        check_limits(self.entries, bytes.len() as u64).map(|()| bytes)
    }
}

/// An exported home whose every entry is whole.
pub(super) struct Archive {
    zip: Mutex<Zip>,
    /// Each file's number in the zip.
    files: BTreeMap<PathBuf, usize>,
}

impl Archive {
    pub fn check(file: &FilePath) -> Result<Arc<Self>, Message> {
        let mut content = file.open().map_err(|why| why.explain())?;
        check_limits(0, content.seek(SeekFrom::End(0)).unwrap_or(0))?;
        if !is_export(file) {
            return Err(msg!("store-import-no-export"));
        }
        let mut zip = open_zip(file).ok_or_else(|| msg!("store-import-cut-short"))?;
        let top = top_of(&zip).ok_or_else(|| damaged(MANIFEST))?;
        let (mut files, mut unpacked, mut names) = (BTreeMap::new(), 0_u64, Hasher::new());
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(|_| damaged(MANIFEST))?;
            unpacked = unpacked.saturating_add(entry.size());
            names.update(entry.name_raw());
            let name = String::from_utf8_lossy(entry.name_raw());
            let outside = || msg!("store-import-outside", entry = clip(&name));
            let path = inner_path(&name).ok_or_else(outside)?;
            if !entry.is_dir() && !path.split('/').any(is_clutter) {
                let path = path.strip_prefix(&top).ok_or_else(outside)?;
                if entry.is_symlink() || files.insert(PathBuf::from(path), index).is_some() {
                    return Err(damaged(path));
                }
            }
        }
        check_limits(zip.len(), unpacked)?;

        let mut manifest = Vec::new();
        let index = files.remove(Path::new(MANIFEST));
        let read = index.and_then(|index| unpack(&mut zip, index, &mut manifest));
        match read.and_then(|()| serde_json::from_slice::<Manifest>(&manifest).ok()) {
            Some(found) if found.version > VERSION => return Err(msg!("store-import-newer")),
            Some(_) => {}
            None => return Err(damaged(MANIFEST)),
        }
        for (path, &index) in &files {
            let is_in_a_file = path.ancestors().skip(1).any(|up| files.contains_key(up));
            if is_in_a_file || unpack(&mut zip, index, &mut io::sink()).is_none() {
                return Err(damaged(&path.to_string_lossy()));
            }
        }
        let stated = zip.comment();
        if stated.starts_with(COMMENT_START.as_bytes()) && stated != comment(names).as_bytes() {
            return Err(msg!("store-import-cut-short"));
        }
        let zip = Mutex::new(zip);
        Ok(Arc::new(Self { zip, files }))
    }

    pub fn home(self: &Arc<Self>) -> Home {
        Home::at(FilePath::new(self.clone(), ""))
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    fn below<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a Path> {
        (self.files.range(folder.to_owned()..))
            .map_while(move |(path, _)| path.strip_prefix(folder).ok())
    }
}

impl Storage for Archive {
    fn open(&self, key: &Path) -> Result<Box<dyn Readable>, Unreadable> {
        let (&index, mut bytes) = (self.files.get(key).ok_or(Unreadable::Missing)?, Vec::new());
        unpack(&mut locked(&self.zip), index, &mut bytes)
            .ok_or(io::Error::from(ErrorKind::InvalidData))?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn list(&self, folder: &Path) -> Result<Vec<OsString>, Unreadable> {
        let names = self.below(folder).filter_map(|inner| inner.iter().next());
        let mut names = Vec::from_iter(names.map(OsString::from));
        names.dedup();
        Ok(names)
    }

    fn kind(&self, key: &Path) -> Option<FileKind> {
        match self.files.contains_key(key) {
            true => Some(FileKind::File),
            false => self.below(key).next().map(|_| FileKind::Folder),
        }
    }
}

pub(super) fn damaged(entry: &str) -> Message {
    msg!("store-import-damaged", entry = clip(entry))
}

/// A zip has checksums for what its entries hold, but none that shows up a lost or garbled name.
fn comment(names: Hasher) -> String {
    format!("{COMMENT_START}{:08x}", names.finalize())
}

fn open_zip(file: &FilePath) -> Option<Zip> {
    let content = BufReader::new(file.open().ok()?);
    contain_panic(|| ZipArchive::new(content))?.ok()
}

/// The folder that the manifest is in. Safari unpacks a download, and zipping that again wraps it.
fn top_of(zip: &Zip) -> Option<String> {
    (0..zip.len()).find_map(|index| {
        let path = inner_path(str::from_utf8(zip.by_index_data(index).ok()?.name_raw()).ok()?)?;
        let top = path.strip_suffix(MANIFEST)?;
        (top.is_empty() || top.find('/') == Some(top.len() - 1)).then(|| top.to_owned())
    })
}

/// The stated size was counted against the limit, so an entry may not give more.
fn unpack(zip: &mut Zip, index: usize, to: &mut impl Write) -> Option<()> {
    let entry = zip.by_index(index).ok()?;
    let size = entry.size();
    (io::copy(&mut entry.take(size + 1), to).ok()? == size).then_some(())
}

fn check_limits(entries: usize, bytes: u64) -> Result<(), Message> {
    match entries > MAX_ENTRIES || bytes > MAX_BYTES {
        true => Err(msg!(
            "store-export-too-large",
            limit = MAX_MIB,
            files = MAX_ENTRIES
        )),
        false => Ok(()),
    }
}

fn cannot_pack(error: impl ToString) -> Message {
    msg!("store-export-failed", cause = error.to_string())
}
