//! Deals, and the stored form of setups and moves.

use rules::Game;
use rules::doudizhu::{Bidding, Deal, Hand, Host, HostMove, Move, Options, Seat, Setup};
use serde::Deserialize;
use serde_json::Value;

use super::{mover, seen};

const NO_SHUFFLE: Options = Options {
    bidding: Bidding::Points,
    doubling: false,
    no_shuffle: true,
    wild_cards: false,
    open_hands: false,
};

#[test]
fn seeds_keep_their_deals() {
    let summary = |seed, options| {
        let deal = Deal::from_seed(seed, options);
        let deck = String::from(deal.deck);
        format!("{} / {}", &deck[..35], deal.first_bidder.index())
    };
    assert_eq!(
        summary(1, Options::default()),
        "B Qc R 3h Tc 3d 2d 9c 2c 9s Jc Ac 8 / 0"
    );
    assert_eq!(
        summary(u64::MAX, Options::default()),
        "Qs 9c 4d B Kc Ts Jh 6h 2c Jc Td Ks  / 2"
    );
    assert_eq!(
        summary(1, NO_SHUFFLE),
        "Jd 5d Ad 8s 2c Kh 8h 7c 3s 4s 5s Kc / 0"
    );
}

#[test]
fn cards_go_round_one_at_a_time() {
    for options in [Options::default(), NO_SHUFFLE] {
        let deck = Deal::from_seed(7, options).deck;
        for (index, card) in deck.cards().iter().enumerate() {
            let pile = match index {
                51.. => deck.hole(),
                _ => deck.hand(Seat::ALL[index % 3]),
            };
            assert!(pile.contains(card) && pile.is_sorted());
        }
        assert_eq!(Hand::of_cards(deck.cards()), Hand::DECK);
    }
}

#[test]
fn not_shuffling_gives_every_seat_many_more_bombs() {
    let bombs = |options, seat| -> usize {
        let hands = (0..2000).map(|seed| Deal::from_seed(seed, options).deck.hand(seat));
        hands
            .map(|cards| Hand::of_cards(&cards).at_least(4).len())
            .sum()
    };
    for seat in Seat::ALL {
        // A fair hand has 13 * C(17, 4) / C(54, 4) = 0.098 bombs.
        assert!((150..240).contains(&bombs(Options::default(), seat)));
        assert!(bombs(NO_SHUFFLE, seat) > 1500);
    }
}

/// Each sample is a setup and the moves of a whole game, as the first release stored them:
/// without the seat that made them.
#[test]
fn released_games_are_still_read() {
    let samples = include_str!("../../samples/doudizhu-games.jsonl");
    let points = samples.lines().map(|line| {
        let (setup, moves): (Setup, Vec<Value>) = serde_json::from_str(line).unwrap();
        assert!(line[1..].starts_with(&serde_json::to_string(&setup).unwrap()));
        let mut game = Host::new(&setup);
        for stored in moves {
            let entry = match Move::deserialize(&stored) {
                Ok(mv) => HostMove::Move(mover(&game), mv),
                Err(_) => HostMove::deserialize(&stored).unwrap(),
            };
            game.play(&entry).unwrap();
        }
        seen(&game).score().points
    });
    assert_eq!(
        points.collect::<Vec<_>>(),
        [[4, -2, -2], [32, -16, -16], [1, -1, 0]]
    );
}

#[test]
fn a_damaged_setup_is_refused() {
    let sound = serde_json::to_string(&Setup::Deal(Deal::from_seed(1, NO_SHUFFLE))).unwrap();
    assert!(serde_json::from_str::<Setup>(&sound).is_ok());
    for damaged in [
        &sound.replace("3d", "3c"),
        &sound.replace("3d", ""),
        &sound.replace("3d", "3x"),
        &sound.replace("\"first_bidder\":", "\"first_bidder\":4"),
        r#"{"endgame":["333","33"]}"#,
        r#"{"endgame":["3",""]}"#,
        r#"{"endgame":["3"]}"#,
    ] {
        assert!(serde_json::from_str::<Setup>(damaged).is_err(), "{damaged}");
    }
}

#[test]
fn an_entry_is_a_seat_with_its_move_or_a_redeal() {
    let deck = Deal::from_seed(1, NO_SHUFFLE).deck;
    let redeal = format!(r#"{{"redeal":"{}"}}"#, String::from(deck.clone()));
    for (entry, json) in [
        (
            HostMove::Move(Seat::ALL[1], Move::Bid(2)),
            r#"[1,{"bid":2}]"#,
        ),
        (HostMove::Move(Seat::ALL[0], Move::Pass), r#"[0,"pass"]"#),
        (HostMove::Redeal(deck), &redeal),
    ] {
        assert_eq!(serde_json::to_string(&entry).unwrap(), json);
        assert_eq!(serde_json::from_str::<HostMove>(json).unwrap(), entry);
    }
    let by_a_seat = format!("[0,{redeal}]");
    for refused in [r#""pass""#, r#"[3,"pass"]"#, r#"[0,"pass",0]"#, &by_a_seat] {
        assert!(
            serde_json::from_str::<HostMove>(refused).is_err(),
            "{refused}"
        );
    }
}
