//! Turns bytes into text, whichever encoding an editor saved them in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How many bytes a guess looks at.
const SAMPLE: usize = 16 << 10;

/// The text, with `\n` for every line end and U+FFFD for whatever could not be decoded.
pub(super) fn decode(bytes: &[u8]) -> String {
    let text = utf32(bytes, u32::from_le_bytes)
        .or_else(|| utf32(bytes, u32::from_be_bytes))
        .unwrap_or_else(|| encoding_of(bytes).decode(bytes).0.into_owned());
    // DOS tools end a file with Ctrl+Z, and a text converted twice has two returns a line.
    (text.trim_start_matches('\u{feff}'))
        .trim_end_matches('\u{1a}')
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

/// No text in another encoding keeps every four bytes within Unicode's range.
fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<String> {
    let (units, []) = bytes.as_chunks() else {
        return None;
    };
    (units.iter().map(|&four| char::from_u32(unit(four)))).collect()
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    (Encoding::for_bom(bytes).map(|(encoding, _)| encoding))
        .or_else(|| unmarked_utf16(bytes))
        .or_else(|| is_gbk_that_passes_for_utf8(bytes).then_some(GBK))
        .or_else(|| is_mostly_utf8(bytes).then_some(UTF_8))
        .unwrap_or_else(|| legacy_encoding(bytes))
}

/// In UTF-16, each ASCII character has a zero byte on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let count = |wanted: fn(&&[u8; 2]) -> bool| units.iter().filter(wanted).count();
    let little = count(|unit| matches!(unit, [1..0x80, 0]));
    let big = count(|unit| matches!(unit, [0, 1..0x80]));
    let encoding = if little > big { UTF_16LE } else { UTF_16BE };
    (little.max(big) > units.len() / 8).then_some(encoding)
}

/// The GBK bytes of 小猫 are also the UTF-8 of `Сè`, but no word mixes alphabets like that.
pub(super) fn is_gbk_that_passes_for_utf8(bytes: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(bytes) else {
        return false;
    };
    let alphabet = |letter: char| {
        const STARTS: [char; 5] = ['\u{80}', '\u{250}', '\u{370}', '\u{400}', '\u{530}'];
        (STARTS.iter().rposition(|&start| letter >= start)).filter(|_| letter.is_alphabetic())
    };
    let is_also_hanzi = |letter: char| letter < '\u{600}' && u32::from(letter) % 64 > 32;
    (text.chars()).all(|letter| letter.is_ascii() || is_also_hanzi(letter))
        && (text.chars().zip(text.chars().skip(1)))
            .filter_map(|(one, next)| alphabet(one).zip(alphabet(next)))
            .any(|(one, next)| one != next)
}

/// A few broken bytes among sound characters are damage, and no sign of another encoding.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| c.len_utf8() > 2).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    sound >= 3 * broken
}

/// A level may have only two or three characters beyond ASCII, too few for a general detector.
/// The everyday characters of GBK and Shift-JIS have no codes in common, so they are asked first.
fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    let fits = |encoding: &'static Encoding| !encoding.decode_without_bom_handling(bytes).1;
    let chinese = |lead, trail| matches!((lead, trail), (0xa1..=0xa5 | 0xb0..=0xf7, 0xa1..));
    let japanese = |lead, _| matches!(lead, 0x81..=0x83 | 0x88..=0x98);
    if mostly_pairs(bytes, chinese) && fits(GBK) {
        return GBK;
    }
    if mostly_pairs(bytes, japanese) && fits(SHIFT_JIS) {
        return SHIFT_JIS;
    }
    let beyond_ascii = (bytes.split_inclusive(|&byte| byte == b'\n')).filter(|l| !l.is_ascii());
    let sample: Vec<u8> = beyond_ascii.flatten().copied().take(SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    match detector.guess(None, Utf8Detection::Deny) {
        guess if guess == SHIFT_JIS && fits(SHIFT_JIS) => SHIFT_JIS,
        guess if !guess.is_single_byte() && fits(GBK) => GBK,
        _ => WINDOWS_1252,
    }
}

/// Whether most of the two-byte characters are everyday ones.
fn mostly_pairs(bytes: &[u8], is_everyday: fn(u8, u8) -> bool) -> bool {
    let (mut everyday, mut other) = (0, 0);
    let mut rest = bytes;
    while let Some(start) = rest.iter().position(|byte| !byte.is_ascii()) {
        let at = |offset| rest.get(start + offset).copied().unwrap_or(b' ');
        // Within Western words, the `’s` of "It’s" and the `öß` of "Größe" would pass for one.
        let before = rest[..start].last().copied().unwrap_or(b' ');
        let in_latin_word = before.is_ascii_alphabetic()
            && (before.is_ascii_lowercase() || at(1).is_ascii_alphabetic())
            && at(2).is_ascii();
        if is_everyday(at(0), at(1)) && !in_latin_word {
            everyday += 1;
        } else {
            other += 1;
        }
        rest = rest.get(start + 2..).unwrap_or_default();
    }
    everyday > other
}
