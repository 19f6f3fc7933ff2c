//! Text as people type and paste it.

use crate::{Explain, Message, msg};

/// The limit on cards, a board or a code. The largest board in a drawn frame takes a quarter of it.
pub const MAX_NOTATION_BYTES: usize = 64 << 10;
/// The most characters of somebody's text that a message repeats.
pub const MAX_QUOTED: usize = 40;
pub(crate) const QUOTES: &str = "\"'`“”‘’「」";

/// The text is over [`MAX_NOTATION_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLong;

/// The text in ASCII's forms, less what is invisible and the quotation marks around it.
pub fn plain(text: &str) -> Result<String, TooLong> {
    if text.len() > MAX_NOTATION_BYTES {
        return Err(TooLong);
    }
    let visible = text.chars().filter(|&letter| !is_invisible(letter));
    let text = String::from_iter(visible.map(narrow)).replace('\r', "\n");
    let is_around = |letter: char| letter.is_whitespace() || QUOTES.contains(letter);
    Ok(text.trim_matches(is_around).to_owned())
}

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

/// Text copied from a web page or a chat brings these along.
pub fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
    )
}

/// Whether a character would steer a terminal, break a line or turn the text around.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(
            letter,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        )
}

/// The text with each unprintable character spelt out as JSON would: `\u001b`.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_unprintable(letter) {
            shown += &format!("\\u{:04x}", u32::from(letter));
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// The start of a text, short enough to repeat in a message.
pub fn clip(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub(crate) fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads digits only. A number too long for the machine is as good as the largest one.
pub(crate) fn whole_number(word: &str) -> Option<usize> {
    is_digits(word).then(|| word.parse().unwrap_or(usize::MAX))
}

/// The seed that some digits spell.
pub(crate) fn seed(digits: &str) -> Result<u64, Message> {
    let too_large = |_| msg!("text-seed-too-large", seed = clip(digits), most = u64::MAX);
    digits.parse().map_err(too_large)
}

impl Explain for TooLong {
    fn explain(&self) -> Message {
        msg!("text-too-long", limit = MAX_NOTATION_BYTES >> 10)
    }
}
