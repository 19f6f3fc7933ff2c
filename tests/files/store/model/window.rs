//! A window, as far as the store sees one. It does what `app/table` and `app/editor` do.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use rules::{Game, Outcome, Rng};
use teahouse::files::store::{Claim, History, KeptDraft, Origin, Save, Store, fingerprint};

use super::memory::{Disk, Process};
use super::race::{Race, Step};
use super::referee::{Referee, Write};

pub struct Window {
    pub process: Arc<Process>,
    pub has_quit: bool,
    store: Store,
    history: History<Race>,
    table: Option<Save<Race>>,
    drafts: Vec<KeptDraft>,
    open_draft: Claim,
    /// The writer's queue, which is emptied at moments of the model's choosing.
    unwritten: VecDeque<Write>,
}

impl Window {
    /// It is killed after so many operations on the storage.
    pub fn open(disk: &Arc<Mutex<Disk>>, operations: usize, referee: &mut Referee) -> Self {
        let (process, home) = Process::start(disk, operations);
        let mut window = Self {
            process,
            has_quit: false,
            store: Store::open(&home, drop),
            history: History::default(),
            table: None,
            drafts: Vec::new(),
            open_draft: Claim::default(),
            unwritten: VecDeque::new(),
        };
        window.read_again(0, referee);
        window.table = window.history.to_continue().cloned();
        window
    }

    /// Does one thing that a player might. `now` is later with every call.
    pub fn act(&mut self, rng: &mut Rng, now: i64, referee: &mut Referee) {
        let is_live = (self.table.as_ref()).is_some_and(|save| save.game().outcome().is_none());
        let in_play = self.table.as_ref().map(Save::id);
        let left = Vec::from_iter(self.history.left(in_play).cloned());
        let (left, draft) = (
            rng.choose(&left).cloned(),
            rng.choose(&self.drafts).cloned(),
        );
        match (rng.below(24), left, draft) {
            (0..=4, ..) if is_live => self.play(Step::Players, now, referee),
            (5, ..) if is_live => self.play(Step::Computers, now, referee),
            (6, ..) if is_live => self.play(Step::Last(Outcome::Won), now, referee),
            (7, ..) if is_live => self.play(Step::Last(Outcome::Lost), now, referee),
            (0..=3 | 8, ..) => {
                let save = Save::new(
                    rng.below(2) == 0,
                    Origin::new((), Some(rng.below(3) as u64)),
                );
                self.sit_down(save, now, referee);
            }
            (5 | 7 | 9, ..) => self.undo(now, referee),
            (10, ..) => self.take_a_hint(referee),
            (11, Some(left), _) => self.sit_down(left, now, referee),
            (12 | 13, Some(left), _) => {
                self.history.forget(&left);
                self.queue(Write::Discard(left), referee);
            }
            (14, ..) => {
                self.save(None, referee);
                self.has_quit = self.flush(referee);
            }
            (15 | 16, ..) => self.draw(now, referee),
            (17, _, Some(draft)) => {
                self.open_draft = draft.claim;
                self.draw(now, referee);
            }
            (18, _, Some(draft)) => {
                if self.open_draft.id() == draft.claim.id() {
                    self.open_draft = Claim::default();
                }
                self.drafts
                    .retain(|other| other.claim.id() != draft.claim.id());
                self.queue(Write::DiscardDraft(draft), referee);
            }
            (19 | 20, ..) => self.save(None, referee),
            _ => self.read_again(now, referee),
        }
        if rng.below(3) > 0 {
            self.flush(referee);
        }
    }

    fn play(&mut self, step: Step, now: i64, referee: &mut Referee) {
        self.table
            .as_mut()
            .unwrap()
            .playthrough
            .play((step, now))
            .unwrap();
        self.save(Some(now), referee);
    }

    fn undo(&mut self, now: i64, referee: &mut Referee) {
        if (self.table.as_mut()).is_some_and(|save| save.playthrough.undo()) {
            self.save(Some(now), referee);
        }
    }

    fn sit_down(&mut self, save: Save<Race>, now: i64, referee: &mut Referee) {
        self.save(None, referee);
        let is_live = save.game().outcome().is_none();
        let claim = &self.table.insert(save).claim;
        if is_live {
            claim.take_up();
            self.save(Some(now), referee);
        }
    }

    fn take_a_hint(&mut self, referee: &mut Referee) {
        let Some(save) = &mut self.table else { return };
        save.assisted = true;
        let others = self.history.left(Some(save.id()));
        let twins = others.filter(|other| other.origin.is_same_deal(&save.origin));
        for mut twin in Vec::from_iter(twins.cloned()) {
            twin.assisted = true;
            self.history.note(&twin);
            self.queue(Write::Keep(twin), referee);
        }
        self.save(None, referee);
    }

    /// With no time, as when the clock stops.
    fn save(&mut self, played_at_ms: Option<i64>, referee: &mut Referee) {
        let Some(save) = &mut self.table else { return };
        save.played_at_ms = played_at_ms.or(save.played_at_ms);
        save.elapsed_ms += 1;
        self.history.note(save);
        let write = Write::Keep(save.clone());
        self.queue(write, referee);
    }

    fn draw(&mut self, now: i64, referee: &mut Referee) {
        let draft = KeptDraft {
            claim: self.open_draft.clone(),
            text: format!("drawn at {now}"),
            changed_at_ms: Some(now),
        };
        self.drafts
            .retain(|other| other.claim.id() != draft.claim.id());
        self.drafts.insert(0, draft.clone());
        self.queue(Write::KeepDraft(draft), referee);
    }

    /// As on gaining the focus.
    fn read_again(&mut self, now: i64, referee: &mut Referee) {
        if !self.flush(referee) {
            return;
        }
        self.drafts = self.store.drafts();
        for draft in &self.drafts {
            referee.note_read(&draft.claim, fingerprint(&draft.text));
        }
        let read = self.history.reader()(&self.store);
        let is_news = self.history.take(read);
        let (known, stored) = (self.history.records(), self.store.records::<Race>());
        let agrees = known.len() == stored.len() && known.iter().all(|it| stored.contains(it));
        assert!(agrees || self.process.is_dead(), "{known:?} {stored:?}");
        if !is_news {
            return;
        }
        for save in self.history.saves() {
            referee.note_read(&save.claim, save.play());
        }
        let Some(table) = &mut self.table else { return };
        match self
            .history
            .saves()
            .iter()
            .find(|own| own.id() == table.id())
        {
            Some(stored) if stored.play() != table.play() => {
                self.sit_down(stored.clone(), now, referee)
            }
            Some(stored) => table.assisted |= stored.assisted,
            None => {}
        }
    }

    fn queue(&mut self, write: Write, referee: &mut Referee) {
        referee.note_queued(&write);
        let key = write.claim().token();
        (self.unwritten).retain(|earlier| earlier.claim().token() != key);
        self.unwritten.push_back(write);
    }

    /// Says whether everything is written.
    fn flush(&mut self, referee: &mut Referee) -> bool {
        let (store, process) = (&self.store, &self.process);
        (self.unwritten).retain(|write| {
            !referee.watch(write, || write.attempt(store).is_ok() && !process.is_dead())
        });
        self.unwritten.is_empty()
    }
}
