//! One game in two homes.

use std::fs;

use rules::Outcome::{self, Lost, Won};
use rules::Rng;
use teahouse::files::store::{History, Origin, Save};

use crate::store::{Counting, House, game, go_on, kept, latest, start};

/// Two homes with the same game, one move old.
fn two_homes() -> [House; 2] {
    let here = House::new();
    start(&here.open(), &[1]);
    let there = here.twin();
    [here, there]
}

fn play_on(house: &House, steps: &[u8]) {
    go_on(&house.open(), &mut latest::<Counting>(&house.open()), steps);
}

fn under_way(house: &House) -> Vec<Vec<u8>> {
    let history = History::<Counting>::read(&house.open());
    let mut games = Vec::from_iter(
        history
            .left(None)
            .map(|save| save.playthrough.moves().to_vec()),
    );
    games.sort();
    games
}

fn results(house: &House) -> Vec<(Outcome, usize, bool)> {
    let records = house.open().records::<Counting>().into_iter();
    (records.map(|end| (end.outcome, end.moves, end.assisted))).collect()
}

#[test]
fn the_further_state_is_kept_whichever_side_has_it() {
    let [here, there] = two_homes();
    play_on(&there, &[2, 3]);
    // Merely sitting down later is no progress.
    play_on(&here, &[]);
    there.assert_has_all_of(&here.export());
    assert_eq!(here.import(&there.export()).saves, 1);
    assert_eq!(kept(&here.open()), [[1, 2, 3]]);
    assert!(!latest::<Counting>(&here.open()).assisted);
}

#[test]
fn a_move_after_an_undo_goes_on_from_that_undo() {
    let here = House::new();
    let mut save = game(&[1, 2]);
    save.playthrough.undo();
    here.open().keep(&save).unwrap();
    let there = here.twin();
    play_on(&there, &[3]);
    here.import(&there.export());
    assert_eq!(kept(&here.open()), [[1, 3]]);
}

#[test]
fn diverged_games_are_both_kept_and_known_again_on_the_way_back() {
    let [here, there] = two_homes();
    play_on(&here, &[2]);
    play_on(&there, &[3]);
    assert_eq!(here.import(&there.export()).diverged, 1);
    let help = Vec::from_iter(
        here.open()
            .saves::<Counting>()
            .iter()
            .map(|save| save.assisted),
    );
    assert_eq!(
        (kept(&here.open()), help),
        (vec![vec![1, 3], vec![1, 2]], vec![true, false])
    );

    play_on(&there, &[1]);
    assert_eq!(here.import(&there.export()).diverged, 0);
    there.import(&here.export());
    here.assert_has_all_of(&there.export());
    for house in [here, there] {
        assert_eq!(under_way(&house), [vec![1, 2], vec![1, 3, 1]]);
    }
}

#[test]
fn a_finished_game_is_not_brought_back_to_life() {
    let [here, there] = two_homes();
    play_on(&here, &[9]);
    start(&here.open(), &[]);
    here.assert_has_all_of(&there.export());
    there.import(&here.export());
    assert_eq!(
        (under_way(&there), results(&there)),
        (vec![], vec![(Won, 2, false)])
    );
}

#[test]
fn moves_that_an_expired_replay_cannot_vouch_for_are_kept_beside_the_result() {
    let [here, there] = two_homes();
    play_on(&there, &[2]);
    play_on(&here, &[4, 5]);
    start(&here.open(), &[]);
    fs::remove_dir_all(here.path("replays")).unwrap();
    let exports = [here.export(), there.export()];
    for (house, other) in [(&here, &exports[1]), (&there, &exports[0])] {
        house.import(other);
        house.assert_has_all_of(other);
    }
    here.assert_has_all_of(&there.export());
    there.assert_has_all_of(&here.export());
    for house in [here, there] {
        assert_eq!(
            (under_way(&house), results(&house)),
            (vec![vec![1, 2]], vec![(Won, 3, false)])
        );
    }
}

#[test]
fn two_ends_of_one_game_count_once_each_however_often_they_travel() {
    let [here, there] = two_homes();
    play_on(&here, &[10]);
    play_on(&there, &[4, 5]);
    here.import(&there.export());
    there.import(&here.export());
    here.assert_has_all_of(&there.export());
    assert_eq!(results(&here), [(Lost, 2, false), (Won, 3, true)]);
    assert_eq!(results(&there), [(Lost, 2, true), (Won, 3, false)]);
}

#[test]
fn a_loss_that_was_taken_back_elsewhere_goes_on_here() {
    let here = House::new();
    start(&here.open(), &[1, 10]);
    let there = here.twin();
    let mut save = latest::<Counting>(&there.open());
    save.playthrough.undo();
    go_on(&there.open(), &mut save, &[4]);
    here.import(&there.export());
    assert_eq!(
        (under_way(&here), results(&here)),
        (vec![vec![1, 4]], vec![(Lost, 2, false)])
    );
    go_on(&there.open(), &mut save, &[5]);
    here.import(&there.export());
    assert_eq!(
        (under_way(&here), results(&here)),
        (vec![], vec![(Won, 3, false)])
    );
}

#[test]
fn a_hint_and_a_deal_that_was_given_away_count_in_the_other_home() {
    let [here, there] = two_homes();
    let mut hinted = latest::<Counting>(&there.open());
    let mut origin = Origin::new((), None);
    origin.deal = Some(7);
    let mut given_away = Save::<Counting>::new(10, origin.clone());
    for save in [&mut hinted, &mut given_away] {
        save.assisted = true;
        go_on(&there.open(), save, &[]);
    }
    play_on(&here, &[2]);
    here.import(&there.export());
    let history = History::<Counting>::read(&here.open());
    assert_eq!(kept(&here.open()), [[1, 2]]);
    assert!(history.saves()[0].assisted);
    assert_eq!(Vec::from_iter(history.tries_at(&origin)), [true]);
}

#[test]
fn an_import_that_was_cut_short_is_completed_by_the_next() {
    for folder in ["saves", "records", "replays"] {
        let (here, there) = (House::new(), House::new());
        let won = start(&there.open(), &[10]);
        start(&there.open(), &[1]);
        here.write(folder, "a file in the folder's way");
        assert_eq!(
            here.try_import(&there.export()).unwrap_err().id,
            "store-import-stopped"
        );
        fs::remove_file(here.path(folder)).unwrap();
        here.import(&there.export());
        assert_eq!(
            (under_way(&here), results(&here)),
            (vec![vec![1]], vec![(Won, 1, false)])
        );
        assert!(here.open().replay::<Counting>(won.id()).is_some());
    }
}

/// Every line of play in a home: the games under way, and the finished ones in full.
fn lines_of_play(house: &House) -> Vec<Vec<u8>> {
    let store = house.open();
    let ends = store.records::<Counting>().into_iter();
    let ends = ends.map(|end| store.replay::<Counting>(end.id).unwrap());
    let mut lines = under_way(house);
    lines.extend(ends.map(|end| end.playthrough.moves().to_vec()));
    lines.sort();
    lines
}

#[test]
fn three_homes_that_play_and_trade_at_random_end_with_every_line_of_play_once() {
    for seed in 0..6 {
        let (mut rng, homes) = (Rng::new(seed), [(); 3].map(|()| House::new()));
        let mut played: Vec<Vec<u8>> = Vec::new();
        // No two moves are the same, and so no two lines of play.
        for step in 1..25 {
            let store = homes[rng.below(3)].open();
            let left = Vec::from_iter(History::<Counting>::read(&store).left(None).cloned());
            let mut save = (rng.choose(&left).filter(|_| rng.below(6) > 0).cloned())
                .unwrap_or_else(|| Save::new(200, Origin::new((), None)));
            let step = if rng.below(5) == 0 { 200 + step } else { step };
            go_on(&store, &mut save, &[step]);
            played.retain(|line| !save.playthrough.moves().starts_with(line));
            played.push(save.playthrough.moves().to_vec());
            if rng.below(2) == 0 {
                homes[rng.below(3)].import(&homes[rng.below(3)].export());
            }
        }
        played.sort();
        for (to, from) in [(0, 1), (0, 2), (1, 0), (2, 0)] {
            homes[to].import(&homes[from].export());
        }
        for home in &homes {
            assert_eq!(lines_of_play(home), played, "seed {seed}");
        }
    }
}
