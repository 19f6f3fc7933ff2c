//! `teahouse check`.

use serde_json::json;
use teahouse::platform::on_disk;

use crate::program::Program;

const ROW: &str = r####"Sheep(kinds: 1, layers: [(rows: ["###"])])"####;

fn program_with(files: &[(&str, &str)]) -> Program {
    let program = Program::new();
    for (name, text) in files {
        on_disk(program.home().join(name))
            .write(text.as_bytes())
            .unwrap();
    }
    program
}

/// One column of tiles with these letters, bottom first, and a tray of three.
fn tower(letters: &str) -> String {
    let layers: Vec<String> = letters
        .chars()
        .map(|letter| format!("(rows: [\"{letter}\"])"))
        .collect();
    format!("Sheep(kinds: 2, tray: 3, layers: [{}])", layers.join(", "))
}

#[test]
fn every_path_is_checked_and_one_problem_fails_the_run() {
    let program = program_with(&[("good.ron", ROW), ("bad.ron", "Fifteen(\n  wlak: 5)")]);
    let run = program.run(&["check", "good.ron"]);
    assert_eq!(
        (run.status, &*run.out, &*run.err),
        (0, "good.ron: OK\n", "")
    );

    let run = program.run(&["check", "bad.ron", "gone.ron", "good.ron"]);
    assert_eq!(run.status, 1);
    assert_eq!(
        run.out,
        "bad.ron: 1 problem\ngone.ron: 1 problem\ngood.ron: OK\n"
    );
    assert!(
        run.err.contains("Did you mean `walk`?\n --> bad.ron:2:3"),
        "{}",
        run.err
    );
    assert_eq!(program.run(&["check"]).status, 2);
}

#[test]
fn json_gives_each_problems_place_in_the_chosen_language() {
    let program = program_with(&[("bad.ron", "Doudizhu()")]);
    let run = program.run(&["check", "--json", "--lang", "zh", "bad.ron"]);
    let expected = json!({
        "path": "bad.ron", "kind": "level", "ok": false, "omitted": 0, "warnings": [],
        "problems": [{"file": "bad.ron", "line": 1, "column": 1, "message": "缺少字段 `hands`。"}],
    });
    assert_eq!((run.status, run.json(), &*run.err), (1, vec![expected], ""));
}

#[test]
fn a_folder_is_searched_for_levels_and_packs() {
    let program = program_with(&[
        ("mine/a.ron", ROW),
        ("mine/more/b.ron", ""),
        ("mine/night/pack.ron", "Pack(name: \"Night\")"),
        ("mine/notes.txt", "To do"),
        ("other/notes.txt", "To do"),
    ]);
    let verdicts = |path| {
        let lines = program.run(&["check", "--json", path]).json();
        json!(
            lines
                .iter()
                .map(|line| [&line["kind"], &line["ok"]])
                .collect::<Vec<_>>()
        )
    };
    assert_eq!(
        verdicts("mine"),
        json!([["level", true], ["level", false], ["pack", true]])
    );
    assert_eq!(verdicts("mine/night"), json!([["pack", true]]));

    let run = program.run(&["check", "other"]);
    assert!(
        run.status == 1 && run.err.contains("no level and no pack"),
        "{}",
        run.err
    );
}

#[test]
fn a_level_that_can_be_played_but_not_won_gets_a_warning() {
    for (level, warned) in [
        (tower("aaabbb"), false),
        (tower("ababab"), true),
        ("Doudizhu(hands: [\"3R\", \"44\"])".to_owned(), false),
        ("Doudizhu(hands: [\"34\", \"R\"])".to_owned(), true),
    ] {
        let run = program_with(&[("level.ron", &level)]).run(&["check", "level.ron"]);
        assert_eq!(
            (run.status, run.err.starts_with("warning: ")),
            (0, warned),
            "{level}"
        );
    }
}

#[test]
fn a_level_that_can_never_be_dealt_fails() {
    let run = program_with(&[("level.ron", &tower("##abab"))]).run(&["check", "level.ron"]);
    assert_eq!((run.status, &*run.out), (1, "level.ron: 1 problem\n"));
}
