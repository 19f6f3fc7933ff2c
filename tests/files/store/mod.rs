//! Saves, records, pictures, drafts and settings.

mod damage;
mod frozen;
pub mod fuzz;
mod keeping;
mod records;
mod settings;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rules::{Game, Message, Outcome};
use teahouse::files::Home;
use teahouse::files::store::{Origin, Record, Save, Store};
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

/// A game of counting to ten.
fn game(id: u64, steps: &[u8]) -> Save<Counting> {
    let mut save = Save::new(10, Origin::default());
    save.id = id;
    for &step in steps {
        save.playthrough.play(step).unwrap();
    }
    save
}

fn summary(save: Option<Save<Counting>>) -> Option<(u64, Vec<u8>)> {
    save.map(|save| (save.id, save.playthrough.moves().to_vec()))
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

    /// Starts the program, as it were. Dropping the store quits it.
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
        let lines = (records.iter()).map(|record| sealed(&serde_json::to_string(record).unwrap()));
        let heading = sealed(&format!(r#"{{"games":{}}}"#, records.len()));
        self.write(
            "records/counting.jsonl",
            heading + &lines.collect::<String>(),
        );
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

fn sample(name: &str) -> Vec<u8> {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/store");
    fs::read(samples.join(name)).unwrap()
}

/// A stored line as the manual describes it.
fn sealed(data: &str) -> String {
    let checksum = crc32fast::hash(data.as_bytes());
    format!("{{\"version\":1,\"checksum\":\"{checksum:08x}\",\"data\":{data}}}\n")
}
