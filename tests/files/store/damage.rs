//! Damaged files and files from the future.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use teahouse::files::Home;
use teahouse::files::store::{Claim, History, REPLAYS_KEPT, Store};

use super::{
    Counting, House, RECORDS, change, defaults, draft, draft_texts, file_of, game, go_on, kept,
    latest, sealed, start,
};

const SAVE: &str = "saves/counting.json";

#[test]
fn a_damaged_save_is_set_aside_and_its_copy_is_used() {
    let house = House::new();
    let file = file_of(&start(&house.open(), &[1, 2]));
    // Still good JSON, and still legal moves.
    let damaged = house.text(&file).replace("[1,2]", "[1,3]");
    house.write(&file, &damaged);

    let before = house.files();
    assert_eq!(kept(&house.open().read_only()), [[1, 2]]);
    assert_eq!(house.told(), ["store-damaged"]);
    assert_eq!(house.files(), before);

    for _ in 0..2 {
        assert_eq!(kept(&house.open()), [[1, 2]]);
    }
    assert_eq!(house.told(), ["store-restored"]);
    assert_eq!(house.text(&file.replace("saves/", "damaged/1-")), damaged);
    assert_eq!(house.read(&format!("backup/{file}")), house.read(&file));
}

#[test]
fn a_second_damaged_file_does_not_replace_the_first() {
    let house = House::new();
    for junk in ["first", "second"] {
        house.write(SAVE, junk);
        assert!(kept(&house.open()).is_empty());
    }
    assert_eq!(house.told(), ["store-set-aside"; 2]);
    assert_eq!(house.read("damaged/1-counting.json"), b"first");
    assert_eq!(house.read("damaged/2-counting.json"), b"second");
}

#[test]
fn a_right_checksum_does_not_excuse_a_refused_move_or_another_game() {
    let house = House::new();
    for (name, moves, loaded) in [
        ("counting", "[10]", 1),
        ("counting", "[10,1]", 0),
        ("other", "[10]", 0),
    ] {
        let data = format!(
            r#"{{"game":"{name}","id":1,"origin":{{"category":null}},"elapsed_ms":0,"assisted":false,"setup":10,"moves":{moves},"undone":[]}}"#
        );
        house.write(SAVE, sealed(2, &data));
        assert_eq!(kept(&house.open().read_only()).len(), loaded);
    }
}

/// Opens the home as a window does, and writes every kind of file. Gives the games' ids.
fn use_everything(store: &Store, games: usize) -> Vec<u64> {
    History::<Counting>::read(store);
    store.drafts();
    store.keep_picture(b"the same photo every time").unwrap();
    store
        .keep_draft(&draft(&Claim::default(), "Sheep()"))
        .unwrap();
    change(store, &mut store.settings(&defaults()), |own| {
        own.muted ^= true
    });
    (0..games).map(|_| start(store, &[10]).id()).collect()
}

#[test]
fn with_every_file_cut_to_half_no_damaged_byte_is_lost() {
    let house = House::new();
    let early = use_everything(&house.open(), 6);
    let dropped = house.open().drafts().remove(0);
    let mut halves = house.files();
    for (path, content) in &mut halves {
        content.truncate(content.len() / 2);
        fs::write(path, content).unwrap();
    }

    let later = use_everything(&house.open(), 1);
    // Old replays are cleared away too.
    house.pad_records(REPLAYS_KEPT as u64);
    use_everything(&house.open(), 1);
    assert!(!(house.path(&format!("replays/counting/{:016x}.json", early[0]))).exists());
    house.open().discard_draft(&dropped.claim).unwrap();

    let mut kept: Vec<Vec<u8>> = house.files().into_values().collect();
    for (path, half) in halves {
        let place = kept.iter().position(|content| *content == half);
        kept.swap_remove(place.unwrap_or_else(|| panic!("{} is gone", path.display())));
    }
    let ids = Vec::from_iter(
        house
            .open()
            .records::<Counting>()
            .iter()
            .map(|game| game.id),
    );
    assert_eq!(ids[..3], [early[0], early[1], later[0]]);
}

#[test]
fn records_cut_between_two_lines_count_as_damaged() {
    let house = House::new();
    use_everything(&house.open(), 3);
    let text = house.text(RECORDS);
    house.write(
        RECORDS,
        String::from_iter(text.split_inclusive('\n').take(2)),
    );
    assert_eq!(house.open().records::<Counting>().len(), 3);
    assert_eq!(house.told(), ["store-restored"]);
}

#[test]
fn files_from_a_newer_version_stay_untouched_while_play_goes_on() {
    let house = House::new();
    let future = "{\n  \"sealed\": \"otherwise\",\n  \"version\": 3\n}";
    for name in [
        SAVE,
        "backup/saves/counting.json",
        RECORDS,
        "drafts/kept.json",
    ] {
        house.write(name, future);
    }
    house.write("settings.ron", "Settings(version: 2, hologram: true)");
    let theirs = house.files();

    let ids = use_everything(&house.open(), 2);
    assert_eq!(house.told(), ["store-newer"; 4]);
    let store = house.open();
    assert_eq!(latest::<Counting>(&store).id(), ids[1]);
    assert_eq!(store.records::<Counting>().len(), 2);
    assert_eq!(draft_texts(&store), ["Sheep()"]);
    assert!(store.settings(&defaults()).muted);

    let now = house.files();
    assert!((theirs.iter()).all(|(path, content)| now.get(path) == Some(content)));
    assert!(!house.path("damaged").exists());
}

#[test]
fn a_damaged_file_with_a_newer_copy_is_left_for_that_version_to_mend() {
    let house = House::new();
    let mut save = game(&[2]);
    let (file, copy) = (file_of(&save), format!("backup/{}", file_of(&save)));
    house.write(&file, r#"{"versi"#);
    house.write(&copy, r#"{"version":3}"#);
    house.open().keep(&save).unwrap();
    go_on(&house.open(), &mut save, &[3]);
    assert_eq!(kept(&house.open()), [[2, 3]]);
    assert_eq!(house.read(&file), br#"{"versi"#);
    assert_eq!(house.read(&copy), br#"{"version":3}"#);
}

/// Runs itself again as the process to be killed.
#[test]
fn a_kill_at_any_moment_leaves_every_file_whole() {
    const VICTIM_HOME: &str = "TEAHOUSE_TEST_VICTIM_HOME";
    if let Some(root) = env::var_os(VICTIM_HOME) {
        let store = Store::open(&Home::at(teahouse::platform::on_disk(root)), drop);
        return (0..1000).for_each(|_| eprintln!("{}", start(&store, &[10]).id()));
    }
    let house = House::new();
    for pause in 0..5 {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["a_kill_at_any_moment", "--nocapture"])
            .env(VICTIM_HOME, house.home().root.key())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut finished = BufReader::new(victim.stderr.take().unwrap()).lines();
        let seen: u64 = finished.next().unwrap().unwrap().parse().unwrap();
        thread::sleep(Duration::from_millis(3 * pause));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let store = house.open();
        let history = History::<Counting>::read(&store);
        let (saves, records) = (history.saves(), history.records());
        let is_recorded = |id| records.iter().any(|game| game.id == id);
        assert!(is_recorded(seen) && !saves.is_empty());
        assert!(saves.iter().all(|save| is_recorded(save.id())));
        assert_eq!(house.told(), [""; 0]);

        store.tidy().unwrap();
        let mut names = house.files().into_keys();
        assert!(names.all(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.')));
    }
}
