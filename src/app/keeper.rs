//! The window's way to the player's files. A write is handed to another thread, and never waited for.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, Weak};

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use rules::Message;

use crate::files::Home;
use crate::files::levels::Format;
use crate::files::store::Store;
use crate::games::Registration;
use crate::platform::{Jobs, Unwritten, Write, Writer, locked};

#[derive(Resource, Clone)]
pub struct Keeper {
    /// Its calls wait for the storage, so they belong in a job.
    pub store: Store,
    pub games: Arc<[Registration]>,
    /// Of every game's level files.
    pub formats: Arc<[Format]>,
    writer: Arc<Writer>,
    writes: Arc<AtomicUsize>,
    notices: Arc<Mutex<Vec<Message>>>,
    /// Each lives for as long as it is not written.
    pictures: Arc<Mutex<HashMap<String, Weak<Vec<u8>>>>>,
}

impl Keeper {
    pub fn new(home: &Home, games: &[Registration], jobs: Jobs) -> Self {
        let notices = Arc::<Mutex<Vec<Message>>>::default();
        let told = notices.clone();
        let store = Store::open(home, move |notice| {
            locked(&told).push(notice);
            jobs.wake();
        });
        Self {
            store,
            games: games.into(),
            formats: Registration::formats(games).into(),
            writer: Arc::default(),
            writes: Arc::default(),
            notices,
            pictures: Arc::default(),
        }
    }

    pub fn home(&self) -> &Home {
        &self.store.home
    }

    /// Queues a write, which makes an earlier one of the same `subject` needless.
    /// `is_work` says that the player would miss it.
    pub fn write(
        &self,
        subject: impl Hash,
        is_work: bool,
        write: impl Fn(&Store) -> io::Result<()> + Send + 'static,
    ) {
        let store = self.store.clone();
        let attempt = move || write(&store).map_err(|why| store.report_failure(&why));
        self.writes.fetch_add(1, SeqCst);
        self.writer.queue(Write {
            key: FixedHasher.hash_one(subject),
            is_work,
            attempt: Box::new(move || attempt().is_ok()),
        });
    }

    /// How many writes have been queued. What was read before the latest may be out of date.
    pub fn writes(&self) -> usize {
        self.writes.load(SeqCst)
    }

    /// Waits until every write has been tried.
    pub fn flush(&self) -> Unwritten {
        self.writer.flush()
    }

    /// What the store has had to say about damaged files and failed writes.
    pub fn take_notices(&self) -> Vec<Message> {
        std::mem::take(&mut locked(&self.notices))
    }

    /// Copies a picture into the home, and gives its key.
    pub fn keep_picture(&self, bytes: Vec<u8>) -> String {
        let (key, bytes) = (Store::picture_key(&bytes), Arc::new(bytes));
        let mut unwritten = locked(&self.pictures);
        unwritten.retain(|_, picture| picture.strong_count() > 0);
        unwritten.insert(key.clone(), Arc::downgrade(&bytes));
        self.write(&key, false, move |store| store.keep_picture(&bytes));
        key
    }

    /// For a job.
    pub fn picture(&self, key: &str) -> Option<Vec<u8>> {
        let unwritten = locked(&self.pictures).get(key).and_then(Weak::upgrade);
        (unwritten.map(|bytes| bytes.to_vec())).or_else(|| self.store.picture(key))
    }
}
