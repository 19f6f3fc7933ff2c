//! Whole games and matches.

use rules::doudizhu::bot::Skill;
use rules::doudizhu::network::{Denial, News, Stage, TableOptions, ToServer};
use rules::doudizhu::{Bidding, Card, Move, Options, Seat};

use crate::client::{House, finish, mover, start, step};

#[test]
fn a_match_is_played_under_all_house_rules_and_every_proof_holds() {
    let house = House::new();
    for rules in 0..8 {
        let house_rules = Options {
            bidding: [Bidding::Points, Bidding::CallAndRob][rules % 2],
            doubling: rules & 2 != 0,
            no_shuffle: rules & 4 != 0,
            wild_cards: rules % 3 == 1,
            open_hands: rules > 3,
        };
        let mut people = house.three(TableOptions {
            house_rules,
            games: Some(3),
            ..TableOptions::default()
        });
        let mut rows = Vec::new();
        for first_bidder in Seat::ALL {
            assert!(!people[0].view().sheet.is_closed);
            let promised = people[0].view().commitment.clone();
            start(&mut people);
            assert_eq!(people[0].view().to_move, Some(first_bidder));
            finish(&mut people);
            for person in &people {
                let finish = person.guest.finish().unwrap();
                assert_eq!(
                    (finish.verdict, &finish.proof.commitment),
                    (Ok(()), &promised)
                );
                assert_eq!(finish.account.options, house_rules);
            }
            rows.push(people[0].view().result.as_ref().unwrap().points);
        }
        let totals = Seat::ALL.map(|seat| rows.iter().map(|row| row[seat]).sum::<i64>());
        let sheet = &people[0].view().sheet;
        assert_eq!(
            (&sheet.rows, sheet.totals, sheet.is_closed),
            (&rows, totals, true)
        );

        start(&mut people);
        let view = people[0].view();
        assert_eq!(
            (view.sheet.played, view.sheet.totals, view.scores),
            (0, [0; 3], totals)
        );
    }
}

#[test]
fn no_seat_is_sent_a_hidden_card_the_secret_or_anothers_token() {
    let house = House::new();
    let mut people = house.three(TableOptions::default());
    start(&mut people);
    finish(&mut people);
    let account = people[0].view().result.clone().unwrap();
    let tokens = people
        .each_ref()
        .map(|it| serde_json::to_value(it.ticket()).unwrap());
    for (seat, person) in Seat::ALL.into_iter().zip(&people) {
        let (_, before_the_end) = person.frames.split_last().unwrap();
        for frame in before_the_end {
            let view: serde_json::Value = serde_json::from_str(frame).unwrap();
            assert!(view["hole"].is_null() == view["landlord"].is_null());
            let known = format!("{}{}{}", view["hand"], view["hole"], view["moves"]);
            for card in Card::all().map(|card| format!("\"{card}\"")) {
                assert_eq!(frame.contains(&card), known.contains(&card), "{frame}");
            }
            let others = [seat.next(), seat.previous()];
            let secrets = others.map(|other| tokens[other]["token"].as_str().unwrap());
            let salts = others.map(|other| &*account.shuffle.salts[other]);
            for secret in [&secrets[..], &salts, &[&account.shuffle.secret]].concat() {
                assert!(!frame.contains(secret), "{frame}");
            }
        }
    }
}

#[test]
fn when_all_decline_the_server_deals_again() {
    let house = House::new();
    let mut people = house.three(TableOptions::default());
    start(&mut people);
    let first_hand = people[0].view().hand.clone();
    for turn in 1..=3 {
        mover(&mut people).unwrap().make(Move::Decline);
        (people.iter_mut()).for_each(|person| person.until(|view| view.turn == turn));
    }
    let view = people[0].view();
    assert_eq!(
        (view.redeals, view.moves.len(), view.to_move),
        (1, 0, Some(Seat::ALL[1]))
    );
    assert_ne!(view.hand, first_hand);
    finish(&mut people);
    let finish = people[2].guest.finish().unwrap();
    assert_eq!((finish.verdict, finish.proof.shuffle.redeals), (Ok(()), 1));
}

#[test]
fn computers_of_every_level_play_and_add_no_salt() {
    let house = House::new();
    for levels in [[Skill::Easy, Skill::Normal], [Skill::Expert, Skill::Easy]] {
        let mut people = [house.open(TableOptions::default())];
        for level in levels {
            people[0].tell(ToServer::AddComputer { level });
        }
        start(&mut people);
        finish(&mut people);
        let finish = people[0].guest.finish().unwrap();
        assert_eq!(
            (finish.verdict, finish.account.stood_in),
            (Ok(()), [false; 3])
        );
        assert_eq!(finish.account.shuffle.salts[1..], ["", ""]);
    }
}

#[test]
fn a_wrong_move_changes_nothing_and_one_that_is_sent_twice_is_made_once() {
    let house = House::new();
    let mut people = house.three(TableOptions::default());
    start(&mut people);
    while people[0].view().phase != Stage::Playing {
        step(&mut people);
    }
    let (turn, seat) = (people[0].view().turn, people[0].view().to_move.unwrap());
    let [own, theirs] = [seat, seat.next()].map(|holder| people[holder].view().hand[0]);
    let at = |turn, mv| ToServer::Move { turn, mv };
    for (by, mv) in [
        (seat.next(), Move::Play(vec![theirs])),
        (seat, Move::Play(vec![theirs])),
        (seat, Move::Play(vec![own, own])),
        (seat, Move::Pass),
        (seat, Move::Bid(3)),
    ] {
        assert_eq!(people[by].refusal_of(at(turn, mv)), Denial::Invalid);
    }
    let lead = at(turn, Move::Play(vec![own]));
    people[seat].tell(lead.clone());
    assert_eq!(people[seat].refusal_of(lead), Denial::OldTurn);
    assert_eq!(
        (people[seat].view().turn, people[seat].view().counts[seat]),
        (turn + 1, 19)
    );
}

#[test]
fn chat_reaches_every_seat_as_it_was_typed_and_one_who_comes_back() {
    let house = House::new();
    let mut people = house.three(TableOptions::default());
    let text = "快点吧 <i> '); DROP TABLE tables; --\u{1b}[31m".to_owned();
    let chat = ToServer::Chat {
        text: text.clone(),
        phrase: None,
    };
    people[1].tell(chat);
    for person in &mut people {
        person.hear();
        let Some(News::Said(remark)) = person.news.pop_back() else {
            panic!("{:?}", person.frames);
        };
        assert_eq!(
            (remark.seat.index(), &*remark.name, &remark.text),
            (1, "<b>姐姐</b>", &text)
        );
    }
    let reloaded = rules::doudizhu::network::Guest::returning(people[2].ticket());
    let reloaded = crate::client::Person::seated(&house, reloaded);
    assert_eq!(reloaded.guest.chat(), people[0].guest.chat());
    assert_eq!(*house.log.lock().unwrap(), [""; 0]);
}
