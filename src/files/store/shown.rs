//! The deals that were given away before anybody moved in them. Such a game is not kept, but it
//! must set no record when it is dealt again.

use std::io;

use super::save::{Recorded, Save};
use super::seal::{VERSION, seal, unseal};
use super::slots::{Slot, Store};
use crate::platform::Lock;

const REMEMBERED: usize = 1000;

impl<G: Recorded> Save<G> {
    /// The fingerprint of its deal, if that is one of these.
    pub(super) fn shown_deal(&self) -> Option<u32> {
        (self.origin.deal).filter(|_| self.assisted && !self.is_touched())
    }
}

impl Store {
    pub(super) fn shown_deals<G: Recorded>(&self) -> Vec<u32> {
        self.load_any(&slot::<G>()).unwrap_or_default()
    }

    pub(super) fn note_if_shown<G: Recorded>(&self, save: &Save<G>, lock: &Lock) -> io::Result<()> {
        let Some(deal) = save.shown_deal() else {
            return Ok(());
        };
        let held = self.hold(&slot::<G>(), lock)?;
        let earlier = held.value.iter().flatten().filter(|&&other| other != deal);
        let deals = Vec::from_iter([&deal].into_iter().chain(earlier).take(REMEMBERED));
        self.replace(&held, &seal(&deals)?)
    }

    /// Adds another home's after this one's own.
    pub(super) fn add_shown<G: Recorded>(&self, theirs: &[u32], lock: &Lock) -> io::Result<()> {
        let held = self.hold(&slot::<G>(), lock)?;
        let own = held.value.as_deref().unwrap_or_default();
        let new = theirs.iter().filter(|deal| !own.contains(deal));
        match Vec::from_iter(own.iter().chain(new).take(REMEMBERED)) {
            deals if deals.len() > own.len() => self.replace(&held, &seal(&deals)?),
            _ => Ok(()),
        }
    }
}

pub(super) fn slot<G: Recorded>() -> Slot<'static, Vec<u32>> {
    Slot {
        key: format!("records/{}-shown.json", G::NAME),
        version: VERSION,
        decode: &|_, bytes| unseal(bytes, Some),
        salvage: |_| None,
    }
}
