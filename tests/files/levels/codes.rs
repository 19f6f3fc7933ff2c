//! The codes that share a game of Sheep.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::{Compression, read::DeflateEncoder};
use rules::Rng;
use rules::sheep::{Difficulty, Layout, MAX_COORDINATE, Place};
use teahouse::files::levels::{self, Entry, Level};
use teahouse::files::locale::Language;
use teahouse::games::sheep::{Code, Odds};

use super::sample;

/// Of `sheep-v1.ron`. It must open in every later release.
const FROZEN: &str = include_str!("../../samples/codes/sheep-v1.txt");

fn carrying(level: Level<Layout>, odds: Odds, seed: u64) -> Code {
    Code::Level {
        key: None,
        level,
        odds,
        seed,
    }
}

fn garden_gate() -> Level<Layout> {
    levels::load(&sample("sheep-v1.ron")).unwrap()
}

#[track_caller]
fn refusal(text: &str) -> String {
    Language::English.say(&text.parse::<Code>().unwrap_err())
}

#[test]
fn the_short_codes_are_read_and_written() {
    let key = "built-in:sheep/13-teapot";
    let teapot = |odds| Code::Level {
        key: Some(key.into()),
        level: Entry::built_in(key).unwrap().level.unwrap(),
        odds,
        seed: 42,
    };
    for (text, code) in [
        (
            "built-in:sheep/13-teapot@2 hard 42",
            teapot(Odds::Proved(Difficulty::Hard)),
        ),
        (
            "built-in:sheep/13-teapot@2 original 42",
            teapot(Odds::Original),
        ),
        ("2026-01-31", Code::Daily(jiff::civil::date(2026, 1, 31))),
        ("42", Code::Seed(42)),
    ] {
        assert_eq!(
            (code.to_string(), text.parse()),
            (text.to_owned(), Ok(code))
        );
    }
    for text in [
        "",
        "1 2 3",
        "羊 hard 4",
        "built-in:sheep/gone hard 4",
        "built-in:fifteen/02-eight hard 4",
    ] {
        assert!(refusal(text).contains("no game of Sheep"), "{text}");
    }
}

#[test]
fn the_frozen_code_opens_however_a_chat_breaks_it() {
    let code = Ok(carrying(
        garden_gate(),
        Odds::Proved(Difficulty::Hard),
        1234,
    ));
    assert_eq!(FROZEN.parse(), code);
    for gap in ["\r\n", " ", "\u{200b}"] {
        assert_eq!(FROZEN.replace("", gap).parse(), code);
    }
    let retyped = FROZEN
        .replace("sheep1", "Sheep1")
        .replace("hard 1234", "Original 7");
    assert_eq!(
        retyped.parse(),
        Ok(carrying(garden_gate(), Odds::Original, 7))
    );
}

#[test]
fn a_code_that_is_cut_off_or_damaged_says_so() {
    let whole = FROZEN.trim();
    for end in "sheep1:".len()..whole.len() {
        assert!(refusal(&whole[..end]).contains("cut off"), "{end}");
    }
    for at in "sheep1:".len()..whole.find(' ').unwrap() {
        assert!(
            refusal(&[&whole[..at], &whole[at + 1..]].concat()).contains("cut off"),
            "{at}"
        );
    }
    assert!(refusal(&whole.replace("sheep1", "sheep2")).contains("newer Teahouse"));
}

#[test]
fn a_file_is_shared_by_its_content_and_never_by_its_name() {
    for key in ["levels:my gate.ron", "file:/home/me/gate.ron"] {
        let code = Code::Level {
            key: Some(key.into()),
            level: garden_gate(),
            odds: Odds::Original,
            seed: 0,
        };
        assert_eq!(
            code.to_string().parse(),
            Ok(carrying(garden_gate(), Odds::Original, 0))
        );
        assert!(refusal(&format!("{key} hard 42")).contains("fresh code"));
    }
}

#[test]
fn a_level_as_large_as_any_built_in_one_fits_a_chat_message() {
    for entry in levels::built_in::<Layout>() {
        let code = carrying(entry.level.unwrap(), Odds::Original, u64::MAX);
        let text = code.to_string();
        assert!(text.len() < 1000, "{}: {}", entry.key, text.len());
        assert_eq!(text.parse(), Ok(code));
    }
}

#[test]
fn the_most_scattered_level_with_the_longest_name_has_a_code() {
    let mut rng = Rng::new(1);
    let mut anywhere = || rng.below(2 * MAX_COORDINATE as usize) as i32 - MAX_COORDINATE;
    let places = (0..4998).map(|tile| Place {
        kind: Some(anywhere().rem_euclid(16) as u8).filter(|_| tile > 32),
        hidden: anywhere() > 0,
        ..Place::at(
            anywhere(),
            anywhere(),
            tile * 13 + anywhere().rem_euclid(13) as u16,
        )
    });
    let mut level = Level::unnamed(Layout::new(places.collect(), 16));
    level.name = Some("羊".repeat(1 << 20));
    let text = carrying(level.clone(), Odds::Original, 1).to_string();
    assert!(text.len() < Code::MAX_LENGTH / 2, "{}", text.len());
    level.name = Some("羊".repeat(200));
    assert_eq!(text.parse(), Ok(carrying(level, Odds::Original, 1)));
}

#[test]
fn a_code_unpacks_to_no_more_than_a_level_file() {
    let mut bytes = 1_u64.to_le_bytes().to_vec();
    let mut bomb = DeflateEncoder::new(std::io::repeat(b' ').take(9 << 20), Compression::fast());
    bomb.read_to_end(&mut bytes).unwrap();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let text = format!("sheep1:{} hard 1", BASE64_URL_SAFE_NO_PAD.encode(bytes));
    assert!(refusal(&text).contains("limit of 4 MiB"));
}

/// The checksum is of what the first release dealt for the 32 codes.
#[test]
fn a_code_from_before_a_level_was_revised_keeps_its_deal() {
    let mut tiles = Vec::new();
    for key in levels::built_in_keys("sheep") {
        let text = format!("{key} hard 42");
        let code: Code = text.parse().unwrap();
        assert_eq!(code.to_string(), text);
        let Code::Level { level, .. } = code else {
            panic!("{text}")
        };
        let deal = rules::sheep::deal(&level.content, Difficulty::Hard, 42, &|| false).unwrap();
        tiles.extend(deal.tiles().iter().map(|tile| tile.kind));
    }
    assert_eq!(crc32fast::hash(&tiles), 1600508991);
    assert!(
        "built-in:sheep/first-edition/13-teapot hard 42"
            .parse::<Code>()
            .is_err()
    );
}
