//! What outlasts the server, and what is cleared away.

use std::fs;
use std::path::Path;

use rules::doudizhu::network::{Denial, Guest, Stage, TableOptions, Ticket, ToServer};
use rusqlite::Connection;
use server::Server;

use crate::client::{House, Person, finish, start, step};

fn alter(house: &mut House, statements: &str) {
    house.stop();
    let database = Connection::open(&house.config.database).unwrap();
    database.execute_batch(statements).unwrap();
}

#[test]
fn after_a_restart_at_any_move_the_table_is_where_it_was() {
    let mut house = House::new();
    let mut people = house.three(TableOptions::default());
    start(&mut people);
    while people[0].view().phase != Stage::Over {
        step(&mut people);
        let before = people.each_ref().map(|person| person.view().clone());
        house.restart();
        people
            .iter_mut()
            .for_each(|person| person.come_back(&house));
        for (person, before) in people.iter_mut().zip(before) {
            person.until(|view| view.seats.iter().flatten().all(|it| !it.away));
            assert_eq!(*person.view(), before);
        }
    }
    assert_eq!(people[1].guest.finish().unwrap().verdict, Ok(()));
}

#[test]
fn the_frozen_sample_of_version_1_is_played_to_its_end() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/server/v1");
    let mut house = House::new();
    house.stop();
    fs::copy(sample.join("tables.sqlite"), &house.config.database).unwrap();
    alter(
        &mut house,
        "UPDATE tables SET expires_at = unixepoch() + 3600",
    );
    house.restart();
    let tickets = fs::read(sample.join("tickets.json")).unwrap();
    let tickets: [Ticket; 2] = serde_json::from_slice(&tickets).unwrap();
    let mut people = tickets.map(|ticket| Person::seated(&house, Guest::returning(&ticket)));
    let view = people[1].view();
    let names = view.seats.iter().flatten().map(|it| &*it.player.name);
    assert_eq!(Vec::from_iter(names), ["妈妈", "Jo", ""]);
    assert_eq!(
        (view.game, view.phase, view.options.games),
        (2, Stage::Playing, Some(3))
    );
    assert_eq!((view.sheet.played, view.scores), (1, view.sheet.rows[0]));
    finish(&mut people);
    assert_eq!(people[0].guest.finish().unwrap().verdict, Ok(()));
}

#[test]
fn a_file_that_is_in_use_newer_or_damaged_is_named_and_left_alone() {
    let mut house = House::new();
    house.open(TableOptions::default());
    let refusal = |house: &House| Server::start(house.config.clone()).err().unwrap().id;
    assert_eq!(refusal(&house), "server-store-in-use");

    alter(&mut house, "PRAGMA user_version = 2");
    let damaged = b"not a database, though long enough to have the head of one".repeat(9);
    let newer = fs::read(&house.config.database).unwrap();
    for (bytes, why) in [
        (newer, "server-store-newer"),
        (damaged, "server-store-unusable"),
    ] {
        fs::write(&house.config.database, &bytes).unwrap();
        assert_eq!(refusal(&house), why);
        assert_eq!(fs::read(&house.config.database).unwrap(), bytes);
    }
}

#[test]
fn a_damaged_table_touches_no_other_and_its_secrets_stay_out_of_the_log() {
    let mut house = House::new();
    let [damaged, mut sound] = [(); 2].map(|()| house.open(TableOptions::default()));
    let code = &damaged.ticket().table;
    let spoil = r#"state = replace(state, '"turn":0', '"turn":"s3cret"')"#;
    alter(
        &mut house,
        &format!("UPDATE tables SET {spoil} WHERE code = '{code}'"),
    );
    house.restart();
    assert_eq!(
        house.socket().refusal_of(damaged.guest.greeting()),
        Denial::NotStored
    );
    sound.come_back(&house);
    let log = house.log.lock().unwrap().concat();
    assert!(
        log.contains("server-table-damaged") && !log.contains("s3cret"),
        "{log}"
    );
}

#[test]
fn a_table_that_has_expired_or_been_left_makes_room() {
    let mut house = House::with(|config| config.max_tables = 1);
    let expired = house.open(TableOptions::default());
    alter(&mut house, "UPDATE tables SET expires_at = unixepoch() - 1");
    house.restart();
    assert_eq!(
        house.socket().refusal_of(expired.guest.greeting()),
        Denial::NoSuchSeat
    );
    let mut last = house.open(TableOptions::default());
    last.tell(ToServer::Leave);
    assert_eq!(last.socket.end(), "left");
    house.restart();
    house.stop();
    let database = Connection::open(&house.config.database).unwrap();
    let count = database.query_row("SELECT count(*) FROM tables", [], |row| row.get(0));
    assert_eq!(count, Ok(0));
}

#[cfg(unix)]
#[test]
fn the_file_is_its_owners_alone_and_holds_no_token() {
    use std::os::unix::fs::PermissionsExt;
    let mut house = House::new();
    let ticket = serde_json::to_value(house.open(TableOptions::default()).ticket()).unwrap();
    house.stop();
    let file = &house.config.database;
    assert_eq!(
        fs::metadata(file).unwrap().permissions().mode() & 0o777,
        0o600
    );
    let text = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    let is_in_it = |key: &str| text.contains(ticket[key].as_str().unwrap());
    assert_eq!((is_in_it("table"), is_in_it("token")), (true, false));
}
