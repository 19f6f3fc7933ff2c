//! Tells whether a records file has changed, without reading it.

use std::io::{Read, Seek, SeekFrom};

use crate::platform::FilePath;

const STAMPED_BYTES: u64 = 1024;

/// Records are added at a file's end, so that and its length show a change.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Stamp {
    pub length: u64,
    ending: u32,
}

impl Stamp {
    pub fn of(file: &FilePath) -> Option<Self> {
        let (mut file, mut ending) = (file.open().ok()?, Vec::new());
        let length = file.seek(SeekFrom::End(0)).ok()?;
        file.seek(SeekFrom::Start(length.saturating_sub(STAMPED_BYTES)))
            .ok()?;
        file.read_to_end(&mut ending).ok()?;
        let ending = crc32fast::hash(&ending);
        Some(Self { length, ending })
    }
}
