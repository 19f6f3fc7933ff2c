//! What is kept beside the games: a player's own pictures, and the editor's drafts.

use std::path::Path;
use std::sync::Arc;

use super::Store;
use super::seal::{seal, unseal};
use super::slot::{Flaw, Slot};

impl Store {
    /// Copies a picture into the home, so that a save outlives the original. Gives its key.
    pub fn keep_picture(&self, bytes: &[u8]) -> String {
        let key = picture_key(bytes);
        let bytes = Arc::new(Some(bytes.to_vec()));
        self.put("pictures", picture(&key), bytes, |bytes| Ok(bytes.clone()));
        key
    }

    /// The picture that [`Store::keep_picture`] gave this key; `None` for any other text.
    pub fn picture(&self, key: &str) -> Option<Vec<u8>> {
        // The key comes from a save, and must not be able to name another file.
        let is_key = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_key.then(|| self.get(&picture(key)))?
    }

    /// Keeps unsaved work under a name, as carefully as a save.
    pub fn keep_draft(&self, name: &'static str, text: String) {
        self.put(name, draft(name), Arc::new(Some(text)), seal);
    }

    pub fn draft(&self, name: &'static str) -> Option<String> {
        self.get(&draft(name))
    }

    pub fn discard_draft(&self, name: &'static str) {
        self.put(name, draft(name), Arc::new(None), seal);
    }
}

/// The checksum and the length: the name of a picture is also the proof that it is whole.
fn picture_key(bytes: &[u8]) -> String {
    format!("{:08x}{:08x}", crc32fast::hash(bytes), bytes.len())
}

fn picture(key: &str) -> Slot<Vec<u8>> {
    Slot::new(format!("pictures/{key}.img"), |path: &Path, bytes| {
        let is_whole = path.file_stem() == Some(picture_key(bytes).as_ref());
        is_whole.then(|| bytes.to_vec()).ok_or(Flaw::Damaged)
    })
}

fn draft(name: &str) -> Slot<String> {
    Slot::new(format!("drafts/{name}.json"), |_, bytes| unseal(bytes))
}
