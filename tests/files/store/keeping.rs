//! What is saved comes back, and no game pushes another out.

use std::thread;

use rules::Game;
use rules::doudizhu::{Deal, Host, HostMove, Move, Options, Seat, Setup, bot::Skill};
use teahouse::files::store::{Claim, History, Origin, Save, Store};
use teahouse::games::doudizhu::Opposition;

use super::{Counting, House, defaults, draft, draft_texts, game, go_on, kept, latest, start};

#[test]
fn a_game_comes_back_with_its_undone_moves_clock_and_origin() {
    let house = House::new();
    let mut save = game(&[1, 2, 3]);
    save.playthrough.undo();
    (save.elapsed_ms, save.assisted) = (61_500, true);
    (save.origin.seed, save.origin.title) = (Some(u64::MAX), Some("第二关".into()));
    house.open().keep(&save).unwrap();

    let back = latest::<Counting>(&house.open());
    assert_eq!(back.playthrough.moves(), [1, 2]);
    assert_eq!(back.playthrough.undone(), [3]);
    assert_eq!(
        (back.id(), back.elapsed_ms, back.assisted),
        (save.id(), 61_500, true)
    );
    assert_eq!(
        (back.origin, back.played_at_ms),
        (save.origin, save.played_at_ms)
    );
    assert_eq!(house.told(), [""; 0]);
}

#[test]
fn looking_at_an_empty_home_writes_nothing() {
    let house = House::new();
    let store = house.open();
    let mut empty = History::<Counting>::default();
    assert!(!empty.take(empty.reader()(&store)));
    assert!(store.drafts().is_empty());
    assert_eq!(store.settings(&defaults()).values(), defaults().values());
    super::change(&store, &mut defaults(), |_| {});
    store.tidy().unwrap();
    assert!(!house.home().root.key().exists());
}

/// A new deal in which the two computers speak first, and so many seats have bid.
fn bid(store: &Store, seed: u64, seats: u8) -> Save<Host> {
    let deal = Deal {
        first_bidder: Seat::ALL[1],
        ..Deal::from_seed(seed, Options::default())
    };
    let origin = Origin::new(Opposition::Computers(Skill::Normal), Some(seed));
    let mut save = Save::<Host>::new(Setup::Deal(deal), origin);
    go_on(store, &mut save, &[]);
    for points in 1..=seats {
        let seat = Seat::ALL[usize::from(points) % 3];
        go_on(store, &mut save, &[HostMove::Move(seat, Move::Bid(points))]);
    }
    save
}

#[test]
fn four_new_deals_in_which_only_the_computers_bid_push_nothing_out_and_cost_nothing() {
    let house = House::new();
    let store = house.open();
    let played = bid(&store, 0, 3);
    let new = [1, 2, 3, 4].map(|seed| bid(&store, seed, 2));
    let history = History::<Host>::read(&house.open());
    let saves = history.saves().iter();
    assert_eq!(
        Vec::from_iter(saves.map(|save| (save.id(), save.game().move_count()))),
        [(new[3].id(), 2), (played.id(), 3)]
    );
    assert!(history.results(Some(played.id())).is_empty());
}

#[test]
fn four_new_games_with_two_stray_moves_push_nothing_out() {
    let house = House::new();
    start(&house.open(), &[0; 44]);
    for stray in 1..=4 {
        start(&house.open(), &[stray, 0]);
    }
    assert_eq!(
        kept(&house.open()),
        [&[4, 0], &[3, 0], &[2, 0], &[1, 0], &[0; 44][..]]
    );
    assert_eq!(house.open().records::<Counting>(), []);
}

#[test]
fn a_finished_or_untouched_game_goes_when_the_next_starts_and_an_undone_one_stays() {
    let house = House::new();
    let store = house.open();
    let mut undone = game(&[4]);
    undone.playthrough.undo();
    store.keep(&undone).unwrap();
    start(&store, &[]);
    start(&store, &[10]);
    assert_eq!(kept(&store), [vec![10], vec![]]);
    start(&store, &[1]);
    assert_eq!(kept(&store), [vec![1], vec![]]);
    assert_eq!(store.saves::<Counting>()[1].playthrough.undone(), [4]);
}

#[test]
fn a_game_that_is_taken_up_again_is_the_latest() {
    let house = House::new();
    start(&house.open(), &[4]);
    start(&house.open(), &[5]);
    go_on(&house.open(), &mut house.open().saves::<Counting>()[1], &[]);
    assert_eq!(kept(&house.open()), [[4], [5]]);
}

#[test]
fn marking_an_earlier_game_as_helped_leaves_the_new_one_the_latest() {
    let house = House::new();
    let store = house.open();
    start(&store, &[4]);
    let new = start(&store, &[]);
    let mut history = History::<Counting>::read(&store);
    let mut earlier = history.saves()[1].clone();
    earlier.assisted = true;
    history.note(&earlier);
    store.keep(&earlier).unwrap();
    assert_eq!(history.to_continue().map(Save::id), Some(new.id()));
    assert!(!history.take(history.reader()(&store)));
}

#[test]
fn a_reader_never_sees_a_gap_or_a_step_back() {
    let house = House::new();
    let store = house.open();
    start(&store, &[10]);
    thread::scope(|scope| {
        let player = scope.spawn(|| {
            for moves in (2..=16).step_by(2) {
                go_on(&store, &mut start(&store, &vec![0; moves]), &[10]);
            }
        });
        let mut seen = 0;
        while !player.is_finished() {
            let moves = kept(&house.open().read_only())[0].len();
            assert!(house.told().is_empty() && moves >= seen);
            seen = moves;
        }
    });
}

#[test]
fn a_picture_is_kept_once_and_a_key_names_no_other_file() {
    let house = House::new();
    let (store, key) = (house.open(), Store::picture_key(b"a photo"));
    store.keep_picture(b"a photo").unwrap();
    house.write("mine.img", "not a picture of the store's");
    let before = house.files();
    store.keep_picture(b"a photo").unwrap();
    assert_ne!(Store::picture_key(b"a phoTo"), key);
    assert_eq!(store.picture(&key).unwrap(), b"a photo");
    assert_eq!(store.picture("../mine"), None);
    assert_eq!(house.files(), before);
}

#[test]
fn a_draft_lasts_until_it_is_discarded() {
    let house = House::new();
    let claim = Claim::default();
    for text in ["Sheep(", "Sheep(\n)"] {
        house.open().keep_draft(&draft(&claim, text)).unwrap();
    }
    let store = house.open();
    assert_eq!(draft_texts(&store), ["Sheep(\n)"]);
    store.discard_draft(&store.drafts()[0].claim).unwrap();
    assert_eq!(draft_texts(&house.open()), [""; 0]);
}
