//! An update whose last step fails.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::sync::Arc;

use teahouse::files::Home;
use teahouse::files::packs::{self, Location};
use teahouse::files::parcel::Parcel;
use teahouse::games::formats;
use teahouse::platform::{FileKind, FilePath, Lock, Readable, Storage, Unreadable, on_disk};
use tempfile::TempDir;

use super::{assert_says, install, own_animals, png, refusal, write};

/// The disk, but that a hidden folder cannot be moved, as when a virus scanner has it open.
struct Scanned;

impl Storage for Scanned {
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        match on_disk(from).name().starts_with('.') {
            true => Err(io::Error::other("it is in use")),
            false => on_disk(from).rename(&on_disk(to)),
        }
    }

    fn open(&self, key: &Path) -> Result<Box<dyn Readable>, Unreadable> {
        on_disk(key).open()
    }

    fn write(&self, key: &Path, parts: &[&[u8]]) -> io::Result<()> {
        on_disk(key).write_parts(parts)
    }

    fn list(&self, folder: &Path) -> Result<Vec<OsString>, Unreadable> {
        let files = on_disk(folder).list()?;
        Ok(files.iter().map(|file| (*file.name()).into()).collect())
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        on_disk(key).remove()
    }

    fn kind(&self, key: &Path) -> Option<FileKind> {
        key.exists().then(|| {
            if key.is_dir() {
                FileKind::Folder
            } else {
                FileKind::File
            }
        })
    }

    fn lock(&self, key: &Path) -> io::Result<Lock> {
        on_disk(key).lock()
    }
}

#[test]
fn the_older_edition_stays_and_nothing_else_is_left() {
    let scratch = TempDir::new().unwrap();
    let (source, root) = (scratch.path().join("set"), scratch.path().join("home"));
    let edition = |number| on_disk(write(&source, &[("cat.png", &png(number))]));
    let (first, _) = install(&edition(1), &Home::at(on_disk(&root)), &|| false).unwrap();

    let home = Home::at(FilePath::new(Arc::new(Scanned), &root));
    let second = Parcel::read(&Location::at(&edition(2)), &formats(), &|| false).unwrap();
    let updated = second.install(&home, Some(&second.older(&home).unwrap()), &|| false);
    assert_says(&refusal(updated), &["it is in use"]);
    assert_eq!(
        own_animals(&packs::load(&first.location, &|| false).unwrap()),
        [png(1)]
    );
    assert_eq!(home.packs().list().unwrap().len(), 1);
}
