//! A storage in memory that can fill up, and whose user can be killed.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

use teahouse::files::Home;
use teahouse::platform::{FileKind, FilePath, Lock, Readable, Storage, Unreadable};

#[derive(Default)]
pub struct Disk {
    files: BTreeMap<PathBuf, Vec<u8>>,
    /// How many more writes it takes, once it is nearly full.
    pub room: Option<usize>,
    pub changes: usize,
    /// Every holder of the lock has a clone.
    lock: Arc<()>,
}

/// One process's way to the disk. No operation after its last has any effect.
pub struct Process {
    disk: Arc<Mutex<Disk>>,
    operations_left: AtomicUsize,
}

impl Process {
    pub fn start(disk: &Arc<Mutex<Disk>>, operations: usize) -> (Arc<Self>, Home) {
        let process = Arc::new(Self {
            disk: disk.clone(),
            operations_left: operations.into(),
        });
        (process.clone(), Home::at(FilePath::new(process, "home")))
    }

    pub fn is_dead(&self) -> bool {
        self.operations_left.load(Relaxed) == 0
    }

    fn disk(&self) -> io::Result<MutexGuard<'_, Disk>> {
        if self.is_dead() {
            return Err(ErrorKind::Interrupted.into());
        }
        self.operations_left.fetch_sub(1, Relaxed);
        Ok(self.disk.lock().unwrap())
    }

    fn disk_to_change(&self) -> io::Result<MutexGuard<'_, Disk>> {
        let mut disk = self.disk()?;
        assert_eq!(Arc::strong_count(&disk.lock), 2, "a change needs the lock");
        disk.changes += 1;
        Ok(disk)
    }
}

impl Storage for Process {
    fn open(&self, key: &Path) -> Result<Box<dyn Readable>, Unreadable> {
        let bytes = self.disk()?.files.get(key).cloned();
        Ok(Box::new(Cursor::new(bytes.ok_or(Unreadable::Missing)?)))
    }

    fn write(&self, key: &Path, parts: &[&[u8]]) -> io::Result<()> {
        let mut disk = self.disk_to_change()?;
        if let Some(room) = &mut disk.room {
            *room = room.checked_sub(1).ok_or(ErrorKind::StorageFull)?;
        }
        disk.files.insert(key.to_owned(), parts.concat());
        Ok(())
    }

    fn list(&self, folder: &Path) -> Result<Vec<OsString>, Unreadable> {
        let disk = self.disk()?;
        let keys = disk.files.range(folder.to_owned()..).map(|(key, _)| key);
        let inside = keys.map_while(|key| key.strip_prefix(folder).ok()?.iter().next());
        let mut names = Vec::from_iter(inside.map(OsString::from));
        names.dedup();
        Ok(names)
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        self.disk_to_change()?.files.remove(key);
        Ok(())
    }

    fn rename(&self, _: &Path, _: &Path) -> io::Result<()> {
        unreachable!("the store moves no file")
    }

    fn kind(&self, key: &Path) -> Option<FileKind> {
        let disk = self.disk().ok()?;
        let (found, _) = disk.files.range(key.to_owned()..).next()?;
        (found.starts_with(key)).then_some(if found == key {
            FileKind::File
        } else {
            FileKind::Folder
        })
    }

    fn lock(&self, _: &Path) -> io::Result<Lock> {
        let disk = self.disk()?;
        assert_eq!(
            Arc::strong_count(&disk.lock),
            1,
            "this would wait for itself"
        );
        Ok(Box::new(disk.lock.clone()))
    }
}
