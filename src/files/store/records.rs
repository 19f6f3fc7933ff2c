//! Games that are over: a record of each for ever, and the latest in full, to be replayed.
//!
//! Records are filed by month, and a busy month in parts, so that adding one never costs more.

use std::collections::{BTreeMap, HashSet};
use std::io;

use jiff::Timestamp;
use rules::Outcome;
use serde::{Deserialize, Serialize};

use super::migration::upgrade_record;
use super::save::{Origin, Points, Recorded, Save};
use super::seal::{VERSION, seal, unseal, version_of};
use super::slots::{Flaw, Slot, Store};
use super::stamp::Stamp;
use crate::platform::Lock;

/// How many games of each kind can be replayed.
pub const REPLAYS_KEPT: usize = 100;
/// About 500 records. A file of this length takes no more.
const FULL_FILE_BYTES: u64 = 128 << 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record<Category> {
    /// The id of the game's [`Save`].
    pub id: u64,
    /// Seconds since 1970 began, in UTC.
    pub finished_at: i64,
    pub outcome: Outcome,
    /// It is lost because the player left it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_forfeit: bool,
    pub moves: usize,
    pub elapsed_ms: u64,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub used_props: bool,
    pub points: i64,
    pub seat_points: Vec<i64>,
    pub origin: Origin<Category>,
}

type Records<G> = Vec<Record<<G as Recorded>::Category>>;

/// The first line of a records file. It shows a file up that was cut between two lines.
#[derive(Serialize, Deserialize)]
struct Heading {
    games: usize,
}

impl<Category: Clone> Record<Category> {
    /// One for a win, one more without props, and one more without help.
    pub fn stars(&self) -> u8 {
        match self.outcome {
            Outcome::Won => 1 + u8::from(!self.used_props) + u8::from(!self.assisted),
            Outcome::Lost => 0,
        }
    }

    /// Whether it is of a board that was won and led on to another.
    pub(super) fn is_half_way(&self) -> bool {
        self.outcome == Outcome::Won && self.origin.leads_on()
    }

    pub fn of_finished<G: Recorded<Category = Category>>(save: &Save<G>) -> Option<Self> {
        Some(Self::of(save, save.game().outcome()?, save.game().worth()))
    }

    /// What a game under way counts as, if leaving it is a loss. Under version 1 it was none, so
    /// an undated game counts only once it is taken up again.
    pub fn of_forfeit<G: Recorded<Category = Category>>(save: &Save<G>) -> Option<Self> {
        let counts = save.is_under_way() && save.played_at_ms.is_some();
        let score = save.game().forfeit().filter(|_| counts)?;
        Some(Self::of(save, Outcome::Lost, score))
    }

    fn of<G: Recorded<Category = Category>>(
        save: &Save<G>,
        outcome: Outcome,
        score: Points,
    ) -> Self {
        Self {
            id: save.id(),
            finished_at: save.played_at_ms.unwrap_or(0) / 1000,
            outcome,
            is_forfeit: save.game().outcome().is_none(),
            moves: save.move_count(),
            elapsed_ms: save.elapsed_ms,
            assisted: save.assisted,
            used_props: save.game().used_props(),
            points: score.points,
            seat_points: score.seat_points,
            origin: Origin {
                code: None,
                ..save.origin.clone()
            },
        }
    }
}

impl Store {
    /// Every record of a game, oldest first.
    pub fn records<G: Recorded>(&self) -> Records<G> {
        let files = self.record_files::<G>().into_iter();
        let files = files.filter_map(|key| self.load(&log::<G>(key)).ok()?);
        latest_of_each(files.flatten().collect())
    }

    pub(super) fn record_files<G: Recorded>(&self) -> Vec<String> {
        self.keys("records", G::NAME, ".jsonl")
    }

    /// For a game that is played elsewhere, and so has no save.
    pub fn keep_record<G: Recorded>(&self, record: &Record<G::Category>) -> io::Result<()> {
        self.add_records::<G>(vec![record.clone()], &self.home.lock()?)
    }

    /// The whole of a game, if it is among the last [`REPLAYS_KEPT`].
    pub fn replay<G: Recorded>(&self, id: u64) -> Option<Save<G>> {
        self.load_any(&replay(id))
    }

    /// Removes the replays of all but the latest whole games of these records. One that has no record
    /// among them is another window's, and stays. So does one that vouches for a save's record.
    pub(super) fn expire_replays<G: Recorded>(
        &self,
        records: &[Record<G::Category>],
        saves: &[Save<G>],
    ) -> io::Result<()> {
        let kept = self.keys(&format!("replays/{}", G::NAME), "", ".json");
        let (half_way, whole): (Vec<_>, Vec<_>) = records.iter().partition(|it| it.is_half_way());
        let older = whole.into_iter().rev().skip(REPLAYS_KEPT).chain(half_way);
        let older = older.filter(|record| saves.iter().all(|save| save.id() != record.id));
        let mut expired = older.map(|record| replay::<G>(record.id));
        expired.try_for_each(|slot| match kept.binary_search(&slot.key) {
            Ok(_) => (self.home.lock()).and_then(|lock| self.remove(&self.hold(&slot, &lock)?)),
            Err(_) => Ok(()),
        })
    }

    pub(super) fn keep_replay<G: Recorded>(&self, save: &Save<G>, lock: &Lock) -> io::Result<()> {
        self.replace(&self.hold(&replay::<G>(save.id()), lock)?, &save.encode()?)
    }

    /// An earlier record with the same id gives way.
    pub(super) fn add_records<G: Recorded>(&self, new: Records<G>, lock: &Lock) -> io::Result<()> {
        let mut by_month = BTreeMap::<String, Records<G>>::new();
        for record in new {
            let month = Timestamp::from_second(record.finished_at).unwrap_or_default();
            let stem = format!("records/{}-{}", G::NAME, month.strftime("%Y-%m"));
            by_month.entry(stem).or_default().push(record);
        }
        by_month.into_iter().try_for_each(|(stem, new)| {
            let mut held = self.hold(&log::<G>(self.open_part::<G>(&stem)), lock)?;
            let mut records = held.value.take().unwrap_or_default();
            records.extend(new);
            self.replace(&held, &encode(&latest_of_each(records))?)
        })
    }

    /// The key of a month's last file, or of the next if that is full. Parts sort as they were begun.
    fn open_part<G: Recorded>(&self, stem: &str) -> String {
        let key = |part: u32| match part {
            1 => format!("{stem}.jsonl"),
            _ => format!("{stem}_{part:04}.jsonl"),
        };
        let number = |key: &String| {
            key.strip_prefix(stem)?
                .strip_prefix('_')?
                .get(..4)?
                .parse()
                .ok()
        };
        let last = self
            .record_files::<G>()
            .iter()
            .filter_map(number)
            .max()
            .unwrap_or(1);
        let is_full = Stamp::of(&self.home.root.join(key(last)))
            .is_some_and(|it| it.length >= FULL_FILE_BYTES);
        key(last + u32::from(is_full))
    }

    pub(super) fn has_record<G: Recorded>(&self, id: u64, lock: &Lock) -> io::Result<bool> {
        for key in self.record_files::<G>() {
            let records = self.hold(&log::<G>(key), lock)?.value.unwrap_or_default();
            if records.iter().any(|record| record.id == id) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Oldest first. A lost game that is taken back and finished again has one record, the later.
fn latest_of_each<Category>(mut records: Vec<Record<Category>>) -> Vec<Record<Category>> {
    let mut seen = HashSet::new();
    records.sort_by_key(|record| record.finished_at);
    records.reverse();
    records.retain(|record| seen.insert(record.id));
    records.reverse();
    records
}

pub(super) fn replay<G: Recorded>(id: u64) -> Slot<'static, Save<G>> {
    Save::slot(format!("replays/{}/{id:016x}.json", G::NAME))
}

pub(super) fn log<G: Recorded>(key: String) -> Slot<'static, Records<G>> {
    Slot {
        key,
        version: VERSION,
        decode: &|_, bytes| decode::<G>(bytes),
        // Each line has its own checksum, so the intact ones can be trusted.
        salvage: |bytes| {
            let intact = lines(bytes).filter_map(|line| read_line::<G>(line).ok());
            let records = latest_of_each(intact.collect());
            encode(&records).ok().filter(|_| !records.is_empty())
        },
    }
}

pub(super) fn encode(records: &[impl Serialize]) -> io::Result<Vec<u8>> {
    let games = records.len();
    let mut bytes = seal(&Heading { games })?;
    for record in records {
        bytes.extend(seal(record)?);
    }
    Ok(bytes)
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

fn read_line<G: Recorded>(line: &[u8]) -> Result<Record<G::Category>, Flaw> {
    unseal(line, |old| upgrade_record(G::NAME, old))
}

fn decode<G: Recorded>(bytes: &[u8]) -> Result<Records<G>, Flaw> {
    if version_of(bytes).is_some_and(|version| version > VERSION) {
        return Err(Flaw::Newer);
    }
    let mut lines = lines(bytes);
    let heading: Heading = unseal(lines.next().unwrap_or_default(), Some)?;
    let records: Result<Vec<_>, _> = lines.map(read_line::<G>).collect();
    (records.ok())
        .filter(|records| records.len() == heading.games)
        .ok_or(Flaw::Damaged(None))
}
