//! Two windows on one home.

use std::fs;

use teahouse::files::store::{Claim, History, Record, Save, Store};

use super::{Counting, House, draft, draft_texts, file_of, go_on, kept, latest, play, start};

/// One game, as each of two windows holds it.
fn in_both(store: &Store, steps: &[u8]) -> [Save<Counting>; 2] {
    [start(store, steps), latest(store)]
}

#[test]
fn closing_an_idle_window_leaves_the_44_moves_of_the_other() {
    let house = House::new();
    let store = house.open();
    let [mut idle, mut busy] = in_both(&store, &[0; 4]);
    go_on(&store, &mut busy, &[0; 40]);
    let before = house.files();
    idle.elapsed_ms += 60_000;
    go_on(&store, &mut idle, &[]);
    assert_eq!(kept(&store), [[0; 44]]);
    assert_eq!((house.files(), house.told()), (before, vec![]));
}

#[test]
fn closing_an_idle_window_sets_no_clock_back() {
    let house = House::new();
    let store = house.open();
    let [idle, mut thinking] = in_both(&store, &[1]);
    thinking.elapsed_ms = 90_000;
    store.keep(&thinking).unwrap();
    store.keep(&idle).unwrap();
    assert_eq!(latest::<Counting>(&store).elapsed_ms, 90_000);
}

#[test]
fn closing_an_idle_window_brings_back_no_game_that_was_finished_or_discarded() {
    let house = House::new();
    let store = house.open();
    let ([idle, mut won], [also_idle, discarded]) = (in_both(&store, &[1]), in_both(&store, &[2]));
    go_on(&store, &mut won, &[9]);
    store.discard(&discarded).unwrap();
    start(&store, &[3]);
    store.keep(&idle).unwrap();
    store.keep(&also_idle).unwrap();
    assert_eq!(
        (kept(&store), store.records::<Counting>().len()),
        (vec![vec![3]], 1)
    );
}

#[test]
fn two_windows_on_different_games_keep_every_move() {
    let house = House::new();
    let (one, other) = (house.open(), house.open());
    // The second clears the first away, since nobody has moved in it.
    let (mut ones, mut twos) = (start(&one, &[]), start(&other, &[]));
    for _ in 0..4 {
        go_on(&one, &mut ones, &[1]);
        go_on(&other, &mut twos, &[2]);
    }
    assert_eq!(kept(&one), [[2; 4], [1; 4]]);
    assert!(one.saves::<Counting>().iter().all(|save| !save.assisted));
    assert_eq!(house.told(), [""; 0]);
}

#[test]
fn where_both_play_on_both_games_are_kept_and_the_second_sets_no_record() {
    let house = House::new();
    let store = house.open();
    let [mut first, mut second] = in_both(&store, &[1]);
    for _ in 0..2 {
        go_on(&store, &mut first, &[2]);
        go_on(&store, &mut second, &[3]);
    }
    assert_eq!(kept(&store), [[1, 3, 3], [1, 2, 2]]);
    assert_eq!(house.told(), ["store-diverged"]);
    // A write of the one must not be taken to make a write of the other needless.
    assert_ne!(
        second.claim.token(),
        store.saves::<Counting>()[1].claim.token()
    );

    go_on(&store, &mut first, &[5]);
    go_on(&store, &mut second, &[3]);
    let records = store.records::<Counting>().into_iter();
    assert_eq!(
        Vec::from_iter(records.map(|record| (record.id, record.assisted))),
        [(first.id(), false), (second.id(), true)]
    );
}

#[test]
fn playing_on_in_a_game_that_ended_elsewhere_leaves_its_record_even_if_a_write_fails() {
    let house = House::new();
    let store = house.open();
    let [mut lost, mut stale] = in_both(&store, &[5]);
    go_on(&store, &mut lost, &[6]);
    start(&store, &[]);
    let loss = store.records::<Counting>().remove(0);

    play(&mut stale, &[1]);
    fs::rename(house.path("saves"), house.path("aside")).unwrap();
    house.write("saves", "a file in the folder's way");
    assert!(store.keep(&stale).is_err());
    fs::remove_file(house.path("saves")).unwrap();
    go_on(&store, &mut stale, &[4]);
    let records = store.records::<Counting>();
    assert_eq!(
        (records.len(), &records[0], records[1].assisted),
        (2, &loss, true)
    );
}

/// Keeps a game while one folder of the home cannot be written to.
fn fail_to_keep(house: &House, save: &Save<Counting>, folder: &str) {
    house.write(folder, "a file in the folder's way");
    assert!(house.open().keep(save).is_err());
    fs::remove_file(house.path(folder)).unwrap();
}

#[test]
fn a_finish_whose_write_was_cut_short_counts_once_though_another_window_moves() {
    for folder in ["records", "replays"] {
        let house = House::new();
        let store = house.open();
        let [mut won, mut other] = in_both(&store, &[1]);
        play(&mut won, &[9]);
        fail_to_keep(&house, &won, folder);
        go_on(&store, &mut other, &[2]);
        store.keep(&won).unwrap();
        let records = store.records::<Counting>().into_iter();
        assert_eq!(
            Vec::from_iter(records.map(|record| (record.id, record.moves, record.assisted))),
            [(won.id(), 2, false)]
        );
        assert_eq!(
            store.replay::<Counting>(won.id()).unwrap().play(),
            won.play()
        );
        assert_eq!(latest::<Counting>(&store).playthrough.moves(), [1, 2]);
    }
}

#[test]
fn a_finish_that_was_never_recorded_is_when_the_next_window_opens() {
    let house = House::new();
    let store = house.open();
    let mut won = start(&store, &[1]);
    play(&mut won, &[9]);
    fail_to_keep(&house, &won, "records");
    let history = History::<Counting>::read(&store);
    assert_eq!(history.records(), [Record::of_finished(&won).unwrap()]);
    assert_eq!(store.records::<Counting>(), history.records());
}

#[test]
fn a_hint_in_a_stale_window_marks_the_game_and_takes_no_move_back() {
    for own_moves in [&[][..], &[3]] {
        let house = House::new();
        let store = house.open();
        let [mut stale, mut busy] = in_both(&store, &[1]);
        go_on(&store, &mut busy, &[2]);
        stale.assisted = true;
        go_on(&store, &mut stale, own_moves);
        go_on(&store, &mut busy, &[7]);
        let record = &store.records::<Counting>()[0];
        assert_eq!(
            (record.id, record.moves, record.assisted),
            (busy.id(), 3, true)
        );
    }
}

#[test]
fn a_stale_window_cannot_discard_newer_play() {
    let house = House::new();
    let store = house.open();
    let [stale, mut busy] = in_both(&store, &[1]);
    go_on(&store, &mut busy, &[2]);
    store.discard(&stale).unwrap();
    assert_eq!(kept(&store), [[1, 2]]);
}

#[test]
fn a_game_whose_file_is_gone_is_kept_again_with_the_next_move() {
    let house = House::new();
    let store = house.open();
    let mut save = start(&store, &[1]);
    let file = house.path(&file_of(&save));
    fs::remove_file(&file).unwrap();
    go_on(&store, &mut save, &[2]);
    assert!(file.exists());
    assert_eq!((kept(&store), house.told()), (vec![vec![1, 2]], vec![]));
}

#[test]
fn two_editors_keep_both_drafts() {
    let house = House::new();
    let store = house.open();
    let keep = |claim: &Claim, text| store.keep_draft(&draft(claim, text)).unwrap();
    let (tower, ring) = (Claim::default(), Claim::default());
    keep(&tower, "tower");
    keep(&ring, "ring");
    assert_eq!(draft_texts(&store), ["ring", "tower"]);

    let same_ring = store.drafts().remove(0).claim;
    keep(&ring, "wide ring");
    keep(&same_ring, "ring");
    store.discard_draft(&same_ring).unwrap();
    assert_eq!(draft_texts(&store), ["wide ring", "tower"]);

    keep(&same_ring, "high ring");
    keep(&same_ring, "higher ring");
    assert_eq!(draft_texts(&store), ["higher ring", "wide ring", "tower"]);
    store.discard_draft(&same_ring).unwrap();
    assert_eq!(draft_texts(&store), ["wide ring", "tower"]);
}
