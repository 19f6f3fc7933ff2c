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

#[test]
fn check_and_install_name_the_files_that_are_left_out() {
    let program = Program::new();
    let cats = program.home().join("cats");
    fs::create_dir_all(cats.join("levels")).unwrap();
    fs::write(
        cats.join("1.PNG"),
        include_bytes!("../samples/levels/dot.png"),
    )
    .unwrap();
    fs::write(cats.join("IMG_0001.HEIC"), "").unwrap();
    fs::write(cats.join("levels/a.doc"), "Homework").unwrap();
    for command in [&["check", "cats"][..], &["pack", "install", "cats"]] {
        let run = program.run(command);
        let is_named = run.err.contains("IMG_0001.HEIC") && run.err.contains("a.doc");
        assert!(run.status == 0 && is_named, "{}", run.err);
        let lines = program.run(&[command, &["--json"]].concat()).json();
        assert_eq!(lines[0]["warnings"].as_array().unwrap().len(), 2);
    }
    assert_eq!(
        program.run(&["check", "--json", "cats"]).json()[0]["holds"],
        serde_json::json!({"animals": 1, "cards": 0, "pictures": 0, "levels": 0})
    );

    fs::remove_file(cats.join("1.PNG")).unwrap();
    fs::remove_dir_all(cats.join("levels")).unwrap();
    let run = program.run(&["check", "cats"]);
    assert!(
        run.status == 1 && run.err.contains("HEIC cannot be read"),
        "{}",
        run.err
    );
}

#[test]
fn a_set_is_exported_installed_updated_and_removed() {
    let (teacher, pupil) = (Program::new(), Program::new());
    let set = teacher.home().join("class");
    fs::create_dir_all(set.join("levels")).unwrap();
    fs::write(
        set.join("dot.png"),
        include_bytes!("../samples/levels/dot.png"),
    )
    .unwrap();
    fs::write(set.join("levels/1.ron"), "Fifteen(size: (3, 3))").unwrap();
    let zip = teacher.home().join("class.zip");
    let install = |more: &[&str]| {
        assert_eq!(teacher.run(&["pack", "export", "class"]).status, 0);
        let run =
            pupil.run(&[&["pack", "install", zip.to_str().unwrap(), "--json"], more].concat());
        run.json()[0]["id"].clone()
    };
    assert_eq!([install(&[]), install(&[])], ["class", "class"]);
    fs::write(set.join("levels/2.ron"), "Fifteen(size: (4, 3))").unwrap();
    assert_eq!(install(&["--update"]), "class");
    assert_eq!(
        pupil.run(&["check", "packs/class", "--json"]).json()[0]["holds"]["levels"],
        2
    );

    assert_eq!(pupil.run(&["pack", "remove", "class"]).status, 0);
    assert_eq!(pupil.run(&["pack", "list", "--json"]).json().len(), 3);
    assert_eq!(pupil.run(&["pack", "remove", "garden"]).status, 1);
    assert_eq!(
        teacher
            .run(&["pack", "export", "class", "class/dot.png"])
            .status,
        1
    );
}

#[test]
fn an_update_that_finds_nothing_to_replace_says_so() {
    let program = Program::new();
    let set = program.home().join("class");
    fs::create_dir_all(set.join("levels")).unwrap();
    fs::write(set.join("levels/1.ron"), "Fifteen(size: (3, 3))").unwrap();
    let update = || program.run(&["pack", "install", "class", "--update"]).err;
    assert!(update().contains("None of your packs is called class"));
    assert!(!update().contains("None of your packs"));
}
