//! `teahouse export` and `teahouse import`.

use std::fs;

use serde_json::json;

use crate::program::Program;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/export/v1.zip");

#[test]
fn a_home_moves_as_one_file() {
    let (here, there) = (Program::new(), Program::new());
    assert_eq!(
        there.run(&["import", SAMPLE, "--lang", "en"]).out,
        "Imported 3 unfinished games, 2 results, one level, one pack, one draft, 18 settings.\n"
    );
    let file = there.home().join("home.zip").display().to_string();
    let exported = there.run(&["export", &file, "--json"]).json();
    assert_eq!(
        exported,
        [json!({ "path": file, "bytes": fs::read(&file).unwrap().len() })]
    );

    assert_eq!(here.run(&["import", &file, "--json"]).json()[0]["saves"], 3);
    let saves = |program: &Program| program.run(&["saves", "--json"]).json();
    assert_eq!(saves(&here), saves(&there));
    assert_eq!(
        here.run(&["import", &file, "--lang", "en"]).out,
        "Everything in this file is here already.\n"
    );
}

#[test]
fn another_file_is_neither_imported_nor_written_over() {
    let program = Program::new();
    fs::write(program.home().join("notes.txt"), "mine").unwrap();
    for command in ["export", "import"] {
        let run = program.run(&[command, "notes.txt"]);
        assert!(
            run.status == 1 && run.err.contains("notes.txt"),
            "{}",
            run.err
        );
    }
    assert_eq!(fs::read(program.home().join("notes.txt")).unwrap(), b"mine");
    for _ in 0..2 {
        assert_eq!(program.run(&["export", "home.zip"]).status, 0);
    }
}
