//! `serve`, `join` and `doudizhu verify`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use rules::doudizhu::Seat;
use rules::doudizhu::network::{Shuffle, sha256};
use serde_json::{Value, json};

use crate::program::Program;

#[test]
fn serve_prints_its_address_answers_there_and_keeps_its_home_to_itself() {
    let (program, arguments) = (
        Program::new(),
        ["serve", "--listen", "127.0.0.1:0", "--json"],
    );
    let mut server = program.command(&arguments).spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next();
    let printed: Value = serde_json::from_str(&line.unwrap().unwrap()).unwrap();
    let address = printed["url"]
        .as_str()
        .unwrap()
        .strip_prefix("http://")
        .unwrap();

    let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(b"GET / HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    let second = program.run(&arguments);
    let elsewhere = Program::new().run(&["serve", "--listen", address]);
    server.kill().unwrap();
    server.wait().unwrap();

    assert!(
        answer.contains(" 200 ") && answer.contains("scripts/web"),
        "{answer}"
    );
    assert!(
        second.status == 1 && second.err.contains("Another Teahouse"),
        "{}",
        second.err
    );
    assert!(
        elsewhere.status == 1 && elsewhere.err.contains(address),
        "{}",
        elsewhere.err
    );
}

#[test]
fn join_refuses_what_is_no_invitation_before_a_window_opens() {
    for link in [
        "ABCDEFGHJ",
        "http://127.0.0.1/#table=ABC",
        "http://127.0.0.1/#play=sheep",
    ] {
        let run = Program::new().run(&["join", link]);
        assert!(
            run.status == 1 && run.err.contains("no invitation"),
            "{}",
            run.err
        );
    }
}

#[test]
fn verify_gives_the_hands_of_a_sound_proof_and_names_the_breach_of_another() {
    let shuffle = Shuffle {
        secret: "9f".repeat(32),
        salts: ["41".repeat(16), String::new(), String::new()],
        redeals: 0,
    };
    let deck = shuffle.deck(false);
    let mut proof = json!(shuffle);
    proof["commitment"] = json!(sha256(&shuffle.secret));
    proof["hand"] = json!(deck.hand(Seat::ALL[0]));
    let hands = Seat::ALL.map(|seat| deck.hand(seat));
    let holds = json!({"holds": true, "hands": hands, "hole": deck.hole()});
    let (program, verify) = (Program::new(), ["doudizhu", "verify", "--json"]);

    let run = program.run(&[&verify[..], &[&proof.to_string()]].concat());
    assert_eq!((run.json(), run.status), (vec![holds.clone()], 0));
    let as_saved = format!("\u{feff}{proof:#}\n\n{proof}").replace('\n', "\r\n");
    let run = program.feed(&verify, &as_saved);
    assert_eq!((run.json(), run.status), (vec![holds.clone(), holds], 0));

    assert_eq!(program.feed(&verify, "\n").status, 1);
    proof["redeals"] = json!(1);
    let run = program.feed(&verify, &proof.to_string());
    assert_eq!(
        (run.json(), run.status),
        (vec![json!({"holds": false, "breach": "cards"})], 1)
    );
    let run = program.feed(&verify, &json!(shuffle).to_string());
    assert!(
        run.status == 1 && run.out.contains("commitment"),
        "{}",
        run.out
    );
}
