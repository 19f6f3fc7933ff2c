//! Saves, records, pictures, drafts and settings.

mod damage;
mod frozen;
pub mod fuzz;
mod keeping;
mod leftovers;
mod migration;
mod model;
mod records;
mod settings;
mod transfer;
mod windows;
mod writer;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use rules::{Game, Message, Outcome};
use teahouse::files::Home;
use teahouse::files::locale::Language;
use teahouse::files::store::{Claim, KeptDraft, Origin, Record, Recorded, Save, Settings, Store};
use teahouse::games::{self, Registration};
use tempfile::TempDir;

/// A fourth game, which shows that the store knows none: count exactly to the setup.
#[derive(Clone)]
struct Counting {
    left: i64,
    moves: usize,
}

impl Game for Counting {
    const NAME: &'static str = "counting";
    type Setup = u32;
    type Move = u8;
    type Change = ();
    type Error = Message;

    fn new(&goal: &u32) -> Self {
        let left = goal.into();
        Self { left, moves: 0 }
    }

    fn play(&mut self, &step: &u8) -> Result<Vec<()>, Message> {
        if self.outcome().is_some() {
            return Err(Message::verbatim("over"));
        }
        self.left -= i64::from(step);
        self.moves += 1;
        Ok(Vec::new())
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.left {
            1.. => None,
            0 => Some(Outcome::Won),
            ..0 => Some(Outcome::Lost),
        }
    }

    fn move_count(&self) -> usize {
        self.moves
    }
}

impl Recorded for Counting {
    type Category = ();
}

/// Noon on 15 January 2027, in UTC.
const NOON_MS: i64 = 1_800_014_400_000;
const RECORDS: &str = "records/counting-2027-01.jsonl";

/// Each call gives a later time.
fn tick() -> Option<i64> {
    static NOW: AtomicI64 = AtomicI64::new(NOON_MS);
    Some(NOW.fetch_add(1000, Relaxed))
}

/// Makes moves as a window does.
fn play<G: Recorded>(save: &mut Save<G>, moves: &[G::Move]) {
    for mv in moves {
        save.playthrough.play(mv.clone()).unwrap();
    }
    save.played_at_ms = tick();
}

/// A new game of counting to ten.
fn game(steps: &[u8]) -> Save<Counting> {
    let mut save = Save::new(10, Origin::new((), None));
    play(&mut save, steps);
    save
}

/// Starts such a game and keeps it.
fn start(store: &Store, steps: &[u8]) -> Save<Counting> {
    let save = game(steps);
    store.keep(&save).unwrap();
    save
}

fn go_on<G: Recorded>(store: &Store, save: &mut Save<G>, moves: &[G::Move]) {
    play(save, moves);
    store.keep(save).unwrap();
}

fn latest<G: Recorded>(store: &Store) -> Save<G> {
    store.saves().remove(0)
}

/// The moves of every saved game of counting, the latest first.
fn kept(store: &Store) -> Vec<Vec<u8>> {
    let saves = store.saves::<Counting>().into_iter();
    (saves.map(|save| save.playthrough.moves().to_vec())).collect()
}

fn file_of<G: Recorded>(save: &Save<G>) -> String {
    format!("saves/{}-{:016x}.json", G::NAME, save.id())
}

fn draft(claim: &Claim, text: &str) -> KeptDraft {
    KeptDraft {
        claim: claim.clone(),
        text: text.to_owned(),
        changed_at_ms: tick(),
    }
}

fn draft_texts(store: &Store) -> Vec<String> {
    (store.drafts().into_iter().map(|draft| draft.text)).collect()
}

fn defaults() -> Settings {
    Registration::default_settings(games::ALL)
}

/// Changes settings as a window does, which writes only the values that differ.
fn change(store: &Store, settings: &mut Settings, edit: impl FnOnce(&mut Settings)) {
    let before = settings.values();
    edit(settings);
    let mut changes = settings.values();
    changes.retain(|now| !before.contains(now));
    let language = settings.language.unwrap_or(Language::English);
    store.change_settings(settings, &changes, language).unwrap();
}

/// A home of its own, and the notices of every store that is opened on it.
struct House {
    folder: TempDir,
    notices: Arc<Mutex<Vec<Message>>>,
}

impl House {
    fn new() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            notices: Arc::default(),
        }
    }

    fn home(&self) -> Home {
        Home::at(teahouse::platform::on_disk(self.folder.path().join("home")))
    }

    /// Starts the program, as it were.
    fn open(&self) -> Store {
        let notices = self.notices.clone();
        Store::open(&self.home(), move |notice| {
            notices.lock().unwrap().push(notice)
        })
    }

    /// The ids of the notices since the last call.
    fn told(&self) -> Vec<String> {
        let mut notices = self.notices.lock().unwrap();
        notices.drain(..).map(|notice| notice.id.into()).collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home().root.key().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Adds later games to the records, faster than playing them would.
    fn pad_records(&self, count: u64) {
        let mut records = self.open().records::<Counting>();
        let last = records.last().unwrap().clone();
        records.extend((9000..9000 + count).map(|id| Record { id, ..last.clone() }));
        let lines =
            (records.iter()).map(|record| sealed(2, &serde_json::to_string(record).unwrap()));
        let heading = sealed(2, &format!(r#"{{"games":{}}}"#, records.len()));
        self.write(RECORDS, heading + &lines.collect::<String>());
    }

    /// A home with all the files of a folder of samples.
    fn with_samples(folder: &str) -> Self {
        let (house, folder) = (Self::new(), samples().join(folder));
        for (path, content) in files_below(&folder) {
            house.write(
                path.strip_prefix(&folder).unwrap().to_str().unwrap(),
                content,
            );
        }
        house
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        files_below(self.home().root.key())
    }
}

pub fn files_below(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_below(&path));
        } else {
            files.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    files
}

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/store")
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(samples().join(name)).unwrap()
}

/// A stored line as the manual describes it.
fn sealed(version: u32, data: &str) -> String {
    let checksum = crc32fast::hash(data.as_bytes());
    format!("{{\"version\":{version},\"checksum\":\"{checksum:08x}\",\"data\":{data}}}\n")
}
