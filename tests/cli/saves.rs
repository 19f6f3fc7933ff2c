//! `teahouse saves`.

use std::fs;
use std::path::{Path, PathBuf};

use rules::doudizhu::{Deal, Host, Options, Setup, bot::Skill};
use rules::fifteen::{Board, Direction, Fifteen, Slide};
use serde_json::json;
use teahouse::files::Home;
use teahouse::files::store::{Origin, Save, Store};
use teahouse::games::doudizhu::Opposition;
use teahouse::games::fifteen::Discipline;
use teahouse::platform::on_disk;

use crate::program::Program;

/// Slides tiles at once, of which two win, in this second of 15 January 2027. Gives the game's id.
fn save_a_game(program: &Program, tiles: u8, second: i64) -> String {
    let board: Board = "1 2 3/4 5 6/0 7 8".parse().unwrap();
    let category = Discipline {
        size: board.size(),
        is_set: true,
        has_picture: false,
        run: None,
    };
    let mut save = Save::<Fifteen>::new(board, Origin::new(category, None));
    let direction = Direction::Left;
    save.playthrough.play(Slide { direction, tiles }).unwrap();
    save.played_at_ms = Some((1_800_014_400 + second) * 1000);
    let store = Store::open(&Home::at(on_disk(program.home())), drop);
    store.keep(&save).unwrap();
    format!("{:016x}", save.id())
}

fn files_below(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let inside = on_disk(folder).list().unwrap().into_iter();
    (inside.flat_map(|place| match place.read(u64::MAX) {
        Ok(content) => vec![(place.key().to_owned(), content)],
        Err(_) => files_below(place.key()),
    }))
    .collect()
}

#[test]
fn an_empty_home_has_no_lines_and_stays_empty() {
    let program = Program::new();
    for arguments in [&["saves", "--json"][..], &["saves", "--all", "--json"]] {
        let run = program.run(arguments);
        assert_eq!((run.status, run.out.as_str()), (0, ""));
    }
    assert_eq!(fs::read_dir(program.home()).unwrap().count(), 0);
}

#[test]
fn a_finished_game_stays_listed_with_its_steps() {
    let program = Program::new();
    let id = save_a_game(&program, 2, 0);
    let line = json!({
        "game": "fifteen", "moves": 2, "outcome": "won", "elapsed_ms": 0, "seed": null,
        "id": id, "played_at": "2027-01-15T12:00:00Z",
    });
    assert_eq!(program.run(&["saves", "--json"]).json(), [line]);
    assert_eq!(program.run(&["saves"]).out, "fifteen: won in 2 moves\n");
}

#[test]
fn all_lists_every_unfinished_game_with_its_id_the_latest_first() {
    let program = Program::new();
    let [first, second, _] =
        [(1, 0), (1, 1), (2, 2)].map(|(tiles, at)| save_a_game(&program, tiles, at));
    let lines = program.run(&["saves", "--all", "--json"]).json();
    let lines = lines
        .iter()
        .map(|line| json!([line["id"], line["moves"], line["outcome"]]));
    assert_eq!(
        Vec::from_iter(lines),
        [json!([second, 1, "playing"]), json!([first, 1, "playing"])]
    );
    let text = [second, first].map(|id| format!("fifteen: under way after one move ({id})\n"));
    assert_eq!(program.run(&["saves", "--all"]).out, text.concat());
}

#[test]
fn a_home_of_the_first_release_lists_as_it_did_and_no_file_changes() {
    let program = Program::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/store/v1-played");
    let home = on_disk(program.home());
    for (path, content) in files_below(&samples) {
        home.join(path.strip_prefix(&samples).unwrap())
            .write(&content)
            .unwrap();
    }
    home.join("saves/.sheep.json.aB3xYz").write(b"{").unwrap();
    let before = files_below(program.home());

    assert_eq!(
        program.run(&["saves"]).out,
        "doudizhu: under way after 3 moves\n\
         sheep: under way after 2 moves\n\
         fifteen: under way after one move\n"
    );
    let run = program.run(&["saves", "--all", "--json"]);
    let moves = Vec::from_iter(run.json().iter().map(|line| line["moves"].clone()));
    assert_eq!((run.status, json!(moves)), (0, json!([3, 8, 2, 1, 5])));
    assert_eq!(files_below(program.home()), before);
}

#[test]
fn a_damaged_save_is_named_and_left_while_its_copy_is_listed() {
    let program = Program::new();
    let name = format!("fifteen-{}.json", save_a_game(&program, 2, 0));
    fs::write(program.home().join("saves").join(&name), "{").unwrap();
    let before = files_below(program.home());
    let run = program.run(&["saves", "--json"]);
    assert_eq!((run.status, &run.json()[0]["moves"]), (1, &json!(2)));
    assert!(
        run.err.contains(&format!("{name} is damaged")),
        "{}",
        run.err
    );
    assert_eq!(files_below(program.home()), before);
}

#[test]
fn a_deals_seed_is_withheld_while_the_game_may_set_a_record() {
    let program = Program::new();
    let store = Store::open(&Home::at(on_disk(program.home())), drop);
    let origin = Origin::new(Opposition::Computers(Skill::Easy), Some(5));
    let mut save = Save::<Host>::new(Setup::Deal(Deal::from_seed(5, Options::default())), origin);
    for (assisted, seed) in [(false, json!(null)), (true, json!(5))] {
        save.assisted = assisted;
        store.keep(&save).unwrap();
        assert_eq!(program.run(&["saves", "--json"]).json()[0]["seed"], seed);
    }
    assert_eq!(program.run(&["saves", "--all", "--json"]).out, "");
}
