//! The editor's unsaved work: a file for every draft, kept as carefully as a save.

use std::cmp::Reverse;
use std::io;

use serde::{Deserialize, Serialize};

use super::claim::{Claim, Standing, fingerprint};
use super::migration::upgrade_draft;
use super::seal::{VERSION, seal, unseal};
use super::slots::{Slot, Store};

#[derive(Clone, Debug)]
pub struct KeptDraft {
    pub claim: Claim,
    pub text: String,
    /// In milliseconds since 1970. Version 1 did not say.
    pub changed_at_ms: Option<i64>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    id: u64,
    changed_at_ms: Option<i64>,
    text: String,
}

impl KeptDraft {
    pub(super) fn encode(&self) -> io::Result<Vec<u8>> {
        seal(&Stored {
            id: self.claim.id(),
            changed_at_ms: self.changed_at_ms,
            text: self.text.clone(),
        })
    }
}

impl Store {
    /// Every draft, the one that was changed last first.
    pub fn drafts(&self) -> Vec<KeptDraft> {
        let keys = self.keys("drafts", "", ".json").into_iter();
        let mut drafts = Vec::from_iter(keys.filter_map(|key| self.load(&slot(key)).ok()?));
        drafts.sort_by_key(|draft| Reverse(draft.changed_at_ms));
        drafts
    }

    /// If another window has changed the draft too, both are kept.
    pub fn keep_draft(&self, draft: &KeptDraft) -> io::Result<()> {
        let (lock, claim) = (self.home.lock()?, &draft.claim);
        let mut held = self.hold(&slot(claim.key("drafts/")), &lock)?;
        let stored = held.value.as_ref().map(|stored| fingerprint(&stored.text));
        match claim.standing(stored, fingerprint(&draft.text)) {
            Standing::Current => {}
            Standing::Behind if stored.is_some() => return Ok(()),
            _ => {
                claim.branch();
                held = self.hold(&slot(claim.key("drafts/")), &lock)?;
            }
        }
        self.replace(&held, &draft.encode()?)?;
        claim.wrote(claim.key("drafts/"), fingerprint(&draft.text));
        Ok(())
    }

    /// Removes a draft, unless another window has changed it.
    pub fn discard_draft(&self, claim: &Claim) -> io::Result<()> {
        let lock = self.home.lock()?;
        let held = self.hold(&slot(claim.key("drafts/")), &lock)?;
        match &held.value {
            Some(stored) if claim.has_seen(fingerprint(&stored.text)) => self.remove(&held),
            _ => Ok(()),
        }
    }
}

pub(super) fn slot(key: String) -> Slot<'static, KeptDraft> {
    Slot {
        key,
        version: VERSION,
        decode: &|file, bytes| {
            let stored: Stored = unseal(bytes, upgrade_draft)?;
            let key = format!("drafts/{}", file.name());
            Ok(KeptDraft {
                claim: Claim::of(stored.id, Some(key), Some(fingerprint(&stored.text))),
                text: stored.text,
                changed_at_ms: stored.changed_at_ms,
            })
        },
        salvage: |_| None,
    }
}
