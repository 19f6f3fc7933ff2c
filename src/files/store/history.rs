//! All that is stored of one game, in memory, so that the window never has to wait for it.

use std::collections::HashSet;

use jiff::Timestamp;
use rules::Outcome;

use super::reading::{Known, LATEST_RECORDS, Reading, Stamps};
use super::records::Record;
use super::save::{Origin, Recorded, Save};
use super::slots::Store;

pub struct History<G: Recorded> {
    /// The one that was played last comes first.
    saves: Vec<Save<G>>,
    /// What each of the saves counts as, if it is left.
    forfeits: Vec<Option<Record<G::Category>>>,
    /// Oldest first.
    records: Vec<Record<G::Category>>,
    /// Their ids.
    recorded: HashSet<u64>,
    /// How the records files stood at the last reading, and how many records were added since.
    stamps: Stamps,
    added: usize,
    /// The fingerprints of deals that were given away with no move made.
    shown: Vec<u32>,
}

impl<G: Recorded> Default for History<G> {
    fn default() -> Self {
        let (saves, forfeits, records, recorded, stamps, added, shown) = Default::default();
        Self {
            saves,
            forfeits,
            records,
            recorded,
            stamps,
            added,
            shown,
        }
    }
}

impl<G: Recorded> History<G> {
    pub fn read(store: &Store) -> Self {
        let mut history = Self::default();
        history.take(history.reader()(store));
        history
    }

    /// The part of reading again that waits for the storage.
    pub fn reader(&self) -> impl FnOnce(&Store) -> Reading<G> + Send + use<G> {
        let known = Known {
            stamps: self.stamps.clone(),
            latest: self.records[self.records.len().saturating_sub(LATEST_RECORDS)..].to_vec(),
            added: self.added,
        };
        move |store| store.read_game(known)
    }

    /// Says whether it held other games, or games that are not as far along.
    pub fn take(&mut self, read: Reading<G>) -> bool {
        (self.stamps, self.added) = (read.stamps, 0);
        let state = |save: &Save<G>| (save.id(), save.play(), save.assisted);
        let records = read.records.filter(|records| *records != self.records);
        let agrees = self
            .saves
            .iter()
            .map(state)
            .eq(read.saves.iter().map(state))
            && records.is_none()
            && read.shown.iter().all(|deal| self.shown.contains(deal));
        if let Some(records) = records {
            self.recorded = records.iter().map(|record| record.id).collect();
            self.records = records;
        }
        if !agrees {
            (self.saves, self.shown) = (read.saves, read.shown);
            self.weigh_saves();
        }
        !agrees
    }

    /// Takes note of a save that is on its way to [`Store::keep`].
    pub fn note(&mut self, save: &Save<G>) {
        self.add(Record::of_finished(save));
        self.shown.extend(save.shown_deal());
        let id = save.id();
        let is_later = |other: &Save<G>| other.played_at_ms > save.played_at_ms;
        (self.saves).retain(|other| other.id() != id && (other.is_under_way() || is_later(other)));
        (self.saves).insert(self.saves.partition_point(is_later), save.clone());
        self.weigh_saves();
    }

    /// Takes note of a save that is on its way to [`Store::discard`].
    pub fn forget(&mut self, save: &Save<G>) {
        self.add(Record::of_forfeit(save).filter(|lost| !self.recorded.contains(&lost.id)));
        self.saves.retain(|other| other.id() != save.id());
        self.weigh_saves();
    }

    /// The time to give a game that is played now. It is the latest even if the clock was set back.
    pub fn now_ms(&self) -> i64 {
        let latest = self.saves.first().and_then(|save| save.played_at_ms);
        (Timestamp::now().as_millisecond()).max(latest.unwrap_or(0).saturating_add(1))
    }

    pub fn saves(&self) -> &[Save<G>] {
        &self.saves
    }

    pub fn records(&self) -> &[Record<G::Category>] {
        &self.records
    }

    /// The game that was played last, if it is not over.
    pub fn to_continue(&self) -> Option<&Save<G>> {
        (self.saves.first()).filter(|save| save.game().outcome().is_none())
    }

    /// The games that were left under way: all but the one with the id `in_play`.
    pub fn left(&self, in_play: Option<u64>) -> impl Iterator<Item = &Save<G>> {
        (self.saves.iter()).filter(move |save| save.is_under_way() && Some(save.id()) != in_play)
    }

    /// The records but for practice and boards that led on, and among them as losses the games that
    /// were left. Oldest first. A loss stands where its game began, so that going back to it cannot
    /// mend a streak.
    pub fn results(&self, in_play: Option<u64>) -> Vec<&Record<G::Category>> {
        let is_left = |id: u64| Some(id) != in_play && !self.recorded.contains(&id);
        let left = (self.saves.iter().zip(&self.forfeits).rev())
            .filter_map(|(save, lost)| lost.as_ref().filter(|_| is_left(save.id())));
        let counts = |it: &&Record<_>| !it.origin.is_practice && !it.is_half_way();
        let mut results = Vec::from_iter(self.records.iter().chain(left).filter(counts));
        results.sort_by_key(|record| match record.outcome {
            Outcome::Won => record.finished_at,
            Outcome::Lost => record.origin.begun_at.unwrap_or(record.finished_at),
        });
        results
    }

    /// For each earlier try at this deal, whether it was assisted.
    pub fn tries_at(&self, deal: &Origin<G::Category>) -> impl Iterator<Item = bool> {
        let tried = (self.saves.iter()).filter(|save| save.is_touched());
        (tried.map(|save| (&save.origin, save.assisted)))
            .chain((self.records.iter()).map(|record| (&record.origin, record.assisted)))
            .filter_map(|(origin, assisted)| origin.is_same_deal(deal).then_some(assisted))
            .chain(
                deal.deal
                    .filter(|own| self.shown.contains(own))
                    .map(|_| true),
            )
    }

    fn weigh_saves(&mut self) {
        self.forfeits = self.saves.iter().map(Record::of_forfeit).collect();
    }

    /// Takes note of a record. An earlier one of the same game gives way.
    pub fn add(&mut self, record: Option<Record<G::Category>>) {
        if let Some(record) = record {
            if !self.recorded.insert(record.id)
                && let Some(earlier) = self.records.iter().rposition(|it| it.id == record.id)
            {
                // It is noted again whenever its save is.
                if self.records[earlier] == record {
                    return;
                }
                self.records.remove(earlier);
            }
            self.records.push(record);
            self.added += 1;
        }
    }
}
