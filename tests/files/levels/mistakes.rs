//! Levels that parse but are wrong, and the limits.

use rules::doudizhu::Endgame;
use rules::sheep::Layout;
use teahouse::files::levels;
use teahouse::games::fifteen::Puzzle;

use super::{draft, layout, load, sample};
use crate::reader::{assert_refused, problems};

/// A level whose layers start on line 2, one a line.
fn sheep(layers: &[&str]) -> String {
    format!("Sheep(kinds: 3, layers: [\n{}\n])", layers.join(",\n"))
}

#[test]
fn several_problems_come_at_once_in_the_order_of_the_file() {
    let file = sheep(&[
        r##"(rows: ["#%#"])"##,
        r##"(x: 0.3, rows: ["#"])"##,
        "(tiles: [(x: 0, y: 0), (x: 0.5, y: 0.875)])",
        "(tiles: [(x: 0, kind: 16)])",
    ]);
    assert_refused(
        load::<Layout>(file.replace("kinds", "knids")),
        &[
            "1:7 `knids` is an unknown name here. Did you mean `kinds`?",
            "2:11 `%` has no meaning in a row",
            "3:5 Positions go in steps of 1/8 of a tile, and 0.3 falls between two. Write 0.25 or 0.375.",
            "4:24 Two tiles of one layer overlap. The other is on line 4.",
            "5:10 The field `y` is missing",
            "5:23 `kind` must be a whole number from 0 to 15",
        ],
    );
}

#[test]
fn the_count_is_judged_only_when_every_tile_was_read() {
    assert_refused(
        load::<Layout>(sheep(&[r##"(rwos: ["#"])"##])),
        &["2:2 `rwos` is an unknown name"],
    );
    assert_refused(
        load::<Layout>(sheep(&[r##"(x: NaN, rows: ["#"])"##])),
        &["1:25 The number of tiles is 1,", "2:5 A number is expected"],
    );
}

#[test]
fn a_position_too_large_for_any_number_type_is_too_far_out() {
    for x in ["10001", "536870912", "1e18", "-1e308"] {
        let found = problems(load::<Layout>(sheep(&[&format!(
            r####"(x: {x}, rows: ["###"])"####
        )])));
        assert!(found[0].contains("too far out"), "{found:?}");
    }
}

#[test]
fn tiles_are_limited_to_5000_even_in_a_draft() {
    let row = |count| sheep(&[&format!("(rows: [\"{}\"])", "#".repeat(count))]);
    assert_eq!(layout(load(row(4998))).places.len(), 4998);
    let expected = ["1:25 The level has 5001 tiles, over the limit of 5000"];
    assert_refused(load::<Layout>(row(5001)), &expected);
    assert_refused(draft(row(5001)), &expected);
}

#[test]
fn wrong_puzzles_and_endgames() {
    for (file, problem) in [
        (
            "Fifteen(board: \"2 1/3 0\")",
            "1:16 This board cannot be solved",
        ),
        (
            "Fifteen(board: \"1 2/3 0\")",
            "1:16 This board is already solved",
        ),
        (
            "Fifteen(board: \"1 2/0 3\", walk: 5)",
            "1:33 A fixed `board` is not scrambled",
        ),
        (
            "Fifteen(board: \"1 2/0 3\", size: (3, 2))",
            "1:16 This board is 2x2",
        ),
        ("Fifteen(size: (4, 21))", "1:19 A whole number from 2 to 20"),
        ("Fifteen(size: (4, 4, 4))", "1:15 A size is two numbers"),
        (
            "Fifteen(walk: 0)",
            "1:15 `walk` must be a whole number from 1",
        ),
        (
            "Fifteen(picture: \"gone.png\")",
            "1:18 The picture `gone.png` cannot be used. There is no such",
        ),
        (
            "Fifteen(picture: \"map.js\")",
            "1:18 The picture `map.js` cannot be used.",
        ),
        (
            "Fifteen(picture: \"../levels/dot.png\")",
            "1:18 The picture `../levels/dot.png` cannot be used. Put it",
        ),
    ] {
        assert_refused(load::<Puzzle>(file), &[problem]);
    }
    for (file, problem) in [
        ("Doudizhu(hands: [\"JJJ\",\n\"JJ\"])", "2:1 "),
        ("Doudizhu(hands: [\"3\"])", "1:17 "),
        (
            "Doudizhu(hands: [3, \"4\"])",
            "1:18 Text in quotation marks",
        ),
        (
            "// Mine\nShepe(kinds: 3)",
            "2:1 There is no game `Shepe`. Did you mean `Sheep`?",
        ),
        ("Dear diary,", "1:1 This is no level"),
    ] {
        assert_refused(load::<Endgame>(file), &[problem]);
    }
}

#[test]
fn a_draft_may_be_unfinished_but_not_unreadable() {
    let file = sheep(&["// to do\n(tiles: [(x: 0, y: 0), (x: 0, y: 0)])"]);
    let read = draft(file).unwrap();
    assert_eq!(
        (
            read.level.content.places.len(),
            read.level.content.problems().len()
        ),
        (2, 2)
    );
    assert!(read.has_comments && !read.is_foreign);

    let unreadable = sheep(&[r##"(rows: ["#?"])"##]);
    assert_refused(draft(unreadable), &["2:11 `?`"]);
    assert_refused(
        levels::load::<Layout>(&sample("doudizhu-v1.ron")),
        &["1:1 This is a `Doudizhu` level"],
    );
}
