//! A file's text.

use std::borrow::Cow;

use encoding_rs::UTF_8;
use rules::{Explain, Message, msg};

use super::disk::whole_and_part;
use super::lexer::{Lexer, Token};
use super::report::{Excerpt, Problem, Report};
use super::strings::Span;
use crate::platform::{FilePath, Unreadable};

/// The limit on every file that people edit.
pub const MAX_TEXT_BYTES: u64 = 4 << 20;
const MAX_TOKENS_BEFORE_A_BRACE: usize = 100;

/// Decoded text that is not blank, with the name that messages give its file.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    /// The file ends its lines with `\r` alone, and the text has `\n` in their place.
    is_from_old_mac: bool,
    /// Which of its levels is meant, from 0.
    pub part: usize,
}

impl Source {
    pub fn open(file: &FilePath) -> Result<Self, Report> {
        let (whole, part) = whole_and_part(file);
        let bytes = (whole.read(MAX_TEXT_BYTES)).map_err(|why| Report::about(file, why))?;
        Ok(Self {
            part,
            ..Self::decode(&file.to_string(), &bytes)?
        })
    }

    /// Reads UTF-8, or UTF-16 with a byte order mark.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Report> {
        let refuse = |cause| Err(Report::about(name, cause));
        if bytes.len() as u64 > MAX_TEXT_BYTES {
            let limit = MAX_TEXT_BYTES;
            return refuse(Unreadable::TooLarge { limit }.explain());
        }
        if image::guess_format(bytes).is_ok_and(|format| format.reading_enabled()) {
            return refuse(msg!("reader-image"));
        }
        let (text, _, is_damaged) = UTF_8.decode(bytes);
        // DOS tools end a file with Ctrl+Z.
        let text = text.trim_end_matches('\u{1a}');
        if text.trim().is_empty() {
            return refuse(msg!("reader-empty"));
        }
        if text.starts_with("{\\rtf") {
            return refuse(msg!("reader-rich-text"));
        }
        let is_from_old_mac = text.contains('\r') && !text.trim_end().contains('\n');
        let source = Self {
            name: name.to_owned(),
            text: text.replace('\r', if is_from_old_mac { "\n" } else { "\r" }),
            is_from_old_mac,
            part: 0,
        };
        match first_damage(&source.text, is_damaged) {
            Some(at) if text.contains('\0') => Err(source.refuse(at..at, msg!("reader-binary"))),
            Some(at) => Err(source.refuse(at..at, msg!("reader-not-utf8"))),
            None => Ok(source),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, in which a line ends with `\n` or `\r\n`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The first word or mark that is no comment, which tells what sort of file this is.
    pub fn opening(&self) -> (&str, Span) {
        let (_, span) = Lexer::new(&self.text).next_token();
        (&self.text[span.clone()], span)
    }

    /// Where the first `{` stands that is in no comment and no string.
    pub(super) fn first_brace(&self) -> Option<usize> {
        let mut lexer = Lexer::new(&self.text);
        let tokens = std::iter::repeat_with(|| lexer.next_token());
        let mut tokens = tokens.take(MAX_TOKENS_BEFORE_A_BRACE);
        tokens
            .find(|(token, _)| *token == Token::Open('}'))
            .map(|(_, span)| span.start)
    }

    /// A report of one problem.
    pub fn refuse(&self, span: Span, cause: impl Explain) -> Report {
        self.problem(span, cause.explain(), None).into()
    }

    /// The number, from 1, of the line that holds a byte.
    pub fn line_of(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    /// A part of the text with the line ends that the file has, which matter inside a string.
    pub(super) fn as_saved(&self, span: Span) -> Cow<'_, str> {
        match self.is_from_old_mac {
            true => self.text[span].replace('\n', "\r").into(),
            false => self.text[span].into(),
        }
    }

    pub(super) fn problem(&self, span: Span, cause: Message, advice: Option<Message>) -> Problem {
        Problem {
            file: self.name.clone(),
            excerpt: Some(Excerpt::new(&self.text, span)),
            cause,
            advice,
        }
    }
}

/// Where the first byte that is no text stands, outside comments. In a file that was not damaged,
/// a replacement character is one that the author put there. RON's strings may hold any control.
fn first_damage(text: &str, is_damaged: bool) -> Option<usize> {
    let is_lost = |letter| is_damaged && letter == char::REPLACEMENT_CHARACTER;
    let is_no_text = |letter| is_lost(letter) || letter <= '\x08';
    text.find(is_no_text)?;
    let mut lexer = Lexer::new(text);
    loop {
        let (token, span) = lexer.next_token();
        let in_the_rest = || Some(span.start + text[span.start..].find(is_no_text)?);
        let found = match (token, &text[span.clone()]) {
            // Past these, there is no telling what is a comment.
            (Token::End | Token::EndlessString | Token::EndlessComment, _) | (_, "\\") => {
                return in_the_rest();
            }
            // A comment in other programs' layouts.
            (_, "#") => {
                lexer.skip_line();
                None
            }
            (Token::String, string) => string.find(is_lost),
            (_, other) => other.find(is_no_text),
        };
        if let Some(at) = found {
            return Some(span.start + at);
        }
    }
}
