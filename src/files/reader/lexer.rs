//! Splits text into tokens, taking an input method's punctuation for what was meant.

use rules::text::narrow;

use super::strings::{Span, is_blank, quote_family, raw_string, string_length};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// With the ASCII bracket that closes it.
    Open(char),
    Close(char),
    Comma,
    Colon,
    /// A name or a number.
    Word,
    String,
    EndlessString,
    EndlessComment,
    Stray,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    pub saw_comment: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut lexer = Self {
            text,
            offset: 0,
            saw_comment: false,
        };
        while let Some(after) = lexer.after_attribute() {
            lexer = after;
        }
        lexer
    }

    pub fn next_token(&mut self) -> (Token, Span) {
        let (token, length) = match self.skip_blanks() {
            Some(()) => token(&self.text[self.offset..]),
            None => (Token::EndlessComment, 0),
        };
        self.offset += length;
        (token, self.offset - length..self.offset)
    }

    pub fn skip_line(&mut self) {
        let rest = &self.text[self.offset..];
        self.offset += rest.find('\n').unwrap_or(rest.len());
    }

    /// RON's own extensions, such as `#![enable(implicit_some)]`, are always on.
    fn after_attribute(mut self) -> Option<Self> {
        let text = self.text;
        let mut next = || &text[self.next_token().1];
        (next() == "#" && next() == "!" && next() == "[").then_some(())?;
        loop {
            match self.next_token() {
                (Token::Close(']'), _) => return Some(self),
                (Token::Stray, span) if &text[span.clone()] != "=" => return None,
                (Token::End | Token::EndlessString | Token::EndlessComment, _) => return None,
                _ => {}
            }
        }
    }

    /// Stops at the next token or, with `None`, at a comment that never ends.
    fn skip_blanks(&mut self) -> Option<()> {
        loop {
            let rest = self.text[self.offset..].trim_start_matches(is_blank);
            self.offset = self.text.len() - rest.len();
            let mut ahead = rest.chars().map(narrow);
            match (ahead.next(), ahead.next(), ahead.next()) {
                (Some('/'), Some('/'), _) => self.skip_line(),
                (Some('/'), Some('*'), _) => self.offset += block_comment_length(rest)?,
                // `r#name` is `name`.
                (_, _, Some(first)) if rest.starts_with("r#") && is_in_word(first) => {
                    self.offset += 2;
                    return Some(());
                }
                _ => return Some(()),
            }
            self.saw_comment = true;
        }
    }
}

fn token(rest: &str) -> (Token, usize) {
    let Some(first) = rest.chars().next() else {
        return (Token::End, 0);
    };
    let single = |token| (token, first.len_utf8());
    match narrow(first) {
        '(' => single(Token::Open(')')),
        '[' => single(Token::Open(']')),
        '{' => single(Token::Open('}')),
        '「' if opens_list(&rest[first.len_utf8()..]) => single(Token::Open(']')),
        '」' => single(Token::Close(']')),
        bracket @ (')' | ']' | '}') => single(Token::Close(bracket)),
        ',' => single(Token::Comma),
        ':' => single(Token::Colon),
        _ if quote_family(first).is_some() || raw_string(rest).is_some() => {
            string_length(rest).map_or(single(Token::EndlessString), |end| (Token::String, end))
        }
        // A byte, `b'a'`, is a number.
        _ if rest.starts_with("b'") => string_length(&rest[1..])
            .map_or(single(Token::EndlessString), |end| (Token::Word, 1 + end)),
        _ if is_in_word(first) => {
            let length = rest.find(|letter| !is_in_word(letter));
            (Token::Word, length.unwrap_or(rest.len()))
        }
        _ => single(Token::Stray),
    }
}

/// A Japanese keyboard gives `「` for `[`, and Japanese also quotes with it.
fn opens_list(after: &str) -> bool {
    (after.trim_start_matches(is_blank).chars().next())
        .is_some_and(|next| quote_family(next).is_some() || matches!(narrow(next), '(' | '/'))
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(narrow(letter), '_' | '.' | '+' | '-')
}

/// Block comments nest. In one that opens in ASCII, wide marks are only text.
fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut previous) = (0, ' ');
    let is_ascii = text.starts_with("/*");
    for (start, letter) in text.char_indices() {
        let pair = (previous, if is_ascii { letter } else { narrow(letter) });
        previous = ' ';
        match pair {
            ('/', '*') => depth += 1,
            ('*', '/') if depth == 1 => return Some(start + letter.len_utf8()),
            ('*', '/') => depth -= 1,
            _ => previous = pair.1,
        }
    }
    None
}
