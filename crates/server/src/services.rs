//! What every table draws on: the store, the computers, the time and the system's generator.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::SystemTime;

use crate::computers::Computers;
use crate::config::Config;
use crate::store::Store;

pub(crate) struct Services {
    pub config: Config,
    pub store: Store,
    pub computers: Computers,
    /// How many WebSockets are open.
    pub visitors: Arc<AtomicUsize>,
}

/// In seconds since 1970.
pub(crate) fn now() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |it| it.as_secs())
}

pub(crate) fn chance<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has a generator");
    bytes
}

pub(crate) fn new_secret() -> String {
    hex::encode(chance::<32>())
}

pub(crate) fn new_token() -> String {
    hex::encode(chance::<16>())
}
