//! Strings: where they end, what they mean, and how to write one.

use super::{decode::is_gbk_that_passes_for_utf8, narrow};

/// A text as a RON string.
pub fn quote(text: &str) -> String {
    if is_gbk_that_passes_for_utf8(text.as_bytes()) {
        return format!("\"{}\"", text.escape_default());
    }
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' | '\n' | '\r' | '\t' => quoted.extend(letter.escape_default()),
            // Editors, and the decoder, take the first two for line ends.
            '\u{2028}' | '\u{2029}' | '\0'..='\x1f' | '\x7f'..='\u{9f}' => {
                quoted.extend(letter.escape_unicode());
            }
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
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
    match text.chars().next()? {
        '"' => straight_length(text),
        mark => curly_length(text, quote_family(mark)?),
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
            '"' if ends_value(&text[end..]) && (same_line || curly.is_none()) => return Some(end),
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
        .skip_while(|c| matches!(c, ' ' | '\t'));
    matches!(
        (ahead.next(), ahead.next()),
        (None | Some(',' | ':' | ')' | ']' | '}' | '」' | '\n'), _) | (Some('/'), Some('/' | '*'))
    )
}

/// What lies between a whole string's marks, and whether backslashes escape there.
pub(super) fn body(string: &str) -> (&str, bool) {
    if let Some((fence, rest)) = raw_string(string) {
        return (&rest[..rest.len() - fence.len() - 1], false);
    }
    let mut letters = string.chars();
    letters.next();
    letters.next_back();
    (letters.as_str(), true)
}

/// Replaces the escapes. A backslash that starts none stands for itself, as do those before a
/// letter in a path, where `img\tile.png` holds no tab.
pub(super) fn unescape(body: &str, is_path: bool) -> String {
    let mut text = String::with_capacity(body.len());
    let mut rest = body;
    while let Some((plain, after)) = rest.split_once('\\') {
        let allowed = !is_path || after.starts_with(['\\', '"']) || after.starts_with("u{");
        let (letter, length) = escape(after).filter(|_| allowed).unwrap_or(('\\', 0));
        text.push_str(plain);
        text.push(letter);
        rest = &after[length..];
    }
    text + rest
}

/// The character that follows a backslash stands for, and how many bytes spell it.
fn escape(after: &str) -> Option<(char, usize)> {
    let coded = |start: usize, end: usize, length: usize| {
        let code = u32::from_str_radix(after.get(start..end)?, 16).ok()?;
        Some((char::from_u32(code)?, length))
    };
    match after.as_bytes() {
        [b'n', ..] => Some(('\n', 1)),
        [b'r', ..] => Some(('\r', 1)),
        [b't', ..] => Some(('\t', 1)),
        [b'0', ..] => Some(('\0', 1)),
        [same @ (b'\\' | b'"' | b'\''), ..] => Some((char::from(*same), 1)),
        [b'x', ..] => coded(1, 3, 3),
        [b'u', b'{', digits @ ..] => {
            let count = digits.iter().take(7).position(|&byte| byte == b'}')?;
            coded(2, 2 + count, 3 + count)
        }
        [b'u', ..] => coded(1, 5, 5),
        _ => None,
    }
}
