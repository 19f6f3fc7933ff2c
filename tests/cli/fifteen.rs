//! `teahouse fifteen`.

use serde_json::json;

use crate::program::Program;

#[test]
fn scramble_counts_seeds_round_the_end() {
    let last = u64::MAX.to_string();
    let run = Program::new().run(&[
        "fifteen", "scramble", "--size", "3x2", "--seed", &last, "--count", "2", "--json",
    ]);
    let answers = run.json();
    assert_eq!(
        answers[0],
        json!({"seed": u64::MAX, "board": "0 3 4/2 5 1"})
    );
    assert_eq!((answers.len(), &answers[1]["seed"]), (2, &json!(0)));
}

#[test]
fn scrambles_can_be_piped_into_solve() {
    let program = Program::new();
    let scramble = program.run(&[
        "fifteen", "scramble", "--size", "6x6", "--walk", "3", "--seed", "9",
    ]);
    assert_eq!(scramble.err, "Seed: 9\n");
    let solve = program.feed(&["fifteen", "solve"], &scramble.out);
    assert!(
        solve.out.starts_with("3 moves, the fewest possible: "),
        "{}",
        solve.out
    );
}

#[test]
fn a_size_beyond_the_limits_is_refused_with_them() {
    let run = Program::new().run(&["fifteen", "scramble", "--size", "21x2"]);
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(
        run.err.contains("21x2") && run.err.contains("from 2 to 20"),
        "{}",
        run.err
    );
}

#[test]
fn no_steps_and_no_threads_are_wrong_usage() {
    let program = Program::new();
    assert_eq!(
        program.run(&["fifteen", "scramble", "--walk", "0"]).status,
        2
    );
    assert_eq!(
        program.run(&["fifteen", "solve", "--threads", "0"]).status,
        2
    );
}

#[test]
fn a_bad_line_stops_no_batch() {
    let run = Program::new().feed(
        &["fifteen", "solve", "--json"],
        "1 2/3 3\n\n2 1/3 0\n1 2 3/4 5 6/7 0 8\n",
    );
    let answers = [
        json!({"error": "The board has no gap. Write it as 0, _ or a full stop."}),
        json!({"solvable": false}),
        json!({"solvable": true, "optimal": true, "length": 1, "moves": "L"}),
    ];
    assert_eq!((run.status, run.json()), (1, answers.to_vec()));
}

#[test]
fn unsolvable_is_an_answer_with_a_reason() {
    let run = Program::new().run(&["fifteen", "solve", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"]);
    assert_eq!(run.status, 0);
    assert!(run.out.contains("Swap 14 and 15"), "{}", run.out);
}

#[test]
fn the_rows_of_one_board_get_one_answer() {
    let rows = "1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12\n17 18 19 16\n";
    let input = format!("{rows}1 2 0 3\n1 0 3 2\n{}", rows.replace("10", "11"));
    let answers = Program::new()
        .feed(&["fifteen", "solve", "--json"], &input)
        .json();
    let moves = Vec::from_iter(answers.iter().map(|answer| answer["moves"].as_str()));
    assert_eq!(moves, [Some("UUUU"), Some("L"), Some("U"), None]);
    assert_eq!(
        answers[3]["error"],
        "Tile 11 appears more than once, and tile 10 is missing."
    );
}
