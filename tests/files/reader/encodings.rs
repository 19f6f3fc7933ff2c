//! Whatever an editor saved comes back as the text that was typed.

use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};
use teahouse::files::reader::{Source, quote};

use super::{assert_refused, text};

#[track_caller]
fn assert_names_survive(encoding: &'static Encoding, names: &str) {
    for name in names.split('|') {
        let file = format!("Tea(a: \"{name}\")");
        let (bytes, _, lossy) = encoding.encode(&file);
        assert!(!lossy, "{name}");
        assert_eq!(text(bytes).as_deref(), Ok(name));
    }
}

#[test]
fn short_chinese_names_in_gbk() {
    assert_names_survive(
        GBK,
        "羊|塔|第1关|羊了个羊|鸳鸯|茶馆（难）|Level 二|麒麟|小猫|小山|快樂|魔女之家",
    );
}

#[test]
fn short_japanese_names_in_shift_jis() {
    assert_names_survive(
        SHIFT_JIS,
        "表|塔|ひつじの表|ソ|レベル1|富士山|第１面|十能|A面|ﾋﾂｼﾞのいる塔",
    );
}

#[test]
fn western_names_in_windows_1252() {
    assert_names_survive(
        WINDOWS_1252,
        "Café|Müller|It’s easy|Größe|Coração|Île|Ärger|“Tea” – two|été",
    );
}

#[test]
fn short_names_in_utf8_are_not_taken_for_gbk() {
    let odd = "Сè's";
    assert_eq!(text(format!("Tea(a: {})", quote(odd))).as_deref(), Ok(odd));
    assert_names_survive(UTF_8, "é|да|«да»|3×3|羊|créé");
}

#[test]
fn utf16_and_utf32_with_and_without_a_mark() {
    for mark in ["", "\u{feff}"] {
        let file = format!("{mark}// 一\u{3000}\r\nTea(a: \"羊🐑\")");
        let encodings: [Vec<u8>; 5] = [
            file.bytes().collect(),
            file.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            file.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            file.chars()
                .flat_map(|c| u32::from(c).to_le_bytes())
                .collect(),
            file.chars()
                .flat_map(|c| u32::from(c).to_be_bytes())
                .collect(),
        ];
        for bytes in encodings {
            assert_eq!(text(bytes).as_deref(), Ok("羊🐑"));
        }
    }
}

#[test]
fn every_line_end_counts_as_one() {
    let source = Source::decode("tea.ron", "a\r\nb\rc\nd\r\r\ne\u{2028}f\x1a".as_bytes());
    assert_eq!(source.unwrap().text(), "a\nb\nc\nd\ne\nf");
}

#[test]
fn one_broken_byte_does_not_turn_utf8_into_another_encoding() {
    let bytes = ["Tea(\na: \"羊了个羊".as_bytes(), b"\xe7\")"].concat();
    assert_refused(text(bytes), &["2:9 The text is damaged here"]);
}

#[test]
fn what_is_no_text_is_named() {
    let png = include_bytes!("../../samples/levels/dot.png");
    assert_refused(text(png), &["The file is an image"]);
    assert_refused(text([0; 64]), &["The file is not text"]);
    assert_refused(text(r"{\rtf1 Tea}"), &["The file is rich text"]);
    for blank in ["", " \r\n", "\u{feff}"] {
        assert_refused(text(blank), &["The file is empty"]);
    }
}
