//! Reads and replaces stored files without ever losing a byte that was not ours to replace.
//!
//! Every change is made under a lock that all Teahouse processes share. Readers need none, since a
//! file is only ever replaced whole.

use std::io;
use std::sync::{Arc, Mutex};

use rules::{Explain, Message, msg};

use crate::files::home::Home;
use crate::files::levels::files_below;
use crate::files::untrusted::contain_panic;
use crate::platform::{FilePath, Lock, Unreadable, locked};

/// Far above anything that is written: about a million finished games.
const MAX_FILE_BYTES: u64 = 256 << 20;

/// The player's files. Trouble with one becomes a notice, and play goes on.
#[derive(Clone)]
pub struct Store {
    pub home: Home,
    may_mend: bool,
    notify: Arc<dyn Fn(Message) + Send + Sync>,
}

/// One stored file, and its last good copy under `backup`.
pub(super) struct Slot<'a, T> {
    /// From the home, with `/` between its parts.
    pub key: String,
    /// The version that is written. It names the file that stands in for one from a newer release.
    pub version: u32,
    pub decode: Decode<'a, T>,
    /// Makes a sound file of what is left of a damaged one and of its damaged copy.
    pub salvage: fn(&[u8]) -> Option<Vec<u8>>,
}

pub(super) type Decode<'a, T> = &'a dyn Fn(&FilePath, &[u8]) -> Result<T, Flaw>;

/// Why a file's content cannot be used.
pub(super) enum Flaw {
    /// With the mistake, if whoever edited the file can be shown one.
    Damaged(Option<Message>),
    Newer,
    Unreadable(Unreadable),
}

/// What a slot holds, found under the lock and ready to be replaced.
pub(super) struct Held<T> {
    pub value: Option<T>,
    pub bytes: Vec<u8>,
    file: FilePath,
    /// `None` if what lies there is not ours to replace.
    copy: Option<FilePath>,
}

impl<T> Slot<'_, T> {
    /// The bytes of a file, and what they mean. A missing file means `None`.
    fn read(&self, file: &FilePath) -> (Vec<u8>, Result<Option<T>, Flaw>) {
        match file.read(MAX_FILE_BYTES) {
            Ok(bytes) => {
                // Were the rules to panic on a stored move, the window could never open again.
                let value = contain_panic(|| (self.decode)(file, &bytes));
                (bytes, value.unwrap_or(Err(Flaw::Damaged(None))).map(Some))
            }
            Err(Unreadable::Missing) => (Vec::new(), Ok(None)),
            Err(why) => (Vec::new(), Err(Flaw::Unreadable(why))),
        }
    }

    fn stand_in(&self) -> Self {
        let (stem, ending) = self.key.rsplit_once('.').unwrap_or_default();
        let key = format!("{stem}.v{}.{ending}", self.version);
        Self { key, ..*self }
    }
}

impl Store {
    /// Touches no file yet. `notify` is called on any thread, and never twice with one notice.
    pub fn open(home: &Home, notify: impl Fn(Message) + Send + Sync + 'static) -> Self {
        let told = Mutex::new(Vec::new());
        let notify_once = move |notice: Message| {
            let mut told = locked(&told);
            if !told.contains(&notice) {
                told.push(notice.clone());
                notify(notice);
            }
        };
        Self {
            home: home.clone(),
            may_mend: true,
            notify: Arc::new(notify_once),
        }
    }

    /// A store whose reading changes no file, not even a damaged one.
    pub fn read_only(self) -> Self {
        Self {
            may_mend: false,
            ..self
        }
    }

    /// Clears the temporary files that a kill left behind.
    pub fn tidy(&self) -> io::Result<()> {
        let root = &self.home.root;
        let _lock = root.exists().then(|| self.home.lock()).transpose()?;
        let mut folders = vec![self.home.cache.clone(), self.home.levels()];
        // Any of these may be a link, and is then written at its other end.
        let edited = files_below(&self.home.levels())
            .into_iter()
            .chain([root.join("settings.ron")]);
        folders.extend(edited.map(|file| file.resolved().parent()));
        for top in [root.clone(), root.join("backup")] {
            let own = [
                "saves", "records", "drafts", "pictures", "tickets", "damaged",
            ];
            folders.extend(own.map(|own| top.join(own)));
            folders.extend(top.join("replays").list().unwrap_or_default());
            folders.push(top);
        }
        folders.sort_by(|one, other| one.key().cmp(other.key()));
        folders.dedup();
        folders.iter().for_each(FilePath::tidy);
        Ok(())
    }

    pub fn report_failure(&self, error: &io::Error) {
        let (folder, cause) = (self.home.root.to_string(), error.to_string());
        self.tell(msg!("store-cannot-write", folder = folder, cause = cause));
    }

    pub(super) fn tell(&self, notice: Message) {
        (self.notify)(notice);
    }

    /// The keys in a folder whose names start with the word `first` and have this ending.
    pub(super) fn keys(&self, folder: &str, first: &str, ending: &str) -> Vec<String> {
        let files = self.home.root.join(folder).list().unwrap_or_default();
        let is_wanted = |name: &str| {
            let is_named = first.is_empty() || name.split(['-', '.']).next() == Some(first);
            is_named && !name.starts_with('.') && name.ends_with(ending)
        };
        let names = files
            .iter()
            .map(FilePath::name)
            .filter(|name| is_wanted(name));
        names.map(|name| format!("{folder}/{name}")).collect()
    }

    /// The best value that there is for a slot, after mending it if it is damaged.
    pub(super) fn load<T>(&self, slot: &Slot<T>) -> Result<Option<T>, Newer> {
        let (path, copy) = self.file_and_copy(slot);
        let file = path.to_string();
        let trouble = match slot.read(&path).1 {
            Ok(value) => return Ok(value),
            Err(Flaw::Damaged(_)) if !matches!(slot.read(&copy).1, Err(Flaw::Newer)) => {
                let mend = || self.hold(slot, &self.home.lock()?);
                match self.may_mend.then(mend) {
                    Some(Ok(held)) => return Ok(held.value),
                    Some(Err(error)) => self.report_failure(&error),
                    None => {}
                }
                msg!("store-damaged", file = file)
            }
            Err(Flaw::Unreadable(why)) => {
                msg!("store-unreadable", file = file, cause = why.explain())
            }
            Err(_) => {
                self.tell(msg!("store-newer", file = file));
                return Err(Newer);
            }
        };
        self.tell(trouble);
        Ok(slot.read(&copy).1.ok().flatten())
    }

    /// As [`Store::load`], from the stand-in if the slot's own file is from a newer release.
    pub(super) fn load_any<T>(&self, slot: &Slot<T>) -> Option<T> {
        (self.load(slot).or_else(|_| self.load(&slot.stand_in()))).unwrap_or_default()
    }

    /// Makes a slot ready to be replaced. What is damaged is set aside, and the best substitute
    /// takes its place.
    #[expect(
        clippy::only_used_in_recursion,
        reason = "`lock` proves that it is held"
    )]
    pub(super) fn hold<T>(&self, slot: &Slot<T>, lock: &Lock) -> io::Result<Held<T>> {
        let (file, copy) = self.file_and_copy(slot);
        let (bytes, value) = slot.read(&file);
        let why = match value {
            Ok(value) => {
                let copy = self.may_replace(slot, &copy, &bytes)?.then_some(copy);
                return Ok(Held {
                    value,
                    bytes,
                    file,
                    copy,
                });
            }
            Err(Flaw::Damaged(why)) => why,
            Err(Flaw::Newer) => return self.hold(&slot.stand_in(), lock),
            // What cannot be read might be anything, and so is not ours to replace.
            Err(Flaw::Unreadable(_)) => return Err(io::ErrorKind::PermissionDenied.into()),
        };
        let (spare, spare_value) = slot.read(&copy);
        if let Err(Flaw::Newer) = spare_value {
            return self.hold(&slot.stand_in(), lock);
        }
        let aside = self.set_aside(&file, &bytes)?.to_string();
        let notice = if let Ok(Some(_)) = spare_value {
            file.write(&spare)?;
            msg!("store-restored", file = aside)
        } else if let Some(salvaged) = (slot.salvage)(&[bytes, spare].join(&b'\n')) {
            file.write(&salvaged)?;
            msg!("store-salvaged", file = aside)
        } else {
            file.resolved().remove()?;
            msg!("store-set-aside", file = aside)
        };
        self.tell(match why {
            Some(why) => msg!("store-with-reason", notice = notice, reason = why),
            None => notice,
        });
        let held = self.hold(slot, lock)?;
        self.renew_copy(&held, &held.bytes);
        Ok(held)
    }

    /// Replaces the content of a slot that is held. It has succeeded once the file itself is written.
    pub(super) fn replace<T>(&self, held: &Held<T>, bytes: &[u8]) -> io::Result<()> {
        if held.bytes != bytes {
            held.file.write(bytes)?;
        }
        self.renew_copy(held, bytes);
        Ok(())
    }

    pub(super) fn remove<T>(&self, held: &Held<T>) -> io::Result<()> {
        held.file.remove()?;
        held.copy.as_ref().map_or(Ok(()), FilePath::remove)
    }

    /// Whether nothing would be lost with this copy. A damaged one is set aside to make it so.
    fn may_replace<T>(&self, slot: &Slot<T>, copy: &FilePath, original: &[u8]) -> io::Result<bool> {
        // Mostly the copy is what the file is, and so needs no second decoding.
        if !original.is_empty() && copy.read(MAX_FILE_BYTES).is_ok_and(|same| same == original) {
            return Ok(true);
        }
        Ok(match slot.read(copy) {
            (_, Ok(_)) => true,
            (bytes, Err(Flaw::Damaged(_))) => {
                self.set_aside(copy, &bytes)?;
                copy.remove().is_ok()
            }
            _ => false,
        })
    }

    fn renew_copy<T>(&self, held: &Held<T>, bytes: &[u8]) {
        if let Some(copy) = held.copy.as_ref().filter(|_| !bytes.is_empty())
            && !copy.read(MAX_FILE_BYTES).is_ok_and(|same| same == bytes)
            && let Err(error) = copy.write(bytes)
        {
            self.report_failure(&error);
        }
    }

    fn file_and_copy<T>(&self, slot: &Slot<T>) -> (FilePath, FilePath) {
        let root = &self.home.root;
        (root.join(&slot.key), root.join("backup").join(&slot.key))
    }

    /// Copies a damaged file to an unused name under `damaged`. It keeps its own until it is
    /// replaced, so that a crash in between cannot make the slot look empty.
    fn set_aside(&self, file: &FilePath, bytes: &[u8]) -> io::Result<FilePath> {
        let numbered = |number| (self.home.root).join(format!("damaged/{number}-{}", file.name()));
        let is_free = |aside: &FilePath| !aside.exists();
        let aside = (1..u32::MAX).map(numbered).find(is_free);
        let aside = aside.ok_or(io::ErrorKind::StorageFull)?;
        aside.write(bytes).map(|()| aside)
    }
}

/// The file is from a newer release, and is left as it is.
pub(super) struct Newer;
