//! How every command answers: for people or as JSON lines, once or in a batch.

use std::io::{self, Write};

use rules::text::printable;
use rules::{Explain, Message, msg};
use serde::Serialize;
use serde_json::json;

use super::requests::Requests;
use crate::files::{Home, locale::Language};

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    /// An input was refused, for a reason that is yet to be shown.
    Refused(Message),
    /// Problems were found, and have been shown.
    Reported,
    /// Whoever read the output has gone, which is no fault.
    PipeClosed,
}

impl<E: Explain> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Refused(error.explain())
    }
}

/// One result in both of its forms.
pub struct Answer<T> {
    pub json: T,
    pub words: Message,
}

#[derive(Clone)]
pub struct Console {
    pub json: bool,
    pub language: Language,
    pub home: Home,
}

impl Console {
    /// Writes a result to standard output.
    pub fn answer(&self, answer: Answer<impl Serialize>) -> Result<(), Failure> {
        if self.json {
            self.print(&serde_json::to_string(&answer.json).map_err(|error| cannot_write(&error))?)
        } else {
            self.print(&self.words(&answer.words))
        }
    }

    /// Writes lines to standard output, and flushes them.
    pub fn print(&self, lines: &str) -> Result<(), Failure> {
        write(io::stdout().lock(), lines).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::PipeClosed,
            _ => cannot_write(&error),
        })
    }

    /// Writes a message to standard error.
    pub fn tell(&self, message: &Message) {
        // If even that is closed, there is nobody left to tell.
        let _ = write(io::stderr().lock(), &self.words(message));
    }

    /// Answers the operand or, without one, each line of standard input.
    pub fn batch<T: Serialize>(
        &self,
        operand: Option<String>,
        mut respond: impl FnMut(&str) -> Result<Answer<T>, Message>,
    ) -> Result<(), Failure> {
        self.batch_reading_on(operand, |request, _| respond(request))
    }

    /// As [`Self::batch`], where a request may take in the lines that follow it.
    pub fn batch_reading_on<T: Serialize>(
        &self,
        operand: Option<String>,
        mut respond: impl FnMut(&str, &mut Requests) -> Result<Answer<T>, Message>,
    ) -> Result<(), Failure> {
        if let Some(request) = operand {
            return self.answer(respond(&request, &mut Requests::default())?);
        }
        let mut verdict = Ok(());
        let mut requests = Requests::of_standard_input();
        while let Some(request) = requests.next() {
            match request.and_then(|request| respond(&request, &mut requests)) {
                Ok(answer) => self.answer(answer)?,
                Err(reason) => {
                    verdict = Err(Failure::Reported);
                    self.answer(Answer {
                        json: json!({ "error": self.language.say(&reason) }),
                        words: msg!("cli-error", reason = reason),
                    })?;
                }
            }
        }
        verdict
    }

    /// A name inside a sentence cannot start a line. Text that stands alone keeps its lines.
    fn words(&self, message: &Message) -> String {
        match &*message.id {
            "verbatim" => self.language.say(message),
            _ => self.language.say_printably(message),
        }
    }
}

/// All output passes here, so no control character does, but for line ends and tabs. JSON has
/// them only inside strings, where their spelling means the same.
fn write(mut output: impl Write, lines: &str) -> io::Result<()> {
    let shown = |line: &str| Vec::from_iter(line.split('\t').map(printable)).join("\t") + "\n";
    output.write_all(String::from_iter(lines.split('\n').map(shown)).as_bytes())?;
    output.flush()
}

pub fn cannot_write(error: &impl ToString) -> Failure {
    Failure::Refused(msg!("cli-cannot-write", cause = error.to_string()))
}
