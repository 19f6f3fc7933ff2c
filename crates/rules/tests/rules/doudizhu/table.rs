//! A game from the bidding to the score.

use rules::doudizhu::{Action, Bidding, Change, Doudizhu, Hand, Kind, Move, Options};
use rules::doudizhu::{Phase, Refusal, Seat, Spring};
use rules::{Game, Outcome};

use super::{dealt, endgame, hand, turn};

/// The hole is `2BR`.
const HANDS: [&str; 3] = [
    "33334567899TJQKA2",
    "444555666777888AA",
    "99TTTJJJQQQKKKA22",
];
const FIRST: Seat = Seat::ALL[0];
const SECOND: Seat = Seat::ALL[1];
const THIRD: Seat = Seat::ALL[2];

fn after(bidding: Bidding, doubling: bool, moves: &[Move]) -> Doudizhu {
    let options = Options {
        bidding,
        doubling,
        no_shuffle: false,
    };
    let mut game = dealt(HANDS, options);
    for mv in moves {
        game.play(mv).unwrap();
    }
    game
}

/// Turns have slashes between them. Gives the last one's changes.
fn play_turns(game: &mut Doudizhu, turns: &str) -> Vec<Change> {
    let changes = (turns.split('/')).map(|ranks| game.play(&turn(game, ranks)).unwrap());
    changes.reduce(|_, last| last).unwrap()
}

#[test]
fn the_highest_bid_takes_the_hole() {
    let mut game = after(Bidding::Points, false, &[Move::Bid(1), Move::Bid(2)]);
    assert_eq!(game.choices(), [Move::Decline, Move::Bid(3)]);
    for points in [0, 2, 4] {
        let refusal = Refusal::BidOutOfRange { least: 3 };
        assert_eq!(game.play(&Move::Bid(points)), Err(refusal));
    }
    assert_eq!(game.play(&Move::Rob), Err(Refusal::NotNow));
    assert!(game.shown_hole().is_empty());
    assert_eq!(
        game.play(&Move::Decline).unwrap(),
        [
            Change::Acted(THIRD, Action::NoBid),
            Change::LandlordChosen(SECOND)
        ]
    );
    assert_eq!(Hand::of_cards(game.shown_hole()), hand("2BR"));
    assert_eq!(
        Hand::of_cards(game.hand(SECOND)),
        hand(HANDS[1]) + hand("2BR")
    );
    assert_eq!((game.phase(), game.turn()), (Phase::Playing, Some(SECOND)));
    assert_eq!(game.multiplier(FIRST), 2);
}

#[test]
fn a_bid_of_three_ends_the_bidding() {
    let game = after(Bidding::Points, false, &[Move::Bid(3)]);
    assert_eq!((game.landlord(), game.move_count()), (Some(FIRST), 1));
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
            (game.landlord(), game.score().stake()),
            (Some(landlord), stake)
        );
    }
}

#[test]
fn three_passes_bring_a_new_deck() {
    let mut game = after(Bidding::Points, false, &[]);
    assert_eq!(game.play(&game.redeal(1)), Err(Refusal::NotNow));
    let mut decks = vec![game.deck().cloned()];
    for first_bidder in [SECOND, THIRD] {
        (0..3).for_each(|_| drop(game.play(&Move::Decline).unwrap()));
        assert_eq!(game.play(&Move::Bid(1)), Err(Refusal::NotNow));
        assert_eq!(game.play(&game.redeal(1)).unwrap(), [Change::Redealt]);
        assert_eq!(
            (game.phase(), game.turn()),
            (Phase::Bidding, Some(first_bidder))
        );
        assert!(!decks.contains(&game.deck().cloned()));
        decks.push(game.deck().cloned());
    }
    assert_eq!(game.move_count(), 6);
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut game = endgame("3456789JBR/45678TTQ");
    let (own, foreign) = (game.hand(FIRST)[0], game.hand(SECOND)[0]);
    let before = game.clone();
    for (mv, refusal) in [
        (Move::Pass, Refusal::MustLead),
        (Move::Play(vec![]), Refusal::NoCards),
        (Move::Play(vec![own, own]), Refusal::NotHeld(own)),
        (Move::Play(vec![foreign]), Refusal::NotHeld(foreign)),
        (turn(&game, "3456"), Refusal::NoPlay),
        (Move::Bid(3), Refusal::NotNow),
    ] {
        assert_eq!(game.play(&mv), Err(refusal));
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
        assert_eq!(game.play(&turn(&game, answer)), Err(refusal));
    }
}

#[test]
fn a_seat_may_play_after_passing_and_the_last_to_play_leads() {
    let mut game = after(Bidding::Points, false, &[Move::Bid(3)]);
    let changes = play_turns(&mut game, "4//9/T/A//");
    assert_eq!(changes[1], Change::TrickWon(SECOND));
    assert_eq!(
        (game.to_beat(), game.last_action(FIRST)),
        (None, Some(&Action::Pass))
    );
    play_turns(&mut game, "4888");
    let Some(Action::Play(cards, _)) = game.last_action(SECOND) else {
        panic!("the lead is not on the table");
    };
    assert_eq!(cards[3].rank().letter(), '4', "the kicker is laid last");
    assert_eq!(game.last_action(FIRST), None);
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
    let score = game.score();
    assert_eq!(changes[1], Change::Finished(FIRST, score));
    assert_eq!(
        (score.bid, score.bombs, score.spring),
        (3, 2, Some(Spring::Spring))
    );
    assert_eq!(score.points, [144, -96, -48]);
    assert_eq!((game.outcome(), game.turn()), (Some(Outcome::Won), None));
    assert_eq!(game.play(&Move::Pass), Err(Refusal::GameOver));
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
        assert_eq!((game.score().spring, game.score().points), (spring, points));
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
        (game.winner(), game.outcome()),
        (Some(SECOND), Some(Outcome::Won))
    );
}

#[test]
fn the_counter_keeps_the_hole_among_the_unseen_cards() {
    let others = hand(HANDS[1]) + hand(HANDS[2]);
    let mut game = after(Bidding::Points, false, &[]);
    assert_eq!(game.unseen(FIRST), others + hand("2BR"));
    game.play(&Move::Bid(3)).unwrap();
    play_turns(&mut game, "4/A");
    assert_eq!(game.unseen(FIRST), others - hand("A"));
}

#[test]
fn an_endgame_with_one_farmer_has_two_seats() {
    let mut game = endgame("3AA/K4");
    assert_eq!(game.seats(), [FIRST, SECOND]);
    assert_eq!(play_turns(&mut game, "AA/")[1], Change::TrickWon(FIRST));
    play_turns(&mut game, "3");
    assert_eq!(game.score().points, [2, -2, 0]);
}
