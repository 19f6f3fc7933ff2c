//! The machine's cores and memory, for searches that want all that they can get.

use std::ops::DerefMut;
use std::thread;

use memmap2::MmapMut;

/// More threads than any machine could keep busy are not started.
const MOST_THREADS: usize = 256;

/// How many threads can run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` on this thread and on others, up to `threads` in all, and waits for them.
/// The system may refuse a thread, so any one call of `work` must be able to do everything.
pub fn in_parallel(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads.min(MOST_THREADS) {
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}

/// Zeroed memory that goes straight back to the system when dropped. Where large pages can be had,
/// they spare a search that reads all over it most of the processor's address lookups.
pub fn large_block(length: usize) -> Box<dyn DerefMut<Target = [u8]> + Send + Sync> {
    let Ok(memory) = MmapMut::map_anon(length) else {
        return Box::new(vec![0; length]);
    };
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Box::new(memory)
}
