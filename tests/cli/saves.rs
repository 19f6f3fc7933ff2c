//! `teahouse saves`.

use std::fs;

use rules::fifteen::{Direction, Fifteen, Slide};
use serde_json::json;
use teahouse::files::Home;
use teahouse::files::store::{Origin, Save, Store};

use crate::program::Program;

/// Slides two tiles at once, which wins.
fn save_a_won_game(program: &Program) {
    let mut save = Save::<Fifteen>::new("1 2 3/4 5 6/0 7 8".parse().unwrap(), Origin::default());
    let (direction, tiles) = (Direction::Left, 2);
    save.playthrough.play(Slide { direction, tiles }).unwrap();
    Store::open(&Home::at(teahouse::platform::on_disk(program.home())), drop).save(&save);
}

#[test]
fn an_empty_home_has_no_lines_and_stays_empty() {
    let program = Program::new();
    let run = program.run(&["saves", "--json"]);
    assert_eq!((run.status, run.out.as_str()), (0, ""));
    assert_eq!(fs::read_dir(program.home()).unwrap().count(), 0);
}

#[test]
fn a_finished_game_stays_listed_with_its_steps() {
    let program = Program::new();
    save_a_won_game(&program);
    let line =
        json!({"game": "fifteen", "moves": 2, "outcome": "won", "elapsed_ms": 0, "seed": null});
    assert_eq!(program.run(&["saves", "--json"]).json(), [line]);
    assert_eq!(program.run(&["saves"]).out, "fifteen: won in 2 moves\n");
}

#[test]
fn a_damaged_save_is_named_and_left_while_its_copy_is_listed() {
    let program = Program::new();
    save_a_won_game(&program);
    let file = program.home().join("saves/fifteen.json");
    fs::write(&file, "{").unwrap();
    let run = program.run(&["saves", "--json"]);
    assert_eq!((run.status, &run.json()[0]["moves"]), (1, &json!(2)));
    assert!(run.err.contains("fifteen.json is damaged"), "{}", run.err);
    assert_eq!(fs::read(file).unwrap(), b"{");
}
