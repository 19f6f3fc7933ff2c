//! Copies of a player's own pictures, so that a save outlives the original.

use std::io;

use super::slots::{Flaw, Slot, Store};

impl Store {
    /// The checksum and the length: the key of a picture is also the proof that it is whole.
    pub fn picture_key(bytes: &[u8]) -> String {
        format!("{:08x}{:08x}", crc32fast::hash(bytes), bytes.len())
    }

    pub fn keep_picture(&self, bytes: &[u8]) -> io::Result<()> {
        let lock = self.home.lock()?;
        self.replace(&self.hold(&slot(&Self::picture_key(bytes)), &lock)?, bytes)
    }

    /// Every picture, read one at a time.
    pub fn pictures(&self) -> impl Iterator<Item = Vec<u8>> {
        let files = self.keys("pictures", "", ".img").into_iter();
        files.filter_map(|file| self.picture(file.strip_prefix("pictures/")?.strip_suffix(".img")?))
    }

    /// The picture with this [key](Store::picture_key); `None` for any other text.
    pub fn picture(&self, key: &str) -> Option<Vec<u8>> {
        // The key comes from a save, and must not be able to name another file.
        let is_key = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_key.then(|| self.load_any(&slot(key)))?
    }
}

fn slot(key: &str) -> Slot<'static, Vec<u8>> {
    Slot {
        key: format!("pictures/{key}.img"),
        version: 1,
        decode: &|file, bytes| {
            let is_whole = file.name() == format!("{}.img", Store::picture_key(bytes));
            is_whole.then(|| bytes.to_vec()).ok_or(Flaw::Damaged(None))
        },
        salvage: |_| None,
    }
}
