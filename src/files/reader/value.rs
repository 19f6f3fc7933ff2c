//! One value of a document, taken as the type that its reader expects.

use std::ops::RangeInclusive;

use rules::text::clip;
use rules::{Explain, Message, msg};

use super::findings::Findings;
use super::lexer::{Lexer, Token};
use super::parser::{Node, Shape, Tree};
use super::strings::{Span, letters_of};
use super::words::{self, suggest};

/// `Some(…)` around a value makes no difference. A getter that gives `None` has noted why.
#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    tree: &'a Tree<'a>,
    index: usize,
}

impl<'a> Value<'a> {
    pub(super) fn new(tree: &'a Tree<'a>, index: usize) -> Self {
        let value = Self { tree, index };
        let is_wrapper = value.node().shape == Shape::Items
            && words::same_name(value.head(), "Some")
            && value.children().count() == 1;
        if is_wrapper {
            Self::new(tree, index + 1)
        } else {
            value
        }
    }

    pub fn text(self) -> Option<String> {
        self.string(false)
    }

    /// A string in which backslashes part folders; they come back as `/`.
    pub fn path(self) -> Option<String> {
        Some(self.string(true)?.trim().replace('\\', "/"))
    }

    pub fn flag(self) -> Option<bool> {
        self.choice(&[("true", true), ("false", false)])
    }

    /// A finite number.
    pub fn number(self) -> Option<f64> {
        let number = self.word().and_then(words::number);
        number.or_else(|| self.mismatch(|found| msg!("reader-expected-number", found = found)))
    }

    /// A whole number within a range.
    pub fn whole<T>(self, range: RangeInclusive<T>) -> Option<T>
    where
        T: Copy + Into<i64> + TryFrom<i64>,
    {
        let number = self.number()?;
        let (least, most) = ((*range.start()).into(), (*range.end()).into());
        if number.fract() == 0.0 && (least..=most).contains(&(number as i64)) {
            return T::try_from(number as i64).ok();
        }
        self.mismatch(|found| match self.key() {
            Some(name) => msg!(
                "reader-field-range",
                name = name,
                found = found,
                least = least,
                most = most
            ),
            None => msg!("reader-range", found = found, least = least, most = most),
        })
    }

    /// One of some names, in any letter case, quoted or not.
    pub fn choice<T: Clone>(self, choices: &[(&str, T)]) -> Option<T> {
        let written = self.label().unwrap_or_default();
        let chosen = (choices.iter()).find(|(name, _)| words::same_name(name, &written));
        if chosen.is_none() {
            self.findings().add_with(self.span(), || {
                let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
                let cause = msg!("reader-unknown-choice", found = clip(self.written()));
                (cause, Some(suggest(&written, &names)))
            });
        }
        chosen.map(|(_, choice)| choice.clone())
    }

    /// The items of a list or a tuple.
    pub fn list(self) -> Option<impl Iterator<Item = Self> + Clone> {
        // RON may write a pair as `Size(5, 4)` or `Some(5, 4)`.
        let is_pair = || self.children().nth(1).is_some();
        if self.node().shape != Shape::Items || self.name().is_some() && !is_pair() {
            return self.mismatch(|found| msg!("reader-expected-list", found = found));
        }
        Some(self.children())
    }

    /// The keys and values of a map, unchecked. For a known set of keys, see [`Self::fields`].
    pub fn entries(self) -> Option<impl Iterator<Item = (Self, Self)>> {
        let is_empty = self.node().shape == Shape::Items && self.children().next().is_none();
        if self.node().shape != Shape::Entries && !is_empty {
            return self.mismatch(|found| msg!("reader-expected-fields", found = found));
        }
        Some(self.pairs())
    }

    /// The text of a key or any other word or string. Unlike the getters, it notes nothing.
    pub fn label(self) -> Option<String> {
        match self.node().shape {
            Shape::Word => Some(self.head().to_owned()),
            Shape::String => self.text(),
            Shape::Items | Shape::Entries => None,
        }
    }

    /// The name before the brackets of `Name(…)`.
    pub fn name(self) -> Option<&'a str> {
        let is_group = matches!(self.node().shape, Shape::Items | Shape::Entries);
        Some(self.head()).filter(|name| is_group && !name.is_empty())
    }

    /// Notes a problem with this value.
    pub fn complain(self, cause: impl Explain) {
        self.findings().add(self.span(), cause);
    }

    /// Notes a problem with this value, and what to do about it.
    pub fn advise(self, cause: Message, advice: Message) {
        (self.findings()).add_with(self.span(), || (cause, Some(advice)));
    }

    /// What was made of this value, or `None` once the error is noted against it.
    pub fn accept<T>(self, made: Result<T, impl Explain>) -> Option<T> {
        made.map_err(|error| self.complain(error)).ok()
    }

    pub fn span(self) -> Span {
        self.node().span()
    }

    /// Its span together with any `Some(…)` around it.
    pub fn outer_span(self) -> Span {
        let wrappers = (0..self.index).rev();
        let wrappers = wrappers.take_while(|&at| Self::new(self.tree, at).index == self.index);
        self.tree.nodes[wrappers.last().unwrap_or(self.index)].span()
    }

    /// Where the text after its opening bracket starts.
    pub fn inside(self) -> Option<usize> {
        let mut lexer = Lexer::new(self.written());
        let mut first_two = std::iter::repeat_with(|| lexer.next_token()).take(2);
        let (_, bracket) = first_two.find(|(token, _)| matches!(token, Token::Open(_)))?;
        Some(self.span().start + bracket.end)
    }

    /// The value as the file spells it.
    pub fn written(self) -> &'a str {
        &self.findings().source().text()[self.span()]
    }

    /// The characters of a string, each with the place in the file that spells it.
    pub fn letters(self) -> Option<impl Iterator<Item = (char, Span)>> {
        let start = self.expect_text()?.start;
        let letters = letters_of(self.written(), false);
        Some(letters.map(move |(letter, span)| (letter, start + span.start..start + span.end)))
    }

    pub fn findings(self) -> &'a Findings<'a> {
        &self.tree.findings
    }

    pub(super) fn is_none(self) -> bool {
        (self.word()).is_some_and(|word| words::same_name(word, "None") || word == "null")
    }

    pub(super) fn pairs(self) -> impl Iterator<Item = (Self, Self)> {
        let has_keys = self.node().shape == Shape::Entries;
        let mut children = self.children().take_while(move |_| has_keys);
        std::iter::from_fn(move || children.next().zip(children.next()))
    }

    fn children(self) -> impl Iterator<Item = Self> + Clone {
        let (nodes, end) = (&self.tree.nodes, self.node().next as usize);
        let inside = move |index: usize| (index < end).then_some(index);
        std::iter::successors(inside(self.index + 1), move |&at| {
            inside(nodes[at].next as usize)
        })
        .map(move |index| Self::new(self.tree, index))
    }

    /// The field that this is the value of.
    fn key(self) -> Option<String> {
        let before = &self.tree.nodes[self.index.checked_sub(1)?];
        let between = before.span().end..self.span().start;
        let between = self.findings().source().text().get(between)?;
        let key = Self::new(self.tree, self.index - 1).label();
        key.filter(|_| between.trim_start().starts_with([':', '：']))
    }

    fn node(self) -> Node {
        self.tree.nodes[self.index]
    }

    fn head(self) -> &'a str {
        &self.findings().source().text()[self.node().head()]
    }

    fn word(self) -> Option<&'a str> {
        (self.node().shape == Shape::Word).then(|| self.head())
    }

    fn string(self, is_path: bool) -> Option<String> {
        let written = self.findings().source().as_saved(self.expect_text()?);
        Some(
            letters_of(&written, is_path)
                .map(|(letter, _)| letter)
                .collect(),
        )
    }

    fn expect_text(self) -> Option<Span> {
        if self.node().shape != Shape::String {
            return self.mismatch(|found| msg!("reader-expected-text", found = found));
        }
        Some(self.span())
    }

    fn mismatch<T>(self, cause: impl FnOnce(String) -> Message) -> Option<T> {
        let found = || clip(self.written().lines().next().unwrap_or_default());
        (self.findings()).add_with(self.span(), || (cause(found()), None));
        None
    }
}
