//! What is saved comes back.

use std::{fs, thread};

use teahouse::files::store::{Origin, Score, peek};

use super::{Counting, House, game, summary};

#[test]
fn a_game_comes_back_with_its_undone_moves_clock_and_origin() {
    let house = House::new();
    let mut save = game(7, &[1, 2, 3]);
    save.playthrough.undo();
    save.elapsed_ms = 61_500;
    save.assisted = true;
    save.origin = Origin {
        seed: Some(u64::MAX),
        title: Some("第二关".into()),
        category: "hard".into(),
        ..Origin::default()
    };
    house.open().save(&save);

    let back = house.open().load::<Counting>().unwrap();
    assert_eq!(back.playthrough.moves(), [1, 2]);
    assert_eq!(back.playthrough.undone(), [3]);
    assert_eq!((back.id, back.elapsed_ms, back.assisted), (7, 61_500, true));
    assert_eq!(back.origin, save.origin);
    assert_eq!(house.told(), [""; 0]);
}

#[test]
fn looking_at_an_empty_home_writes_nothing() {
    let house = House::new();
    let store = house.open();
    assert!(store.load::<Counting>().is_none() && store.records::<Counting>().is_empty());
    assert_eq!(store.settings(), Default::default());
    store.flush();
    assert!(!house.home().root.key().exists());
}

#[test]
fn a_load_sees_the_latest_of_many_queued_saves() {
    let house = House::new();
    let store = house.open();
    for moves in 1..300 {
        let steps = vec![0; moves];
        store.save(&game(1, &steps));
        assert_eq!(summary(store.load()), Some((1, steps)));
    }
    store.flush();
    assert_eq!(summary(peek(&house.home()).0), Some((1, vec![0; 299])));
}

#[test]
fn a_new_game_can_be_taken_back_after_a_restart() {
    let house = House::new();
    house.open().save(&game(1, &[4]));
    house.open().save(&game(2, &[5]));

    let store = house.open();
    store.save(&store.previous::<Counting>().unwrap());
    drop(store);
    assert_eq!(summary(house.open().load()), Some((1, vec![4])));
    assert_eq!(summary(house.open().previous()), Some((2, vec![5])));
    assert_eq!(house.open().records::<Counting>(), []);
}

#[test]
fn a_second_slip_does_not_push_out_the_game_under_way() {
    let house = House::new();
    let store = house.open();
    for save in [game(1, &[4]), game(2, &[]), game(3, &[10]), game(4, &[1])] {
        store.save(&save);
    }
    assert_eq!(summary(store.previous()), Some((1, vec![4])));
    store.save(&game(5, &[]));
    assert_eq!(summary(store.previous()), Some((4, vec![1])));
}

#[test]
fn a_reader_never_sees_a_gap_or_a_step_back() {
    let house = House::new();
    let store = house.open();
    store.save(&game(1, &[]));
    store.flush();
    thread::scope(|scope| {
        let player = scope.spawn(|| {
            for moves in 1..=15 {
                store.save(&game(1, &vec![0; moves]));
                store.flush();
            }
        });
        let mut seen = 0;
        while !player.is_finished() {
            let (save, trouble) = peek::<Counting>(&house.home());
            let moves = save.unwrap().playthrough.moves().len();
            assert!(trouble.is_none() && moves >= seen);
            seen = moves;
        }
    });
}

#[test]
fn an_unwritable_home_gives_one_notice_and_catches_up_later() {
    let house = House::new();
    fs::write(house.home().root.key(), "a file in the folder's way").unwrap();
    let store = house.open();
    store.finish(&game(1, &[10]), Score::default());
    store.save(&game(2, &[3]));
    store.save(&game(3, &[4]));
    let key = store.keep_picture(b"a photo");
    store.flush();

    let check = |store: teahouse::files::store::Store| {
        assert_eq!(summary(store.load()), Some((3, vec![4])));
        assert_eq!(summary(store.previous()), Some((2, vec![3])));
        assert_eq!(summary(store.replay(1)), Some((1, vec![10])));
        assert_eq!(store.records::<Counting>().len(), 1);
        assert_eq!(store.picture(&key).unwrap(), b"a photo");
    };
    check(store.clone());
    fs::remove_file(house.home().root.key()).unwrap();
    drop(store);
    check(house.open());
    assert_eq!(house.told(), ["store-cannot-write"]);
}

#[test]
fn a_picture_is_kept_once_and_a_key_names_no_other_file() {
    let house = House::new();
    let key = house.open().keep_picture(b"a photo");
    assert_eq!(house.open().keep_picture(b"a photo"), key);
    assert_ne!(house.open().keep_picture(b"a phoTo"), key);
    assert_eq!(house.open().picture(&key).unwrap(), b"a photo");

    house.write("mine.img", "not a picture of the store's");
    let before = house.files();
    assert_eq!(house.open().picture("../mine"), None);
    assert_eq!(house.files(), before);
}

#[test]
fn a_draft_lasts_until_it_is_discarded() {
    let house = House::new();
    house.open().keep_draft("editor", "Sheep(\n)".into());
    let store = house.open();
    assert_eq!(store.draft("editor").unwrap(), "Sheep(\n)");
    store.discard_draft("editor");
    assert_eq!(store.draft("editor"), None);
    drop(store);
    assert_eq!(house.open().draft("editor"), None);
}
