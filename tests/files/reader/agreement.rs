//! Valid RON means here what it means to the `ron` crate.

use std::collections::BTreeMap;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::{option, sample::select};
use ron::extensions::Extensions;
use ron::ser::{PrettyConfig, to_string_pretty};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use teahouse::files::reader::Value;

use super::read;
use crate::common::seeded;

#[derive(Debug, Serialize, Deserialize)]
struct Tea<T> {
    a: T,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Pot {
    name: String,
    path: String,
    mark: char,
    cups: Option<i32>,
    litres: f64,
    hot: bool,
    size: Option<Size>,
    leaf: Leaf,
    notes: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Size(u8, u32);

#[derive(Clone, Debug, PartialEq, Serialize)]
enum Leaf {
    Green,
    #[serde(rename = "pu-erh")]
    PuErh,
}

fn pot(value: Value) -> Option<Pot> {
    let known = [
        "name", "path", "mark", "cups", "litres", "hot", "size", "leaf", "notes",
    ];
    let fields = value.fields(&known)?;
    let size = |size: Value| {
        let mut sides = size.list()?;
        Some(Size(
            sides.next()?.whole(0..=u8::MAX)?,
            sides.next()?.whole(0..=u32::MAX)?,
        ))
    };
    let note = |(key, lines): (Value, Value)| {
        Some((
            key.text()?,
            lines.list()?.map(Value::text).collect::<Option<_>>()?,
        ))
    };
    Some(Pot {
        name: fields.require("name")?.text()?,
        path: fields.require("path")?.path()?,
        mark: fields.require("mark")?.text()?.parse().ok()?,
        cups: fields
            .get("cups")
            .and_then(|cups| cups.whole(i32::MIN..=i32::MAX)),
        litres: fields.require("litres")?.number()?,
        hot: fields.require("hot")?.flag()?,
        size: fields.get("size").and_then(size),
        leaf: (fields.require("leaf")?)
            .choice(&[("Green", Leaf::Green), ("pu-erh", Leaf::PuErh)])?,
        notes: fields
            .require("notes")?
            .entries()?
            .map(note)
            .collect::<Option<_>>()?,
    })
}

/// Mostly the characters that the reader is forgiving about.
fn letter() -> impl Strategy<Value = char> {
    let awkward =
        "\"'\\#“”‘’「」＂，：）,:)]}/*＊／ \n\r\t\0\x1a\u{85}\u{2028}\u{feff}\u{fffd}\u{301}rnux";
    prop_oneof![4 => select(Vec::from_iter(awkward.chars())), 1 => any::<char>()]
}

fn words() -> impl Strategy<Value = String> {
    vec(letter(), 0..8).prop_map(String::from_iter)
}

prop_compose! {
    fn pots()(
        name in words(),
        path in "a[ '\"#“”/é\u{301}\u{3000}\u{202e}nt0]{0,6}\\.png",
        mark in letter(),
        cups in option::of(any::<i32>()),
        litres in prop::num::f64::NORMAL | prop::num::f64::ZERO,
        hot: bool,
        size in option::of(any::<(u8, u32)>().prop_map(|(wide, high)| Size(wide, high))),
        leaf in select(vec![Leaf::Green, Leaf::PuErh]),
        notes in btree_map(words(), vec(words(), 0..3), 0..3),
    ) -> Pot {
        Pot { name, path, mark, cups, litres, hot, size, leaf, notes }
    }
}

prop_compose! {
    fn styles()(
        on: [bool; 9],
        extensions: usize,
        depth in 0..6usize,
        line_end in select(vec!["\n", "\r\n", "\r", ""]),
        blank in select(vec!["", " ", "\t"]),
    ) -> PrettyConfig {
        (PrettyConfig::new().extensions(Extensions::from_bits_truncate(extensions)))
            .depth_limit(depth).new_line(line_end).indentor(blank).separator(blank)
            .struct_names(on[0]).separate_tuple_members(on[1]).enumerate_arrays(on[2])
            .compact_arrays(on[3]).compact_structs(on[4]).compact_maps(on[5])
            .escape_strings(on[6]).number_suffixes(on[7]).compact_ranges(on[8])
    }
}

const BLANK: &str = "([ \t\r\n\x0b\x0c\u{85}\u{200e}\u{2028}]|//[\"“\r\u{2028}x/*\x01]{0,4}\n\
    |/\\*[\"＊／x\n]{0,4}(/\\*x\\*/)?\\*/){0,3}";
const ATTRIBUTES: &str = "(# ?! ?\\[ ?(enable\\(implicit_some,?\\)|type = \"a\\]?\") ?\\]\n?){0,2}";
const STRING: &str = concat!(
    r#""([a“”＂,:)/ \n\r\x01]|\\[nrt0'"\\]|\\x[0-7][0-9a-fA-F]|\\xc3\\xa9|\\xF0\\x9F\\x90\\x91"#,
    r##"|\\u\{[0-9a-c]{1,4}\}|\\\r?\n){0,8}"|r"[a\\“\r\n]{0,5}"|r#"[a\\"\r\n]{0,5}"#"##,
);
const SUFFIX: &str = "([iu](8|16|32|64))?";

/// What the crate, and then our reader, make of a value among any blanks.
fn both<T: DeserializeOwned>(
    (attributes, blanks, raw): &(String, [String; 6], bool),
    value: &str,
    get: impl FnOnce(Value) -> Option<T>,
) -> Option<(T, Option<T>)> {
    let ([a, b, c, d, e, f], raw) = (blanks, if *raw { "r#" } else { "" });
    let file = format!("{attributes}{a}{raw}Tea{b}({c}{raw}a{d}:{e}{value}{f})");
    Some((
        ron::from_str::<Tea<T>>(&file).ok()?.a,
        read(&file, get).ok(),
    ))
}

fn settings() -> impl Strategy<Value = (String, [String; 6], bool)> {
    (ATTRIBUTES, [BLANK; 6], any::<bool>())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_the_crate_writes_reads_back(a in pots(), style in option::weighted(0.9, styles())) {
        let tea = Tea { a };
        let file = style.map_or(ron::to_string(&tea), |style| to_string_pretty(&tea, style)).unwrap();
        prop_assert_eq!(read(&file, pot), Ok(tea.a), "{:?}", file);
    }

    #[test]
    fn strings_mean_the_same(setting in settings(), string in STRING) {
        let (theirs, ours) = both(&setting, &string, |value| value.text()).unwrap();
        prop_assert_eq!(ours.as_ref(), Some(&theirs));
    }

    #[test]
    fn decimals_mean_the_same(
        setting in settings(),
        number in r"[+-]?([0-9][0-9_]{0,3}(\.([0-9]_?){0,2})?|\.[0-9]{1,2})([eE][+-]?[0-9]_?)?(f64)?",
    ) {
        let (theirs, ours) = both(&setting, &number, |value| value.number()).unwrap();
        prop_assert_eq!(ours, Some(theirs));
    }

    #[test]
    fn whole_numbers_mean_the_same(
        number in r"[+-]?([0-9][0-9_]?|0x[0-9a-fA-F](_|f32)?|0o[0-7]{1,2}|0b[01][01_]{0,4})",
        suffix in SUFFIX,
        byte in option::weighted(0.2, r#"b'([a,'"]|\\[n0'\\]|\\x[0-9a-f]{2})'"#),
    ) {
        let written = byte.unwrap_or(number + &suffix);
        let theirs = ron::from_str::<ron::Value>(&written).map(|value| value.into_rust::<f64>().unwrap());
        prop_assume!(theirs.is_ok());
        prop_assert_eq!(read(format!("Tea(a: {written})"), |value| value.number()).ok(), theirs.ok());
    }
}

#[test]
fn the_letters_of_a_string_keep_their_places_through_escapes() {
    let letters = read(r##"Tea(a: "\u{3000}#")"##, |row| {
        Some(Vec::from_iter(row.letters()?))
    });
    assert_eq!(letters, Ok(vec![('\u{3000}', 8..16), ('#', 16..17)]));
}
