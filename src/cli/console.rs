//! How every command answers: for people or as JSON lines, once or in a batch.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde_json::json;

use crate::files::{Home, locale::Language};
use rules::msg;
use rules::{Explain, Message};

/// A batch line longer than this is refused without being kept in memory.
const MAX_REQUEST_BYTES: u64 = 4 << 20;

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
            self.print(&self.language.say(&answer.words))
        }
    }

    /// Writes a line to standard output as it is, and flushes it.
    pub fn print(&self, line: &str) -> Result<(), Failure> {
        let mut output = io::stdout().lock();
        writeln!(output, "{line}")
            .and_then(|()| output.flush())
            .map_err(|error| match error.kind() {
                io::ErrorKind::BrokenPipe => Failure::PipeClosed,
                _ => cannot_write(&error),
            })
    }

    /// Writes a message to standard error.
    pub fn tell(&self, message: &Message) {
        // If even that is closed, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", self.language.say(message));
    }

    /// Answers the operand or, without one, each line of standard input.
    pub fn batch<T: Serialize>(
        &self,
        operand: Option<String>,
        mut respond: impl FnMut(&str) -> Result<Answer<T>, Message>,
    ) -> Result<(), Failure> {
        if let Some(request) = operand {
            return self.answer(respond(&request)?);
        }
        let mut verdict = Ok(());
        let mut input = io::stdin().lock();
        while let Some(line) = next_line(&mut input)? {
            let answer = match line {
                Ok(request) if request.is_empty() => continue,
                request => request.and_then(|request| respond(&request)),
            };
            match answer {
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
}

/// The next line, trimmed, or the reason why it cannot be a request; `None` at the end of input.
fn next_line(input: &mut impl BufRead) -> Result<Option<Result<String, Message>>, Message> {
    let cannot_read = |error: io::Error| msg!("cli-cannot-read", cause = error.to_string());
    let mut line = Vec::new();
    let mut limited = input.take(MAX_REQUEST_BYTES);
    if limited.read_until(b'\n', &mut line).map_err(cannot_read)? == 0 {
        return Ok(None);
    }
    if limited.limit() == 0 && !line.ends_with(b"\n") {
        input.skip_until(b'\n').map_err(cannot_read)?;
        return Ok(Some(Err(msg!("cli-line-too-long"))));
    }
    let text = String::from_utf8_lossy(&line);
    Ok(Some(Ok(text
        .trim_start_matches('\u{feff}')
        .trim()
        .to_owned())))
}

fn cannot_write(error: &impl ToString) -> Failure {
    Failure::Refused(msg!("cli-cannot-write", cause = error.to_string()))
}
