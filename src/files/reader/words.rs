//! Compares and quotes the words that people type.

use rules::Message;
use rules::msg;

/// The most characters of somebody's text that a message repeats.
const MAX_QUOTED: usize = 40;

/// The ASCII character that an input method's wide one stands for.
pub fn narrow(letter: char) -> char {
    const WIDE_TO_ASCII: u32 = '！' as u32 - '!' as u32;
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - WIDE_TO_ASCII).unwrap_or(letter),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '。' | '｡' => '.',
        '、' | '､' => ',',
        '−' | '–' | 'ー' => '-',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        _ => letter,
    }
}

/// The start of a text, made safe to repeat in a message.
pub fn clip(text: &str) -> String {
    let mut shown: String = text.chars().take(MAX_QUOTED).map(printable).collect();
    if text.chars().nth(MAX_QUOTED).is_some() {
        shown.push('…');
    }
    shown
}

pub(super) fn printable(letter: char) -> char {
    if letter.is_control() { ' ' } else { letter }
}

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
    let plain: String = word.chars().map(narrow).filter(|&c| c != '_').collect();
    let radix = |prefix, radix| u32::from_str_radix(plain.strip_prefix(prefix)?, radix).ok();
    let whole = radix("0x", 16).or(radix("0o", 8)).or(radix("0b", 2));
    (whole.map(f64::from).or_else(|| plain.parse().ok())).filter(|number| number.is_finite())
}
