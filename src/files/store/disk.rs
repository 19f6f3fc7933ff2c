//! Changes stored files without ever losing a byte that was not ours to replace.
//!
//! Every change is made under a lock that all Teahouse processes share. Readers need none, since a
//! file is only ever replaced whole.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};
use std::{io, thread};

use super::slot::{self, Content, Found, Slot};
use crate::files::write_atomically;
use rules::Message;
use rules::msg;

/// A process that is suspended while it holds the lock must not hang this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct Disk {
    root: PathBuf,
    notify: Box<dyn Fn(Message) + Send + Sync>,
    told: Mutex<Vec<Message>>,
    has_failed: AtomicBool,
}

impl Disk {
    pub fn new(root: &Path, notify: impl Fn(Message) + Send + Sync + 'static) -> Self {
        Self {
            root: root.to_owned(),
            notify: Box::new(notify),
            told: Mutex::default(),
            has_failed: AtomicBool::new(false),
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The slot's value, after mending the slot if it is damaged.
    pub fn load<T>(&self, slot: &Slot<T>) -> Option<T> {
        let mut found = self.find(slot);
        if matches!(found.content, Content::Damaged { .. }) {
            match self.lock().and_then(|_lock| self.mend(slot)) {
                Ok(mended) => found = mended,
                Err(error) => self.report_failure(&error),
            }
        }
        let (value, trouble) = slot.best(found);
        if let Some(trouble) = trouble {
            self.tell(trouble);
        }
        value
    }

    /// Replaces the slot's content, and its copy, with bytes made from the present value.
    pub fn update<T>(
        &self,
        slot: &Slot<T>,
        change: impl FnOnce(Option<T>) -> io::Result<Vec<u8>>,
    ) -> io::Result<()> {
        let _lock = self.lock()?;
        let found = self.mend(slot)?;
        let (present, old_bytes) = match found.content {
            Content::Missing => (None, None),
            Content::Good { value, bytes } => (Some(value), Some(bytes)),
            // What cannot be read might be anything, and so is not ours to replace.
            _ => return Err(io::ErrorKind::PermissionDenied.into()),
        };
        let bytes = change(present)?;
        if old_bytes.as_ref() != Some(&bytes) {
            write_atomically(&found.path, &bytes)?;
        }
        // Mostly the copy is what the file was, and so needs no second decoding.
        let known = old_bytes.is_some() && fs::read(&found.copy).ok() == old_bytes;
        if known || self.may_replace(slot, &found.copy)? {
            write_atomically(&found.copy, &bytes)?;
        }
        Ok(())
    }

    /// Brings the last good copy up to date with a file that somebody else has edited.
    pub fn refresh_copy<T>(&self, slot: &Slot<T>) -> io::Result<()> {
        let found = slot.find(&self.root);
        match found.content {
            Content::Good { bytes, .. } if !fs::read(&found.copy).is_ok_and(|old| old == bytes) => {
                let _lock = self.lock()?;
                match self.may_replace(slot, &found.copy)? {
                    true => write_atomically(&found.copy, &bytes),
                    false => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }

    pub fn remove<T>(&self, slot: &Slot<T>) -> io::Result<()> {
        let _lock = self.lock()?;
        let found = slot.find(&self.root);
        for path in [found.path, found.copy] {
            if self.may_replace(slot, &path)? && path.exists() {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    /// Tells of the first failure only: a full disk fails every write.
    pub fn report_failure(&self, error: &io::Error) {
        if !self.has_failed.swap(true, Ordering::Relaxed) {
            let folder = self.root.display().to_string();
            self.tell(msg!(
                "store-cannot-write",
                folder = folder,
                cause = error.to_string()
            ));
        }
    }

    fn find<T>(&self, slot: &Slot<T>) -> Found<T> {
        let found = slot.find(&self.root);
        if let Some(newer) = &found.beside {
            self.tell(slot::newer(newer));
        }
        found
    }

    /// Sets a damaged file aside and puts the best substitute in its place. Needs the lock.
    fn mend<T>(&self, slot: &Slot<T>) -> io::Result<Found<T>> {
        let found = self.find(slot);
        let Content::Damaged { bytes, why } = found.content else {
            return Ok(found);
        };
        let file = self.set_aside(&found.path)?.display().to_string();
        let notice = match slot.read(&found.copy) {
            Content::Good { bytes, .. } => {
                // Renaming works on a full disk too, where only making the new copy fails.
                fs::rename(&found.copy, &found.path)?;
                if let Err(error) = write_atomically(&found.copy, &bytes) {
                    self.report_failure(&error);
                }
                msg!("store-restored", file = file)
            }
            copy => {
                let remains = match copy {
                    Content::Damaged { bytes, .. } => bytes,
                    _ => Vec::new(),
                };
                match (slot.salvage)(&bytes, &remains) {
                    Some(salvaged) => {
                        write_atomically(&found.path, &salvaged)?;
                        msg!("store-salvaged", file = file)
                    }
                    None => {
                        fs::remove_file(&found.path)?;
                        msg!("store-set-aside", file = file)
                    }
                }
            }
        };
        self.tell(match why {
            Some(why) => msg!("store-with-reason", notice = notice, reason = why),
            None => notice,
        });
        Ok(self.find(slot))
    }

    /// Whether nothing would be lost with this file. A damaged one is set aside to make it so.
    fn may_replace<T>(&self, slot: &Slot<T>, path: &Path) -> io::Result<bool> {
        Ok(match slot.read(path) {
            Content::Missing | Content::Good { .. } => true,
            Content::Newer | Content::Unreadable(_) => false,
            Content::Damaged { .. } => {
                self.set_aside(path)?;
                fs::remove_file(path)?;
                true
            }
        })
    }

    /// Gives the file a second, unused name under `damaged`. It keeps its own until it is replaced,
    /// so that a crash in between cannot make the slot look empty.
    fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let folder = self.root.join("damaged");
        fs::create_dir_all(&folder)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut number = 1;
        let aside = loop {
            let aside = folder.join(format!("{number}-{name}"));
            if aside.symlink_metadata().is_err() {
                break aside;
            }
            number += 1;
        };
        // A link takes no room, but not every file system has them, and a symbolic one would move.
        if path.is_symlink() || fs::hard_link(path, &aside).is_err() {
            fs::copy(path, &aside)?;
        }
        Ok(aside)
    }

    /// Holds the lock until the file is dropped or the process dies.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.root)?;
        let mut options = File::options();
        options.create(true).truncate(false).write(true);
        let file = options.open(self.root.join("store.lock"))?;
        // Each holder stamps the file, which tells a busy process from a stuck one.
        let stamp = || file.metadata().and_then(|found| found.modified()).ok();
        let (mut seen, mut since) = (stamp(), Instant::now());
        // Any other error means a file system without locks, where saving unlocked beats not saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if stamp() != seen {
                (seen, since) = (stamp(), Instant::now());
            } else if since.elapsed() > LOCK_PATIENCE {
                return Err(io::ErrorKind::ResourceBusy.into());
            }
            thread::sleep(Duration::from_millis(1));
        }
        let _ = file.set_modified(SystemTime::now());
        Ok(file)
    }

    fn tell(&self, notice: Message) {
        let mut told = self.told.lock().unwrap_or_else(PoisonError::into_inner);
        if !told.contains(&notice) {
            told.push(notice.clone());
            drop(told);
            (self.notify)(notice);
        }
    }
}
