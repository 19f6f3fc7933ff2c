//! Games that are over or were left, and what they add up to.

use std::thread;

use rules::Outcome::{self, Lost, Won};
use rules::doudizhu::{Bidding, Deal, Host, HostMove, Move, Options, Seat, Setup, bot::Skill};
use rules::fifteen::{Board, Direction, Fifteen, Slide};
use teahouse::files::store::{
    History, Leg, Mastery, Origin, REPLAYS_KEPT, Record, Save, Statistics,
};
use teahouse::games::{doudizhu::Opposition, fifteen::Discipline};

use super::{Counting, House, RECORDS, go_on, kept, latest, play, start};

#[test]
fn a_loss_that_is_taken_back_and_won_counts_once_even_in_another_month() {
    for days_later in [0, 31] {
        let house = House::new();
        let store = house.open();
        let mut save = start(&store, &[5]);
        assert_eq!(store.records::<Counting>(), []);
        go_on(&store, &mut save, &[6]);
        assert_eq!(store.records::<Counting>()[0].outcome, Lost);
        save.playthrough.undo();
        play(&mut save, &[4, 1]);
        save.played_at_ms = save.played_at_ms.map(|at| at + days_later * 86_400_000);
        store.keep(&save).unwrap();

        let [won] = &house.open().records::<Counting>()[..] else {
            panic!("one game has one record");
        };
        assert_eq!((won.id, won.outcome, won.moves), (save.id(), Won, 3));
        let replay = store.replay::<Counting>(save.id()).unwrap();
        assert_eq!(replay.playthrough.moves(), [5, 4, 1]);
        let february = house.path("records/counting-2027-02.jsonl");
        assert!(house.path(RECORDS).exists() && february.exists() == (days_later > 0));
    }
}

#[test]
fn a_win_replaces_the_loss_though_the_clock_was_set_back() {
    let house = House::new();
    let store = house.open();
    let mut save = start(&store, &[5, 6]);
    start(&store, &[]);
    save.playthrough.undo();
    play(&mut save, &[5]);
    save.played_at_ms = Some(0);
    store.keep(&save).unwrap();
    let records = store.records::<Counting>();
    assert_eq!((records.len(), records[0].outcome), (1, Won));
}

#[test]
fn a_loss_can_be_taken_back_after_another_window_has_started_a_game() {
    let house = House::new();
    let (one, other) = (house.open(), house.open());
    let mut lost = start(&one, &[5, 6]);
    start(&other, &[1]);
    assert_eq!(kept(&one), [[1]]);
    lost.playthrough.undo();
    go_on(&one, &mut lost, &[5]);
    let records = one.records::<Counting>();
    assert_eq!((records.len(), records[0].outcome), (1, Won));
    assert_eq!((records[0].assisted, house.told()), (false, vec![]));
}

#[test]
fn two_windows_lose_no_finished_game() {
    let house = House::new();
    let finish_eight = || [(); 8].map(|()| start(&house.open(), &[10]).id());
    let mut finished = thread::scope(|scope| {
        let other = scope.spawn(finish_eight);
        [finish_eight(), other.join().unwrap()].concat()
    });
    let mut recorded = Vec::from_iter(house.open().records::<Counting>().iter().map(|own| own.id));
    finished.sort_unstable();
    recorded.sort_unstable();
    assert_eq!(recorded, finished);
    assert_eq!(house.told(), [""; 0]);
}

#[test]
fn only_the_latest_games_keep_their_replays() {
    let house = House::new();
    let store = house.open();
    let finish = || start(&store, &[10]).id();
    let (first, second) = (finish(), finish());
    house.pad_records(REPLAYS_KEPT as u64 - 2);
    let third = finish();
    let history = History::<Counting>::read(&store);
    assert_eq!(
        [first, second, third].map(|id| store.replay::<Counting>(id).is_some()),
        [false, true, true]
    );
    assert_eq!(history.records().len(), REPLAYS_KEPT + 1);
}

#[test]
fn the_boards_of_a_marathon_push_out_no_replay() {
    let house = House::new();
    let store = house.open();
    let whole = start(&store, &[10]).id();
    let boards = [(); REPLAYS_KEPT].map(|()| {
        let mut board = start(&store, &[]);
        board.origin.leg = Some(Leg::new(1, 2));
        go_on(&store, &mut board, &[10]);
        board.id()
    });
    History::<Counting>::read(&store);
    assert_eq!(
        [whole, boards[0]].map(|id| store.replay::<Counting>(id).is_some()),
        [true, false]
    );
}

#[test]
fn a_full_records_file_is_neither_written_nor_read_again_and_news_still_arrives() {
    let house = House::new();
    let store = house.open();
    start(&store, &[10]);
    house.pad_records(1000);
    let mut history = History::<Counting>::read(&store);
    // Had it been read, the damage would have been told of.
    let damaged = house.text(RECORDS).replacen("won", "WON", 1);
    let sound = house.read(RECORDS);
    house.write(RECORDS, &damaged);
    history.note(&start(&store, &[10]));
    assert!(!history.take(history.reader()(&store)));
    assert_eq!((house.text(RECORDS), house.told()), (damaged, vec![]));

    house.write(RECORDS, sound);
    start(&house.open(), &[10]);
    assert!(history.take(history.reader()(&store)));
    assert_eq!(history.records().len(), 1003);
    std::fs::remove_file(house.path(RECORDS)).unwrap();
    assert!(history.take(history.reader()(&store)));
    assert_eq!(history.records().len(), 2);
}

/// The person has called, all three have robbed, and all three have doubled.
fn deal_at_a_high_stake() -> Save<Host> {
    let options = Options {
        bidding: Bidding::CallAndRob,
        doubling: true,
        no_shuffle: false,
        ..Options::default()
    };
    let deal = Deal {
        first_bidder: Seat::ALL[0],
        ..Deal::from_seed(1, options)
    };
    let origin = Origin::new(Opposition::Computers(Skill::Easy), Some(1));
    let mut save = Save::<Host>::new(Setup::Deal(deal), origin);
    let auction = [Move::Call, Move::Rob, Move::Rob, Move::Rob];
    for mv in auction.into_iter().chain(vec![Move::Double(true); 3]) {
        let turn = save.game().view(Seat::ALL[0]).turn().unwrap();
        play(&mut save, &[HostMove::Move(turn, mv)]);
    }
    save
}

#[test]
fn a_deal_that_is_left_costs_its_stake_also_after_it_is_discarded() {
    let house = House::new();
    let (store, save) = (house.open(), deal_at_a_high_stake());
    store.keep(&save).unwrap();
    let mut history = History::<Host>::read(&store);
    assert!(history.results(Some(save.id())).is_empty());
    let left = Vec::from_iter(history.results(None).into_iter().cloned());
    let statistics = Statistics::of(&left);
    assert_eq!((statistics.played, statistics.won), (1, 0));
    // Three robs make 8, and both sides' doubles 32, to each of two farmers.
    assert_eq!(
        (statistics.points, statistics.seat_points),
        (-64, vec![-64, 32, 32])
    );
    assert!(left[0].is_forfeit && store.records::<Host>().is_empty());

    history.forget(&save);
    for _ in 0..2 {
        store.discard(&save).unwrap();
    }
    assert!(store.saves::<Host>().is_empty());
    assert_eq!(store.records::<Host>(), left);
    assert_eq!(history.results(None), [&left[0]]);
    assert!(!history.take(history.reader()(&store)));
}

#[test]
fn a_dropped_solve_is_a_dnf_until_it_is_finished() {
    let house = House::new();
    let (store, left) = (house.open(), [Slide::from(Direction::Left)]);
    let solve = |seconds: u64, steps: usize| {
        let board: Board = "1 2 3/4 5 6/0 7 8".parse().unwrap();
        let discipline = Discipline {
            size: board.size(),
            is_set: false,
            has_picture: false,
            run: None,
        };
        let mut save = Save::<Fifteen>::new(board, Origin::new(discipline, None));
        save.elapsed_ms = seconds * 1000;
        go_on(&store, &mut save, &left.repeat(steps));
        save
    };
    let times = || Statistics::of(History::<Fifteen>::read(&store).results(None)).times_ms;
    solve(10, 2);
    let (mut taken_up, given_up) = (solve(20, 1), solve(30, 1));
    solve(40, 2);
    solve(0, 0);
    assert_eq!(times(), [Some(10_000), None, None, Some(40_000)]);

    go_on(&store, &mut taken_up, &left);
    store.discard(&given_up).unwrap();
    assert_eq!(times(), [Some(10_000), None, Some(40_000), Some(20_000)]);
    assert_eq!(latest::<Fifteen>(&store).id(), taken_up.id());
}

#[test]
fn a_game_that_is_no_loss_to_leave_is_discarded_without_a_record() {
    let house = House::new();
    let store = house.open();
    let save = start(&store, &[1]);
    assert!(History::<Counting>::read(&store).results(None).is_empty());
    store.discard(&save).unwrap();
    assert_eq!(
        Vec::from_iter(house.files().into_keys()),
        [house.path("store.lock")]
    );
}

fn record(outcome: Outcome, seconds: u64, assisted: bool, category: char) -> Record<char> {
    let points = if outcome == Won { 2 } else { -2 };
    Record {
        id: seconds,
        finished_at: 0,
        outcome,
        is_forfeit: false,
        moves: 100 - seconds as usize,
        elapsed_ms: seconds * 1000,
        assisted,
        used_props: seconds == 1,
        points,
        seat_points: vec![points, -points / 2, -points / 2],
        origin: Origin {
            level: Some(format!("level {category}")),
            ..Origin::new(category, None)
        },
    }
}

#[test]
fn statistics_give_assisted_games_no_best_no_streak_and_no_time() {
    let records = [
        record(Won, 30, false, 'a'),
        record(Won, 1, true, 'b'),
        record(Won, 20, false, 'a'),
        record(Lost, 5, true, 'c'),
        record(Won, 40, false, 'a'),
        record(Won, 99, true, 'a'),
    ];
    let expected = Statistics {
        played: 6,
        won: 5,
        streak: 1,
        best_streak: 2,
        best_time_ms: Some(20_000),
        fewest_moves: Some(60),
        best_points: Some(2),
        times_ms: vec![Some(30_000), None, Some(20_000), None, Some(40_000), None],
        points: 8,
        seat_points: vec![8, -4, -4],
        levels: [
            ("level a".into(), Mastery::WonUnassisted),
            ("level b".into(), Mastery::WonAssisted),
        ]
        .into(),
        stars: [("level a".into(), 3), ("level b".into(), 1)].into(),
    };
    assert_eq!(Statistics::of(&records), expected);

    let only =
        |category| Statistics::of(records.iter().filter(|own| own.origin.category == category));
    let only_a = only('a');
    assert_eq!((only_a.played, only_a.streak), (4, 3));
    assert_eq!(only('z'), Statistics::default());
}
