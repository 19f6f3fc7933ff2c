//! The lines of standard input that a batch answers.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;
use std::{mem, thread};

use encoding_rs::UTF_8;

use rules::{Message, msg};

/// Several times what the largest Sheep deal takes.
const MAX_LINE_BYTES: usize = 1 << 20;
/// Lines that are pasted or piped together come within this time of each other.
const PAUSE: Duration = Duration::from_millis(50);

/// A line that is trimmed and not blank, or the reason why it cannot be a request.
pub type Request = Result<String, Message>;

#[derive(Default)]
pub struct Requests {
    arrived: VecDeque<Request>,
    /// `None` when an operand is the only request.
    coming: Option<Receiver<Vec<Request>>>,
}

impl Requests {
    /// Reads on a thread of its own, so that the wait for a line can be cut short.
    pub fn of_standard_input() -> Self {
        let (sender, coming) = sync_channel(1);
        thread::spawn(move || {
            if let Err(error) = read_lines(|lines| sender.send(lines).is_ok()) {
                let cause = msg!("cli-cannot-read", cause = error.to_string());
                // If nobody listens any more, nobody needs to know.
                let _ = sender.send(vec![Err(cause)]);
            }
        });
        Self {
            arrived: VecDeque::new(),
            coming: Some(coming),
        }
    }

    /// Offers `take` each line that follows without a pause, until it declines one.
    pub fn offer(&mut self, mut take: impl FnMut(&str) -> bool) {
        while matches!(self.peek(PAUSE), Some(Ok(line)) if take(line)) {
            self.arrived.pop_front();
        }
    }

    fn peek(&mut self, patience: Duration) -> Option<&Request> {
        while self.arrived.is_empty() {
            self.arrived = self.coming.as_ref()?.recv_timeout(patience).ok()?.into();
        }
        self.arrived.front()
    }
}

impl Iterator for Requests {
    type Item = Request;

    fn next(&mut self) -> Option<Request> {
        self.peek(Duration::MAX)?;
        self.arrived.pop_front()
    }
}

/// Sends the lines of each piece of input as it comes, for as long as they are wanted.
fn read_lines(send: impl Fn(Vec<Request>) -> bool) -> io::Result<()> {
    let (mut input, mut decoder) = (io::stdin().lock(), UTF_8.new_decoder());
    let (mut line, mut is_refused) = (String::new(), false);
    loop {
        let bytes = input.fill_buf()?;
        let (length, is_last) = (bytes.len(), bytes.is_empty());
        let room = decoder.max_utf8_buffer_length(length).unwrap_or_default();
        let mut text = String::with_capacity(room);
        let _ = decoder.decode_to_string(bytes, &mut text, is_last);
        input.consume(length);
        text.extend(is_last.then_some('\n'));

        let mut lines = Vec::new();
        for piece in text.split_inclusive(['\n', '\r']) {
            if !is_refused {
                line += piece;
            }
            if line.len() > MAX_LINE_BYTES {
                lines.push(Err(msg!("cli-line-too-long", limit = MAX_LINE_BYTES >> 20)));
                (line, is_refused) = (String::new(), true);
            }
            if piece.ends_with(['\n', '\r']) {
                lines.extend(request(&mem::take(&mut line)));
                is_refused = false;
            }
        }
        if !send(lines) || is_last {
            return Ok(());
        }
    }
}

fn request(line: &str) -> Option<Request> {
    // Files that are joined bring their byte order marks along.
    let line = line.trim_start_matches('\u{feff}').trim();
    if line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Some(Err(msg!("cli-not-utf8")));
    }
    (!line.is_empty()).then(|| Ok(line.to_owned()))
}
