//! Reading cards, naming plays, comparing and listing them.

use std::collections::HashSet;

use rules::doudizhu::{Card, Hand, Kind, Plan, Play};

use super::{hand, play, random_hands};

#[test]
fn a_deck_has_27471_plays() {
    let plays = Hand::DECK.plays(None);
    let counts = Kind::ALL.map(|kind| plays.iter().filter(|play| play.kind() == kind).count());
    assert_eq!(
        counts,
        [
            15, 13, 13, 182, 156, 36, 52, 45, 21822, 2939, 1326, 858, 13, 1
        ]
    );
    let distinct: HashSet<Hand> = plays.iter().map(|play| play.cards()).collect();
    assert_eq!(distinct.len(), 27_471);
    for play in plays {
        assert_eq!(Play::classify(play.cards()), Some(play));
    }
}

#[test]
fn plays_are_named_by_their_body() {
    for (cards, kind, rank) in [
        ("39992", None, '-'),
        ("33344", Some(Kind::TrioPair), '3'),
        ("3222", Some(Kind::TrioSolo), '2'),
        ("TJQKA", Some(Kind::SoloChain), 'T'),
        ("33344455", Some(Kind::PlaneSolos), '3'),
        ("333444555666", Some(Kind::TrioChain), '3'),
        ("333555666777", Some(Kind::PlaneSolos), '5'),
        ("QQQKKKAAA222", Some(Kind::PlaneSolos), 'Q'),
        ("337777", Some(Kind::FourSolos), '7'),
        ("BR", Some(Kind::Rocket), 'B'),
    ] {
        let found = Play::classify(hand(cards));
        assert_eq!(found.map(Play::kind), kind, "{cards}");
        assert_eq!(found.map_or('-', |play| play.rank().letter()), rank);
    }
}

#[test]
fn near_misses_are_no_plays() {
    let near_misses = "3456 JQKA2 3344 KKAA22 AAA222 333BR 333444BR 7777BR 34445555 33334444 \
                       3334445555 3334445556667778 33445566778899TTJJQQKK";
    for cards in near_misses.split(' ').chain([""]) {
        assert_eq!(Play::classify(hand(cards)), None, "{cards}");
    }
}

#[test]
fn only_a_like_play_or_a_bomb_beats() {
    for (higher, lower) in [
        ("2", "A"),
        ("R", "B"),
        ("4443", "333R"),
        ("3333", "222AA"),
        ("3333", "2222AK"),
        ("4444", "3333"),
        ("BR", "2222"),
    ] {
        assert!(play(higher).beats(play(lower)), "{higher}");
        assert!(!play(lower).beats(play(higher)), "{lower}");
    }
    for (one, other) in [("44", "3"), ("456789", "34567"), ("5556", "555A")] {
        assert!(!play(one).beats(play(other)) && !play(other).beats(play(one)));
    }
}

#[test]
fn a_hand_lists_exactly_the_plays_that_it_holds_and_that_beat() {
    let all = Hand::DECK.plays(None);
    for seed in 0..60 {
        let [held, other] = random_hands(seed, [20, 17]);
        let leads: Vec<Play> = (all.iter().copied())
            .filter(|play| held.contains(play.cards()))
            .collect();
        assert_eq!(held.plays(None), leads, "{held}");
        for last in other.plays(None) {
            let mut beating = leads.clone();
            beating.retain(|play| play.beats(last));
            assert_eq!(held.plays(Some(last)), beating, "{held} on {last:?}");
        }
    }
}

#[test]
fn cards_sort_by_rank_then_suit_and_are_read_back() {
    let names: Vec<String> = Card::all().map(String::from).collect();
    assert_eq!(names[..5], ["3d", "3c", "3h", "3s", "4d"]);
    assert_eq!(names[47..], ["As", "2d", "2c", "2h", "2s", "B", "R"]);
    assert!(Card::all().is_sorted());
    for (card, name) in Card::all().zip(names) {
        assert_eq!(name.parse(), Ok(card));
    }
    for text in ["", "3", "3x", "Bd", "3dd"] {
        assert!(text.parse::<Card>().is_err(), "{text}");
    }
}

#[test]
fn a_plan_finds_the_chains_that_save_plays() {
    for (cards, plays) in [
        ("3455667789", 2),
        ("345678899TTJJ", 2),
        ("33344459", 1),
        ("3334445569", 2),
        ("3579JK", 6),
        ("7777BR", 2),
    ] {
        assert_eq!(Plan::of(hand(cards)).plays(), plays, "{cards}");
    }
}

#[test]
fn a_plan_uses_every_card_once() {
    for seed in 0..500 {
        let [held] = random_hands(seed, [20]);
        let parts = Plan::of(held).parts().fold(Hand::EMPTY, |sum, part| {
            assert_eq!(Play::classify(part.cards()), Some(part));
            sum + part.cards()
        });
        assert_eq!(parts, held);
    }
}
