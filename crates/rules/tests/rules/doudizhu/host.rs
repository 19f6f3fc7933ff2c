//! A game from the bidding to the score.

use rules::doudizhu::{Bidding, Change, Deed, Hand, Host, Kind, Move, Options};
use rules::doudizhu::{Deck, HostMove, Phase, Refusal, Seat, Spring};
use rules::{Game, Outcome, Rng};

use super::{Make, dealt, endgame, hand, seen, turn};

/// The hole is `2BR`.
const HANDS: [&str; 3] = [
    "33334567899TJQKA2",
    "444555666777888AA",
    "99TTTJJJQQQKKKA22",
];
const FIRST: Seat = Seat::ALL[0];
const SECOND: Seat = Seat::ALL[1];
const THIRD: Seat = Seat::ALL[2];

fn after(bidding: Bidding, doubling: bool, moves: &[Move]) -> Host {
    let options = Options {
        bidding,
        doubling,
        ..Options::default()
    };
    let mut game = dealt(HANDS, options);
    for mv in moves {
        game.make(mv).unwrap();
    }
    game
}

/// Turns have slashes between them. Gives the last one's changes.
fn play_turns(game: &mut Host, turns: &str) -> Vec<Change> {
    let changes = (turns.split('/')).map(|ranks| game.make(&turn(game, ranks)).unwrap());
    changes.reduce(|_, last| last).unwrap()
}

#[test]
fn the_highest_bid_takes_the_hole() {
    let mut game = after(Bidding::Points, false, &[Move::Bid(1), Move::Bid(2)]);
    assert_eq!(game.view(THIRD).choices(), [Move::Decline, Move::Bid(3)]);
    assert_eq!(game.view(FIRST).choices(), []);
    for points in [0, 2, 4] {
        let refusal = Refusal::BidOutOfRange { least: 3 };
        assert_eq!(game.make(&Move::Bid(points)), Err(refusal));
    }
    assert_eq!(game.make(&Move::Rob), Err(Refusal::NotNow));
    assert!(seen(&game).hole().is_empty());
    assert_eq!(
        game.make(&Move::Decline).unwrap(),
        [
            Change::Acted(THIRD, Deed::NoBid),
            Change::LandlordChosen(SECOND)
        ]
    );
    assert_eq!(Hand::of_cards(seen(&game).hole()), hand("2BR"));
    assert_eq!(
        Hand::of_cards(game.view(SECOND).hand()),
        hand(HANDS[1]) + hand("2BR")
    );
    assert_eq!(
        (seen(&game).phase(), seen(&game).turn()),
        (Phase::Playing, Some(SECOND))
    );
    assert_eq!(game.view(FIRST).multiplier(), 2);
}

#[test]
fn a_bid_of_three_ends_the_bidding() {
    let game = after(Bidding::Points, false, &[Move::Bid(3)]);
    assert_eq!(
        (seen(&game).landlord(), game.move_count()),
        (Some(FIRST), 1)
    );
}

#[test]
fn the_last_to_call_or_rob_is_landlord() {
    use Move::{Call, Decline, Rob};
    for (moves, landlord, stake) in [
        (&[Call, Decline, Decline][..], FIRST, 1),
        (&[Decline, Decline, Call], THIRD, 1),
        (&[Call, Rob, Decline, Decline], SECOND, 2),
        (&[Call, Rob, Rob, Rob], FIRST, 8),
        (&[Decline, Call, Rob, Rob], SECOND, 4),
    ] {
        let game = after(Bidding::CallAndRob, false, moves);
        assert_eq!(
            (seen(&game).landlord(), seen(&game).score().stake()),
            (Some(landlord), stake)
        );
    }
}

#[test]
fn three_passes_bring_a_new_deck() {
    let mut game = after(Bidding::Points, false, &[]);
    let mut redeals = Vec::new();
    for first_bidder in [SECOND, THIRD] {
        assert_eq!(game.redeal(1), None);
        (0..3).for_each(|_| drop(game.make(&Move::Decline).unwrap()));
        assert_eq!(game.make(&Move::Bid(1)), Err(Refusal::NotNow));
        assert!(Seat::ALL.iter().all(|&seat| !game.view(seat).is_my_turn()));
        let redeal = game.redeal(1).unwrap();
        assert_eq!(game.play(&redeal).unwrap(), [Change::Redealt]);
        assert_eq!(game.play(&redeal), Err(Refusal::NotNow));
        assert_eq!(
            (seen(&game).phase(), seen(&game).turn()),
            (Phase::Bidding, Some(first_bidder))
        );
        redeals.push(redeal);
    }
    let released = |count| {
        HostMove::Redeal(Deck::shuffled(
            &mut Rng::stream(1, count),
            Options::default(),
        ))
    };
    assert_eq!(redeals, [0, 1].map(released));
    assert_eq!(game.move_count(), 6);
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut game = endgame("3456789JBR/45678TTQ");
    let (own, foreign) = (game.view(FIRST).hand()[0], game.view(SECOND).hand()[0]);
    let before = game.clone();
    for (mv, refusal) in [
        (Move::Pass, Refusal::MustLead),
        (Move::Play(vec![]), Refusal::NoCards),
        (Move::Play(vec![own, own]), Refusal::NotHeld(own)),
        (Move::Play(vec![foreign]), Refusal::NotHeld(foreign)),
        (turn(&game, "3456"), Refusal::NoPlay),
        (Move::Bid(3), Refusal::NotNow),
    ] {
        assert_eq!(game.make(&mv), Err(refusal));
        assert_eq!(game, before);
    }
    let (played, wanted, kind) = (Kind::Pair, Kind::Solo, Kind::SoloChain);
    for (lead, answer, refusal) in [
        ("3", "TT", Refusal::WrongKind { played, wanted }),
        ("345678", "45678", Refusal::WrongLength { kind, wanted: 6 }),
        ("J", "T", Refusal::TooLow(Kind::Solo)),
        ("BR", "Q", Refusal::NothingBeatsTheRocket),
    ] {
        let mut game = before.clone();
        play_turns(&mut game, lead);
        assert_eq!(game.make(&turn(&game, answer)), Err(refusal));
    }
}

#[test]
fn a_seat_may_play_after_passing_and_the_last_to_play_leads() {
    let mut game = after(Bidding::Points, false, &[Move::Bid(3)]);
    let changes = play_turns(&mut game, "4//9/T/A//");
    assert_eq!(changes[1], Change::TrickWon(SECOND));
    assert_eq!(
        (seen(&game).to_beat(), seen(&game).last_action(FIRST)),
        (None, Some(&Deed::Pass))
    );
    play_turns(&mut game, "4888");
    let view = seen(&game);
    let Some(Deed::Play(cards, _)) = view.last_action(SECOND) else {
        panic!("the lead is not on the table");
    };
    assert_eq!(cards[3].rank().letter(), '4', "the kicker is laid last");
    assert_eq!(seen(&game).last_action(FIRST), None);
}

#[test]
fn a_spring_with_bombs_and_doubles_is_itemised() {
    let doubles = [true, false, true].map(Move::Double);
    let mut game = after(
        Bidding::Points,
        true,
        &[&[Move::Bid(3)], &doubles[..]].concat(),
    );
    let changes = play_turns(&mut game, "456789TJQKA///3333///BR///22///9");
    let score = seen(&game).score();
    assert_eq!(changes[1], Change::Finished(FIRST, score));
    assert_eq!(
        (score.bid, score.bombs, score.spring),
        (3, 2, Some(Spring::Spring))
    );
    assert_eq!(score.points, [144, -96, -48]);
    assert_eq!(
        (game.outcome(), seen(&game).turn()),
        (Some(Outcome::Won), None)
    );
    assert_eq!(game.make(&Move::Pass), Err(Refusal::GameOver));
}

#[test]
fn an_anti_spring_needs_the_landlord_to_have_played_only_once() {
    for (turns, spring, points) in [
        (
            "4/A///444555666777888///A",
            Some(Spring::AntiSpring),
            [-12, 6, 6],
        ),
        ("4///5/A///444555666777888///A", None, [-6, 3, 3]),
    ] {
        let mut game = after(Bidding::Points, false, &[Move::Bid(3)]);
        play_turns(&mut game, turns);
        assert_eq!(
            (seen(&game).score().spring, seen(&game).score().points),
            (spring, points)
        );
        assert_eq!(game.outcome(), Some(Outcome::Lost));
    }
}

#[test]
fn a_farmer_wins_when_the_partner_goes_out() {
    let mut game = after(
        Bidding::Points,
        false,
        &[Move::Decline, Move::Decline, Move::Bid(1)],
    );
    play_turns(&mut game, "9//A///444555666777888///A");
    assert_eq!(
        (seen(&game).winner(), game.outcome()),
        (Some(SECOND), Some(Outcome::Won))
    );
}

#[test]
fn the_counter_keeps_the_hole_among_the_unseen_cards() {
    let others = hand(HANDS[1]) + hand(HANDS[2]);
    let mut game = after(Bidding::Points, false, &[]);
    assert_eq!(game.view(FIRST).unseen(), others + hand("2BR"));
    game.make(&Move::Bid(3)).unwrap();
    play_turns(&mut game, "4/A");
    assert_eq!(game.view(FIRST).unseen(), others - hand("A"));
}

#[test]
fn an_endgame_with_one_farmer_has_two_seats() {
    let mut game = endgame("3AA/K4");
    assert_eq!(seen(&game).seats(), [FIRST, SECOND]);
    assert_eq!(play_turns(&mut game, "AA/")[1], Change::TrickWon(FIRST));
    play_turns(&mut game, "3");
    assert_eq!(seen(&game).score().points, [2, -2, 0]);
}

#[test]
fn a_move_by_the_wrong_seat_is_refused() {
    let mut game = after(Bidding::Points, false, &[]);
    for (seat, mv) in [(SECOND, Move::Bid(1)), (THIRD, Move::Decline)] {
        assert_eq!(game.view(seat).action_of(&mv), Err(Refusal::NotYourTurn));
        assert_eq!(game.submit(seat, &mv), Err(Refusal::NotYourTurn));
    }
    assert_eq!(game, after(Bidding::Points, false, &[]));
    game.submit(FIRST, &Move::Bid(3)).unwrap();
    let can_play = Seat::ALL.map(|seat| game.view(seat).can_play());
    assert_eq!(can_play, [true, false, false]);
}

#[test]
fn a_seat_is_told_its_own_stake_and_pays_it_for_leaving() {
    let stakes = |game: &Host| Seat::ALL.map(|seat| game.view(seat).multiplier());
    let forfeits = |game: &Host| Seat::ALL.map(|seat| game.view(seat).forfeit());
    let mut game = after(Bidding::Points, true, &[Move::Bid(1), Move::Decline]);
    assert_eq!((stakes(&game), forfeits(&game)), ([1; 3], [[0; 3]; 3]));

    game.make(&Move::Decline).unwrap();
    for doubles in [true, false, false] {
        game.make(&Move::Double(doubles)).unwrap();
    }
    assert_eq!(stakes(&game), [2, 2, 1]);
    assert_eq!(forfeits(&game), [[-3, 2, 1], [2, -2, 0], [1, 0, -1]]);

    play_turns(&mut game, "4///5/A///444555666777888///A");
    assert_eq!(stakes(&game), [2, 2, 1]);
    assert_eq!(seen(&game).score().points, [-3, 2, 1]);
    assert_eq!(forfeits(&game), [[-3, 2, 1]; 3]);
    assert_eq!(seen(&endgame("3AA/K4")).forfeit(), [-1, 1, 0]);
}
