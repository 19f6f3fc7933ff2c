//! A file for every game that is under way, and one for the latest, finished or not.

use std::cmp::Reverse;
use std::io;

use rules::msg;

use super::claim::Standing;
use super::records::Record;
use super::save::{Recorded, Save};
use super::slots::Store;
use crate::platform::Lock;

impl Store {
    /// Every save of a game, the one that was played last first.
    pub fn saves<G: Recorded>(&self) -> Vec<Save<G>> {
        // Backward, since version 1 has no dates, and `GAME.json` is later than `GAME-previous.json`.
        let keys = self.keys("saves", G::NAME, ".json").into_iter().rev();
        let mut saves = Vec::from_iter(keys.filter_map(|key| self.load(&Save::slot(key)).ok()?));
        saves.sort_by_key(|save| Reverse(save.played_at_ms));
        saves
    }

    /// Stores a game, with its record and its replay if it has ended. Play that another window has
    /// added meanwhile is never written over: if this one has moved too, both games are kept.
    pub fn keep<G: Recorded>(&self, save: &Save<G>) -> io::Result<()> {
        let lock = self.home.lock()?;
        let mut held = self.hold(&Save::<G>::slot(key_of(save)), &lock)?;
        let mut kept = save.clone();
        let stored = held.value.take();
        match save
            .claim
            .standing(stored.as_ref().map(Save::play), save.play())
        {
            Standing::Current => {}
            Standing::Behind => {
                let Some(mut stored) = stored.filter(|stored| save.assisted && !stored.assisted)
                else {
                    return Ok(());
                };
                stored.assisted = true;
                return self.replace(&held, &stored.encode()?);
            }
            Standing::Diverged => {
                let was_played = stored.is_some() || self.has_record::<G>(save.id(), &lock)?;
                save.claim.branch();
                held = self.hold(&Save::slot(key_of(save)), &lock)?;
                if was_played {
                    // The other window has shown how the game goes on.
                    kept.assisted = true;
                    self.tell(msg!("store-diverged"));
                }
            }
        }
        if let Some(stored) = stored.filter(|stored| stored.id() == save.id()) {
            kept.assisted |= stored.assisted;
            kept.played_at_ms = kept.played_at_ms.max(stored.played_at_ms);
        }
        // In this order, a kill in between leaves a game that can be finished again.
        if let Some(record) = Record::of_finished(&kept) {
            self.add_record(&kept, record, &lock)?;
        }
        self.replace(&held, &kept.encode()?)?;
        let is_taken_up = !save.claim.stake().is_own;
        save.claim.wrote(key_of(save), save.play());
        if is_taken_up {
            self.clear_away::<G>(&key_of(save), &lock)?;
        }
        Ok(())
    }

    /// Removes a game, unless another window has played on. One that counts as lost stays so.
    pub fn discard<G: Recorded>(&self, save: &Save<G>) -> io::Result<()> {
        let lock = self.home.lock()?;
        let held = self.hold(&Save::<G>::slot(key_of(save)), &lock)?;
        if (held.value.as_ref()).is_some_and(|stored| !save.claim.has_seen(stored.play())) {
            return Ok(());
        }
        if let Some(record) = Record::of_forfeit(save)
            && !self.has_record::<G>(save.id(), &lock)?
        {
            self.add_record(save, record, &lock)?;
        }
        self.remove(&held)
    }

    /// Removes the other saves that are finished, or that the player never moved in.
    fn clear_away<G: Recorded>(&self, spared: &str, lock: &Lock) -> io::Result<()> {
        for key in self.keys("saves", G::NAME, ".json") {
            if key != spared
                && let Ok(held) = self.hold(&Save::<G>::slot(key), lock)
                && held.value.as_ref().is_some_and(|save| !save.is_under_way())
            {
                self.remove(&held)?;
            }
        }
        Ok(())
    }
}

fn key_of<G: Recorded>(save: &Save<G>) -> String {
    let stake = save.claim.stake();
    (stake.key).unwrap_or_else(|| format!("saves/{}-{:016x}.json", G::NAME, stake.id))
}
