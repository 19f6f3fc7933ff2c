//! What saves, records and packs cost the window: `cargo bench --no-default-features --bench store`.

use std::path::Path;

use divan::Bencher;
use rules::fifteen::{Board, Direction, Fifteen, Size, Slide};
use teahouse::files::store::{Origin, Save, Statistics, Store};
use teahouse::files::{Home, packs, write_atomically};
use tempfile::TempDir;

fn main() {
    divan::main();
}

/// The caller's share of saving a game of 1,000 moves.
#[divan::bench]
fn save_after_a_move(bencher: Bencher) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(&Home::at(teahouse::platform::on_disk(folder.path())), drop);
    let board = Board::scrambled(Size::new(8, 8).unwrap(), 1);
    let mut save = Save::<Fifteen>::new(board, Origin::default());
    let mut directions = [Direction::Left, Direction::Right].into_iter().cycle();
    while save.playthrough.moves().len() < 1000 {
        let direction = directions.next().unwrap();
        let _ = save.playthrough.play(Slide {
            direction,
            tiles: 1,
        });
    }
    bencher.bench_local(|| store.save(&save));
}

#[divan::bench(sample_count = 20)]
fn statistics_of_10_000_games(bencher: Bencher) {
    let games = (0..10_000).map(|id| {
        format!(
            r#"{{"id":{id},"finished_at":1800000000,"outcome":"won","moves":90,"elapsed_ms":60000,"assisted":false,"points":0,"seat_points":[],"origin":{{"seed":{id},"category":"4x4"}}}}"#
        )
    });
    let lines: String = ([r#"{"games":10000}"#.to_owned()].into_iter().chain(games))
        .map(|data| {
            let checksum = crc32fast::hash(data.as_bytes());
            format!("{{\"version\":1,\"checksum\":\"{checksum:08x}\",\"data\":{data}}}\n")
        })
        .collect();
    let folder = TempDir::new().unwrap();
    write_atomically(
        &folder.path().join("records/fifteen.jsonl"),
        lines.as_bytes(),
    )
    .unwrap();
    let store = Store::open(&Home::at(teahouse::platform::on_disk(folder.path())), drop);
    bencher.bench_local(|| {
        let statistics = Statistics::of(&store.records::<Fifteen>(), None);
        assert_eq!(statistics.played, 10_000);
    });
}

#[divan::bench]
fn load_a_built_in_pack() -> packs::Pack {
    packs::load(&packs::Location::BuiltIn("garden"), &|| false).unwrap()
}

/// The default pack's files, checked as a player's are.
#[divan::bench(sample_count = 5)]
fn check_a_full_pack() -> packs::Pack {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/packs/teahouse");
    packs::load(
        &packs::Location::at(&teahouse::platform::on_disk(folder)),
        &|| false,
    )
    .unwrap()
}
