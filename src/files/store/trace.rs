//! All that one home has of one game, and how that compares with what another home has of it.

use std::collections::BTreeMap;

use rules::Playthrough;

use super::claim::fingerprint;
use super::records::Record;
use super::save::{Recorded, Save};
use super::slots::Store;

#[derive(Clone)]
pub(super) struct Trace<G: Recorded> {
    pub id: u64,
    pub save: Option<Save<G>>,
    pub record: Option<Record<G::Category>>,
    pub replay: Option<Save<G>>,
}

impl Store {
    /// Those with a record come first, the oldest first.
    pub(super) fn traces<G: Recorded>(&self) -> Vec<Trace<G>> {
        let mut saves = BTreeMap::<u64, Vec<Save<G>>>::new();
        for save in self.saves::<G>().into_iter().rev() {
            saves.entry(save.id()).or_default().push(save);
        }
        let mut traces = Vec::from_iter(self.records::<G>().into_iter().map(|record| Trace {
            id: record.id,
            save: saves.get_mut(&record.id).and_then(Vec::pop),
            replay: self.replay(record.id),
            record: Some(record),
        }));
        traces.extend(saves.into_values().flatten().map(|save| Trace {
            id: save.id(),
            save: Some(save),
            record: None,
            replay: None,
        }));
        for trace in &mut traces {
            if let Some(save) = trace.save.as_ref().filter(|save| self.lacks_record(save)) {
                (trace.record, trace.replay) = (Record::of_finished(save), Some(save.clone()));
            }
        }
        traces
    }
}

impl<G: Recorded> Trace<G> {
    /// How far the game has come, unless only its record is left.
    pub fn state(&self) -> Option<&Save<G>> {
        self.save.as_ref().or(self.replay.as_ref())
    }

    /// Whether the game can be played on.
    pub fn is_open(&self) -> bool {
        (self.save.as_ref()).is_some_and(|save| save.game().outcome().is_none())
    }

    pub fn is_under_way(&self) -> bool {
        self.save.as_ref().is_some_and(Save::is_under_way)
    }

    /// Whether it has a save that is finished, or that the player never moved in.
    pub fn is_idle(&self) -> bool {
        (self.save.as_ref()).is_some_and(|save| !save.is_under_way())
    }

    pub fn is_assisted(&self) -> bool {
        self.state().is_some_and(|state| state.assisted)
            || self.record.as_ref().is_some_and(|record| record.assisted)
    }

    pub fn has_record_of(&self, other: &Self) -> bool {
        let end = |own: &Record<_>| (own.finished_at, own.outcome, own.moves, own.elapsed_ms);
        self.record.is_some() && self.record.as_ref().map(end) == other.record.as_ref().map(end)
    }

    /// Whether this is where `other` stands, or has gone on from there.
    pub fn covers(&self, other: &Self) -> bool {
        if self.has_record_of(other) && !(self.is_open() && other.is_open()) {
            // One that is open after its end has been taken back.
            return !other.is_open();
        }
        match (self.state(), other.state(), &self.record) {
            (Some(own), Some(theirs), _) => goes_on_from(own, theirs),
            // Its replay has expired, and the figures are all that there is to go by.
            (None, Some(theirs), Some(end)) => {
                theirs.game().outcome().is_none()
                    && theirs.game().move_count() <= end.moves
                    && theirs.played_at_ms.unwrap_or(0) / 1000 <= end.finished_at
            }
            _ => false,
        }
    }
}

fn goes_on_from<G: Recorded>(save: &Save<G>, earlier: &Save<G>) -> bool {
    let (own, theirs) = (&save.playthrough, &earlier.playthrough);
    let all = |play: &Playthrough<G>| [play.moves(), play.undone()].concat();
    let is_later = save.played_at_ms > earlier.played_at_ms;
    let has_ended = |save: &Save<G>| save.game().outcome().is_some();
    fingerprint(own.setup()) == fingerprint(theirs.setup())
        && match (all(own), all(theirs)) {
            _ if save.play() == earlier.play() => true,
            // They differ only in what is undone.
            (own, theirs) if own == theirs && (has_ended(save) || has_ended(earlier)) => {
                has_ended(save)
            }
            (own, theirs) if own == theirs => is_later,
            (own, theirs) if own.starts_with(&theirs) => true,
            // A move gives up what could have been redone.
            _ => {
                is_later
                    && own.moves().len() > theirs.moves().len()
                    && own.moves().starts_with(theirs.moves())
            }
        }
}
