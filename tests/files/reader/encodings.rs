//! UTF-8 and UTF-16 come back as the text that was typed, and nothing else is guessed at.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};
use teahouse::files::reader::{Source, quote};

use super::{assert_refused, text};

#[test]
fn utf8_is_never_taken_for_another_encoding() {
    for name in ["lʼété", "Сè", "да", "羊", "\u{fffd}"] {
        assert_eq!(quote(name), format!("\"{name}\""));
        assert_eq!(text(format!("Tea(a: \"{name}\")")).as_deref(), Ok(name));
    }
    // As the first release wrote such a name.
    assert_eq!(text(r#"Tea(a: "\u{421}\u{e8}\'s")"#).as_deref(), Ok("Сè's"));
}

#[test]
fn an_old_encoding_is_refused_at_its_place_but_does_no_harm_in_a_comment() {
    for (encoding, word) in [
        (GBK, "羊了个羊"),
        (BIG5, "功夫茶"),
        (SHIFT_JIS, "ひつじの表"),
        (WINDOWS_1252, "été"),
    ] {
        let saved = |file: String| encoding.encode(&file).0.into_owned();
        let commented = format!("// {word}\nTea(/* {word} */ a: \"tea\") // {word}");
        assert_eq!(text(saved(commented)).as_deref(), Ok("tea"));
        let layout = saved(format!("kmahjongg-layout-v1.1\n# It's {word}\n12\n43"));
        assert!(Source::decode("tea.layout", &layout).is_ok());

        let named = saved(format!("// {word}\nTea(a: \"// {word}\")"));
        let cause = "The text here is not in UTF-8. Save this file as UTF-8.";
        assert_refused(text(named), &[&format!("2:12 {cause}")]);
        assert_refused(
            text(saved(format!("Tea(a: {word})"))),
            &[&format!("1:8 {cause}")],
        );
    }
}

#[test]
fn utf16_needs_its_mark() {
    let file = "\u{feff}// 一\u{3000}\r\nTea(a: \"羊🐑\")";
    assert_eq!(text(file).as_deref(), Ok("羊🐑"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = file.encode_utf16().flat_map(order).collect();
        assert_eq!(text(&bytes).as_deref(), Ok("羊🐑"));
        let report = text(&bytes[2..]).unwrap_err();
        assert_eq!(report.problems()[0].cause.id, "reader-binary");
    }
}

#[test]
fn lines_are_counted_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let file = ["// note", "Tea(", "a: 1", ")", "\x1a"].join(end);
        assert_refused(text(file), &["3:4 Text in quotation marks"]);
    }
}

#[test]
fn what_is_no_text_is_named() {
    let png = include_bytes!("../../samples/levels/dot.png");
    assert_refused(text(png), &["The file is an image"]);
    assert_refused(text([0; 64]), &["1:1 The file is not text"]);
    assert_refused(text(r"{\rtf1 Tea}"), &["The file is rich text"]);
    for blank in ["", " \r\n", "\u{feff}"] {
        assert_refused(text(blank), &["The file is empty"]);
    }
}
