//! A file's text, and the problems found in it so far.

use std::cell::{Cell, RefCell};
use std::path::Path;

use super::lexer::Lexer;
use super::report::MAX_PROBLEMS;
use super::{Problem, Report, Span, Spot, Unreadable, decode::decode};
use crate::platform::{Place, on_disk};
use rules::msg;
use rules::{Explain, Message};

/// The limit on every file that people edit.
pub const MAX_TEXT_BYTES: u64 = 4 << 20;

/// Decoded text that is not blank, with the name that messages give its file.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Report> {
        Self::open(&on_disk(path))
    }

    pub fn open(file: &Place) -> Result<Self, Report> {
        let bytes = (file.read(MAX_TEXT_BYTES)).map_err(|why| Report::about(file, why))?;
        Self::decode(&file.to_string(), &bytes)
    }

    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Report> {
        let refuse = |cause| Err(Report::about(name, cause));
        if bytes.len() as u64 > MAX_TEXT_BYTES {
            let limit = MAX_TEXT_BYTES;
            return refuse(Unreadable::TooLarge { limit }.explain());
        }
        if image::guess_format(bytes).is_ok_and(|format| format.reading_enabled()) {
            return refuse(msg!("reader-image"));
        }
        let text = decode(bytes);
        if text.trim().is_empty() {
            return refuse(msg!("reader-empty"));
        }
        if text.starts_with("{\\rtf") {
            return refuse(msg!("reader-rich-text"));
        }
        if text.contains(|letter| matches!(letter, '\0'..='\x08')) {
            return refuse(msg!("reader-binary"));
        }
        let name = name.to_owned();
        let source = Self { name, text };
        if let Some(start) = source.first_damage(bytes) {
            return Err(source.refuse(start..start, msg!("reader-damaged-text")));
        }
        Ok(source)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, in which every line ends with `\n`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The first word or mark that is no comment, which tells what sort of file this is.
    pub fn opening(&self) -> (&str, Span) {
        let (_, span) = Lexer::new(&self.text).next_token();
        (&self.text[span.clone()], span)
    }

    /// A report of one problem.
    pub fn refuse(&self, span: Span, cause: impl Explain) -> Report {
        self.problem(span, cause.explain(), None).into()
    }

    /// The number, from 1, of the line that holds a byte.
    pub fn line_of(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    fn problem(&self, span: Span, cause: Message, advice: Option<Message>) -> Problem {
        Problem {
            file: self.name.clone(),
            spot: Some(Spot::new(self, span)),
            cause,
            advice,
        }
    }

    /// In sound UTF-8, a replacement character is one that the author put there.
    fn first_damage(&self, bytes: &[u8]) -> Option<usize> {
        (self.text.find(char::REPLACEMENT_CHARACTER)).filter(|_| str::from_utf8(bytes).is_err())
    }
}

/// Gathers the problems of one source. Beyond a screenful they are only counted.
#[derive(Debug)]
pub struct Findings<'a> {
    source: &'a Source,
    problems: RefCell<Vec<Problem>>,
    count: Cell<usize>,
}

impl<'a> Findings<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self {
            source,
            problems: RefCell::default(),
            count: Cell::new(0),
        }
    }

    pub fn source(&self) -> &'a Source {
        self.source
    }

    pub fn add(&self, span: Span, cause: impl Explain) {
        self.add_with(span, || (cause.explain(), None));
    }

    /// Adds a cause and what to do about it. They are worked out only if they will be shown.
    pub fn add_with(&self, span: Span, describe: impl FnOnce() -> (Message, Option<Message>)) {
        if self.count.replace(self.count() + 1) < MAX_PROBLEMS {
            let (cause, advice) = describe();
            let problem = self.source.problem(span, cause, advice);
            self.problems.borrow_mut().push(problem);
        }
    }

    /// How many problems have been added.
    pub fn count(&self) -> usize {
        self.count.get()
    }

    /// The problems in the order of the text, if there are any.
    pub fn report(&self) -> Option<Report> {
        let mut problems = self.problems.borrow().clone();
        problems.sort_by_key(|problem| problem.spot.as_ref().map(|at| (at.line, at.column)));
        let omitted = self.count() - problems.len();
        Report::gather(problems).map(|report| report.with_omitted(omitted))
    }

    /// What was read, provided that nothing was wrong with it.
    pub fn finish<T>(&self, read: Option<T>) -> Result<T, Report> {
        match (self.report(), read) {
            (Some(report), _) => Err(report),
            (None, Some(read)) => Ok(read),
            (None, None) => Err(Report::about(self.source.name(), msg!("reader-unusable"))),
        }
    }
}
