//! All that is stored of one game, in memory, so that the window never has to wait for it.

use jiff::Timestamp;
use rules::Outcome;

use super::records::Record;
use super::save::{Origin, Recorded, Save};
use super::slots::Store;

pub struct History<G: Recorded> {
    /// The one that was played last comes first.
    saves: Vec<Save<G>>,
    /// Oldest first.
    records: Vec<Record<G::Category>>,
    /// The fingerprints of deals that were given away with no move made.
    shown: Vec<u32>,
}

impl<G: Recorded> Default for History<G> {
    fn default() -> Self {
        let (saves, records, shown) = Default::default();
        Self {
            saves,
            records,
            shown,
        }
    }
}

impl<G: Recorded> History<G> {
    pub fn read(store: &Store) -> Self {
        let saves = store.saves();
        if let Err(error) = store.catch_up_on_results(&saves) {
            store.report_failure(&error);
        }
        let records = store.records::<G>();
        // With a storage that refuses this, there are merely a few replays more.
        let _ = store.expire_replays(&records, &saves);
        let shown = store.shown_deals::<G>();
        Self {
            saves,
            records,
            shown,
        }
    }

    /// Whether both hold the same games, each as far along.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let state = |save: &Save<G>| (save.id(), save.play(), save.assisted);
        self.saves
            .iter()
            .map(state)
            .eq(other.saves.iter().map(state))
            && self.records == other.records
            && other.shown.iter().all(|deal| self.shown.contains(deal))
    }

    /// Takes note of a save that is on its way to [`Store::keep`].
    pub fn note(&mut self, save: &Save<G>) {
        self.add(Record::of_finished(save));
        self.shown.extend(save.shown_deal());
        let id = save.id();
        let is_later = |other: &Save<G>| other.played_at_ms > save.played_at_ms;
        (self.saves).retain(|other| other.id() != id && (other.is_under_way() || is_later(other)));
        (self.saves).insert(self.saves.partition_point(is_later), save.clone());
    }

    /// Takes note of a save that is on its way to [`Store::discard`].
    pub fn forget(&mut self, save: &Save<G>) {
        self.add(self.forfeit(save));
        self.saves.retain(|other| other.id() != save.id());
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

    /// The records but for practice and boards that led on, and among them as losses the games that were left. Oldest first.
    /// A loss stands where its game began, so that going back to it cannot mend a streak.
    pub fn results(&self, in_play: Option<u64>) -> Vec<Record<G::Category>> {
        let mut results = self.records.clone();
        results.extend(self.left(in_play).filter_map(|save| self.forfeit(save)));
        results[self.records.len()..].reverse();
        let is_half_way = |it: &Record<_>| it.outcome == Outcome::Won && it.origin.leads_on();
        results.retain(|result| !result.origin.is_practice && !is_half_way(result));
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

    fn forfeit(&self, save: &Save<G>) -> Option<Record<G::Category>> {
        Record::of_forfeit(save).filter(|lost| self.records.iter().all(|own| own.id != lost.id))
    }

    /// Takes note of a record. An earlier one of the same game gives way.
    pub fn add(&mut self, record: Option<Record<G::Category>>) {
        if let Some(record) = record {
            self.records.retain(|earlier| earlier.id != record.id);
            self.records.push(record);
        }
    }
}
