//! A computer stands in for one who is away or out of time, until they are back.

use std::time::Duration;

use rules::doudizhu::Seat;
use rules::doudizhu::network::{Denial, TableOptions, TableView, ToServer};

use crate::client::{House, finish, start, step_until_turn_of};

fn has_stand_in(view: &TableView, seat: Seat) -> bool {
    view.seats[seat].as_ref().unwrap().stand_in
}

#[test]
fn a_computer_plays_for_one_who_stays_away_until_they_return() {
    let house = House::with(|config| config.pace.grace = Duration::ZERO);
    let (mut people, seat) = (house.three(TableOptions::default()), Seat::ALL[2]);
    start(&mut people);
    people[2].socket = house.socket();
    step_until_turn_of(seat, &mut people[..2]);
    let turn = people[0].view().turn;
    (people[..2].iter_mut()).for_each(|it| it.until(|view| view.turn > turn));
    assert!(has_stand_in(people[0].view(), seat));

    people[2].come_back(&house);
    assert!(!has_stand_in(people[2].view(), seat));
    let turn = people[2].view().turn;
    (people.iter_mut()).for_each(|it| it.until(|view| view.turn == turn));
    finish(&mut people);
    let finish = people[2].guest.finish().unwrap();
    assert_eq!(
        (finish.verdict, finish.account.stood_in),
        (Ok(()), [false, false, true])
    );
}

#[test]
fn a_table_that_waits_sets_no_time_and_nobody_takes_over_from_one_who_is_there() {
    let house = House::with(|config| config.pace.grace = Duration::ZERO);
    let mut people = house.three(TableOptions {
        stand_in: false,
        ..TableOptions::default()
    });
    start(&mut people);
    let (seat, on) = (Seat::ALL[0], true);
    assert_eq!(
        people[1].refusal_of(ToServer::StandIn { seat, on }),
        Denial::NotAway
    );
    people[0].socket = house.socket();
    people[1].until(|view| view.seats[0].as_ref().unwrap().away);
    assert_eq!(
        (people[1].view().time_left_ms, people[1].view().turn),
        (None, 0)
    );
    people[1].tell(ToServer::StandIn { seat, on });
    people[1].until(|view| view.turn == 1);
}

#[test]
fn when_the_clock_runs_out_a_computer_moves_and_gives_way_when_told() {
    let house = House::new();
    let mut people = house.three(TableOptions {
        clock: Some(5),
        ..TableOptions::default()
    });
    start(&mut people);
    let seat = Seat::ALL[0];
    assert!(
        people[0]
            .view()
            .time_left_ms
            .is_some_and(|left| left <= 5000)
    );
    people[0].until(|view| view.turn >= 1);
    assert!(has_stand_in(people[0].view(), seat));
    people[0].tell(ToServer::StandIn { seat, on: false });
    people[0].until(|view| !has_stand_in(view, seat));
}
