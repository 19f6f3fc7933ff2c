//! Splits text into tokens, taking an input method's punctuation for what was meant.

use super::strings::{quote_family, raw_string, string_length};
use super::{Span, narrow};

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

pub(super) struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    pub saw_comment: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            offset: 0,
            saw_comment: false,
        }
    }

    pub fn next_token(&mut self) -> (Token, Span) {
        let (token, length) = match self.skip_blanks() {
            Some(()) => token(&self.text[self.offset..]),
            None => (Token::EndlessComment, 0),
        };
        self.offset += length;
        (token, self.offset - length..self.offset)
    }

    /// Stops at the next token or, with `None`, at a comment that never ends.
    fn skip_blanks(&mut self) -> Option<()> {
        loop {
            let rest = self.text[self.offset..].trim_start_matches(is_blank);
            self.offset = self.text.len() - rest.len();
            let line_length = || rest.find('\n').unwrap_or(rest.len());
            let mut ahead = rest.chars().map(narrow);
            self.offset += match (ahead.next(), ahead.next()) {
                (Some('/'), Some('/')) => line_length(),
                (Some('/'), Some('*')) => block_comment_length(rest)?,
                // RON's own extensions, such as `#![enable(implicit_some)]`, are always on.
                _ if rest.starts_with("#![") => {
                    self.offset += rest.find(']')? + 1;
                    continue;
                }
                _ => return Some(()),
            };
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

/// Text copied from a web page brings invisible characters along.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Block comments nest.
fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut previous) = (0, ' ');
    for (start, letter) in text.char_indices() {
        let pair = (previous, narrow(letter));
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
