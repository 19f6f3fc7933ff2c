//! `teahouse sheep`.

use serde_json::json;

use crate::program::Program;

const LEVEL: &str = r#"Sheep(kinds: 3, layers: [(rows: ["111", "111"]), (x: 0.5, rows: ["111"])])"#;
const WON: &str = r#"{"tray":7,"tiles":[[0,0,-1,40],[8,0,-1,40],[4,0,100000,40]]}"#;
const LOST: &str =
    r#"{"tray":3,"tiles":[[0,0,0,0],[0,0,1,1],[0,0,2,0],[0,0,3,1],[0,0,4,0],[0,0,5,1]]}"#;

fn with_level(text: &str) -> Program {
    let program = Program::new();
    std::fs::write(program.home().join("level.ron"), text).unwrap();
    program
}

fn deal(program: &Program, options: &str) -> crate::program::Run {
    let command = format!("sheep deal level.ron {options}");
    program.run(&command.split_whitespace().collect::<Vec<_>>())
}

#[test]
fn deals_follow_their_seeds_and_can_be_solved() {
    let program = with_level(LEVEL);
    let run = deal(
        &program,
        "--json --seed 18446744073709551615 --count 2 --difficulty easy",
    );
    let deals = run.json();
    assert_eq!([&deals[0]["seed"], &deals[1]["seed"]], [u64::MAX, 0]);
    assert_eq!(
        deals[1..],
        deal(&program, "--json --seed 0 --difficulty easy").json()
    );
    assert_eq!(deals[0]["solution"].as_array().unwrap().len(), 9);

    let answers = program.feed(&["sheep", "solve", "--json"], &run.out).json();
    assert_eq!(
        [&answers[0]["winnable"], &answers[1]["winnable"]],
        [true, true]
    );

    let plain = deal(&program, "--json --plain-shuffle");
    assert_eq!(
        (&plain.json()[0]["solution"], &*plain.err),
        (&json!(null), "")
    );
}

#[test]
fn a_deal_is_drawn_for_people() {
    let program =
        with_level(r#"Sheep(kinds: 1, layers: [(rows: ["c.c"]), (x: 0.5, rows: ["c"])])"#);
    let out = deal(&program, "--seed 5").out;
    let lines: Vec<&str> = out.lines().collect();
    assert!(lines[0].starts_with("Seed 5. Tiles: 3. Tray slots: 7."));
    assert_eq!(
        lines[1..5],
        ["Layer 0:", "    0c          1c", "Layer 1:", "       2c"]
    );
    assert!(lines[5].starts_with("Winnable. Pick in this order: "));
}

#[test]
fn a_level_that_cannot_be_dealt_says_why() {
    for (rows, cause) in [
        (vec!["1111"], "is 4, which is not a multiple of 3"),
        (
            "1 c b a d c b a d c b a".split(' ').collect(),
            "No deal of this level can be won",
        ),
    ] {
        let layers: Vec<String> = rows
            .iter()
            .map(|row| format!("(rows: [{row:?}])"))
            .collect();
        let program = with_level(&format!("Sheep(kinds: 4, layers: [{}])", layers.join(",")));
        let run = deal(&program, "--json");
        assert_eq!((run.status, &*run.out), (1, ""));
        assert!(
            run.err.contains(cause) && run.err.contains("level.ron"),
            "{}",
            run.err
        );
    }
}

#[test]
fn a_fixed_level_without_a_solution_is_dealt_with_a_warning() {
    let layers = r#"(rows: ["a"]), (rows: ["b"]), "#.repeat(3);
    let run = deal(
        &with_level(&format!("Sheep(kinds: 2, tray: 3, layers: [{layers}])")),
        "--json",
    );
    assert_eq!((run.status, &run.json()[0]["solution"]), (0, &json!(null)));
    assert!(run.err.contains("No solution was found"));
}

#[test]
fn solve_gives_each_of_its_three_answers() {
    let program = Program::new();
    let run = program.feed(&["sheep", "solve", "--json"], &format!("{WON}\n\n{LOST}\n"));
    assert_eq!((run.status, &run.json()[0]["solution"][0]), (0, &json!(2)));
    assert_eq!(run.json()[1], json!({ "winnable": false }));
    let hurried = program.run(&["sheep", "solve", "--json", "--seconds", "0", WON]);
    assert_eq!(hurried.json(), [json!({ "winnable": null })]);
    for seconds in ["--seconds=-1", "--seconds=NaN", "--seconds=1e99"] {
        assert_eq!(program.run(&["sheep", "solve", seconds, WON]).status, 2);
    }
}

#[test]
fn solve_explains_a_bad_line_and_goes_on() {
    let many_kinds: Vec<_> = (0..51).map(|tile| [8 * tile, 0, 0, tile / 3]).collect();
    let cases = [
        ("not json".to_owned(), "not a deal"),
        (WON.replace("[8,0,-1,40]", "[8,0,-1,-1]"), "not a deal"),
        (WON.replace("[8,0,-1,40]", "[8,0,-1,3]"), "kind 40 is 2"),
        (
            WON.replace("[8,0,-1,40]", "[7,0,-1,40]"),
            "Tile 1: Two tiles",
        ),
        (WON.replace(":7", ":2"), "from 3 to 32"),
        (
            json!({ "tray": 7, "tiles": many_kinds }).to_string(),
            "16 kinds, not 17",
        ),
    ];
    let input: String = cases.iter().map(|(line, _)| format!("{line}\n")).collect();
    let run = Program::new().feed(&["sheep", "solve", "--json"], &(input + WON));
    let answers = run.json();
    for ((_, cause), answer) in cases.iter().zip(&answers) {
        assert!(
            answer["error"].as_str().unwrap().contains(cause),
            "{answer}"
        );
    }
    assert_eq!(
        (run.status, &answers[cases.len()]["winnable"]),
        (1, &json!(true))
    );
}

#[test]
fn an_imported_layout_deals_as_the_original_does() {
    let program = with_level("kmahjongg-layout-v1.1\nw6\nh2\nd1\n121212\n434343\n");
    let before = deal(&program, "--json --seed 1");
    let imported = program.run(&["sheep", "import", "level.ron"]);
    assert!(imported.out.contains("Sheep(") && imported.out.contains(r#"name: "level""#));
    let after = deal(&with_level(&imported.out), "--json --seed 1");
    assert_eq!((after.status, after.out), (0, before.out));
}
