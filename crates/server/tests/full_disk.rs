//! A full disk refuses the move and loses nothing. The limit holds for a whole process, so this
//! test has one to itself.
#![cfg(unix)]

#[expect(dead_code, reason = "the other tests use the rest")]
#[path = "server/client.rs"]
mod client;

use rlimit::{INFINITY, Resource};
use rules::doudizhu::network::{Denial, TableOptions};

use client::{House, finish, mover, start, step};

#[test]
fn a_move_that_cannot_be_stored_is_refused_and_can_be_made_later() {
    let mut house = House::new();
    let mut people = house.three(TableOptions::default());
    start(&mut people);
    step(&mut people);
    let before = people[0].view().clone();

    Resource::FSIZE.set(0, INFINITY).unwrap();
    let person = mover(&mut people).unwrap();
    let refusals = [(); 2].map(|()| {
        let message = person.guest.make(person.choice()).unwrap();
        person.refusal_of(message)
    });
    people[0].come_back(&house);
    Resource::FSIZE.set(INFINITY, INFINITY).unwrap();
    assert_eq!(
        (refusals, people[0].view()),
        ([Denial::NotStored; 2], &before)
    );
    assert_eq!(house.log.lock().unwrap().len(), 1);

    step(&mut people);
    house.restart();
    people
        .iter_mut()
        .for_each(|person| person.come_back(&house));
    assert_eq!(people[0].view().turn, before.turn + 1);
    finish(&mut people);
    assert_eq!(people[0].guest.finish().unwrap().verdict, Ok(()));
}
