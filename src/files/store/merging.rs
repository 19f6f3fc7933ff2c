//! Takes in another home's saves, records and replays of a game.

use std::collections::{HashMap, HashSet};
use std::io;

use super::claim::Claim;
use super::records::{REPLAYS_KEPT, Record};
use super::save::{Origin, Recorded, Save};
use super::slots::Store;
use super::trace::Trace;
use crate::platform::Lock;

/// A game that was played on in two homes goes on under ids that differ by multiples of this, so
/// that its branches are known again in whichever home they meet.
const BRANCH_STEP: u64 = 1 << 48;

/// The key that each level of the other home has here.
pub type LevelKeys = HashMap<String, String>;

#[derive(Default)]
pub struct Merged {
    pub saves: usize,
    pub records: usize,
    pub diverged: usize,
}

/// What the home is to hold, and the writes that it takes.
struct Plan<G: Recorded> {
    /// By what is left of their ids without the branch.
    families: HashMap<u64, Vec<Trace<G>>>,
    saves: Vec<Save<G>>,
    /// Saves of games that have ended elsewhere, and of which only the record is left.
    ended: Vec<Save<G>>,
    records: Vec<Record<G::Category>>,
    replays: Vec<Save<G>>,
    diverged: usize,
}

impl Store {
    pub fn merge_game<G: Recorded>(&self, theirs: &Self, levels: &LevelKeys) -> io::Result<Merged> {
        let (mut incoming, shown) = (theirs.traces::<G>(), theirs.shown_deals::<G>());
        if incoming.is_empty() && shown.is_empty() {
            return Ok(Merged::default());
        }
        let lock = self.home.lock()?;
        // Mending as it reads would wait for the lock. Each write mends what it replaces.
        let ours = self.clone().read_only().traces::<G>();
        let own_saves = ours.iter().filter(|trace| trace.save.is_some()).count();
        let mut plan = Plan::of(ours);
        incoming.sort_by_key(|trace| trace.is_idle() && trace.record.is_none());
        for mut trace in incoming {
            // Such a save is kept only for being the latest, so it pushes none of ours aside.
            if trace.is_idle() && own_saves > plan.ended.len() {
                let end = trace
                    .save
                    .take()
                    .filter(|save| save.game().outcome().is_some());
                trace.replay = trace.replay.or(end);
            }
            trace.follow(levels);
            plan.take_in(trace);
        }
        self.add_shown::<G>(&shown, &lock)?;
        self.carry_out(plan, &lock)
    }

    /// In this order, whatever is left undone is done by the next import.
    fn carry_out<G: Recorded>(&self, plan: Plan<G>, lock: &Lock) -> io::Result<Merged> {
        let merged = Merged {
            saves: plan.saves.iter().filter(|save| save.is_under_way()).count(),
            records: plan.records.len(),
            diverged: plan.diverged,
        };
        let replayed = plan.latest_records();
        plan.saves
            .iter()
            .try_for_each(|save| self.put(save, lock))?;
        plan.ended
            .iter()
            .try_for_each(|save| self.take_away(save, lock))?;
        self.add_records::<G>(plan.records, lock)?;
        let mut replays = (plan.replays.iter()).filter(|end| replayed.contains(&end.id()));
        replays.try_for_each(|end| self.keep_replay(end, lock))?;
        Ok(merged)
    }
}

impl<G: Recorded> Plan<G> {
    fn of(ours: Vec<Trace<G>>) -> Self {
        let mut families = HashMap::<u64, Vec<_>>::new();
        for trace in ours {
            families
                .entry(trace.id % BRANCH_STEP)
                .or_default()
                .push(trace);
        }
        let (saves, ended, records, replays, diverged) = Default::default();
        Self {
            families,
            saves,
            ended,
            records,
            replays,
            diverged,
        }
    }

    fn take_in(&mut self, theirs: Trace<G>) {
        if theirs.state().is_none() && theirs.record.is_none() {
            return;
        }
        let name = theirs.id % BRANCH_STEP;
        let mut family = self.families.remove(&name).unwrap_or_default();
        // Of several branches that would do, the one with the same id.
        family.sort_by_key(|own| own.id != theirs.id);
        let is_sure = |own: &Trace<G>| own.state().is_some() || !theirs.is_under_way();
        let is_free = |id: &u64| family.iter().all(|own| own.id != *id);
        let mut ids = (0..=u64::from(u16::MAX)).map(|n| theirs.id.wrapping_add(n * BRANCH_STEP));
        let free_id = ids.find(is_free).unwrap_or_else(rand::random);
        if let Some(own) = family
            .iter_mut()
            .find(|own| own.covers(&theirs) && is_sure(own))
        {
            self.complete(own, theirs);
        } else if let Some(own) = family.iter_mut().find(|own| theirs.covers(own)) {
            let left_over = self.advance(own, theirs);
            family.extend(left_over.map(|old| self.set_aside(old, free_id)));
        } else if let Some(save) = theirs
            .save
            .clone()
            .filter(|_| family.iter().any(|own| own.covers(&theirs)))
        {
            self.diverged += 1;
            family.push(self.set_aside(save, free_id));
        } else {
            // The first has shown how the game goes on.
            let is_branch = free_id != theirs.id;
            self.diverged += usize::from(is_branch);
            let new = theirs.under(free_id, is_branch);
            self.saves.extend(new.save.clone());
            self.records.extend(new.record.clone());
            self.replays.extend(new.replay.clone());
            family.push(new);
        }
        self.families.insert(name, family);
    }

    /// Our game is at least as far along, and takes only what it lacks.
    fn complete(&mut self, own: &mut Trace<G>, theirs: Trace<G>) {
        if own.id == theirs.id
            && own.is_open()
            && let Some((save, other)) = own.save.as_mut().zip(theirs.state())
        {
            let before = (save.assisted, save.elapsed_ms);
            save.merge(other);
            if before != (save.assisted, save.elapsed_ms) {
                self.saves.push(save.clone());
            }
        }
        let theirs = theirs.under(own.id, false);
        if own.record.is_none() && theirs.record.as_ref().is_some_and(|end| !end.is_forfeit) {
            own.record.clone_from(&theirs.record);
            self.records.extend(theirs.record.clone());
        }
        if own.replay.is_none() && own.has_record_of(&theirs) {
            self.replays.extend(theirs.replay);
        }
    }

    /// With no replay, nothing shows that these moves lay on the way to the game's end. They stay as
    /// a game of their own. Undated, it is no loss until it is taken up.
    fn set_aside(&mut self, save: Save<G>, id: u64) -> Trace<G> {
        let save = Save {
            played_at_ms: None,
            ..save
        };
        let trace = Trace {
            id,
            save: Some(save),
            record: None,
            replay: None,
        }
        .under(id, true);
        self.saves.extend(trace.save.clone());
        trace
    }

    /// Their game has gone on from ours, and takes its place. Gives ours back if that is not sure.
    fn advance(&mut self, own: &mut Trace<G>, theirs: Trace<G>) -> Option<Save<G>> {
        let (mut new, mut left_over) = (theirs.under(own.id, own.is_assisted()), None);
        if let Some(old) = own.save.take() {
            new.save = new.state().cloned();
            match &mut new.save {
                Some(save) => save.claim = old.claim,
                None => {
                    left_over = Some(old.clone()).filter(Save::is_under_way);
                    self.ended.push(old);
                }
            }
        }
        self.saves.extend(new.save.clone());
        if new.record.is_none() || own.has_record_of(&new) {
            new.record = own.record.take();
        } else {
            // Of two records the later counts, whatever the two clocks say.
            let at = own.record.as_ref().map_or(i64::MIN, |old| old.finished_at);
            new.record
                .iter_mut()
                .for_each(|end| end.finished_at = end.finished_at.max(at));
            self.records.extend(new.record.clone());
            self.replays.extend(new.replay.clone());
        }
        *own = new;
        left_over
    }

    /// The ids of the games whose replays are kept.
    fn latest_records(&self) -> HashSet<u64> {
        let records = (self.families.values().flatten()).filter_map(|own| own.record.as_ref());
        let mut ends = Vec::from_iter(
            records
                .filter(|end| !end.is_half_way())
                .map(|end| (end.finished_at, end.id)),
        );
        ends.sort_unstable();
        (ends.into_iter().rev().take(REPLAYS_KEPT).map(|(_, id)| id)).collect()
    }
}

impl<G: Recorded> Trace<G> {
    /// Points at its level under the key that the level has here.
    fn follow(&mut self, levels: &LevelKeys) {
        let states = (self.save.iter_mut().chain(&mut self.replay)).map(|save| &mut save.origin);
        for Origin { level, .. } in states.chain(self.record.iter_mut().map(|end| &mut end.origin))
        {
            if let Some(key) = level.as_ref().and_then(|key| levels.get(key)) {
                *level = Some(key.clone());
            }
        }
    }

    /// As a game of this home.
    fn under(mut self, id: u64, is_assisted: bool) -> Self {
        self.id = id;
        for save in self.save.iter_mut().chain(&mut self.replay) {
            save.claim = Claim::of(id, None, None);
            save.assisted |= is_assisted;
        }
        if let Some(record) = &mut self.record {
            record.id = id;
            record.assisted |= is_assisted;
        }
        self
    }
}
