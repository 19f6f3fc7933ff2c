//! The file that keeps the 4×4 tables: a line with the version and a checksum, then their bytes.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::files::Home;
use crate::platform::on_disk;

/// Goes up whenever the tables' bytes change. It is in the file's name too, so releases can share a cache.
const VERSION: u32 = 1;

pub fn path(home: &Home) -> PathBuf {
    home.cache
        .key()
        .join(format!("fifteen-4x4-v{VERSION}.tables"))
}

/// Fills `tables` from the file. After an error they hold nothing of use.
pub fn read(path: &Path, tables: &mut [u8]) -> io::Result<()> {
    let mut found = header(&[]).into_bytes();
    // Asked before opening, which would wait for ever on a pipe.
    if fs::metadata(path)?.len() != (found.len() + tables.len()) as u64 {
        return Err(ErrorKind::InvalidData.into());
    }
    let mut file = File::open(path)?;
    file.read_exact(&mut found)?;
    file.read_exact(tables)?;
    if found != header(tables).as_bytes() {
        return Err(ErrorKind::InvalidData.into());
    }
    Ok(())
}

/// Replaces the file in one step, so another process reads the old one or the new.
pub fn write(path: &Path, tables: &[u8]) -> io::Result<()> {
    on_disk(path).write_parts(&[header(tables).as_bytes(), tables])
}

fn header(tables: &[u8]) -> String {
    format!(
        "Teahouse Fifteen tables, version {VERSION}, CRC-32 {:08x}\n",
        crc32fast::hash(tables)
    )
}
