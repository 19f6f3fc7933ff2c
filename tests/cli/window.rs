//! What `play` and `edit` refuse before a window opens, and the documents about the commands.

use std::fs;

use crate::program::Program;

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let program = Program::new();
    let level = r#####"Sheep(kinds: 2, layers: [(rows: ["####"])])"#####;
    fs::write(program.home().join("four.ron"), level).unwrap();
    for (arguments, status, cause) in [
        (&["play", "four.ron"][..], 1, "tiles is 4"),
        (&["play", "gone.ron"], 1, "gone.ron"),
        (&["edit", "gone.ron"], 1, "gone.ron"),
        (&["play", "fifteen", "--size", "21x2"], 1, "20"),
        (
            &["play", "fifteen", "--board", "2 1/3 0"],
            1,
            "cannot be solved",
        ),
        (
            &["play", "sheep", "--pack", "no-such-pack"],
            1,
            "no-such-pack",
        ),
        (&["play", "sheep", "--size", "3x3"], 2, "play fifteen"),
    ] {
        let run = program.run(arguments);
        assert_eq!(run.status, status, "{arguments:?}");
        assert!(run.err.contains(cause), "{arguments:?}: {}", run.err);
    }
}

#[test]
fn the_manual_and_the_completions_know_the_innermost_options() {
    let program = Program::new();
    let manual = program.run(&["manual"]).out;
    assert!(manual.contains(r"\-\-plain\-shuffle"), "{manual}");
    for shell in ["bash", "zsh", "fish"] {
        let script = program.run(&["completions", shell]).out;
        assert!(script.contains("plain-shuffle"), "{shell}");
    }
}
