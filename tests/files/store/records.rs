//! Finished games and what they add up to.

use std::thread;

use rules::Outcome::{self, Lost, Won};
use teahouse::files::store::{Origin, Progress, REPLAYS_KEPT, Record, Score, Statistics};

use super::{Counting, House, game, summary};

#[test]
fn a_loss_that_is_taken_back_and_won_counts_once() {
    let house = House::new();
    let store = house.open();
    assert_eq!(store.finish(&game(1, &[5]), Score::default()), None);
    store.finish(&game(1, &[5, 6]), Score::default());
    store.flush();
    let score = Score {
        points: 6,
        seat_points: vec![6, -3, -3],
    };
    let won = store.finish(&game(1, &[5, 4, 1]), score).unwrap();
    assert_eq!((won.outcome, won.moves, won.points), (Won, 3, 6));
    assert_eq!(store.records::<Counting>(), std::slice::from_ref(&won));
    drop(store);
    assert_eq!(house.open().records::<Counting>(), [won]);
    assert_eq!(summary(house.open().replay(1)), Some((1, vec![5, 4, 1])));
}

#[test]
fn two_windows_lose_no_finished_game() {
    let house = House::new();
    thread::scope(|scope| {
        for first in [0, 8] {
            let store = house.open();
            scope.spawn(move || {
                for id in first..first + 8 {
                    store.finish(&game(id, &[10]), Score::default());
                }
            });
        }
    });
    let store = house.open();
    let mut ids: Vec<u64> = (store.records::<Counting>().iter())
        .map(|game| game.id)
        .collect();
    ids.sort_unstable();
    assert_eq!(ids, Vec::from_iter(0..16));
    assert_eq!(house.told(), [""; 0]);
}

#[test]
fn only_the_latest_games_keep_their_replays() {
    let house = House::new();
    let finish = |id| house.open().finish(&game(id, &[10]), Score::default());
    finish(1);
    finish(2);
    house.pad_records(REPLAYS_KEPT as u64 - 2);
    finish(3);
    let store = house.open();
    assert_eq!(
        [1, 2, 3].map(|id| store.replay::<Counting>(id).is_some()),
        [false, true, true]
    );
    assert_eq!(store.records::<Counting>().len(), REPLAYS_KEPT + 1);
}

fn record(outcome: Outcome, seconds: u64, assisted: bool, category: &str) -> Record {
    let points = if outcome == Won { 2 } else { -2 };
    Record {
        id: seconds,
        finished_at: 0,
        outcome,
        moves: 100 - seconds as usize,
        elapsed_ms: seconds * 1000,
        assisted,
        points,
        seat_points: vec![points, -points / 2, -points / 2],
        origin: Origin {
            level: Some(format!("level {category}")),
            category: category.into(),
            ..Origin::default()
        },
    }
}

#[test]
fn statistics_give_assisted_games_no_best_and_no_streak() {
    let records = [
        record(Won, 30, false, "a"),
        record(Won, 1, true, "b"),
        record(Won, 20, false, "a"),
        record(Lost, 5, true, "c"),
        record(Won, 40, false, "a"),
        record(Won, 99, true, "a"),
    ];
    let expected = Statistics {
        played: 6,
        won: 5,
        streak: 1,
        best_streak: 2,
        best_time_ms: Some(20_000),
        fewest_moves: Some(60),
        best_points: Some(2),
        recent: records.to_vec(),
        winning_times_ms: vec![30_000, 20_000, 40_000],
        points: 8,
        seat_points: vec![8, -4, -4],
        levels: [
            ("level a".into(), Progress::WonUnassisted),
            ("level b".into(), Progress::WonAssisted),
        ]
        .into(),
    };
    assert_eq!(Statistics::of(&records, None), expected);

    let only_a = Statistics::of(&records, Some("a"));
    assert_eq!((only_a.played, only_a.streak), (4, 3));
    assert_eq!(Statistics::of(&records, Some("z")), Statistics::default());
}

#[test]
fn recent_results_are_the_last_thirty() {
    let records: Vec<Record> = (0..45).map(|id| record(Lost, id, false, "")).collect();
    assert_eq!(Statistics::of(&records, None).recent, records[15..]);
}
