//! `teahouse doudizhu`.

use rules::doudizhu::{Deal, Options, Seat};
use serde_json::{Value, json};

use crate::program::Program;

/// The answers to a batch in which some line is bad.
fn batch(command: &str, lines: &[&str]) -> Vec<Value> {
    let arguments: Vec<&str> = ["doudizhu"].into_iter().chain(command.split(' ')).collect();
    let run = Program::new().feed(&arguments, &lines.join("\n"));
    assert_eq!(run.status, 1, "{}", run.err);
    run.json()
}

fn assert_error(answer: &Value, cause: &str) {
    let error = answer["error"].as_str().unwrap_or_default();
    assert!(error.contains(cause), "{answer} does not say: {cause}");
}

#[test]
fn deal_gives_the_hands_of_the_table_and_seeds_wrap_round() {
    let last = u64::MAX.to_string();
    let arguments = [
        "doudizhu", "deal", "--json", "--seed", &last, "--count", "2",
    ];
    let answers = Program::new().run(&arguments).json();
    assert_eq!(answers.len(), 2);
    for (answer, seed) in answers.iter().zip([u64::MAX, 0]) {
        let deck = Deal::from_seed(seed, Options::default()).deck;
        assert_eq!(answer["seed"], seed);
        assert_eq!(
            answer["hands"],
            json!(Seat::ALL.map(|seat| deck.hand(seat)))
        );
        assert_eq!(answer["hole"], json!(deck.hole()));
    }
}

#[test]
fn classify_tells_no_play_from_no_cards() {
    let answers = batch(
        "classify --json",
        &["4, 4, 3 3 3", "39992", "33333", "3X", ","],
    );
    assert_eq!(answers[0], json!({"kind": "trio_pair", "rank": "3"}));
    assert_eq!(answers[1], json!({"kind": null}));
    assert_error(&answers[2], "rank 3");
    assert_error(&answers[3], "\"X\" is not a rank");
    assert_error(&answers[4], "No cards");
}

#[test]
fn moves_lists_leads_and_answers() {
    let lines = ["8888TT22／ＱＱ", "334", "3/4", "345/67", "333/33", "3/4/5"];
    let answers = batch("moves --json", &lines);
    assert_eq!(answers[0], json!({"plays": ["22", "8888"]}));
    assert_eq!(answers[1], json!({"plays": ["3", "4", "33"]}));
    assert_eq!(answers[2], json!({"plays": []}));
    assert_error(&answers[3], "67, form no play");
    assert_error(&answers[4], "Too many");
    assert_error(&answers[5], "at most one");
}

#[test]
fn solve_gives_a_winning_lead_or_none() {
    let answers = batch("solve --json", &["JK/Q/3", "34/5", "34/"]);
    assert_eq!(answers[0], json!({"landlord_wins": true, "play": "K"}));
    assert_eq!(answers[1], json!({"landlord_wins": false, "play": null}));
    assert_error(&answers[2], "Hand 2 is empty");
}

#[test]
fn solve_tells_running_out_of_time_from_losing_and_explains_doubtful_hands() {
    let lines = [
        "3357799JK/4466TQQA",
        "BJ RJ 3/4444",
        "X D/3",
        "34AA2 vs QQK",
    ];
    let answers = batch("solve --json --seconds 0", &lines);
    assert_eq!(answers[0], json!({"landlord_wins": null, "play": null}));
    assert_error(&answers[1], "\"BJ\" may mean jokers");
    assert_error(&answers[2], "B for the small joker");
    assert_error(&answers[3], "put / between them");
}

#[test]
fn bot_speaks_json_unasked() {
    let request = |plays: &str| {
        format!(r#"{{"seat":1,"hand":"4456689TJJQKAA22B","hole":"7KR","plays":{plays}}}"#)
    };
    let lines = [r#"["R"]"#, r#"["77","","55","KK"]"#, r#"["3x"]"#, "null"].map(request);
    let answers = batch("bot --level normal", &lines.each_ref().map(String::as_str));
    assert_eq!(answers[0], json!({"play": ""}));
    assert_error(&answers[1], "Turn 3");
    assert_error(&answers[2], "plays");
    assert_error(&answers[3], "not a request");
}

#[test]
fn a_player_matched_with_itself_wins_exactly_half() {
    let play = |players| {
        let arguments = [
            "doudizhu",
            "match",
            "--json",
            "--games",
            "20",
            "--players",
            players,
        ];
        Program::new().run(&arguments)
    };
    let figures = &play("easy,easy").json()[0];
    assert_eq!(figures["win_rates"], json!([0.5, 0.5]));
    assert_eq!(
        (&figures["error"], &figures["points"]),
        (&json!(0.0), &json!(0.0))
    );
    assert_eq!(play("easy,hard").status, 2);
}

#[test]
fn answers_for_people_are_in_their_language() {
    let run = Program::new().run(&["doudizhu", "classify", "BR", "--lang", "zh"]);
    assert_eq!((run.status, run.out.trim()), (0, "王炸，点数 B"));
}

#[test]
fn with_a_wild_rank_moves_writes_what_each_play_stands_for() {
    let answers = batch(
        "moves --wild 10 --json",
        &["4568T9/3457T=34567", "9T/55", "333T/4444", "9T/3457=34567"],
    );
    assert_eq!(answers[0], json!({"plays": ["4568T=45678", "5689T=56789"]}));
    assert_eq!(answers[1], json!({"plays": ["9T=99"]}));
    assert_eq!(answers[2], json!({"plays": []}));
    assert_error(&answers[3], "3457 cannot be played as 34567");
    assert_eq!(
        Program::new()
            .run(&["doudizhu", "moves", "--wild", "R", "3"])
            .status,
        2
    );
}
