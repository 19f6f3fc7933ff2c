//! Finished games: a record of each for ever, and the latest in full, to be replayed.

use std::collections::HashSet;
use std::sync::Arc;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::seal::{is_newer, seal, unseal};
use super::slot::{Flaw, Slot};
use super::{Origin, Save, Store, disk::Disk, writer::Task};
use rules::{Game, Outcome};

/// How many finished games of each kind can be replayed.
pub const REPLAYS_KEPT: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The id of the game's [`Save`].
    pub id: u64,
    /// Seconds since 1970 began, in UTC.
    pub finished_at: i64,
    pub outcome: Outcome,
    pub moves: usize,
    pub elapsed_ms: u64,
    pub assisted: bool,
    pub points: i64,
    pub seat_points: Vec<i64>,
    pub origin: Origin,
}

/// What a finished game was worth. A puzzle's is the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The player's own.
    pub points: i64,
    pub seat_points: Vec<i64>,
}

/// The first line of a records file. It shows a file up that was cut between two lines.
#[derive(Serialize, Deserialize)]
struct Heading {
    games: usize,
}

impl Store {
    /// Records a game that has ended, keeps it for replay and saves it, in that order: call this
    /// instead of [`Store::save`] for the last move. An earlier record with its id is replaced.
    /// A game that has not ended is only saved.
    pub fn finish<G: Game>(&self, save: &Save<G>, score: Score) -> Option<Record> {
        let game = save.playthrough.game();
        let record = game.outcome().map(|outcome| Record {
            id: save.id,
            finished_at: jiff::Timestamp::now().as_second(),
            outcome,
            moves: game.move_count(),
            elapsed_ms: save.elapsed_ms,
            assisted: save.assisted,
            points: score.points,
            seat_points: score.seat_points,
            origin: save.origin.clone(),
        });
        if let Some(record) = record.clone() {
            self.writer.queue(Task {
                group: G::NAME,
                key: format!("{}#{}", log::<G>().name, record.id),
                value: Arc::new(record.clone()),
                perform: Box::new(move |disk| write::<G>(disk, &record)),
            });
            let whole = Arc::new(Some(save.clone()));
            self.put(G::NAME, replay(save.id), whole, Save::encode);
        }
        self.save(save);
        record
    }

    /// Every finished game, oldest first, those of other windows included.
    pub fn records<G: Game>(&self) -> Vec<Record> {
        let log = log::<G>();
        // Taken first, so that a record that is written meanwhile shows in one of the two.
        let unwritten = self.writer.unwritten(|key| key.starts_with(&log.name));
        let mut records = self.disk.load(&log).unwrap_or_default();
        for record in unwritten {
            add(&mut records, record);
        }
        records
    }

    /// The whole of a finished game, if it is among the last [`REPLAYS_KEPT`].
    pub fn replay<G: Game>(&self, id: u64) -> Option<Save<G>> {
        self.get(&replay(id))
    }
}

fn add(records: &mut Vec<Record>, record: Record) {
    records.retain(|earlier| earlier.id != record.id);
    records.push(record);
}

fn write<G: Game>(disk: &Disk, record: &Record) -> io::Result<()> {
    let mut expired = Vec::new();
    disk.update(&log::<G>(), |records| {
        let mut records = records.unwrap_or_default();
        add(&mut records, record.clone());
        expired.extend((records.iter().rev().skip(REPLAYS_KEPT)).map(|record| record.id));
        encode(&records)
    })?;
    // A replay that has no record yet is another window's, and stays.
    let files = fs::read_dir(disk.root().join("replays").join(G::NAME));
    (files.into_iter().flatten().flatten())
        .filter_map(|file| {
            let name = file.file_name();
            u64::from_str_radix(name.to_str()?.strip_suffix(".json")?, 16).ok()
        })
        .filter(|id| expired.contains(id))
        .try_for_each(|id| disk.remove(&replay::<G>(id)))
}

fn replay<G: Game>(id: u64) -> Slot<Save<G>> {
    Save::slot(format!("replays/{}/{id:016x}.json", G::NAME))
}

fn log<G: Game>() -> Slot<Vec<Record>> {
    Slot {
        name: format!("records/{}.jsonl", G::NAME),
        decode: |_, bytes| decode(bytes),
        salvage,
    }
}

fn encode(records: &[Record]) -> io::Result<Vec<u8>> {
    let mut bytes = seal(&Heading {
        games: records.len(),
    })?;
    for record in records {
        bytes.extend(seal(record)?);
    }
    Ok(bytes)
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

fn decode(bytes: &[u8]) -> Result<Vec<Record>, Flaw> {
    if is_newer(bytes) {
        return Err(Flaw::Newer);
    }
    let mut lines = lines(bytes);
    let heading: Heading = unseal(lines.next().unwrap_or_default())?;
    let records: Result<Vec<_>, _> = lines.map(unseal).collect();
    (records.ok())
        .filter(|records| records.len() == heading.games)
        .ok_or(Flaw::Damaged)
}

/// Each line has its own checksum, so the intact ones can be trusted.
fn salvage(file: &[u8], copy: &[u8]) -> Option<Vec<u8>> {
    let mut seen = HashSet::new();
    let mut records: Vec<Record> = (lines(file).chain(lines(copy)))
        .filter_map(|line| unseal(line).ok())
        .filter(|record: &Record| seen.insert(record.id))
        .collect();
    records.sort_by_key(|record| record.finished_at);
    encode(&records).ok().filter(|_| !records.is_empty())
}
