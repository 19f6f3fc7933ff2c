//! The file that keeps the 4×4 tables: a line with the version and a checksum, then their bytes.

use std::io::{self, BufRead, BufReader, Read};

use crate::platform::FilePath;

/// Goes up whenever the tables' bytes change. It is in the file's name too, so releases can share a cache.
const VERSION: u32 = 1;

pub fn file_in(folder: &FilePath) -> FilePath {
    folder.join(format!("fifteen-4x4-v{VERSION}.tables"))
}

/// Fills `tables` from the file, and says whether that worked. If not, they hold nothing of use.
pub fn read(file: &FilePath, tables: &mut [u8]) -> bool {
    let Ok(mut content) = file.open() else {
        return false;
    };
    let mut found = header(0).into_bytes();
    content.read_exact(&mut found).is_ok()
        && content.read_exact(tables).is_ok()
        && content.read_exact(&mut [0]).is_err()
        && found == header(crc32fast::hash(tables)).as_bytes()
}

/// Whether the file is whole. It is read in small pieces, so that asking takes no memory.
pub fn is_sound(file: &FilePath) -> bool {
    let check = || {
        let mut content = BufReader::with_capacity(1 << 16, file.open().ok()?);
        let (mut found, mut checksum) = (header(0).into_bytes(), crc32fast::Hasher::new());
        content.read_exact(&mut found).ok()?;
        while let piece @ [_, ..] = content.fill_buf().ok()? {
            checksum.update(piece);
            let length = piece.len();
            content.consume(length);
        }
        Some(found == header(checksum.finalize()).as_bytes())
    };
    check() == Some(true)
}

/// Replaces the file in one step, so another process reads the old one or the new.
pub fn write(file: &FilePath, tables: &[u8]) -> io::Result<()> {
    file.write_parts(&[header(crc32fast::hash(tables)).as_bytes(), tables])
}

fn header(checksum: u32) -> String {
    format!("Teahouse Fifteen tables, version {VERSION}, CRC-32 {checksum:08x}\n")
}
