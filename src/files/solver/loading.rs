//! Loads or builds a size's tables on a thread of their own, so that a cancelled search loses no work.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, Weak};
use std::thread;
use std::time::Duration;

use memmap2::MmapMut;

use super::cache;
use rules::Stop;
use rules::fifteen::{Size, Storage, Tables};

/// How often a waiting search looks at the tables and at its `Stop`.
const POLL: Duration = Duration::from_millis(4);

/// Tables on their way. The work is given up once nobody holds this.
#[derive(Default)]
pub struct Loading {
    /// Stays 0 if they come from the cache.
    percent_built: AtomicU8,
    tables: OnceLock<Option<Tables>>,
}

impl Loading {
    pub fn start(size: Size, cache: PathBuf) -> Arc<Self> {
        let loading = Arc::<Self>::default();
        let wanted = Arc::downgrade(&loading);
        let work = move || {
            let tables = obtain(size, &cache, &wanted);
            if let Some(loading) = wanted.upgrade() {
                loading.tables.get_or_init(|| tables);
            }
        };
        if thread::Builder::new().spawn(work.clone()).is_err() {
            work();
        }
        loading
    }

    /// The tables, unless `stop` says so first. `progress` hears each new percentage of a build.
    pub fn wait(&self, stop: Stop, progress: impl Fn(u8)) -> Option<&Tables> {
        let mut told = 0;
        while self.tables.get().is_none() && !stop() {
            let percent = self.percent_built.load(Relaxed);
            if percent > std::mem::replace(&mut told, percent) {
                progress(percent);
            }
            thread::sleep(POLL);
        }
        self.tables.get()?.as_ref()
    }
}

fn obtain(size: Size, cache: &Path, wanted: &Weak<Loading>) -> Option<Tables> {
    // The tables of the small boards are built in a blink.
    let cached = size == Size::CLASSIC;
    let mut tables = Tables::blank(size, allocate)?;
    if cached && cache::read(cache, tables.bytes_mut()).is_ok() {
        return Some(tables);
    }
    let tables = tables.build(&|| wanted.strong_count() == 0, &|percent| {
        if let Some(loading) = wanted.upgrade() {
            loading.percent_built.store(percent, Relaxed);
        }
    })?;
    if cached {
        // With a cache that cannot be written, the next run merely builds them again.
        let _ = cache::write(cache, tables.bytes());
    }
    Some(tables)
}

/// Memory that goes straight back to the system when dropped. The search reads all over it, so
/// where large pages can be had, they spare the processor most of its address lookups.
fn allocate(length: usize) -> Storage {
    let Ok(memory) = MmapMut::map_anon(length) else {
        return Box::new(vec![0; length]);
    };
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Box::new(memory)
}
