//! Judges every write by what the home held before it and after it. It goes by what each window has
//! had before its eyes, and knows nothing of how the store decides.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex};

use rules::Game;
use teahouse::files::store::{Claim, KeptDraft, Record, Recorded, Save, Store, fingerprint};

use super::memory::{Disk, Process};
use super::race::Race;

#[derive(Clone)]
pub enum Write {
    Keep(Save<Race>),
    Discard(Save<Race>),
    KeepDraft(KeptDraft),
    DiscardDraft(KeptDraft),
}

impl Write {
    pub fn claim(&self) -> &Claim {
        match self {
            Self::Keep(save) | Self::Discard(save) => &save.claim,
            Self::KeepDraft(draft) | Self::DiscardDraft(draft) => &draft.claim,
        }
    }

    fn mark(&self) -> u32 {
        match self {
            Self::Keep(save) | Self::Discard(save) => save.play(),
            Self::KeepDraft(draft) | Self::DiscardDraft(draft) => fingerprint(&draft.text),
        }
    }

    pub fn attempt(&self, store: &Store) -> io::Result<()> {
        match self {
            Self::Keep(save) => store.keep(save),
            Self::Discard(save) => store.discard(save),
            Self::KeepDraft(draft) => store.keep_draft(draft),
            Self::DiscardDraft(draft) => store.discard_draft(&draft.claim),
        }
    }
}

/// What the home holds, by id.
#[derive(Default)]
struct Holdings {
    saves: BTreeMap<u64, Save<Race>>,
    /// Of the saves and the drafts.
    marks: BTreeMap<u64, u32>,
    records: BTreeMap<u64, Record<()>>,
}

/// One game or draft in one window.
#[derive(Default)]
struct Trail {
    shown: BTreeSet<u32>,
    /// What was read, or what the store last said that it had kept.
    acknowledged: Option<u32>,
}

pub struct Referee {
    disk: Arc<Mutex<Disk>>,
    store: Store,
    held: Holdings,
    trails: BTreeMap<u64, Trail>,
    /// The id that each finished play was recorded under.
    finishes: BTreeMap<u32, u64>,
    /// The plays that each record has stood for, the present one last.
    ends: BTreeMap<u64, Vec<u32>>,
    /// How often each of the harder cases has come up.
    pub met: BTreeMap<&'static str, usize>,
}

impl Referee {
    pub fn new(disk: &Arc<Mutex<Disk>>) -> Self {
        let (_, home) = Process::start(disk, usize::MAX);
        Self {
            disk: disk.clone(),
            store: Store::open(&home, |trouble| panic!("{trouble:?}")).read_only(),
            held: Holdings::default(),
            trails: BTreeMap::new(),
            finishes: BTreeMap::new(),
            ends: BTreeMap::new(),
            met: BTreeMap::new(),
        }
    }

    pub fn note_read(&mut self, claim: &Claim, mark: u32) {
        let (shown, acknowledged) = ([mark].into(), Some(mark));
        (self.trails).insert(
            claim.token(),
            Trail {
                shown,
                acknowledged,
            },
        );
    }

    pub fn note_queued(&mut self, write: &Write) {
        let trail = self.trails.entry(write.claim().token()).or_default();
        trail.shown.insert(write.mark());
    }

    /// `attempt` says whether the window lived to hear that the write had succeeded.
    pub fn watch(&mut self, write: &Write, attempt: impl FnOnce() -> bool) -> bool {
        let (id, changes) = (write.claim().id(), self.disk.lock().unwrap().changes);
        let is_acknowledged = attempt();
        if self.disk.lock().unwrap().changes != changes {
            let now = self.look();
            self.judge_losses(write, &now);
            self.judge_records(write, &now);
            self.held = now;
        }
        let is_stale = (self.held.marks.get(&id)).is_some_and(|&stored| stored != write.mark());
        let case = match (write, write.claim().id() != id) {
            (Write::Keep(_), true) => "two windows played on",
            (Write::Keep(_), false) => "an idle window saved",
            (Write::KeepDraft(_), _) => "two editors drew on",
            _ => "a stale window discarded",
        };
        self.meet(case, is_stale && is_acknowledged);
        self.meet("a write failed or was cut short", !is_acknowledged);
        if is_acknowledged {
            self.judge_promise(write);
        } else if self.held.marks.get(&write.claim().id()) == Some(&write.mark())
            && let Write::Keep(_) = write
        {
            // The save has got through, and another window may go on from it.
            let trail = self.trails.get_mut(&write.claim().token()).unwrap();
            trail.acknowledged = Some(write.mark());
        }
        is_acknowledged
    }

    fn meet(&mut self, case: &'static str, has_come_up: bool) {
        *self.met.entry(case).or_default() += usize::from(has_come_up);
    }

    fn look(&self) -> Holdings {
        let mut held = Holdings::default();
        for save in self.store.saves::<Race>() {
            assert!(held.marks.insert(save.id(), save.play()).is_none());
            held.saves.insert(save.id(), save);
        }
        for draft in self.store.drafts() {
            assert!(
                held.marks
                    .insert(draft.claim.id(), fingerprint(&draft.text))
                    .is_none()
            );
        }
        for record in self.store.records::<Race>() {
            assert!(held.records.insert(record.id, record).is_none());
        }
        // A finished save stands for its record, until that is written.
        let is_unrecorded = |save: &&Save<Race>| {
            (self.store.replay::<Race>(save.id())).is_none_or(|end| end.play() != save.play())
        };
        for record in held
            .saves
            .values()
            .filter(is_unrecorded)
            .filter_map(Record::of_finished)
        {
            held.records.insert(record.id, record);
        }
        held
    }

    /// Whatever is gone was worthless, is recorded, or was replaced or discarded by one who saw it.
    fn judge_losses(&self, write: &Write, now: &Holdings) {
        let shown = &self.trails[&write.claim().token()].shown;
        for (id, mark) in &self.held.marks {
            let (save, is_own) = (self.held.saves.get(id), *id == write.claim().id());
            let is_over = save.is_some_and(|save| save.game().outcome().is_some());
            match now.marks.get(id) {
                Some(same) if same == mark => {}
                Some(new) => assert!(
                    is_own && shown.contains(mark) && *new == write.mark(),
                    "a stale window wrote over newer work"
                ),
                None if is_over => assert!(self.ends[id].contains(mark), "it was never recorded"),
                None if save.is_some_and(|save| !save.is_touched()) => {}
                None => {
                    let is_discard = matches!(write, Write::Discard(_) | Write::DiscardDraft(_));
                    assert!(
                        is_discard && is_own && shown.contains(mark),
                        "work was lost"
                    );
                }
            }
            if let Some((before, after)) = save.zip(now.saves.get(id)) {
                assert!(after.assisted >= before.assisted, "help was forgotten");
            }
        }
    }

    /// A record changes only for the end of its own game, and stays for ever.
    fn judge_records(&mut self, write: &Write, now: &Holdings) {
        let is_kept = |id| now.records.contains_key(id);
        assert!(self.held.records.keys().all(is_kept), "a record was lost");
        let (id, mark) = (write.claim().id(), write.mark());
        let others = |held: &Holdings| {
            Vec::from_iter(held.records.values().filter(|own| own.id != id).cloned())
        };
        assert_eq!(
            others(now),
            others(&self.held),
            "another game's record changed"
        );
        let Some(record) = now
            .records
            .get(&id)
            .filter(|&new| self.held.records.get(&id) != Some(new))
        else {
            return;
        };
        let (Write::Keep(save) | Write::Discard(save)) = write else {
            panic!("a draft has a record");
        };
        assert_eq!(record.is_forfeit, matches!(write, Write::Discard(_)));
        assert_eq!(record.moves, save.game().move_count());
        if !record.is_forfeit {
            let first = *self.finishes.entry(mark).or_insert(id);
            assert_eq!(first, id, "a finish has two records");
        }
        let ends = self.ends.entry(id).or_default();
        ends.push(mark);
        if let [.., end, _] = ends[..] {
            let shown = &self.trails[&write.claim().token()].shown;
            let last = self.held.marks.get(&id).unwrap_or(&end);
            assert!(shown.contains(last), "a stale window replaced a record");
            self.meet("a game ended twice", true);
        }
    }

    /// What the window takes to be done is done.
    fn judge_promise(&mut self, write: &Write) {
        let (id, mark) = (write.claim().id(), write.mark());
        let trail = self.trails.get_mut(&write.claim().token()).unwrap();
        let (stored, known) = (self.held.marks.get(&id).copied(), trail.acknowledged);
        if let Write::Keep(_) | Write::KeepDraft(_) = write {
            trail.acknowledged = Some(mark);
            assert!(
                known == Some(mark) || stored == Some(mark),
                "new work was not kept"
            );
        } else {
            assert!(stored.is_none() || stored != known, "it was not discarded");
        }
        match write {
            Write::Keep(save) if save.game().outcome().is_some() && stored == Some(mark) => {
                let written = self.store.records::<Race>();
                assert!(written.contains(&self.held.records[&id]));
                assert_eq!(Some(self.held.records[&id].outcome), save.game().outcome());
                assert_eq!(self.store.replay::<Race>(id).unwrap().play(), mark);
            }
            Write::Keep(save) if save.assisted => {
                let open = self
                    .held
                    .saves
                    .get(&id)
                    .filter(|own| own.game().outcome().is_none());
                assert!(open.is_none_or(|own| own.assisted), "help was not noted");
            }
            Write::Discard(save) if stored.is_none() && save.game().forfeit().is_some() => {
                assert!(self.held.records.contains_key(&id), "a forfeit was lost");
                self.meet("a forfeit was recorded", true);
            }
            _ => {}
        }
    }
}
