//! A net under decoders, for files that may hold anything.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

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
