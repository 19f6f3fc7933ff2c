//! Damaged files and files from the future.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use teahouse::files::Home;
use teahouse::files::store::{Score, Settings, Store, peek};

use super::{Counting, House, game, sealed, summary};

const SAVE: &str = "saves/counting.json";
const COPY: &str = "backup/saves/counting.json";

#[test]
fn a_damaged_save_is_set_aside_and_its_copy_is_used() {
    let house = House::new();
    house.open().save(&game(1, &[1, 2]));
    // Still good JSON, and still legal moves.
    let damaged = String::from_utf8(house.read(SAVE))
        .unwrap()
        .replace("[1,2]", "[1,3]");
    house.write(SAVE, &damaged);

    let before = house.files();
    let (save, trouble) = peek(&house.home());
    assert_eq!(summary(save), Some((1, vec![1, 2])));
    assert_eq!(trouble.unwrap().id, "store-damaged");
    assert_eq!(house.files(), before);

    for _ in 0..2 {
        assert_eq!(summary(house.open().load()), Some((1, vec![1, 2])));
    }
    assert_eq!(house.told(), ["store-restored"]);
    assert_eq!(house.read("damaged/1-counting.json"), damaged.as_bytes());
    assert_eq!(house.read(COPY), house.read(SAVE));
}

#[test]
fn a_second_damaged_file_does_not_replace_the_first() {
    let house = House::new();
    for junk in ["first", "second"] {
        house.write(SAVE, junk);
        assert!(house.open().load::<Counting>().is_none());
    }
    assert_eq!(house.told(), ["store-set-aside"; 2]);
    assert_eq!(house.read("damaged/1-counting.json"), b"first");
    assert_eq!(house.read("damaged/2-counting.json"), b"second");
}

#[test]
fn a_right_checksum_does_not_excuse_a_refused_move_or_another_game() {
    let house = House::new();
    for (name, moves, loads) in [
        ("counting", "[10]", true),
        ("counting", "[10,1]", false),
        ("other", "[10]", false),
    ] {
        let data = format!(
            r#"{{"game":"{name}","id":1,"origin":{{}},"elapsed_ms":0,"assisted":false,"setup":10,"moves":{moves},"undone":[]}}"#
        );
        house.write(SAVE, sealed(&data));
        assert_eq!(peek::<Counting>(&house.home()).0.is_some(), loads);
    }
}

/// Writes every kind of file.
fn play(store: &Store, first_id: u64, games: u64) {
    for id in first_id..first_id + games {
        store.finish(&game(id, &[10]), Score::default());
    }
    store.keep_picture(b"the same photo every time");
    store.keep_draft("kept", format!("draft {first_id}"));
    store.save_settings(&Settings::default());
}

#[test]
fn with_every_file_cut_to_half_no_damaged_byte_is_lost() {
    let house = House::new();
    play(&house.open(), 0, 6);
    house.open().keep_draft("dropped", "soon gone".into());
    let mut halves = house.files();
    for (path, content) in &mut halves {
        content.truncate(content.len() / 2);
        fs::write(path, content).unwrap();
    }

    play(&house.open(), 100, 1);
    // Old replays are cleared away too.
    house.pad_records(50);
    play(&house.open(), 101, 1);
    assert!(
        !house
            .path("replays/counting/0000000000000000.json")
            .exists()
    );
    house.open().discard_draft("dropped");

    let mut kept: Vec<Vec<u8>> = house.files().into_values().collect();
    for (path, half) in halves {
        let place = kept.iter().position(|content| *content == half);
        kept.swap_remove(place.unwrap_or_else(|| panic!("{} is gone", path.display())));
    }
    let ids: Vec<u64> = (house.open().records::<Counting>().iter())
        .map(|game| game.id)
        .collect();
    assert_eq!(ids[..3], [0, 1, 100]);
}

#[test]
fn records_cut_between_two_lines_count_as_damaged() {
    let house = House::new();
    play(&house.open(), 0, 3);
    let text = String::from_utf8(house.read("records/counting.jsonl")).unwrap();
    house.write(
        "records/counting.jsonl",
        text.split_inclusive('\n').take(2).collect::<String>(),
    );
    assert_eq!(house.open().records::<Counting>().len(), 3);
    assert_eq!(house.told(), ["store-restored"]);
}

#[test]
fn files_from_a_newer_version_stay_untouched_while_play_goes_on() {
    let house = House::new();
    let future = "{\n  \"sealed\": \"otherwise\",\n  \"version\": 2\n}";
    for name in [SAVE, COPY, "records/counting.jsonl", "drafts/kept.json"] {
        house.write(name, future);
    }
    house.write("settings.ron", "Settings(version: 2, hologram: true)");
    let theirs = house.files();
    assert_eq!(peek::<Counting>(&house.home()).1.unwrap().id, "store-newer");

    play(&house.open(), 1, 2);
    assert_eq!(house.told(), ["store-newer"; 4]);
    let store = house.open();
    assert_eq!(summary(store.load()), Some((2, vec![10])));
    assert_eq!(store.records::<Counting>().len(), 2);
    store.discard_draft("kept");
    store.flush();

    let now = house.files();
    assert!(
        theirs
            .iter()
            .all(|(path, content)| now.get(path) == Some(content))
    );
    assert!(!house.path("damaged").exists());
}

#[test]
fn a_damaged_file_with_a_newer_copy_is_left_for_that_version_to_mend() {
    let house = House::new();
    house.write(SAVE, r#"{"versi"#);
    house.write(COPY, r#"{"version":2}"#);
    house.open().save(&game(1, &[2]));
    assert_eq!(summary(house.open().load()), Some((1, vec![2])));
    assert_eq!(house.read(SAVE), br#"{"versi"#);
    assert_eq!(house.read(COPY), br#"{"version":2}"#);
}

/// Runs itself again as the process to be killed.
#[test]
fn a_kill_at_any_moment_leaves_every_file_whole() {
    const VICTIM_HOME: &str = "TEAHOUSE_TEST_VICTIM_HOME";
    if let Some(root) = env::var_os(VICTIM_HOME) {
        let store = Store::open(&Home::at(teahouse::platform::on_disk(root)), drop);
        let first = store.records::<Counting>().len() as u64;
        for id in first..first + 1000 {
            store.finish(&game(id, &[10]), Score::default());
            store.flush();
            eprintln!("{id}");
        }
        return;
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
        let saved = store.load::<Counting>().unwrap().id;
        assert!(
            saved >= seen
                && store
                    .records::<Counting>()
                    .iter()
                    .any(|game| game.id == saved)
        );
        assert_eq!(house.told(), [""; 0]);
    }
}
