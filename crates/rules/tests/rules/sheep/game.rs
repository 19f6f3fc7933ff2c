//! Picks, matches and props.

use rules::sheep::{Change, Layout, Move, Prop, Props, Refusal, Sheep, Zone, plain_shuffle};
use rules::{Game, Outcome, Rng};

use super::model::Model;
use super::tables::{columns, fixed, free_tiles, game_of, heap, pick_all, wander};

fn refuses(game: &mut Sheep, mv: Move, reason: Refusal) {
    let before = format!("{game:?}");
    assert_eq!(game.play(&mv), Err(reason));
    assert_eq!(format!("{game:?}"), before);
}

#[test]
fn a_tile_goes_after_the_last_of_its_kind_and_three_vanish() {
    let mut game = game_of(&["abaabb"], 7, Props::NONE);
    refuses(&mut game, Move::Pick(1), Refusal::Covered);
    refuses(&mut game, Move::Pick(6), Refusal::NotInPlay);
    pick_all(&mut game, &[0, 1, 2]);
    refuses(&mut game, Move::Pick(0), Refusal::NotInPlay);
    assert_eq!(game.tray(), [0, 2, 1]);
    let expected = [
        Change::Picked { tile: 3, slot: 2 },
        Change::Matched([0, 2, 3]),
        Change::Uncovered(vec![4]),
    ];
    assert_eq!(game.play(&Move::Pick(3)).unwrap(), expected);
    let zones = [0, 1, 4].map(|tile| game.zone(tile));
    assert_eq!(zones, [Zone::Gone, Zone::Tray(0), Zone::Table]);
    assert_eq!((game.tiles_left(), game.outcome()), (3, None));
    pick_all(&mut game, &[4, 5]);
    assert_eq!((game.move_count(), game.outcome()), (6, Some(Outcome::Won)));
    refuses(&mut game, Move::GiveUp, Refusal::GameOver);
}

#[test]
fn a_match_in_the_last_slot_does_not_fill_the_tray() {
    let mut game = game_of(&["baaabb"], 4, Props::NONE);
    pick_all(&mut game, &[0, 1, 2, 3]);
    assert_eq!((game.tray(), game.is_tray_full()), (&[0][..], false));
}

#[test]
fn a_full_tray_ends_the_game_only_when_nothing_can_save_it() {
    let shuffle_only = Props {
        shuffle: 1,
        ..Props::NONE
    };
    let mut game = game_of(&["abcabcabc"], 3, shuffle_only);
    refuses(&mut game, Move::Revive, Refusal::TrayNotFull);
    pick_all(&mut game, &[0, 1]);
    assert!((game.play(&Move::Pick(2)).unwrap()).contains(&Change::TrayFilled));
    assert_eq!(game.outcome(), None);
    assert_eq!(game.usable(Prop::Shuffle), Err(Refusal::TrayFull));
    refuses(&mut game, Move::Pick(3), Refusal::TrayFull);

    let mut resigned = game.clone();
    resigned.play(&Move::GiveUp).unwrap();
    assert_eq!(
        (resigned.outcome(), resigned.move_count()),
        (Some(Outcome::Lost), 3)
    );

    let revival = [Change::Revived, Change::SetAside(vec![0, 1, 2])];
    assert_eq!(game.play(&Move::Revive).unwrap(), revival);
    pick_all(&mut game, &[3, 4, 5]);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn tiles_that_are_set_aside_can_be_picked_again() {
    let mut game = game_of(&["abcaabbcc"], 7, Props::default());
    refuses(&mut game, Move::SetAside, Refusal::TrayEmpty);
    pick_all(&mut game, &[0, 1, 2, 3]);
    game.play(&Move::SetAside).unwrap();
    assert_eq!((game.tray(), game.holding()), (&[2][..], &[0, 3, 1][..]));
    assert_eq!(game.move_count(), 5);
    refuses(&mut game, Move::SetAside, Refusal::UsedUp(Prop::SetAside));
    refuses(&mut game, Move::Undo, Refusal::NothingToUndo);
    pick_all(&mut game, &[3]);
    assert_eq!(game.zone(1), Zone::Holding(1));
    assert_eq!(game.play(&Move::Undo).unwrap(), [Change::Returned(3)]);
    assert_eq!(game.holding(), [0, 3, 1]);
    assert!(game.is_won_by(&[0, 3, 4, 5, 6, 1, 7, 8]));
}

#[test]
fn undo_takes_back_a_match_and_turns_a_tile_face_down_again() {
    let mut layout = columns(&["aaabbb"], 2);
    layout.places[3].hidden = true;
    layout.props.undo = 2;
    let mut game = Sheep::new(&fixed(&layout));
    pick_all(&mut game, &[0, 1, 2]);
    assert!(!game.is_face_down(3));
    let expected = [
        Change::Returned(2),
        Change::Unmatched([0, 1]),
        Change::Covered(vec![3]),
    ];
    assert_eq!(game.play(&Move::Undo).unwrap(), expected);
    assert!(game.is_face_down(3) && !game.is_face_down(4));
    game.play(&Move::Undo).unwrap();
    assert_eq!(
        (game.tray(), game.tiles_left(), game.move_count()),
        (&[0][..], 6, 1)
    );
    refuses(&mut game, Move::Undo, Refusal::UsedUp(Prop::Undo));
}

#[test]
fn a_shuffle_keeps_the_kinds_and_its_promise() {
    let mut game = game_of(&["ababab"], 3, Props::default());
    pick_all(&mut game, &[0]);
    let shuffle = |kinds: &[u8], proved: bool| Move::Shuffle {
        kinds: kinds.into(),
        solution: proved.then(|| (1..6).collect()),
    };
    for false_one in [
        shuffle(&[0, 0, 0, 1, 1], false),
        shuffle(&[0, 0, 1, 1], false),
        shuffle(&[0, 0, 1, 1, 200], true),
        shuffle(&[1, 1, 1, 0, 0], true),
    ] {
        refuses(&mut game, false_one, Refusal::FalseShuffle);
    }
    game.play(&shuffle(&[0, 0, 1, 1, 1], true)).unwrap();
    assert_eq!([0, 1, 2, 3].map(|tile| game.kind(tile)), [0, 0, 0, 1]);
    assert_eq!((game.uses_left(Prop::Shuffle), game.move_count()), (0, 2));
}

#[test]
fn what_is_covered_always_follows_from_the_geometry() {
    let mut rng = Rng::new(2);
    for seed in 0..200 {
        let mut layout = heap(10, &mut rng);
        (layout.tray, layout.props.undo, layout.props.set_aside) = (12, 9, 3);
        let mut game = Sheep::new(&plain_shuffle(&layout, seed).unwrap());
        for _ in 0..40 {
            assert_eq!(free_tiles(&game), Model::of(&game).free_tiles());
            wander(&mut game, 1, &mut rng);
        }
    }
}

#[test]
fn the_tallest_column_is_uncovered_tile_by_tile() {
    let layout: Layout = columns(&[&"a".repeat(4998)], 1);
    let mut game = Sheep::new(&fixed(&layout));
    for tile in 0..4997 {
        let changes = game.play(&Move::Pick(tile)).unwrap();
        assert_eq!(changes.last(), Some(&Change::Uncovered(vec![tile + 1])));
    }
}

#[test]
fn depths_and_blind_piles_follow_the_picks() {
    let mut layout = super::tables::columns(&["aaabbb"], 2);
    layout
        .places
        .iter_mut()
        .for_each(|place| place.hidden = place.layer > 0);
    let mut game = Sheep::new(&super::tables::fixed(&layout));
    for (depths, blind) in [([0, 1, 2, 3, 4, 5], 4), ([0, 0, 1, 2, 3, 4], 3)] {
        let mut found = game.depths();
        found.sort_unstable();
        assert_eq!(found, depths);
        assert_eq!(
            Vec::from_iter(game.blind_piles().iter().map(|pile| pile.tiles)),
            [blind]
        );
        let top = game.pickable().next().unwrap();
        game.play(&Move::Pick(top)).unwrap();
    }
}
