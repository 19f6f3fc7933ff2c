//! Bad messages, floods, guesses and crowds meet their limits, and the games go on.

use rules::doudizhu::network::{Denial, Guest, News, TableOptions, ToClient, ToServer};
use serde_json::json;
use server::limits::{FRAME_BYTES, FREE_GUESSES};
use tokio_tungstenite::tungstenite::Message as Frame;

use crate::client::{House, Socket, chance, finish, mover, start, step};

fn open() -> ToServer {
    let guest = Guest::opening("Lin".into(), 0, TableOptions::default(), chance());
    guest.greeting().clone()
}

#[test]
fn a_bad_message_is_refused_with_its_cause_and_the_connection_goes_on() {
    let house = House::new();
    let mut socket = house.socket();
    let opening = |more: &str| Frame::text(format!(r#"{{"type":"open","protocol":1,{more}}}"#));
    for (frame, cause) in [
        (Frame::text("hello"), "network-unreadable"),
        (Frame::text("[".repeat(8000)), "network-unreadable"),
        (Frame::binary(vec![1]), "network-not-text"),
        (Frame::text(r#"{"type":"leave"}"#), "network-not-seated"),
        (
            Frame::text(r#"{"type":"open","protocol":2,"name":"a"}"#),
            "network-other-protocol",
        ),
        (opening(r#""name":" ""#), "network-name-length"),
        (
            opening(&format!(r#""name":"{}""#, "猫".repeat(25))),
            "network-name-length",
        ),
        (
            opening(r#""name":"a","options":{"clock":1}"#),
            "network-range",
        ),
    ] {
        socket.0.send(frame).unwrap();
        assert!(matches!(socket.hear(), ToClient::Refused { reason, .. } if reason == cause));
    }
    let longest = opening(&format!(r#""name":"{}","more":[1]"#, "猫".repeat(24)));
    socket.0.send(longest).unwrap();
    assert!(matches!(socket.hear(), ToClient::Seated { .. }));
}

#[test]
fn a_frame_may_have_16_kib_and_no_more() {
    let house = House::new();
    let ping = |bytes: usize| Frame::text(format!("{:bytes$}", r#"{"type":"ping"}"#));
    let mut socket = house.socket();
    socket.0.send(ping(FRAME_BYTES)).unwrap();
    assert_eq!(socket.hear(), ToClient::Pong);
    socket.0.send(ping(FRAME_BYTES + 1)).unwrap();
    assert!(socket.text().is_err());
}

#[test]
fn a_flood_of_chat_is_cut_short_but_holds_no_move_back() {
    let house = House::new();
    let mut people = house.three(TableOptions::default());
    start(&mut people);
    let (text, phrase) = ("!".to_owned(), None);
    let flooder = mover(&mut people).unwrap();
    for _ in 0..300 {
        let text = text.clone();
        flooder.tell(ToServer::Chat { text, phrase });
    }
    flooder.make(flooder.choice());
    while flooder.view().turn == 0 {
        flooder.hear();
    }
    let is_refusal = |news: &News| matches!(news, News::Refused(Denial::TooFast, _));
    assert!(flooder.news.iter().any(is_refusal));
    flooder.news.clear();
    (people.iter_mut()).for_each(|person| person.until(|view| view.turn == 1));
    finish(&mut people);
}

#[test]
fn an_endless_flood_is_hung_up_on_while_a_game_from_the_same_address_goes_on() {
    let house = House::new();
    let mut people = house.three(TableOptions::default());
    start(&mut people);
    let mut flooder = house.socket();
    let reason = loop {
        (0..100).for_each(|_| _ = flooder.0.write(Frame::text("?")));
        let _ = flooder.0.flush();
        if let Some(Err(reason)) = (0..100).map(|_| flooder.text()).find(Result::is_err) {
            break reason;
        }
    };
    assert_eq!(reason, "too_fast");
    assert_eq!(people[0].refusal_of(ToServer::Leave), Denial::GameUnderWay);
    finish(&mut people);
}

#[test]
fn one_who_does_not_read_is_dropped_and_delays_nobody() {
    let house = House::new();
    let mut people = house.three(TableOptions::default());
    let is_away = |view: &rules::doudizhu::network::TableView| view.seats[2].as_ref().unwrap().away;
    // The third seat moves when it must, but takes nothing off its socket.
    let (readers, deaf) = people.split_at_mut(2);
    let salt = "0".repeat(32);
    while !is_away(readers[0].view()) {
        let view = readers[0].view().clone();
        let mut tell = |message: serde_json::Value| {
            let _ = deaf[0].socket.0.send(Frame::text(message.to_string()));
        };
        if view.game == 0 {
            tell(json!({"type": "ready", "salt": salt}));
            start(readers);
            continue;
        }
        match mover(readers) {
            Some(reader) => reader.make(rules::doudizhu::Move::Decline),
            None => tell(json!({"type": "move", "turn": view.turn, "move": "decline"})),
        }
        (readers.iter_mut()).for_each(|it| it.until(|now| now.turn > view.turn || is_away(now)));
        readers.iter_mut().for_each(|it| it.frames.clear());
    }
    assert!(readers[0].view().turn > server::limits::BACKLOG as u64);
}

#[test]
fn wrong_guesses_are_slowed_and_a_right_token_is_not() {
    let house = House::new();
    let mut people = house.three(TableOptions::default());
    start(&mut people);
    let guess = json!({"type": "join", "protocol": 1, "table": "ZZZZZZZZZ", "name": "4"});
    let mut guessers = Vec::from_iter((0..8 * FREE_GUESSES).map(|_| house.socket()));
    guessers.iter_mut().for_each(|socket| socket.send(&guess));
    people[0].come_back(&house);
    step(&mut people);
    let is_answered = |socket: &mut Socket| matches!(socket.hear(), ToClient::Refused { code, .. } if code == Denial::NoSuchTable);
    let answered = guessers
        .iter_mut()
        .map(is_answered)
        .filter(|it| *it)
        .count();
    assert!(
        (FREE_GUESSES as usize..guessers.len()).contains(&answered),
        "{answered}"
    );
}

#[test]
fn a_wrong_token_does_not_tell_whether_its_table_exists() {
    let house = House::new();
    let opener = house.open(TableOptions::default());
    for table in [opener.ticket().table.to_string(), "ZZZZZZZZZ".into()] {
        let back = json!({"type": "return", "protocol": 1, "table": table, "token": ""});
        assert_eq!(house.socket().refusal_of(&back), Denial::NoSuchSeat);
    }
}

#[test]
fn a_full_server_refuses_a_new_table() {
    let house = House::with(|config| config.max_tables = 2);
    let _openers = [(); 2].map(|()| house.open(TableOptions::default()));
    assert_eq!(house.socket().refusal_of(&open()), Denial::TooManyTables);
}

#[test]
fn only_the_proxy_is_believed_about_an_address_and_only_its_own_entry() {
    let direct = House::with(|config| config.max_per_address = 1);
    let _first = direct.try_socket(Some("192.0.2.1")).unwrap();
    assert!(direct.try_socket(Some("192.0.2.2")).is_none());

    let proxied = House::with(|config| {
        (config.max_per_address, config.proxy) = (1, "127.0.0.1".parse().ok());
    });
    let _held =
        ["192.0.2.1", "192.0.2.2", "2001:db8::1"].map(|it| proxied.try_socket(Some(it)).unwrap());
    for claimed in [
        "192.0.2.1",
        "192.0.2.9, 192.0.2.1",
        "::ffff:192.0.2.1",
        "2001:db8::2",
    ] {
        assert!(proxied.try_socket(Some(claimed)).is_none(), "{claimed}");
    }
}

#[test]
fn an_address_opens_only_its_share_of_the_tables() {
    let house = House::with(|config| config.max_per_address = 3);
    let socket = || {
        std::iter::repeat_with(|| house.try_socket(None))
            .flatten()
            .next()
            .unwrap()
    };
    for _ in 0..3 {
        let mut opener = socket();
        opener.send(&open());
        assert!(matches!(opener.hear(), ToClient::Seated { .. }));
    }
    assert_eq!(socket().refusal_of(&open()), Denial::TooManyTables);
}
