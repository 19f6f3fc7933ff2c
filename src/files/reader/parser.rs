//! Builds the tree of a RON or JSON text. A missing comma is noted and passed over; any other
//! mistake ends the parse, since what follows it could only be guessed at.

use rules::text::clip;
use rules::{Message, msg};

use super::findings::Findings;
use super::lexer::{Lexer, Token};
use super::strings::Span;
use super::words;

const MAX_DEPTH: usize = 32;

/// The nodes are one flat list, each group before its contents, so a node costs a few bytes.
#[derive(Debug)]
pub(super) struct Tree<'a> {
    pub nodes: Vec<Node>,
    pub findings: Findings<'a>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub shape: Shape,
    start: u32,
    end: u32,
    /// Where a word or string ends, or the name that a group opens with.
    head_end: u32,
    /// The index of the node after this one's contents.
    pub next: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Word,
    String,
    /// Brackets around values, or around nothing.
    Items,
    /// Brackets around keys and values, which alternate.
    Entries,
}

impl Node {
    pub fn span(self) -> Span {
        self.start as usize..self.end as usize
    }

    pub fn head(self) -> Span {
        self.start as usize..self.head_end as usize
    }
}

/// The parse has ended on a mistake, which is among the findings.
pub(super) struct Halted;

/// A bracket that is waiting to be closed.
struct Opened {
    span: Span,
    closer: char,
}

pub(super) struct Parser<'a> {
    findings: &'a Findings<'a>,
    pub lexer: Lexer<'a>,
    token: Token,
    span: Span,
    previous_end: usize,
    pub nodes: Vec<Node>,
    /// The outermost `version` field's value, which counts even if the rest cannot be parsed.
    pub version: Option<Span>,
}

impl<'a> Parser<'a> {
    pub fn new(findings: &'a Findings<'a>) -> Self {
        let mut lexer = Lexer::new(findings.source().text());
        let (token, span) = lexer.next_token();
        Self {
            findings,
            lexer,
            token,
            span,
            previous_end: 0,
            nodes: Vec::new(),
            version: None,
        }
    }

    /// One value, and nothing after it.
    pub fn whole_text(&mut self) -> Result<(), Halted> {
        if self.token == Token::End {
            return self.halt(0..0, msg!("reader-only-comments"));
        }
        self.value(0)?;
        while self.token == Token::Comma || matches!(&*self.found(), ";" | "；") {
            self.advance();
        }
        match self.token {
            Token::End => Ok(()),
            _ => self.unexpected(msg!("reader-after-the-end", found = self.found())),
        }
    }

    fn value(&mut self, depth: usize) -> Result<(), Halted> {
        let (index, first) = (self.nodes.len(), self.token);
        let (shape, head) = match first {
            Token::Word => (Shape::Word, self.advance()),
            Token::String => (Shape::String, self.advance()),
            Token::Open(_) => (Shape::Items, self.span.start..self.span.start),
            Token::End => return self.halt(self.gap(), msg!("reader-cut-short")),
            _ => return self.unexpected(msg!("reader-expected-value", found = self.found())),
        };
        self.nodes.push(Node {
            shape,
            start: head.start as u32,
            end: 0,
            head_end: head.end as u32,
            next: 0,
        });
        if let (Token::Open(_), Token::Open(closer))
        | (Token::Word, Token::Open(closer @ (')' | '}'))) = (first, self.token)
        {
            self.nodes[index].shape = self.group(closer, depth + 1)?;
        }
        self.nodes[index].end = self.previous_end as u32;
        self.nodes[index].next = self.nodes.len() as u32;
        Ok(())
    }

    fn group(&mut self, closer: char, depth: usize) -> Result<Shape, Halted> {
        let span = self.advance();
        if depth > MAX_DEPTH {
            return self.halt(span, msg!("reader-too-deep", limit = MAX_DEPTH));
        }
        let opened = Opened { span, closer };
        let mut shape = None;
        loop {
            match self.token {
                Token::Close(found) if found == closer => break,
                Token::Close(_) | Token::End => return self.unclosed(&opened),
                _ => shape = Some(self.member(&opened, shape, depth)?),
            }
            match self.token {
                Token::Comma => drop(self.advance()),
                Token::Close(_) | Token::End => {}
                Token::Word | Token::String | Token::Open(_) => {
                    self.findings.add(self.gap(), msg!("reader-missing-comma"));
                }
                _ => return self.unexpected(msg!("reader-expected-comma", found = self.found())),
            }
        }
        self.advance();
        Ok(shape.unwrap_or(Shape::Items))
    }

    /// An item or an entry, which must be of the same sort as those before it.
    fn member(
        &mut self,
        opened: &Opened,
        others: Option<Shape>,
        depth: usize,
    ) -> Result<Shape, Halted> {
        if others == Some(Shape::Entries) && matches!(self.token, Token::Open(_)) {
            return self.unclosed(opened);
        }
        let index = self.nodes.len();
        self.value(depth)?;
        let key = self.nodes[index];
        let is_key = key.head() == key.span() && self.token == Token::Colon;
        let lacks_colon = match others {
            Some(shape) => shape == Shape::Entries,
            None => key.shape == Shape::Word && self.starts_a_fields_value(),
        };
        let name = &self.findings.source().text()[key.head()];
        if !is_key && lacks_colon {
            return self.halt(key.span(), msg!("reader-missing-colon", word = clip(name)));
        }
        if !is_key {
            return Ok(Shape::Items);
        }
        if others == Some(Shape::Items) || opened.closer == ']' {
            let line = self.findings.source().line_of(opened.span.start);
            let cause = msg!("reader-field-in-list", word = clip(name), line = line);
            return self.halt(key.span(), cause);
        }
        self.advance();
        self.value(depth)?;
        if depth == 1 && self.version.is_none() && words::same_name(name, "version") {
            // The last node is the number, with or without `Some(…)` around it.
            self.version = self.nodes.last().map(|number| number.span());
        }
        Ok(Shape::Entries)
    }

    fn starts_a_fields_value(&self) -> bool {
        matches!(self.token, Token::Word | Token::String | Token::Open(_))
            || matches!(&*self.found(), "=" | "＝")
    }

    /// Moves on, and gives the span of the token that is left behind.
    fn advance(&mut self) -> Span {
        let (token, span) = self.lexer.next_token();
        self.token = token;
        self.previous_end = self.span.end;
        std::mem::replace(&mut self.span, span)
    }

    fn gap(&self) -> Span {
        self.previous_end..self.previous_end
    }

    fn found(&self) -> String {
        clip(&self.findings.source().text()[self.span.clone()])
    }

    fn unclosed<T>(&self, opened: &Opened) -> Result<T, Halted> {
        let closer = opened.closer;
        let cause = if self.token == Token::End {
            msg!("reader-never-closed", closer = closer)
        } else {
            let line = self.findings.source().line_of(self.span.start);
            let found = self.found();
            msg!(
                "reader-not-closed",
                closer = closer,
                found = found,
                line = line
            )
        };
        self.halt(opened.span.clone(), cause)
    }

    fn unexpected<T>(&self, cause: Message) -> Result<T, Halted> {
        let cause = match self.token {
            Token::EndlessString => msg!("reader-endless-string"),
            Token::EndlessComment => msg!("reader-endless-comment"),
            Token::Stray if self.found() == "#" => msg!("reader-stray-hash"),
            _ => cause,
        };
        self.halt(self.span.clone(), cause)
    }

    fn halt<T>(&self, span: Span, cause: Message) -> Result<T, Halted> {
        self.findings.add(span, cause);
        Err(Halted)
    }
}
