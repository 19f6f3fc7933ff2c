//! Taking typed values out of a document.

use super::{assert_refused, read, text};

#[test]
fn a_misspelt_field_gets_one_suggestion_and_is_not_missing_as_well() {
    let cups = |file| {
        read(file, |value| {
            value.fields(&["cups", "pots"])?.require("cups")?.number()
        })
    };
    assert_refused(
        cups("Tea(a: (cpus: 1))"),
        &["1:9 `cpus` is an unknown name here. Did you mean `cups`?"],
    );
    assert_refused(
        cups("Tea(a: (spoons: 1))"),
        &[
            "1:8 The field `cups` is missing",
            "1:9 `spoons` is an unknown name here. Use one of these: cups, pots.",
        ],
    );
}

#[test]
fn a_field_is_repeated_however_it_is_spelt() {
    let file = "Tea(a: \"\", set_aside: None, SetAside: 2)";
    assert_refused(text(file), &["1:29 `set_aside` is given more than once"]);
}

#[test]
fn none_is_a_field_left_out() {
    assert_refused(text("Tea(a: none)"), &["1:1 The field `a` is missing"]);
}

#[test]
fn another_sort_of_file_is_refused() {
    assert_refused(text("Pack(a: \"\")"), &["1:1 `Pack` is the wrong name"]);
}

#[test]
fn only_finite_numbers_are_numbers() {
    for word in ["NaN", "inf", "-infinity", "1e999", "1.2.3", "\"3\"", "[3]"] {
        let number = read(format!("Tea(a: {word})"), |value| value.number());
        assert_refused(number, &["1:8 A number is expected"]);
    }
}

#[test]
fn whole_numbers_keep_to_their_range() {
    let cups = |word| read(format!("Tea(a: {word})"), |value| value.whole(1..=16_u8));
    assert_eq!(
        [cups("1"), cups("1_6"), cups("4.0")],
        [Ok(1), Ok(16), Ok(4)]
    );
    for word in ["0", "17", "2.5", "-1", "257", "99999999999999999999"] {
        let expected = format!("1:8 `a` must be a whole number from 1 to 16, not {word}.");
        assert_refused(cups(word), &[&expected]);
    }
}

#[test]
fn choices_take_any_case_and_suggest_the_nearest() {
    let sort = |word| {
        read(format!("Tea(a: {word})"), |value| {
            value.choice(&[("Green", 1), ("Black", 2)])
        })
    };
    assert_eq!([sort("GREEN"), sort("\"black\"")], [Ok(1), Ok(2)]);
    assert_refused(
        sort("Gren"),
        &["1:8 `Gren` is an unknown value here. Did you mean `Green`?"],
    );
    assert_eq!(read("Tea(a: True)", |value| value.flag()), Ok(true));
}

#[test]
fn backslashes_in_a_path_part_folders() {
    for written in [
        r#""img\tile.png""#,
        r#""img\\tile.png""#,
        r#"r"img\tile.png""#,
    ] {
        let path = read(format!("Tea(a: {written})"), |value| value.path());
        assert_eq!(path.as_deref(), Ok("img/tile.png"));
    }
    for (written, meant) in [
        (r"Tom\'s cat.png", "Tom's cat.png"),
        (r"caf\xc3\xa9\\e\u{301}.png", "café/e\u{301}.png"),
        (r"img\x64\01\new\u1234.png", "img/x64/01/new/u1234.png"),
    ] {
        let path = read(format!("Tea(a: \"{written}\")"), |value| value.path());
        assert_eq!(path.as_deref(), Ok(meant));
    }
}

#[test]
fn a_newer_version_is_told_from_damage_whatever_else_the_file_holds() {
    for file in [
        "Tea(novelty: 1, version: 3)",
        "Tea(version: Some(3))",
        "Tea(version: 3, a: <new syntax>)",
    ] {
        assert!(text(file).unwrap_err().is_from_newer_version(), "{file}");
    }
    assert_refused(
        text("Tea(x: 1, version: 3)"),
        &["1:20 The file has version 3"],
    );
    for file in [
        "Tea(version: 0, a: \"\")",
        "Tea(version: two, a: \"\")",
        "Tea(a: (version: 9))",
    ] {
        assert!(!text(file).unwrap_err().is_from_newer_version(), "{file}");
    }
    assert!(text("Tea(version: 2, a: \"\")").is_ok());
}
