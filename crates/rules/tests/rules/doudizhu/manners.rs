//! What the computers never do to a partner.

use rules::Game;
use rules::doudizhu::bot::{Skill, chances, decide};
use rules::doudizhu::{Deed, Hand, Host, Kind, Move, Options, Plan, Rank, Seat, Setup};

use super::{Make, NEVER, deal_of, dealt, mover, seen, turn};

/// Seat 0 is the landlord, and turns have slashes between them.
fn after(hands: [&str; 3], turns: &str) -> Host {
    let mut game = dealt(hands, Options::default());
    game.make(&Move::Bid(3)).unwrap();
    for ranks in turns.split('/') {
        game.make(&turn(&game, ranks)).unwrap();
    }
    game
}

/// What any level chooses, over several seeds.
fn choices(game: &Host, skills: &[Skill]) -> Vec<String> {
    let view = game.view(mover(game));
    let choose =
        |(skill, seed)| Hand::of_cards(decide(&view, skill, seed, NEVER).cards()).to_string();
    let tries =
        |&skill| (0..if skill == Skill::Normal { 24 } else { 2 }).map(move |seed| (skill, seed));
    let mut chosen = Vec::from_iter(skills.iter().flat_map(tries).map(choose));
    chosen.sort();
    chosen.dedup();
    chosen
}

#[test]
fn a_partner_with_one_card_is_fed() {
    let hands = [
        "44556677889TJQKAB",
        "3333999TTJJQQKK22",
        "4455667788TJQKAAR",
    ];
    // The last seat is left with the big joker, and the one before it takes the lead.
    let game = after(hands, "44556677//55667788///TJQKA///A///44/88/22//");
    assert_eq!(seen(&game).count(Seat::ALL[2]), 1);
    assert_eq!(choices(&game, &Skill::ALL), ["3"]);

    let (view, [low, high]) = (
        game.view(mover(&game)),
        ["3", "K"].map(|ranks| turn(&game, ranks)),
    );
    let [sure, unsure] = chances(&view, [&low, &high], 1, NEVER).unwrap();
    assert!(sure == 1.0 && unsure < 1.0, "{sure} {unsure}");
    assert_eq!(chances(&view, [&low, &Move::Pass], 1, NEVER), None);
}

#[test]
fn no_low_solo_is_led_at_a_last_card_while_there_are_pairs() {
    let hands = [
        "3445566778899TJQK",
        "3356789TTJJQQKKA2",
        "3456789TJQKAAA222",
    ];
    let game = after(hands, "3/A/2///456789TJQK///AAA22/BR//");
    assert_eq!(
        (mover(&game), seen(&game).count(Seat::ALL[2])),
        (Seat::LANDLORD, 1)
    );
    let chosen = choices(&game, &Skill::ALL);
    assert!(chosen.iter().all(|cards| cards.len() > 1), "{chosen:?}");
}

#[test]
fn in_self_play_no_top_card_goes_on_a_partners_won_trick_and_no_rocket_is_led_in_halves() {
    let (mut partners_tricks, mut rockets) = (0, 0);
    for seed in (0..300).map(|seed| seed * 32) {
        let mut game = Host::new(&Setup::Deal(deal_of(seed)));
        let mut spenders = Vec::new();
        game.make(&Move::Bid(3)).unwrap();
        while let Some(seat) = seen(&game).turn() {
            let view = game.view(seat);
            let mv = decide(&view, Skill::Normal, seed, NEVER);
            let is_won = view.to_beat().is_some_and(|(maker, _)| {
                maker == seat.next() && view.landlord() == Some(seat.previous())
            });
            let has_rocket =
                view.to_beat().is_none() && Hand::of_cards(view.hand()).contains(Hand::JOKERS);
            (partners_tricks, rockets) = (
                partners_tricks + usize::from(is_won),
                rockets + usize::from(has_rocket),
            );
            if let Ok(Deed::Play(_, play)) = view.action_of(&mv) {
                let is_top = play.rank() >= Rank::ACE || play.kind().is_explosive();
                let is_half = play.kind() == Kind::Solo && play.rank().is_joker();
                spenders.extend((is_won && is_top || has_rocket && is_half).then_some(seat));
                let is_urgent = seen(&game).count(seat.previous()) <= 2;
                let rest = Hand::of_cards(view.hand()) - play.cards();
                let is_swift = Plan::of(rest).plays() <= 2 + 2 * rest.at_least(4).len();
                assert!(!(is_won && is_top) || is_urgent || is_swift, "seed {seed}");
            }
            game.make(&mv).unwrap();
        }
        // The one excuse is a win that was certain.
        let points = seen(&game).score().points;
        assert!(spenders.iter().all(|&seat| points[seat] > 0), "seed {seed}");
    }
    assert!(
        partners_tricks > 200 && rockets > 30,
        "{partners_tricks} {rockets}"
    );
}
