//! What saves, records and packs cost the window: `cargo bench --no-default-features --bench store`.

use std::path::Path;

use divan::Bencher;
use rules::fifteen::{Board, Direction, Fifteen, Size, Slide};
use teahouse::files::store::{History, Origin, Save, Statistics, Store};
use teahouse::files::{Home, packs};
use teahouse::games::fifteen::Discipline;
use teahouse::platform::{Write, Writer, on_disk};
use tempfile::TempDir;

fn main() {
    divan::main();
}

/// Noon on 15 January 2027.
const NOON_MS: i64 = 1_800_014_400_000;

fn empty_home() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(&Home::at(on_disk(folder.path())), drop);
    (folder, store)
}

fn new_game(board: Board) -> Save<Fifteen> {
    let category = Discipline {
        size: board.size(),
        is_set: false,
        has_picture: false,
        run: None,
    };
    Save {
        played_at_ms: Some(NOON_MS),
        ..Save::new(board, Origin::new(category, Some(1)))
    }
}

fn game_of(moves: usize) -> Save<Fifteen> {
    let mut save = new_game(Board::scrambled(Size::new(8, 8).unwrap(), 1));
    let mut directions = [Direction::Left, Direction::Right].into_iter().cycle();
    while save.playthrough.moves().len() < moves {
        let _ = (save.playthrough).play(directions.next().unwrap().into());
    }
    save
}

/// A home with 100 records in each of the 100 months up to January 2027.
fn home_of_10_000_games() -> (TempDir, Store) {
    let (folder, store) = empty_home();
    for month in 0..100 {
        let games = (month * 100..month * 100 + 100).map(|id| {
            format!(
                r#"{{"id":{id},"finished_at":1800000000,"outcome":"won","moves":90,"elapsed_ms":60000,"assisted":false,"points":0,"seat_points":[],"origin":{{"category":{{"size":"4x4","is_set":false,"has_picture":false}},"seed":{id}}}}}"#
            )
        });
        let lines = ([r#"{"games":100}"#.to_owned()].into_iter().chain(games)).map(|data| {
            let checksum = crc32fast::hash(data.as_bytes());
            format!("{{\"version\":2,\"checksum\":\"{checksum:08x}\",\"data\":{data}}}\n")
        });
        let since_year_0 = 2027 * 12 - month;
        let name = format!(
            "records/fifteen-{}-{:02}.jsonl",
            since_year_0 / 12,
            since_year_0 % 12 + 1
        );
        (store.home.root.join(name))
            .write(String::from_iter(lines).as_bytes())
            .unwrap();
    }
    (folder, store)
}

/// The window's share of saving a game of 1,000 moves.
#[divan::bench]
fn queue_a_save(bencher: Bencher) {
    let (_folder, store) = empty_home();
    let (writer, mut history, save) = (Writer::default(), History::default(), game_of(1000));
    bencher.bench_local(|| {
        let (store, save) = (store.clone(), save.clone());
        history.note(&save);
        writer.queue(Write {
            key: save.claim.token(),
            is_work: save.is_touched(),
            attempt: Box::new(move || store.keep(&save).is_ok()),
        });
    });
}

/// The writing thread's share, with the last good copy.
#[divan::bench]
fn write_a_save(bencher: Bencher) {
    let ((_folder, store), mut save) = (empty_home(), game_of(1000));
    bencher.bench_local(|| {
        save.elapsed_ms += 1;
        store.keep(&save).unwrap();
    });
}

#[divan::bench(sample_count = 20)]
fn record_a_game_after_10_000(bencher: Bencher) {
    let (_folder, store) = home_of_10_000_games();
    let mut save = new_game("1 2/0 3".parse().unwrap());
    save.playthrough.play(Slide::from(Direction::Left)).unwrap();
    bencher.bench_local(|| {
        save.elapsed_ms += 1;
        store.keep(&save).unwrap();
    });
}

#[divan::bench(sample_count = 20)]
fn statistics_of_10_000_games(bencher: Bencher) {
    let (_folder, store) = home_of_10_000_games();
    bencher.bench_local(|| {
        let statistics = Statistics::of(History::<Fifteen>::read(&store).results(None));
        assert_eq!(statistics.played, 10_000);
    });
}

/// Of 100 moves each.
#[divan::bench(sample_count = 20)]
fn read_200_unfinished_games(bencher: Bencher) {
    let (_folder, store) = empty_home();
    (0..200).for_each(|_| store.keep(&game_of(100)).unwrap());
    bencher.bench_local(|| assert_eq!(store.saves::<Fifteen>().len(), 200));
}

#[divan::bench]
fn load_a_built_in_pack() -> packs::Pack {
    packs::load(&packs::Location::BuiltIn("garden"), &|| false).unwrap()
}

/// The default pack's files, checked as a player's are.
#[divan::bench(sample_count = 5)]
fn check_a_full_pack() -> packs::Pack {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/packs/teahouse");
    packs::load(&packs::Location::at(&on_disk(folder)), &|| false).unwrap()
}
