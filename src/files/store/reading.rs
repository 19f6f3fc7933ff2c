//! Reading a game's part of the store again, at a cost that does not grow with its records.

use std::collections::{BTreeMap, HashMap};

use super::records::{Record, log};
use super::save::{Recorded, Save};
use super::slots::Store;
use super::stamp::Stamp;

/// More than a records file holds before the next is begun.
pub(super) const LATEST_RECORDS: usize = 1000;

/// What is stored of a game.
pub struct Reading<G: Recorded> {
    pub(super) saves: Vec<Save<G>>,
    /// `None` if they are as the reader knows them.
    pub(super) records: Option<Vec<Record<G::Category>>>,
    pub(super) stamps: Stamps,
    pub(super) shown: Vec<u32>,
}

/// What a reader knows of the records.
pub(super) struct Known<Category> {
    pub stamps: Stamps,
    pub latest: Vec<Record<Category>>,
    /// So many of those have been added since the stamps were taken.
    pub added: usize,
}

/// Of each records file, by its key.
pub(super) type Stamps = BTreeMap<String, Stamp>;

impl Store {
    pub(super) fn read_game<G: Recorded>(&self, known: Known<G::Category>) -> Reading<G> {
        let saves = self.saves();
        if let Err(error) = self.catch_up_on_results(&saves) {
            self.report_failure(&error);
        }
        // Taken first, so that a file that changes meanwhile is read again next time.
        let stamped = |key: String| {
            (
                key.clone(),
                Stamp::of(&self.home.root.join(key)).unwrap_or_default(),
            )
        };
        let stamps = Stamps::from_iter(self.record_files::<G>().into_iter().map(stamped));
        let is_known = !known.stamps.is_empty() && self.bears_out::<G>(&known, &stamps);
        let records = (!is_known).then(|| self.records::<G>());
        // With a storage that refuses this, there are merely a few replays more.
        let _ = self.expire_replays(records.as_ref().unwrap_or(&known.latest), &saves);
        let shown = self.shown_deals::<G>();
        Reading {
            saves,
            records,
            stamps,
            shown,
        }
    }

    /// Whether the files have gained the records that the reader added, and no other change.
    fn bears_out<G: Recorded>(&self, known: &Known<G::Category>, stamps: &Stamps) -> bool {
        let has_not_shrunk = |(key, then): (&String, &Stamp)| {
            stamps.get(key).is_some_and(|now| now.length >= then.length)
        };
        if !known.stamps.iter().all(has_not_shrunk) || known.added > known.latest.len() {
            return false;
        }
        let changed = (stamps.iter()).filter(|&(key, now)| known.stamps.get(key) != Some(now));
        let read = Vec::from_iter(
            (changed.filter_map(|(key, _)| self.load(&log::<G>(key.clone())).ok()?)).flatten(),
        );
        let latest = HashMap::<_, _>::from_iter(known.latest.iter().map(|it| (it.id, it)));
        read.iter().all(|it| latest.get(&it.id) == Some(&it))
            && (known.latest.iter().rev().take(known.added)).all(|it| read.contains(it))
    }
}
