//! IndexedDB as a [`Storage`].
//!
//! It answers only later, so the page keeps a copy of all files. A [turn](in_turn) brings that
//! level with the database, and stores what was changed, in one transaction. That keeps other tabs
//! out as a lock would.

use std::ffi::OsString;
use std::io::{self, Cursor};
use std::path::{Component, Path};
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use crate::platform::file_path::FilePath;
use crate::platform::storage::{FileKind, Lock, Readable, Storage, Unreadable};

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    pub type Files;

    #[wasm_bindgen(method)]
    fn read(this: &Files, path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    fn write(this: &Files, path: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    fn list(this: &Files, folder: &str) -> Option<Vec<String>>;
    #[wasm_bindgen(method)]
    fn remove(this: &Files, path: &str);
    #[wasm_bindgen(method)]
    fn rename(this: &Files, from: &str, to: &str);
    #[wasm_bindgen(method, js_name = isFile)]
    fn is_file(this: &Files, path: &str) -> bool;
    #[wasm_bindgen(method, js_name = isFolder)]
    fn is_folder(this: &Files, path: &str) -> bool;
    #[wasm_bindgen(method, getter, js_name = isLasting)]
    fn is_lasting(this: &Files) -> bool;
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = homeFiles)]
    fn home_files() -> Files;
    #[wasm_bindgen(js_name = cacheFiles)]
    fn cache_files() -> Files;
    #[wasm_bindgen(js_name = takeTurn)]
    fn take_turn(work: JsValue);
}

pub fn home_and_cache() -> (FilePath, FilePath) {
    (home_files().at("Teahouse"), cache_files().at("cache"))
}

/// Does some work on the home's files, soon, and after all that was asked for before.
pub(super) fn in_turn(work: impl FnOnce() + 'static) {
    take_turn(Closure::once_into_js(work));
}

impl Files {
    pub(super) fn at(self, path: &str) -> FilePath {
        FilePath::new(Arc::new(self), path)
    }
}

impl Storage for Files {
    fn open(&self, key: &Path) -> Result<Box<dyn Readable>, Unreadable> {
        match self.read(&plain(key)) {
            Some(bytes) => Ok(Box::new(Cursor::new(bytes))),
            None if self.is_folder(&plain(key)) => Err(Unreadable::Folder),
            None => Err(Unreadable::Missing),
        }
    }

    fn write(&self, key: &Path, parts: &[&[u8]]) -> io::Result<()> {
        self.write(&plain(key), parts.concat());
        Ok(())
    }

    fn list(&self, folder: &Path) -> Result<Vec<OsString>, Unreadable> {
        let names = self.list(&plain(folder)).ok_or(Unreadable::Missing)?;
        Ok(names.into_iter().map(OsString::from).collect())
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        self.remove(&plain(key));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.kind(from).ok_or(io::ErrorKind::NotFound)?;
        self.rename(&plain(from), &plain(to));
        Ok(())
    }

    fn kind(&self, key: &Path) -> Option<FileKind> {
        match plain(key) {
            path if self.is_file(&path) => Some(FileKind::File),
            path => self.is_folder(&path).then_some(FileKind::Folder),
        }
    }

    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn is_lasting(&self) -> bool {
        self.is_lasting()
    }
}

/// The one spelling of a key: its names, with a slash between them.
fn plain(key: &Path) -> String {
    let names = (key.components()).filter(|part| !matches!(part, Component::CurDir));
    Vec::from_iter(names.map(|name| name.as_os_str().to_string_lossy())).join("/")
}
