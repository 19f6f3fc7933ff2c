//! What keeps a window from writing over work that it has not seen.

use std::sync::{Arc, Mutex, MutexGuard};

use serde::Serialize;

use crate::platform::locked;

/// A window's hold on one stored game or draft: where it lies, and what the window last saw there.
/// Clones are the same hold.
#[derive(Clone, Debug)]
pub struct Claim(Arc<Mutex<Stake>>);

#[derive(Debug)]
pub(super) struct Stake {
    id: u64,
    token: u64,
    /// `None` until it has been written.
    key: Option<String>,
    /// The fingerprint of the work that was last read or written.
    seen: Option<u32>,
    /// Whether this window has written it.
    pub is_own: bool,
    /// Whether it has parted from what another window made of the same start.
    pub is_branch: bool,
}

/// How a window's work relates to what is stored.
#[derive(PartialEq)]
pub(super) enum Standing {
    Current,
    /// Another window has gone on, and this one has nothing to add.
    Behind,
    /// Both have gone on, each in its own way.
    Diverged,
}

impl Default for Claim {
    /// On something new.
    fn default() -> Self {
        Self::on_id(rand::random())
    }
}

impl Claim {
    /// On something new that has its id from elsewhere.
    pub fn on_id(id: u64) -> Self {
        Self::of(id, None, None)
    }

    pub(super) fn of(id: u64, key: Option<String>, seen: Option<u32>) -> Self {
        Self(Arc::new(Mutex::new(Stake {
            id,
            token: rand::random(),
            key,
            seen,
            is_own: false,
            is_branch: false,
        })))
    }

    /// Tells this from every other game or draft. It changes when two windows diverge.
    pub fn id(&self) -> u64 {
        self.stake().id
    }

    /// Names this claim's writes in a queue. It never changes, and no other claim has it, not even
    /// one on the game that this one has parted from.
    pub fn token(&self) -> u64 {
        self.stake().token
    }

    /// The window turns to this again, as if it had never written it.
    pub fn take_up(&self) {
        self.stake().is_own = false;
    }

    pub(super) fn stake(&self) -> MutexGuard<'_, Stake> {
        locked(&self.0)
    }

    /// Where it lies. Until it has been written, that is `start` and its id.
    pub(super) fn key(&self, start: &str) -> String {
        let stake = self.stake();
        (stake.key.clone()).unwrap_or_else(|| format!("{start}{:016x}.json", stake.id))
    }

    pub(super) fn standing(&self, stored: Option<u32>, ours: u32) -> Standing {
        match self.stake().seen {
            seen if stored == seen || stored == Some(ours) => Standing::Current,
            Some(seen) if seen == ours => Standing::Behind,
            _ => Standing::Diverged,
        }
    }

    /// Whether what is stored is what this window knows of.
    pub(super) fn has_seen(&self, stored: u32) -> bool {
        self.stake().seen == Some(stored)
    }

    /// Leaves the stored work to the other window, and goes on under a new id.
    pub(super) fn branch(&self) {
        let mut stake = self.stake();
        (stake.id, stake.key, stake.seen) = (rand::random(), None, None);
        stake.is_branch = true;
    }

    pub(super) fn wrote(&self, key: String, work: u32) {
        let mut stake = self.stake();
        (stake.key, stake.seen, stake.is_own) = (Some(key), Some(work), true);
    }
}

/// A short mark by which a value is known again, the same in every release.
pub fn fingerprint(value: &impl Serialize) -> u32 {
    crc32fast::hash(&serde_json::to_vec(value).unwrap_or_default())
}
