//! Guards for files that may hold anything: a bounded read, and a net under other crates' decoders.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, Read};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Once;

/// Reads a plain file, or fails with [`io::ErrorKind::FileTooLarge`] before memory is spent.
pub(super) fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    // Opening a named pipe would wait for ever.
    if !metadata.is_file() {
        return Err(match metadata.is_dir() {
            true => io::ErrorKind::IsADirectory.into(),
            false => io::ErrorKind::InvalidInput.into(),
        });
    }
    if metadata.len() > limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Runs a decoder, and gives `None` if it panics. That is a verdict on the file, so nothing is printed.
pub(super) fn contain_panic<T>(decode: impl FnOnce() -> T) -> Option<T> {
    thread_local! {
        static CONTAINED: Cell<bool> = const { Cell::new(false) };
    }
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !CONTAINED.get() {
                report(panic);
            }
        }));
    });
    let before = CONTAINED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(decode));
    CONTAINED.set(before);
    result.ok()
}
