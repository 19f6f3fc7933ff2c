//! The file that keeps the 4×4 tables: a line with the version and a checksum, then their bytes.

use std::io::{self, Read};

use crate::platform::FilePath;

/// Goes up whenever the tables' bytes change. It is in the file's name too, so releases can share a cache.
const VERSION: u32 = 1;

pub fn file_in(folder: &FilePath) -> FilePath {
    folder.join(format!("fifteen-4x4-v{VERSION}.tables"))
}

/// Fills `tables` from the file, and says whether that worked. If not, they hold nothing of use.
/// A damaged file is removed, so that it no longer passes for tables that are ready.
pub fn read(file: &FilePath, tables: &mut [u8]) -> bool {
    let Ok(mut content) = file.open() else {
        return false;
    };
    let mut found = header(&[]).into_bytes();
    let is_sound = content.read_exact(&mut found).is_ok()
        && content.read_exact(tables).is_ok()
        && content.read_exact(&mut [0]).is_err()
        && found == header(tables).as_bytes();
    if !is_sound {
        let _ = file.remove();
    }
    is_sound
}

/// Replaces the file in one step, so another process reads the old one or the new.
pub fn write(file: &FilePath, tables: &[u8]) -> io::Result<()> {
    file.write_parts(&[header(tables).as_bytes(), tables])
}

fn header(tables: &[u8]) -> String {
    format!(
        "Teahouse Fifteen tables, version {VERSION}, CRC-32 {:08x}\n",
        crc32fast::hash(tables)
    )
}
