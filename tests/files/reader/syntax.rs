//! What is taken for RON, and what is said about the rest.

use proptest::prelude::*;
use teahouse::files::reader::{Document, Source, quote};

use super::{assert_refused, read, text};
use crate::common::seeded;

#[test]
fn punctuation_from_any_input_method() {
    for file in [
        "Ｔｅａ（ａ：【１，２．０】，）",
        "tea(A:［1、2。0］)；",
        "#![enable(implicit_some)]\nTEA (a:\u{a0}Some([+1, /* /* nested */ */ 0x2,]))\u{200b}",
        "／／ wide\n{\"a\": (1, 2e0)} // no line end",
    ] {
        let numbers = read(file, |list| {
            list.list()?.map(|item| item.whole(0..=9)).collect()
        });
        assert_eq!(numbers, Ok(vec![1, 2]), "{file}");
    }
}

#[test]
fn corner_brackets_make_a_list_or_a_string() {
    let texts = read("Tea(a: 「「茶」、”b”」)", |list| {
        list.list()?.map(|item| item.text()).collect()
    });
    assert_eq!(texts, Ok(vec!["茶".to_owned(), "b".to_owned()]));
}

#[test]
fn strings_in_any_quotation_marks() {
    for (written, meant) in [
        ("“tea”", "tea"),
        ("”tea“", "tea"),
        ("“tea\"", "tea"),
        ("\"tea”", "tea"),
        ("'it's tea'", "it's tea"),
        ("“第二关（“难”）：慢”", "第二关（“难”）：慢"),
        ("\"（“难”），// 慢\"", "（“难”），// 慢"),
        ("\"two\nlines\"", "two\nlines"),
        (r##"r#"raw "\n""#"##, r#"raw "\n""#),
        (r#""\t\"\\\u{7f8a}\u7f8a\x41 \q""#, "\t\"\\羊羊A \\q"),
    ] {
        let file = format!("Tea(a: {written}, cups: \"next\")");
        assert_eq!(text(file).as_deref(), Ok(meant), "{written}");
    }
}

#[test]
fn mistakes_are_blamed_on_their_own_line() {
    for (file, problem) in [
        (
            "Tea(\na: \"x,\ncups: \"y\",\n)",
            "2:4 The closing quotation mark",
        ),
        (
            "Tea(\na: [1, 2),\n)",
            "2:4 This bracket is not closed: `]` is expected before the `)` on line 2",
        ),
        (
            "Tea(a: [\n(x: 1,\n(x: 2),\n])",
            "2:1 This bracket is not closed: `)`",
        ),
        (
            "Tea(\na: [1,\ncups: 2)",
            "3:1 The field `cups` stands in the list that opens on line 2",
        ),
        ("Tea(\na: 1,\n", "1:4 This bracket is never closed"),
        ("Tea(a:", "1:7 The file ends where a value is expected"),
        ("Tea(a = 1)", "1:5 A colon is missing after `a`"),
        ("Tea(a: 1,\ncups 2)", "2:1 A colon is missing after `cups`"),
        (
            "Tea(a: 1; cups: 2)",
            "1:9 A comma or a closing bracket is expected",
        ),
        ("Tea(a: ,)", "1:8 A value is expected"),
        ("Tea(a: 1)\nTea(a: 2)", "2:1 `Tea` comes after the end"),
        ("Tea(a: 1 /* note)", "1:10 This comment is never closed"),
        (
            "Tea(\n# note\n)",
            "2:1 `#` is expected only between quotation marks",
        ),
        ("// note", "1:1 The file has nothing but comments"),
    ] {
        assert_refused(text(file), &[problem]);
    }
}

#[test]
fn reading_goes_on_after_a_missing_comma() {
    assert_refused(
        text("Tea(\ncups: 1\na: 2\n)"),
        &[
            "2:8 A comma is missing",
            "3:4 Text in quotation marks is expected",
        ],
    );
}

#[test]
fn nesting_is_limited_to_32() {
    let nested = |depth: usize| {
        let file = format!("Tea(a: {}{})", "[".repeat(depth - 1), "]".repeat(depth - 1));
        read(file, |_| Some(()))
    };
    assert_eq!(nested(32), Ok(()));
    for depth in [33, 200_000] {
        assert_refused(
            nested(depth),
            &["1:39 Brackets are nested over the limit of 32"],
        );
    }
}

#[test]
fn comments_are_noticed_but_not_inside_strings() {
    for (file, expected) in [
        ("Tea(a: \"// /*\")", false),
        ("Tea(/**/)", true),
        ("// first\nTea()", true),
        ("Tea() // last", true),
    ] {
        let source = Source::decode("tea.ron", file.as_bytes()).unwrap();
        assert_eq!(
            Document::parse(&source, 1).unwrap().has_comments(),
            expected,
            "{file}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_quoted_text_is_plain_ron_and_reads_back(
        letters in prop::collection::vec(any::<char>(), 0..12),
        awkward in "[\"\\\\“”,)\n\r\u{85}\u{2028}\u{feff}\u{fffd}]{0,6}",
    ) {
        let original = String::from_iter(letters) + &awkward;
        let quoted = quote(&original);
        prop_assert_eq!(&ron::from_str::<String>(&quoted).unwrap(), &original);
        prop_assert_eq!(text(format!("Tea(a: {quoted})")), Ok(original));
    }
}
