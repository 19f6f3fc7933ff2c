//! Keeps what a player has done: saves, finished games, pictures, drafts and settings.
//!
//! Nothing here fails in the caller's face. Trouble becomes a notice, and play goes on.

mod disk;
mod keepsakes;
mod records;
mod saves;
mod seal;
mod settings;
mod settings_file;
mod slot;
mod statistics;
mod writer;

use std::any::Any;
use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex};

pub use records::{REPLAYS_KEPT, Record, Score};
pub use saves::{Origin, Save, peek};
pub use settings::*;
pub use settings_file::saved_language;
pub use statistics::{Progress, Statistics};

use super::Home;
use disk::Disk;
use rules::Message;
use slot::Slot;
use writer::{Task, Writer};

/// A value of any game's type, shared between the caller and the writer thread.
type Shared = Arc<dyn Any + Send + Sync>;

/// The player's files. Clones share one writer thread, which finishes its work when the last goes.
#[derive(Clone)]
pub struct Store {
    disk: Arc<Disk>,
    writer: Arc<Writer>,
    /// By game, the save that this process wrote last; another may have overwritten the file.
    last_saved: Arc<Mutex<HashMap<&'static str, Shared>>>,
}

impl Store {
    /// Touches no file yet. `notify` is called on any thread, and never twice with the same notice.
    pub fn open(home: &Home, notify: impl Fn(Message) + Send + Sync + 'static) -> Self {
        let disk = Arc::new(Disk::new(home.root.key(), notify));
        Self {
            writer: Arc::new(Writer::start(disk.clone())),
            disk,
            last_saved: Arc::default(),
        }
    }

    /// Waits until every queued write is done, and gives those that failed another try.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// The value on its way to the slot, or else what the slot holds.
    fn get<T: Clone + 'static>(&self, slot: &Slot<T>) -> Option<T> {
        let mut unwritten = self.writer.unwritten::<Option<T>>(|key| key == slot.name);
        unwritten.pop().unwrap_or_else(|| self.disk.load(slot))
    }

    /// Queues a write of `value`, or with `None` a removal. See [`Task`] for `group`.
    fn put<T: Send + Sync + 'static>(
        &self,
        group: &'static str,
        slot: Slot<T>,
        value: Arc<Option<T>>,
        encode: fn(&T) -> io::Result<Vec<u8>>,
    ) {
        self.writer.queue(Task {
            group,
            key: slot.name.clone(),
            value: value.clone(),
            perform: Box::new(move |disk| match &*value {
                Some(value) => disk.update(&slot, |_| encode(value)),
                None => disk.remove(&slot),
            }),
        });
    }
}
