//! Homes of the first release. `v1-played` is what its window left after a few games of each kind.

use rules::Outcome;
use rules::doudizhu::{Host, HostMove, Move, Seat, bot::Skill};
use rules::fifteen::{Direction, Fifteen, Slide};
use rules::sheep::{self, Difficulty, Sheep};
use teahouse::files::store::{History, Mastery, Recorded, Save, Statistics, Store};
use teahouse::games::{doudizhu::Opposition, sheep::Odds};

use super::{House, defaults, draft, draft_texts, go_on, latest};

fn played() -> House {
    House::with_samples("v1-played")
}

fn moves<G: Recorded>(store: &Store) -> Vec<usize> {
    let saves = store.saves::<G>().into_iter();
    saves.map(|save| save.game().move_count()).collect()
}

/// The category and the moves of each record, whose replay must agree with it.
fn recorded<G: Recorded>(store: &Store) -> Vec<(G::Category, usize)> {
    let records = store.records::<G>().into_iter().map(|record| {
        let replay = store.replay::<G>(record.id).unwrap();
        assert_eq!(replay.game().outcome(), Some(record.outcome));
        assert_eq!(
            (replay.game().move_count(), &replay.origin),
            (record.moves, &record.origin)
        );
        (record.origin.category, record.moves)
    });
    records.collect()
}

#[test]
fn opening_either_sample_changes_no_file_and_gives_no_notice() {
    for house in ["v1", "v1-played"].map(House::with_samples) {
        let (before, store) = (house.files(), house.open());
        assert!(History::<Host>::read(&store).to_continue().is_some());
        assert!(History::<Sheep>::read(&store).to_continue().is_some());
        assert!(History::<Fifteen>::read(&store).to_continue().is_some());
        assert_ne!(store.settings(&defaults()).values(), defaults().values());
        store.drafts();
        assert_eq!((house.files(), house.told()), (before, vec![]));
    }
}

#[test]
fn the_current_game_comes_before_the_previous_one() {
    let house = played();
    assert_eq!(moves::<Host>(&house.open()), [3, 8]);
    assert_eq!(moves::<Sheep>(&house.open()), [2, 6]);
    assert_eq!(moves::<Fifteen>(&house.open()), [1, 5]);
}

#[test]
fn records_replays_and_pictures_come_back() {
    let house = played();
    let store = house.open();
    let easy = Opposition::Computers(Skill::Easy);
    assert_eq!(
        recorded::<Host>(&store),
        [(Opposition::Endgame, 1), (easy, 31)]
    );
    assert_eq!(
        Statistics::of(&store.records::<Host>()).seat_points,
        [4, -2, -2]
    );

    assert_eq!(
        recorded::<Sheep>(&store),
        [(Odds::Proved(Difficulty::Normal), 6), (Odds::Original, 6)]
    );
    let levels = Statistics::of(&store.records::<Sheep>()).levels;
    assert_eq!(levels["levels:row.ron"], Mastery::WonAssisted);

    let solves = recorded::<Fifteen>(&store).into_iter();
    let solves =
        solves.map(|(kind, moves)| (kind.size.cells(), kind.is_set, kind.has_picture, moves));
    assert_eq!(
        Vec::from_iter(solves),
        [(9, true, true, 2), (4, false, false, 3)]
    );
    let records = store.records::<Fifteen>();
    assert_eq!(Statistics::of(&records).times_ms, [Some(1193), None]);
    let picture = store.picture(records[0].origin.picture.as_ref().unwrap());
    assert_eq!(
        picture.unwrap(),
        include_bytes!("../../samples/levels/dot.png")
    );
}

#[test]
fn play_goes_on_in_every_game() {
    let house = played();
    let store = house.open();
    let mut redealt = store.saves::<Host>().remove(1);
    go_on(
        &store,
        &mut redealt,
        &[HostMove::Move(Seat::ALL[0], Move::Pass)],
    );
    assert_eq!(moves::<Host>(&store), [9, 3]);

    go_on(
        &store,
        &mut latest::<Sheep>(&store),
        &[2, 3, 4, 5].map(sheep::Move::Pick),
    );
    assert_eq!(
        (moves::<Sheep>(&store), recorded::<Sheep>(&store).len()),
        (vec![6], 3)
    );

    let mut solve = latest::<Fifteen>(&store);
    assert_eq!(solve.playthrough.undone(), [Slide::from(Direction::Right)]);
    go_on(
        &store,
        &mut solve,
        &[Direction::Down, Direction::Left, Direction::Up].map(Slide::from),
    );
    let records = store.records::<Fifteen>();
    let last = &records[2];
    assert_eq!(
        (last.id, last.outcome, last.moves, last.assisted),
        (solve.id(), Outcome::Won, 4, false)
    );
    assert_eq!(
        (moves::<Fifteen>(&store), house.told()),
        (vec![4, 5], vec![])
    );
}

#[test]
fn new_games_lose_nothing() {
    fn after_new_games<G: Recorded>(store: &Store) -> Vec<usize> {
        let (old, records) = (latest::<G>(store), recorded::<G>(store));
        for _ in 0..4 {
            let mut new = Save::<G>::new(old.playthrough.setup().clone(), old.origin.clone());
            go_on(store, &mut new, &[]);
        }
        assert_eq!(recorded::<G>(store), records);
        moves::<G>(store)
    }
    let house = played();
    assert_eq!(after_new_games::<Host>(&house.open()), [0, 3, 8]);
    assert_eq!(after_new_games::<Fifteen>(&house.open()), [0, 1, 5]);
    // The previous game of Sheep was won, and has its record and its replay.
    assert_eq!(after_new_games::<Sheep>(&house.open()), [0, 2]);
}

#[test]
fn a_game_left_under_the_release_is_no_loss_until_it_is_taken_up() {
    let house = played();
    let store = house.open();
    let results = || History::<Host>::read(&store).results(None).len();
    assert_eq!(results(), 2);
    store.discard(&store.saves::<Host>()[1]).unwrap();
    assert_eq!((moves::<Host>(&store), results()), (vec![3], 2));
    go_on(&store, &mut latest::<Host>(&store), &[]);
    assert_eq!(results(), 3);
}

#[test]
fn a_game_that_the_release_left_in_both_files_becomes_one() {
    let house = played();
    house.write(
        "saves/fifteen.json",
        house.read("saves/fifteen-previous.json"),
    );
    go_on(
        &house.open(),
        &mut latest::<Fifteen>(&house.open()),
        &[Direction::Up.into()],
    );
    assert_eq!(moves::<Fifteen>(&house.open()), [6]);
}

#[test]
fn the_draft_outlives_a_new_one_and_goes_on() {
    let house = House::with_samples("v1");
    let store = house.open();
    let old = store.drafts().remove(0);
    store
        .keep_draft(&draft(&Default::default(), "new"))
        .unwrap();
    assert_eq!(draft_texts(&store), ["new", &old.text]);
    store.keep_draft(&draft(&old.claim, "changed")).unwrap();
    assert_eq!(draft_texts(&store), ["changed", "new"]);
    store.discard_draft(&old.claim).unwrap();
    assert_eq!(draft_texts(&store), ["new"]);
}
