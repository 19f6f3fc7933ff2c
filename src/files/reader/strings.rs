//! Strings: where they end, what they mean, and how to write one.

use std::ops::Range;

use rules::text::{is_invisible, is_unprintable, narrow};

/// A range of bytes in a text.
pub type Span = Range<usize>;

/// A text as a RON string.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        if matches!(letter, '"' | '\\') || is_unprintable(letter) {
            quoted.extend(letter.escape_default());
        } else {
            quoted.push(letter);
        }
    }
    quoted + "\""
}

pub(super) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter)
}

/// The opening and the closing mark of the family that a quotation mark belongs to.
pub(super) fn quote_family(mark: char) -> Option<(char, char)> {
    match mark {
        '"' | '＂' | '“' | '”' | '„' => Some(('“', '”')),
        '\'' | '＇' | '‘' | '’' => Some(('‘', '’')),
        '「' => Some(('「', '」')),
        '『' => Some(('『', '』')),
        _ => None,
    }
}

/// The length of the string that `text` starts with, marks included; `None` if it never ends.
pub(super) fn string_length(text: &str) -> Option<usize> {
    if let Some((fence, body)) = raw_string(text) {
        let closing = format!("\"{fence}");
        return Some(text.len() - body.len() + body.find(&closing)? + closing.len());
    }
    let mut letters = text.chars();
    match (letters.next()?, letters.next()?, letters.next()) {
        ('"', ..) => straight_length(text),
        // RON's characters may be quotation marks themselves.
        ('\'', only, Some('\'')) if only != '\\' && ends_value(letters.as_str()) => {
            Some(only.len_utf8() + 2)
        }
        (mark, ..) => curly_length(text, quote_family(mark)?),
    }
}

/// The `#`s of a raw string such as `r#"…"#`, and all that follows its opening mark.
pub(super) fn raw_string(text: &str) -> Option<(&str, &str)> {
    let fenced = text.strip_prefix('r')?;
    let (fence, rest) = fenced.split_at(fenced.len() - fenced.trim_start_matches('#').len());
    Some((fence, rest.strip_prefix('"')?))
}

/// As in RON, the next `"` ends the string. Only where that would be a mistake anyway may a curly
/// mark end it, typed after switching input methods.
fn straight_length(text: &str) -> Option<usize> {
    let (mut curly, mut same_line) = (None, true);
    for (letter, end) in unescaped(text) {
        match letter {
            '"' if ends_value(&text[end..]) => return Some(end),
            '"' => return curly.or(same_line.then_some(end)),
            '“' | '”' | '＂' if same_line && ends_value(&text[end..]) => curly = Some(end),
            '\n' => same_line = false,
            _ => {}
        }
    }
    curly
}

/// Curly marks nest. Input methods also give them in the wrong order, or mixed with straight ones.
fn curly_length(text: &str, family: (char, char)) -> Option<usize> {
    let mut depth = 0;
    for (letter, end) in unescaped(text).take_while(|&(letter, _)| letter != '\n') {
        let is_mark = letter == family.1 || quote_family(letter) == Some(family);
        if is_mark && depth == 0 && (letter == '”' || ends_value(&text[end..])) {
            return Some(end);
        } else if letter == family.0 {
            depth += 1;
        } else if letter == family.1 && depth > 0 {
            depth -= 1;
        }
    }
    None
}

/// The characters after the opening mark that no backslash escapes, each with its end.
fn unescaped(text: &str) -> impl Iterator<Item = (char, usize)> {
    let mut escaped = false;
    (text.char_indices().skip(1)).filter_map(move |(start, letter)| {
        let is_plain = !escaped || letter == '\n';
        escaped = !escaped && letter == '\\';
        is_plain.then_some((letter, start + letter.len_utf8()))
    })
}

fn ends_value(rest: &str) -> bool {
    let mut ahead = rest
        .chars()
        .map(narrow)
        .skip_while(|&letter| letter != '\n' && is_blank(letter));
    matches!(
        (ahead.next(), ahead.next()),
        (None | Some(',' | ':' | ')' | ']' | '}' | '」' | '\n'), _) | (Some('/'), Some('/' | '*'))
    )
}

/// The characters that a whole string stands for, each with the span that spells it.
pub(super) fn letters_of(string: &str, is_path: bool) -> impl Iterator<Item = (char, Span)> {
    let raw = raw_string(string);
    let length = |mark: Option<char>| mark.map_or(0, char::len_utf8);
    let (mut at, closing) = match raw {
        Some((fence, rest)) => (string.len() - rest.len(), fence.len() + 1),
        None => (
            length(string.chars().next()),
            length(string.chars().next_back()),
        ),
    };
    let string = &string[..string.len() - closing];
    std::iter::from_fn(move || {
        loop {
            let rest = &string[at..];
            let first = rest.chars().next()?;
            let (letter, length) = if first != '\\' || raw.is_some() {
                (first, first.len_utf8())
            } else if let Some(next_line) = continuation(rest) {
                at = string.len() - next_line.len();
                continue;
            } else {
                let is_meant = |&(letter, _): &_| !(is_path && starts_a_name(rest, letter));
                escape(rest).filter(is_meant).unwrap_or((first, 1))
            };
            at += length;
            return Some((letter, at - length..at));
        }
    })
}

/// What follows a backslash at the end of a line, which joins it to the next.
fn continuation(text: &str) -> Option<&str> {
    let next_line = text.strip_prefix("\\\n").or(text.strip_prefix("\\\r\n"))?;
    Some(next_line.trim_start_matches([' ', '\t', '\n', '\r']))
}

/// Whether an escape is a Windows path's next name instead: `img\tile.png` holds no tab.
fn starts_a_name(escape: &str, letter: char) -> bool {
    match escape.as_bytes()[1] {
        b'x' => letter.is_ascii() || !escape[4..].starts_with("\\x"),
        b'u' => !escape.starts_with("\\u{"),
        second => second.is_ascii_alphanumeric(),
    }
}

/// The character of the escape that a text starts with, and how many bytes spell it.
/// A backslash that starts none stands for itself.
fn escape(text: &str) -> Option<(char, usize)> {
    let code = |digits: Span| u32::from_str_radix(text.get(digits)?, 16).ok();
    match text.strip_prefix('\\')?.as_bytes() {
        [b'n', ..] => Some(('\n', 2)),
        [b'r', ..] => Some(('\r', 2)),
        [b't', ..] => Some(('\t', 2)),
        [b'0', ..] => Some(('\0', 2)),
        [same @ (b'\\' | b'"' | b'\''), ..] => Some((char::from(*same), 2)),
        // Up to four of these spell one character's UTF-8.
        [b'x', ..] => {
            let starts = (0..16)
                .step_by(4)
                .take_while(|&at| text.get(at..at + 2) == Some("\\x"));
            let bytes = Vec::from_iter(starts.map_while(|at| Some(code(at + 2..at + 4)? as u8)));
            match bytes.utf8_chunks().next()?.valid().chars().next() {
                Some(letter) => Some((letter, 4 * letter.len_utf8())),
                None => Some((bytes[0].into(), 4)),
            }
        }
        [b'u', b'{', digits @ ..] => {
            let count = digits.iter().take(7).position(|&byte| byte == b'}')?;
            Some((char::from_u32(code(3..3 + count)?)?, 4 + count))
        }
        [b'u', ..] => Some((char::from_u32(code(2..6)?)?, 6)),
        _ => None,
    }
}
