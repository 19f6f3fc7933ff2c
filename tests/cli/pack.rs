//! `teahouse pack`.

use std::fs;

use crate::program::Program;

#[test]
fn a_new_pack_installs_and_is_listed_beside_a_broken_one() {
    let program = Program::new();
    assert_eq!(program.run(&["pack", "new", "my pack"]).status, 0);
    assert_eq!(program.run(&["pack", "install", "my pack"]).status, 0);
    fs::write(program.home().join("packs/cut.zip"), "PK").unwrap();

    let run = program.run(&["pack", "list", "--json"]);
    let lines = run.json();
    let ids: Vec<_> = lines.iter().map(|line| &line["id"]).collect();
    assert_eq!(
        ids,
        ["teahouse", "garden", "contrast", "cut.zip", "my pack"]
    );
    assert!(run.status == 0 && lines[3]["problem"].is_string() && lines[4]["problem"].is_null());
    assert!(
        program
            .run(&["pack", "list", "--lang", "zh"])
            .out
            .starts_with("teahouse：茶馆")
    );
}

#[test]
fn a_folder_that_cannot_take_a_pack_is_refused_by_name() {
    let program = Program::new();
    fs::write(program.home().join("notes"), "mine").unwrap();
    for (arguments, cause) in [
        (["pack", "new", "."], "not empty"),
        (["pack", "new", "notes"], "cannot be written"),
        (["pack", "install", "notes"], "not a pack"),
    ] {
        let run = program.run(&arguments);
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
    assert_eq!(fs::read(program.home().join("notes")).unwrap(), b"mine");
}
