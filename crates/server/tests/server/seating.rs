//! Taking, leaving and freeing seats, and the table's rules.

use rules::doudizhu::Seat;
use rules::doudizhu::bot::{Skill, decide};
use rules::doudizhu::network::{Denial, Guest, News, TableOptions, ToClient, ToServer};
use serde_json::json;
use server::{Newcomer, Table};

use crate::client::{House, Person, chance, finish, start};

const ADD_COMPUTER: ToServer = ToServer::AddComputer { level: Skill::Easy };

#[test]
fn a_code_is_taken_in_any_case_and_a_fourth_finds_no_seat() {
    let house = House::new();
    let code = house.open(TableOptions::default()).ticket().table.clone();
    let join = |table: String| json!({"type": "join", "protocol": 1, "table": table, "name": "Jo"});
    for (seat, typed) in [(1, code.to_string().to_lowercase()), (2, code.grouped())] {
        let mut socket = house.socket();
        socket.send(&join(typed));
        let seated: serde_json::Value = serde_json::from_str(&socket.text().unwrap()).unwrap();
        assert_eq!(
            (&seated["seat"], &seated["table"]),
            (&json!(seat), &json!(code))
        );
    }
    assert_eq!(
        house.socket().refusal_of(&join(code.to_string())),
        Denial::TableFull
    );
}

#[test]
fn a_join_that_is_sent_again_takes_the_same_seat_and_closes_the_older_connection() {
    let house = House::new();
    let opener = house.open(TableOptions::default());
    let (code, chance) = (&opener.ticket().table, chance());
    let join = || Person::seated(&house, Guest::joining(code, "Jo".into(), 0, chance));
    let (mut first, second) = (join(), join());
    assert_eq!(
        (second.guest.seat().index(), second.view().is_full()),
        (1, false)
    );
    assert_eq!(first.socket.end(), "replaced");
}

#[test]
fn only_the_opener_arranges_the_table_and_hands_that_on_by_leaving() {
    let house = House::new();
    let [mut opener, mut second, _third] = house.three(TableOptions::default());
    let (seat, options) = (Seat::ALL[2], TableOptions::default());
    for message in [
        ADD_COMPUTER,
        ToServer::Remove { seat },
        ToServer::Options { options },
    ] {
        assert_eq!(second.refusal_of(message), Denial::OpenerOnly);
    }
    assert_eq!(opener.refusal_of(ADD_COMPUTER), Denial::TableFull);
    opener.tell(ToServer::Leave);
    assert_eq!(opener.socket.end(), "left");
    assert_eq!(
        house.socket().refusal_of(opener.guest.greeting()),
        Denial::NoSuchSeat
    );
    second.tell(ADD_COMPUTER);
    second.until(|view| view.opener.index() == 1 && view.is_full());
    assert_eq!(second.view().seats[0].as_ref().unwrap().player.portrait, 1);
}

#[test]
fn while_the_opener_is_away_the_next_person_arranges_the_table() {
    let house = House::new();
    let [mut opener, mut second, _third] = house.three(TableOptions::default());
    opener.socket = house.socket();
    second.until(|view| view.opener.index() == 1);
    opener.come_back(&house);
    second.until(|view| view.opener.index() == 0);
    drop(opener);
    second.until(|view| view.opener.index() == 1);
    second.tell(ToServer::Remove { seat: Seat::ALL[0] });
    second.until(|view| view.seats[0].is_none());
}

#[test]
fn a_running_score_ends_only_when_a_match_is_really_begun() {
    let house = House::new();
    let mut people = house.three(TableOptions::default());
    start(&mut people);
    for (lengths, played) in [(&[Some(3), None][..], 1), (&[Some(3)], 0)] {
        finish(&mut people);
        for &games in lengths {
            let options = TableOptions {
                games,
                ..TableOptions::default()
            };
            people[0].tell(ToServer::Options { options });
            people[0].until(|view| view.options.games == games);
        }
        start(&mut people);
        assert_eq!(people[0].view().sheet.played, played);
    }
}

#[test]
fn nobody_leaves_or_changes_the_rules_in_mid_game_nor_shortens_a_match() {
    let house = House::new();
    let of = |games| TableOptions {
        games: Some(games),
        ..TableOptions::default()
    };
    let mut people = house.three(of(3));
    start(&mut people);
    let (seat, shorter) = (Seat::ALL[1], ToServer::Options { options: of(1) });
    for message in [ToServer::Leave, ToServer::Remove { seat }, shorter.clone()] {
        assert_eq!(people[0].refusal_of(message), Denial::GameUnderWay);
    }
    finish(&mut people);
    assert_eq!(people[0].refusal_of(shorter), Denial::MatchUnderWay);

    people[1].get_ready();
    let is_ready =
        |view: &rules::doudizhu::network::TableView| view.seats[1].as_ref().unwrap().ready;
    people[0].until(is_ready);
    let options = TableOptions {
        advice: true,
        ..of(3)
    };
    people[0].tell(ToServer::Options { options });
    people[0].until(|view| view.options.advice);
    assert!(!is_ready(people[0].view()));
}

#[test]
fn one_who_is_removed_while_away_still_gets_their_last_game() {
    let house = House::new();
    let mut people = house.three(TableOptions::default());
    start(&mut people);
    let [opener, second, third] = people;
    let (mut away, mut people, seat) = (third.guest, [opener, second], Seat::ALL[2]);
    drop(third.socket);
    people[0].until(|view| view.seats[2].as_ref().unwrap().away);
    people[0].tell(ToServer::StandIn { seat, on: true });
    finish(&mut people);
    people[0].tell(ToServer::Remove { seat });
    people[0].tell(ADD_COMPUTER);
    start(&mut people);

    let mut socket = house.socket();
    socket.send(away.greeting());
    let [News::Finished(last), News::Refused(Denial::Removed, _)] = &away.hear(socket.hear())[..]
    else {
        panic!("the game is lost");
    };
    assert_eq!((last.verdict, last.account.game), (Ok(()), 1));
    assert_eq!(last.account.stood_in, [false, false, true]);
}

#[test]
fn no_removal_drops_a_game_that_has_not_been_fetched() {
    let mut table = Table::new(TableOptions::default(), "0".repeat(64));
    let tell = |table: &mut Table, seat, message| table.obey(seat, message, [true; 3], 0);
    let join = |table: &mut Table, token: usize| {
        let (name, portrait, token) = ("Jo".into(), None, token.to_string());
        table
            .join(Newcomer {
                name,
                portrait,
                token,
            })
            .unwrap()
    };
    let opener = join(&mut table, 0);
    tell(&mut table, opener, ADD_COMPUTER).unwrap();
    for guest in 1..=25 {
        let seat = join(&mut table, guest);
        for seat in [opener, seat] {
            let (salt, commitment) = ("0".repeat(32), None);
            tell(&mut table, seat, ToServer::Ready { salt, commitment }).unwrap();
        }
        table.start_if_ready(|| format!("{guest:064}"), 0);
        while let Some(mover) = table.to_move() {
            let view = table.view(mover, [true; 3]).game_for(mover).unwrap().0;
            table
                .make_computers_move(decide(&view, Skill::Easy, 0, &|| false), 0)
                .unwrap();
        }
        let refusal = tell(&mut table, opener, ToServer::Remove { seat }).err();
        assert_eq!(
            refusal.map(|it| it.code),
            (guest == 25).then_some(Denial::TooManyRemoved)
        );
    }
    for guest in 1..=24 {
        let refused = table.take_back(&guest.to_string()).unwrap_err();
        let ToClient::Refused { last, .. } = refused.in_words(&|_| String::new()) else {
            panic!("no refusal");
        };
        assert_eq!(last.unwrap().1.game, guest);
    }
}
