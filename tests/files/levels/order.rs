//! The order of a campaign, and changing a level's file in place.

use teahouse::files::levels::{self, Level};
use teahouse::games::{fifteen::Puzzle, formats};
use teahouse::platform::on_disk;

use super::load;

#[test]
fn the_frozen_list_comes_before_natural_order_and_a_move_writes_it_anew() {
    let folder = on_disk(env!("CARGO_MANIFEST_DIR")).join("tests/samples/campaign");
    let files = levels::levels_below(&folder, &formats());
    assert_eq!(
        Vec::from_iter(files.iter().map(|file| file.stem())),
        ["2", "1", "10"]
    );
    let order = |names: [&str; 3]| Some(levels::order_text(names.map(String::from)));
    assert_eq!(
        levels::reordered(&files[2], -1, &formats()),
        order(["2.ron", "10.ron", "1.ron"])
    );
    assert_eq!(levels::reordered(&files[2], 1, &formats()), None);

    let level = levels::load::<Puzzle>(&files[1]).unwrap();
    assert_eq!(
        (level.description.as_deref(), level.pack.as_deref()),
        (Some("A warm-up"), Some("Night"))
    );
    assert_eq!(level.to_ron().into_bytes(), files[1].read(1000).unwrap());
}

#[test]
fn a_new_name_keeps_the_comments_of_the_file() {
    let text = "// for Monday\nFifteen(\n    pack: \"x\", // the blue one\n    size: (3, 3),\n)\n";
    let old = load::<Puzzle>(text).unwrap();
    let new = Level {
        name: Some("a: \"b\"".into()),
        pack: None,
        ..old.clone()
    };
    let revised = String::from_utf8(levels::revised(text.as_bytes(), &old, &new).unwrap()).unwrap();
    assert!(revised.contains("// for Monday") && revised.contains("// the blue one"));
    assert_eq!(load(revised), Ok(new));
}
