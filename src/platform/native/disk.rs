//! The system's files as a [`Storage`], in which a key is a file's path.

use std::ffi::OsString;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use crate::platform::file_path::FilePath;
use crate::platform::storage::{FileKind, Lock, Readable, Storage, Unreadable};

/// A process that is suspended while it holds a lock must not hang this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);
const READER_PATIENCE: Duration = Duration::from_secs(1);
/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// A file's new content waits under a name with random characters between these two.
const TEMPORARY_START: &str = ".teahouse-";
const TEMPORARY_END: &str = ".writing";

pub fn on_disk(path: impl Into<PathBuf>) -> FilePath {
    FilePath::new(Arc::new(Disk), path)
}

struct Disk;

impl Storage for Disk {
    fn open(&self, key: &Path) -> Result<Box<dyn Readable>, Unreadable> {
        // Asked before opening, since opening a pipe waits for its writer.
        match fs::metadata(key)? {
            found if found.is_file() => Ok(Box::new(File::open(key)?)),
            found if found.is_dir() => Err(Unreadable::Folder),
            _ => Err(Unreadable::Special),
        }
    }

    fn write(&self, key: &Path, parts: &[&[u8]]) -> io::Result<()> {
        // A link stays a link: the file at its end is replaced.
        let path = self.resolve(key);
        make_folder_for(&path)?;
        let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
        // Made as any new file is, and not for its owner's eyes alone.
        let mut temporary = (tempfile::Builder::new().prefix(TEMPORARY_START))
            .suffix(TEMPORARY_END)
            .make_in(folder, |path| File::create_new(path))?;
        let file = temporary.as_file_mut();
        // This tells `tidy` that the temporary file's writer is alive.
        let _ = file.try_lock();
        if let Ok(old) = path.metadata() {
            inherit(file, &old);
        }
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.sync_all()?;
        if cfg!(windows) {
            // There a lock keeps readers out too.
            let _ = file.unlock();
        }
        replace(temporary.path(), &path)?;
        temporary.disable_cleanup(true);
        // Windows cannot open a folder.
        File::open(folder).map_or(Ok(()), |folder| folder.sync_all())
    }

    fn list(&self, folder: &Path) -> Result<Vec<OsString>, Unreadable> {
        // A bare file name's folder is the empty path, which cannot be listed.
        let entries = fs::read_dir(folder.join("."))?;
        Ok(entries.flatten().map(|entry| entry.file_name()).collect())
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        match key.symlink_metadata() {
            Ok(found) if found.is_dir() => fs::remove_dir_all(key),
            Ok(_) => fs::remove_file(key),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(error) => Err(error),
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        make_folder_for(to)?;
        fs::rename(from, to)
    }

    fn kind(&self, key: &Path) -> Option<FileKind> {
        key.symlink_metadata().ok()?;
        Some(if key.is_dir() {
            FileKind::Folder
        } else {
            FileKind::File
        })
    }

    fn lock(&self, key: &Path) -> io::Result<Lock> {
        make_folder_for(key)?;
        let mut options = File::options();
        let file = options.create(true).truncate(false).write(true).open(key)?;
        // Each holder stamps the file, which tells a busy process from a stuck one.
        let stamp = || file.metadata().and_then(|found| found.modified()).ok();
        let (mut seen, mut since) = (stamp(), Instant::now());
        // Any other error means a file system without locks, where saving unlocked beats not saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if stamp() != seen {
                (seen, since) = (stamp(), Instant::now());
            } else if since.elapsed() > LOCK_PATIENCE {
                return Err(ErrorKind::ResourceBusy.into());
            }
            thread::sleep(Duration::from_millis(1));
        }
        let _ = file.set_modified(SystemTime::now());
        Ok(Box::new(file))
    }

    fn resolve(&self, key: &Path) -> PathBuf {
        dunce::canonicalize(key).unwrap_or_else(|_| {
            // The file is not there yet, though a link may already point to it.
            let mut path = std::path::absolute(key).unwrap_or_else(|_| key.to_owned());
            for _ in 0..MOST_LINKS {
                let Ok(target) = path.read_link() else { break };
                path.pop();
                path.push(target);
            }
            path
        })
    }

    fn tidy(&self, folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let (path, name) = (entry.path(), entry.file_name());
            let name = name.to_string_lossy();
            if name.starts_with(TEMPORARY_START)
                && name.ends_with(TEMPORARY_END)
                && path.is_file()
                && File::open(&path).is_ok_and(|file| file.try_lock().is_ok())
            {
                let _ = fs::remove_file(path);
            }
        }
    }
}

/// Windows may refuse while a reader or a virus scanner has the old file open, which is soon over.
fn replace(new: &Path, old: &Path) -> io::Result<()> {
    let since = Instant::now();
    loop {
        match fs::rename(new, old) {
            Err(error)
                if cfg!(windows)
                    && error.kind() == ErrorKind::PermissionDenied
                    && since.elapsed() < READER_PATIENCE =>
            {
                thread::sleep(Duration::from_millis(2))
            }
            result => return result,
        }
    }
}

fn make_folder_for(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Gives a file the owner and the mode of the one that it replaces, where the system allows it.
fn inherit(file: &File, old: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, Some(old.uid()), Some(old.gid()));
    }
    let _ = file.set_permissions(old.permissions());
}
