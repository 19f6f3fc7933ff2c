//! A file for every game that is under way, and one for the latest, finished or not.

use std::cmp::Reverse;
use std::io;

use rules::msg;

use super::claim::Standing;
use super::records::{Record, replay};
use super::save::{Recorded, Save};
use super::slots::{Held, Store};
use crate::platform::Lock;

impl Store {
    /// Every save of a game, the one that was played last first.
    pub fn saves<G: Recorded>(&self) -> Vec<Save<G>> {
        let list = || self.keys("saves", G::NAME, ".json");
        loop {
            let keys = list();
            // Backward, since version 1 has no dates, and `GAME.json` is later than `GAME-previous.json`.
            let slots = keys.iter().rev().cloned().map(Save::slot);
            let mut saves = Vec::from_iter(slots.filter_map(|slot| self.load(&slot).ok()?));
            // If not, a new game may have taken the place of one that was gone when it was read.
            if list() == keys {
                saves.sort_by_key(|save| Reverse(save.played_at_ms));
                return saves;
            }
        }
    }

    /// Stores a game, with its record and its replay if it has ended. Play that another window has
    /// added meanwhile is never written over: if this one has moved too, both games are kept.
    pub fn keep<G: Recorded>(&self, save: &Save<G>) -> io::Result<()> {
        let (lock, claim, play) = (self.home.lock()?, &save.claim, save.play());
        let mut held = self.hold(&Save::<G>::slot(key_of(save)), &lock)?;
        let mut kept = save.clone();
        self.note_if_shown(save, &lock)?;
        match (
            claim.standing(held.value.as_ref().map(Save::play), play),
            &held.value,
        ) {
            (Standing::Current, Some(stored)) => kept.merge(stored),
            (Standing::Current, None) => {}
            (Standing::Behind, _) => return self.pass_on_help(save, &held),
            (Standing::Diverged, None) if !self.has_ended_otherwise(save, &lock)? => {}
            (Standing::Diverged, _) => {
                self.pass_on_help(save, &held)?;
                claim.branch();
                self.tell(msg!("store-diverged"));
                held = self.hold(&Save::slot(key_of(save)), &lock)?;
            }
        }
        // The other window has shown how the game goes on.
        kept.assisted |= claim.stake().is_branch;
        if kept.game().outcome().is_some() {
            // Of two records the later counts, though this one may have waited or had a slower clock.
            let earlier = self.hold(&replay::<G>(kept.id()), &lock)?.value;
            kept.played_at_ms = (kept.played_at_ms).max(earlier.and_then(|end| end.played_at_ms));
        }
        self.catch_up_on(&held, &lock)?;
        // This one write ends the game. Its record follows from the save, now or after any mishap.
        self.replace(&held, &kept.encode()?)?;
        let is_taken_up = !claim.stake().is_own;
        claim.wrote(key_of(save), play);
        self.add_result(&kept, &lock)?;
        if is_taken_up {
            self.clear_away(&kept, &lock)?;
        }
        Ok(())
    }

    /// Stores the record and the replay of a game that was played to its end elsewhere.
    pub fn keep_result<G: Recorded>(&self, save: &Save<G>) -> io::Result<()> {
        self.add_result(save, &self.home.lock()?)
    }

    /// Removes a game, unless another window has played on. One that counts as lost stays so.
    pub fn discard<G: Recorded>(&self, save: &Save<G>) -> io::Result<()> {
        let lock = self.home.lock()?;
        let held = self.hold(&Save::<G>::slot(key_of(save)), &lock)?;
        if (held.value.as_ref()).is_some_and(|stored| !save.claim.has_seen(stored.play())) {
            return Ok(());
        }
        self.catch_up_on(&held, &lock)?;
        if let Some(record) = Record::of_forfeit(save)
            && !self.has_record::<G>(save.id(), &lock)?
        {
            self.keep_replay(save, &lock)?;
            self.add_records::<G>(vec![record], &lock)?;
        }
        self.remove(&held)
    }

    /// Stores a game in the place of whatever its file holds.
    pub(super) fn put<G: Recorded>(&self, save: &Save<G>, lock: &Lock) -> io::Result<()> {
        let held = self.hold(&Save::<G>::slot(key_of(save)), lock)?;
        self.catch_up_on(&held, lock)?;
        self.replace(&held, &save.encode()?)
    }

    pub(super) fn take_away<G: Recorded>(&self, save: &Save<G>, lock: &Lock) -> io::Result<()> {
        self.remove(&self.hold(&Save::<G>::slot(key_of(save)), lock)?)
    }

    /// Gives a record to each of these that a kill or a full disk parted from its own.
    pub(super) fn catch_up_on_results<G: Recorded>(&self, saves: &[Save<G>]) -> io::Result<()> {
        for save in saves.iter().filter(|save| self.lacks_record(save)) {
            let lock = self.home.lock()?;
            self.catch_up_on(&self.hold(&Save::<G>::slot(key_of(save)), &lock)?, &lock)?;
        }
        Ok(())
    }

    /// A finished save is the only proof of its result until that is recorded.
    fn catch_up_on<G: Recorded>(&self, held: &Held<Save<G>>, lock: &Lock) -> io::Result<()> {
        match &held.value {
            Some(stored) if self.lacks_record(stored) => self.add_result(stored, lock),
            _ => Ok(()),
        }
    }

    /// The replay is written last, and so vouches for the record. An undated save, of version 1,
    /// was written after both.
    pub(super) fn lacks_record<G: Recorded>(&self, save: &Save<G>) -> bool {
        save.game().outcome().is_some()
            && save.played_at_ms.is_some()
            && (self.replay::<G>(save.id())).is_none_or(|end| end.play() != save.play())
    }

    fn add_result<G: Recorded>(&self, save: &Save<G>, lock: &Lock) -> io::Result<()> {
        let Some(record) = Record::of_finished(save) else {
            return Ok(());
        };
        self.add_records::<G>(vec![record], lock)?;
        self.keep_replay(save, lock)
    }

    /// A hint in a window that is out of date is still help with the stored game.
    fn pass_on_help<G: Recorded>(&self, save: &Save<G>, held: &Held<Save<G>>) -> io::Result<()> {
        let is_open = |stored: &Save<G>| save.assisted && stored.game().outcome().is_none();
        let Some(mut stored) = held.value.clone().filter(is_open) else {
            return Ok(());
        };
        stored.assisted = true;
        self.replace(held, &stored.encode()?)
    }

    /// Whether a game whose save is gone has a record of other play than this window has seen.
    fn has_ended_otherwise<G: Recorded>(&self, save: &Save<G>, lock: &Lock) -> io::Result<bool> {
        let end = self.hold(&replay::<G>(save.id()), lock)?.value;
        let is_known = end.is_some_and(|end| save.claim.has_seen(end.play()));
        Ok(!is_known && self.has_record::<G>(save.id(), lock)?)
    }

    /// Removes the earlier saves that are finished, or that the player never moved in.
    fn clear_away<G: Recorded>(&self, latest: &Save<G>, lock: &Lock) -> io::Result<()> {
        // Version 1 could leave one game in both of its files.
        let is_its_past = |save: &Save<G>| {
            let moves = save.playthrough.moves();
            save.id() == latest.id() && latest.playthrough.moves().starts_with(moves)
        };
        for key in self.keys("saves", G::NAME, ".json") {
            if let Ok(held) = self.hold(&Save::<G>::slot(key), lock)
                && let Some(save) = &held.value
                && save.played_at_ms < latest.played_at_ms
                && (!save.is_under_way() || is_its_past(save))
            {
                self.catch_up_on(&held, lock)?;
                self.remove(&held)?;
            }
        }
        Ok(())
    }
}

fn key_of<G: Recorded>(save: &Save<G>) -> String {
    save.claim.key(&format!("saves/{}-", G::NAME))
}
