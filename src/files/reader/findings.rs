//! The problems found in a file so far.

use std::cell::{Cell, RefCell};

use rules::{Explain, Message, msg};

use super::report::{MAX_PROBLEMS, Problem, Report};
use super::source::Source;
use super::strings::Span;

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
        problems.sort_by_key(|problem| problem.excerpt.as_ref().map(|at| (at.line, at.column)));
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
