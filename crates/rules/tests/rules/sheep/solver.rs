//! The solver against a search of every order.

use rules::sheep::{Difficulty, Move, Props, Sheep, Verdict, deal, plain_shuffle, solve};
use rules::{Game, Rng};

use super::model::Model;
use super::tables::{AT_ONCE, NEVER, block, game_of, heap, pick_all, wander};

#[test]
fn verdicts_are_exact_from_the_start_and_in_mid_game() {
    let mut rng = Rng::new(3);
    let (mut won, mut lost, mut with_holding_row) = (0, 0, 0);
    for seed in 0..1500 {
        let layout = heap(3 + rng.below(5), &mut rng);
        let mut game = Sheep::new(&plain_shuffle(&layout, seed).unwrap());
        wander(&mut game, seed as usize % 8, &mut rng);
        with_holding_row += usize::from(!game.holding().is_empty());
        match solve(&game, u64::MAX, NEVER) {
            Verdict::Winnable(picks) => {
                assert!(Model::of(&game).is_won_by(&picks), "seed {seed}");
                won += 1;
            }
            verdict => {
                assert_eq!(verdict, Verdict::Unwinnable);
                assert!(!Model::of(&game).is_winnable(), "seed {seed}");
                lost += 1;
            }
        }
    }
    assert!(won > 300 && lost > 300 && with_holding_row > 100);
}

#[test]
fn a_match_at_hand_may_have_to_wait() {
    // Each buried `a` needs two of the loose ones.
    let mut game = game_of(&["a", "a", "a", "a", "abcbbcca"], 4, Props::NONE);
    assert!(matches!(
        solve(&game, u64::MAX, NEVER),
        Verdict::Winnable(_)
    ));
    pick_all(&mut game, &[0, 1, 2]);
    assert_eq!(solve(&game, u64::MAX, NEVER), Verdict::Unwinnable);
}

#[test]
fn a_game_that_is_over_or_stuck_is_not_winnable() {
    let mut game = game_of(&["aa", "b", "abb"], 3, Props::default());
    let mut resigned = game.clone();
    resigned.play(&Move::GiveUp).unwrap();
    assert_eq!(solve(&resigned, u64::MAX, NEVER), Verdict::Unwinnable);
    pick_all(&mut game, &[0, 1, 2]);
    assert_eq!(solve(&game, u64::MAX, NEVER), Verdict::Unwinnable);
}

#[test]
fn it_claims_nothing_when_cut_short() {
    let game = Sheep::new(&plain_shuffle(&block(5, 4, 12, 15), 1).unwrap());
    assert_eq!(solve(&game, 100, NEVER), Verdict::Unknown);
    assert_eq!(solve(&game, u64::MAX, AT_ONCE), Verdict::Unknown);
}

#[test]
fn it_wins_brutal_deals_without_their_proof() {
    let wins = |layout, seed| {
        let game = Sheep::new(&deal(&layout, Difficulty::Brutal, seed, NEVER).unwrap());
        matches!(solve(&game, 500_000, NEVER), Verdict::Winnable(picks) if game.is_won_by(&picks))
    };
    assert!((0..10).all(|seed| wins(block(5, 4, 18, 15), seed)));
}

#[test]
fn it_wins_tables_with_more_tiles_in_reach_than_it_looks_at() {
    for layout in [block(15, 11, 18, 16), block(51, 49, 1, 16)] {
        let game = Sheep::new(&plain_shuffle(&layout, 0).unwrap());
        let verdict = solve(&game, 5_000_000, NEVER);
        assert!(matches!(verdict, Verdict::Winnable(picks) if game.is_won_by(&picks)));
    }
}

#[test]
fn a_large_pile_is_proved_lost_by_its_last_tiles() {
    // A pile that is easy to clear widens above a column in which no three alike come near enough.
    let column = (0..24).map(|layer| (0, 0, layer, 4 + layer as u8 % 8));
    let pile = (1..=8).flat_map(|side: i32| (0..side * side).map(move |cell| (side, cell)));
    let pile = pile.zip((0..4).cycle()).map(|((side, cell), kind)| {
        let [x, y] = [cell % side, cell / side].map(|at| 8 * at - 4 * (side - 1));
        (x, y, 23 + side as u16, kind)
    });
    let places = column
        .chain(pile)
        .map(|(x, y, layer, kind)| rules::sheep::Place {
            kind: Some(kind),
            ..rules::sheep::Place::at(x, y, layer)
        });
    let layout = rules::sheep::Layout::new(places.collect(), 12);
    let game = Sheep::new(&plain_shuffle(&layout, 1).unwrap());
    assert_eq!(solve(&game, 100_000, NEVER), Verdict::Unwinnable);
}
