//! What is wrong with a file, as data for the window and as text for the terminal.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use rules::text::{is_unprintable, printable};
use rules::{Explain, Message, msg};

use super::strings::Span;
use crate::files::locale::Language;

pub(super) const MAX_PROBLEMS: usize = 20;
/// The most characters that are shown of a line before its fault, and from its fault on.
const CONTEXT: usize = 48;

/// One or more problems, of one file or of several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    problems: Vec<Problem>,
    omitted: usize,
    newer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    /// `None` when the file as a whole is at fault.
    pub excerpt: Option<Excerpt>,
    pub cause: Message,
    /// What to do, where the cause does not say so itself.
    pub advice: Option<Message>,
}

/// A place in a text, with its line in three parts so that any font can mark the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    pub before: String,
    /// Empty when something is missing here.
    pub fault: String,
    pub after: String,
}

impl Report {
    /// A problem that has no position, such as a missing file or a corrupt image.
    pub fn about(file: impl ToString, cause: impl Explain) -> Self {
        Problem::about(file, cause).into()
    }

    /// `None` if there are no problems.
    pub fn gather(problems: impl IntoIterator<Item = Problem>) -> Option<Self> {
        problems.into_iter().map(Self::from).reduce(Self::and)
    }

    /// The problems of both reports.
    #[must_use]
    pub fn and(mut self, other: Self) -> Self {
        self.problems.extend(other.problems);
        self.omitted += other.omitted + self.problems.len().saturating_sub(MAX_PROBLEMS);
        self.problems.truncate(MAX_PROBLEMS);
        self.newer |= other.newer;
        self
    }

    /// Never empty.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// How many more problems there were than [`Self::problems`] keeps.
    pub fn omitted(&self) -> usize {
        self.omitted
    }

    /// Whether a later Teahouse wrote the file, which is then not damaged and must be left alone.
    pub fn is_from_newer_version(&self) -> bool {
        self.newer
    }

    /// The first problem on one line, without its file, for a list that shows the file already.
    pub fn summary(&self) -> Message {
        let first = &self.problems[0];
        let mut summary = first.sentence();
        if let Some(excerpt) = &first.excerpt {
            summary = msg!("reader-on-line", line = excerpt.line, problem = summary);
        }
        match self.problems.len() + self.omitted - 1 {
            0 => summary,
            count => msg!("reader-and-more", first = summary, count = count),
        }
    }

    /// Every problem with its line and a caret, for a fixed-width font.
    pub fn render(&self, language: Language) -> String {
        language.say_printably(&msg!("reader-error", problem = self.explain()))
    }

    pub(super) fn with_omitted(self, omitted: usize) -> Self {
        Self { omitted, ..self }
    }

    pub(super) fn blaming_newer_version(mut self) -> Self {
        self.newer = true;
        self
    }
}

/// As [`Report::render`], less the opening "error:", which the command line adds to any failure.
impl Explain for Report {
    fn explain(&self) -> Message {
        let paragraphs = |first, next| msg!("reader-paragraphs", first = first, next = next);
        let others = (self.problems[1..].iter())
            .map(|problem| msg!("reader-error", problem = problem.explain()));
        let omitted = (self.omitted > 0).then(|| msg!("reader-omitted", count = self.omitted));
        (others.chain(omitted)).fold(self.problems[0].explain(), paragraphs)
    }
}

impl From<Problem> for Report {
    fn from(problem: Problem) -> Self {
        Self {
            problems: vec![problem],
            omitted: 0,
            newer: false,
        }
    }
}

impl Problem {
    pub fn about(file: impl ToString, cause: impl Explain) -> Self {
        Self {
            file: file.to_string(),
            excerpt: None,
            cause: cause.explain(),
            advice: None,
        }
    }

    /// The cause, and then the advice.
    pub fn sentence(&self) -> Message {
        match self.advice.clone() {
            Some(advice) => msg!(
                "reader-advised",
                cause = self.cause.clone(),
                advice = advice
            ),
            None => self.cause.clone(),
        }
    }

    /// `file:line:column`, or the file alone.
    pub fn place(&self) -> String {
        let file = printable(&self.file);
        match &self.excerpt {
            Some(excerpt) => format!("{file}:{}:{}", excerpt.line, excerpt.column),
            None => file,
        }
    }
}

impl Explain for Problem {
    fn explain(&self) -> Message {
        // The place is written here, since the renderer would count columns in the clipped line.
        let mut picture = format!(" --> {}", self.place());
        if let Some(excerpt) = &self.excerpt {
            let margin = " ".repeat(excerpt.line.ilog10() as usize);
            picture = format!("{margin}{picture}\n{}", excerpt.picture());
        }
        // A line at a time, since a line break inside a message's text would be spelt out.
        picture.lines().fold(self.sentence(), |above, line| {
            msg!("reader-lines", first = above, next = line)
        })
    }
}

impl Excerpt {
    pub(super) fn new(text: &str, span: Span) -> Self {
        let printable = |letter| if is_unprintable(letter) { ' ' } else { letter };
        let (head, tail) = text.split_at(span.start);
        let before = head.rsplit('\n').next().unwrap_or_default();
        let rest = tail.lines().next().unwrap_or_default();
        let column = before.chars().count() + 1;

        let hidden = (column - 1).saturating_sub(CONTEXT);
        let kept = before.chars().skip(hidden).map(printable);
        let shown_end = (rest.char_indices().nth(CONTEXT)).map_or(rest.len(), |(end, _)| end);
        let (fault, after) = rest[..shown_end].split_at(span.len().min(shown_end));
        let ellipsis = |is_cut: bool| is_cut.then_some('…').into_iter();
        Self {
            line: head.matches('\n').count() + 1,
            column,
            before: ellipsis(hidden > 0).chain(kept).collect(),
            fault: fault.chars().map(printable).collect(),
            after: (after.chars().map(printable))
                .chain(ellipsis(shown_end < rest.len()))
                .collect(),
        }
    }

    fn picture(&self) -> String {
        let line = format!("{}{}{}", self.before, self.fault, self.after);
        let fault = self.before.len()..self.before.len() + self.fault.len();
        let snippet = Snippet::source(line)
            .line_start(self.line)
            .annotation(AnnotationKind::Primary.span(fault));
        // Wide enough for a clipped line of wide characters, so that it is not clipped again.
        Renderer::plain()
            .term_width(5 * CONTEXT)
            .render(&[Group::with_level(Level::ERROR).element(snippet)])
    }
}
