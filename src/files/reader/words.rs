//! Compares the words that people type, and reads the numbers among them.

use rules::text::{MAX_QUOTED, narrow};
use rules::{Message, msg};

use super::strings::letters_of;

/// What to do about an unknown word: the known one that it resembles, or else all of them.
pub fn suggest(word: &str, known: &[&str]) -> Message {
    match closest(word, known) {
        Some(index) => msg!("reader-did-you-mean", word = known[index]),
        None => msg!("reader-choices", choices = known.join(", ")),
    }
}

/// The index of the known word that is only a slip of the fingers away.
pub fn closest(word: &str, known: &[&str]) -> Option<usize> {
    let word: String = letters(word).take(MAX_QUOTED).collect();
    let slips = |known: &&str| {
        let known: String = letters(known).collect();
        let allowed = known.len().div_ceil(4).min(known.len().saturating_sub(1));
        (word.len().abs_diff(known.len()) <= allowed)
            .then(|| strsim::osa_distance(&word, &known))
            .filter(|&slips| slips <= allowed)
    };
    (known.iter().enumerate())
        .filter_map(|(index, known)| Some((slips(known)?, index)))
        .min()
        .map(|(_, index)| index)
}

/// Whether two names differ only in case, width and joints, as `set_aside` and `SetAside` do.
pub fn same_name(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other))
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    (name.chars().map(narrow))
        .filter(|letter| !matches!(letter, '_' | '-' | ' '))
        .map(|letter| letter.to_ascii_lowercase())
}

/// The value of a number in any of RON's notations. NaN and the infinities are no numbers.
pub(super) fn number(word: &str) -> Option<f64> {
    const SUFFIXES: [&str; 12] = [
        "u8", "u16", "u32", "u64", "u128", "i8", "i16", "i32", "i64", "i128", "f32", "f64",
    ];
    if let Some(byte) = word.strip_prefix('b').filter(|rest| rest.starts_with('\'')) {
        return (letters_of(byte, false).next()).map(|(letter, _)| u32::from(letter).into());
    }
    let plain: String = word.chars().map(narrow).filter(|&c| c != '_').collect();
    let unsigned = plain.strip_prefix(['+', '-']).unwrap_or(&plain);
    let (radix, digits) = match unsigned.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, unsigned),
    };
    // In hexadecimal, `f32` is three digits.
    let mut suffixes = (SUFFIXES.iter()).filter(|suffix| radix != 16 || !suffix.starts_with('f'));
    let digits = (suffixes.find_map(|suffix| digits.strip_suffix(suffix))).unwrap_or(digits);
    let size = match radix {
        _ if digits.starts_with(['+', '-']) => return None,
        10 => digits.parse().ok()?,
        _ => u128::from_str_radix(digits, radix).ok()? as f64,
    };
    Some(if plain.starts_with('-') { -size } else { size }).filter(|number| number.is_finite())
}
