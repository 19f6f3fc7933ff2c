//! Wild cards and open hands.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rules::Game;
use rules::doudizhu::bot::{Skill, decide};
use rules::doudizhu::{
    Deal, Deed, Hand, Host, HostMove, Move, Options, Phase, Play, Rank, Refusal, Seat, Setup,
};

use super::{Make, NEVER, deal_of, dealt, hand, mover, random_hands, seen, turn};
use crate::seeded;

fn jack() -> Option<Rank> {
    Rank::from_letter('J')
}

fn read(cards: &str, reading: &str) -> Option<Play> {
    hand(cards).read_as(hand(reading), jack())
}

fn readings(cards: &str) -> BTreeSet<String> {
    (hand(cards)
        .readings(jack())
        .iter()
        .map(|play| play.reading().to_string()))
    .collect()
}

#[test]
fn a_wild_card_stands_for_any_rank_but_a_joker_unless_it_is_among_its_own() {
    assert_eq!(readings("4567J"), ["34567".into(), "45678".into()].into());
    assert_eq!(readings("2J"), ["22".into()].into());
    assert_eq!(readings("JJ"), ["JJ".into()].into());
    assert_eq!(readings("JB"), [].into());
    assert_eq!(readings("QKAJ2"), [].into());
    assert!(readings("999J").is_superset(&["9999".into(), "999J".into(), "3999".into()].into()));
    assert_eq!(
        [read("J", "2"), read("999J", "999B"), read("3456J", "45678")],
        [None; 3]
    );
}

#[test]
fn bombs_rise_by_class_and_then_by_rank() {
    let rising = [
        ("333J", "3333"),
        ("2JJJ", "2222"),
        ("3333", "3333"),
        ("2222", "2222"),
        ("JJJJ", "JJJJ"),
        ("BR", "BR"),
    ];
    let bombs = rising.map(|(cards, reading)| read(cards, reading).unwrap());
    for (index, bomb) in bombs.iter().enumerate() {
        assert!(bomb.beats(read("22", "22").unwrap()));
        for (other_index, &other) in bombs.iter().enumerate() {
            assert_eq!(bomb.beats(other), index > other_index);
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    /// The reference takes every subset of the hand, and asks for its readings.
    #[test]
    fn a_hand_lists_each_reading_once_with_the_fewest_wild_cards(seed: u64) {
        let [own, other] = random_hands(seed, [9, 12]);
        let wild = own.cards().nth(seed as usize % 7);
        let cards = Vec::from_iter(own.cards());
        let subset = |bits: u32| Hand::from_iter((0..9).filter(|bit| bits >> bit & 1 == 1).map(|bit| cards[bit]));
        let subsets = BTreeSet::from_iter((1..512).map(subset));
        let mut all = Vec::from_iter(subsets.into_iter().flat_map(|cards| cards.readings(wild)));
        all.sort_by_key(|play| (play.reading(), play.cards().part_wild(wild).1));
        all.dedup_by_key(|play| play.reading());
        for last in other.plays_with(wild, None).into_iter().step_by(7).map(Some).chain([None]) {
            let mut listed = own.plays_with(wild, last);
            listed.sort_by_key(|play| play.reading());
            let legal = all.iter().copied().filter(|play| last.is_none_or(|last| play.beats(last)));
            prop_assert_eq!(listed, Vec::from_iter(legal));
        }
    }
}

#[test]
fn the_wild_rank_is_secret_until_there_is_a_landlord_and_favours_no_seat() {
    let (mut drawn, mut held) = ([0; 13], [0; 3]);
    for seed in 0..2600 {
        let deal = Deal::from_seed(seed, deal_of(8).options);
        let mut game = Host::new(&Setup::Deal(deal.clone()));
        assert_eq!(game.open_view(Seat::LANDLORD).wild(), None);
        game.make(&Move::Bid(3)).unwrap();
        let wild = seen(&game).wild().unwrap();
        drawn[wild.index()] += 1;
        Seat::ALL
            .into_iter()
            .for_each(|seat| held[seat] += Hand::of_cards(&deal.deck.hand(seat)).count(wild));
    }
    // Each is within four standard errors of what chance gives.
    assert!(
        drawn.iter().all(|count| (146..=254).contains(count)),
        "{drawn:?}"
    );
    assert!(
        held.iter().all(|count| (3090..=3460).contains(count)),
        "{held:?}"
    );
}

#[test]
fn a_sweep_takes_a_wild_card_only_to_fill_a_gap() {
    let suits = |game: &Host| {
        let (cards, wild) = (
            Hand::of_cards(game.view(mover(game)).hand()),
            seen(game).wild(),
        );
        wild == jack() && cards.contains(hand("334678J"))
    };
    let landlord = |seed| {
        let mut game = Host::new(&Setup::Deal(Deal::from_seed(seed, deal_of(8).options)));
        game.make(&Move::Bid(3)).unwrap();
        game
    };
    let game = (0..).map(landlord).find(suits).unwrap();
    let view = game.view(mover(&game));
    let meant = |swept| Hand::of_cards(&view.meant_by_sweep(&hand(swept).pick_from(view.hand())));
    assert_eq!(
        [meant("33467"), meant("678"), meant("4678")],
        [hand("3467J"), hand("678"), hand("4678J")]
    );
}

#[test]
fn a_reading_is_refused_where_nothing_is_wild() {
    let mut game = dealt(
        [
            "33334567899TJQKA2",
            "444555666777888AA",
            "99TTTJJJQQQKKKA22",
        ],
        Options::default(),
    );
    game.make(&Move::Bid(3)).unwrap();
    let cards = turn(&game, "4567J").cards().to_vec();
    assert_eq!(
        game.make(&Move::PlayAs(cards, hand("45678"))),
        Err(Refusal::NoPlay)
    );
}

#[test]
fn shown_hands_are_seen_by_all_and_double_the_stake_once() {
    let mut game = Host::new(&Setup::Deal(deal_of(18)));
    let landlord = mover(&game);
    let words = [
        Move::Bid(3),
        Move::Double(false),
        Move::Double(false),
        Move::Double(false),
    ];
    words.iter().for_each(|word| _ = game.make(word).unwrap());
    for (shows, stake) in [(false, 3), (true, 6), (true, 6)] {
        assert_eq!(game.make(&Move::Pass), Err(Refusal::NotNow));
        game.make(&Move::Show(shows)).unwrap();
        assert_eq!(seen(&game).multiplier(), stake);
    }
    assert_eq!(
        (seen(&game).phase(), mover(&game)),
        (Phase::Playing, landlord)
    );
    let view = game.view(landlord);
    let others = [landlord.next(), landlord.previous()].map(|seat| view.hand_of(seat).is_some());
    assert_eq!(others, [false, true]);
}

#[test]
fn the_tricks_hold_every_turn_as_it_was_laid() {
    let (mut game, mut made) = (Host::new(&Setup::Deal(deal_of(12))), Vec::new());
    game.make(&Move::Bid(3)).unwrap();
    while let Some(seat) = seen(&game).turn() {
        let mv = decide(&game.view(seat), Skill::Easy, 0, NEVER);
        made.push((seat, game.view(seat).action_of(&mv).unwrap()));
        game.make(&mv).unwrap();
    }
    let tricks = seen(&game).tricks();
    assert_eq!(tricks.concat(), made);
    let ends_in_passes =
        |trick: &Vec<(Seat, Deed)>| matches!(trick[..], [.., (_, Deed::Pass), (_, Deed::Pass)]);
    assert!(tricks.len() > 2 && tricks[..tricks.len() - 1].iter().all(ends_in_passes));
}

#[test]
fn a_stored_game_with_both_still_plays_to_its_score() {
    let sample = include_str!("../../samples/doudizhu-wild-game.json");
    let (setup, entries, points): (Setup, Vec<HostMove>, [i64; 3]) =
        serde_json::from_str(sample).unwrap();
    let mut game = Host::new(&setup);
    entries
        .iter()
        .for_each(|entry| _ = game.play(entry).unwrap());
    assert!(sample.contains("play_as") && sample.contains(r#""show":true"#));
    assert_eq!(seen(&game).score().points, points);
    assert_eq!(
        serde_json::to_string(&(setup, entries, points)).unwrap(),
        sample.trim_end()
    );
}
