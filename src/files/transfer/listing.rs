//! The player's own files, by the names that they have in an export, and by what they hold.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

use super::archive::MAX_BYTES;
use crate::files::levels::files_below;
use crate::platform::FilePath;

/// Files, each with its path from some folder.
pub(super) type Listing = Vec<(String, FilePath)>;

/// What has become of the levels or the packs of an export.
#[derive(Default)]
pub(super) struct Shelved {
    /// What each is called here, by what it was called there.
    pub names: HashMap<String, String>,
    pub added: usize,
    pub renamed: usize,
}

pub(super) fn listing(folder: &FilePath) -> Listing {
    let files = files_below(folder).into_iter();
    files.map(|file| (path_from(folder, &file), file)).collect()
}

pub(super) fn path_from(folder: &FilePath, file: &FilePath) -> String {
    let steps = file.key().strip_prefix(folder.key()).unwrap_or(file.key());
    Vec::from_iter(steps.iter().map(portable)).join("/")
}

/// The same for the same bytes under the same paths, in any letter case, since Windows finds a file
/// by any. One that cannot be read is left out.
pub(super) fn digest(files: &[(String, FilePath)]) -> u64 {
    let of_one = |(path, file): &(String, FilePath)| {
        let mut hasher = DefaultHasher::new();
        (path.to_lowercase(), file.read(MAX_BYTES).ok()?).hash(&mut hasher);
        Some(hasher.finish())
    };
    files.iter().filter_map(of_one).fold(0, u64::wrapping_add)
}

pub(super) fn bytes_of(file: &FilePath) -> io::Result<Vec<u8>> {
    (file.read(MAX_BYTES)).map_err(|_| io::Error::other(file.to_string()))
}

/// Bytes that are no UTF-8, and what would mean a folder or a drive, are written as `%5C`.
fn portable(name: &OsStr) -> String {
    let mut written = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        written += &chunk.valid().replace('\\', "%5C");
        written.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    match written.as_bytes() {
        [_, b':', ..] => written.replacen(':', "%3A", 1),
        _ => written,
    }
}
