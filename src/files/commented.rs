//! Writes the RON files that people go on to edit: one field a line, with comments in their language.

use std::fmt::Display;

use rules::Message;

use super::locale::Language;

pub(super) struct Commented {
    language: Language,
    text: String,
    /// The brackets that are yet to be closed.
    closers: Vec<char>,
}

impl Commented {
    /// Starts `Name(` under a comment.
    pub fn new(language: Language, heading: Message, name: &str) -> Self {
        let mut file = Self {
            language,
            text: String::new(),
            closers: Vec::new(),
        };
        file.comment(heading).line(format_args!("{name}("));
        file.closers.push(')');
        file
    }

    pub fn comment(&mut self, words: Message) -> &mut Self {
        for line in self.language.say(&words).lines() {
            self.line(format_args!("// {line}"));
        }
        self
    }

    pub fn field(&mut self, name: &str, value: impl Display) -> &mut Self {
        self.line(format_args!("{name}: {value},"))
    }

    pub fn item(&mut self, value: impl Display) -> &mut Self {
        self.line(format_args!("{value},"))
    }

    /// Starts a field whose value has lines of its own between a pair of brackets.
    pub fn open(&mut self, name: &str, [opener, closer]: [char; 2]) -> &mut Self {
        self.line(format_args!("{name}: {opener}"));
        self.closers.push(closer);
        self
    }

    pub fn close(&mut self) -> &mut Self {
        let closer = self.closers.pop().unwrap_or_default();
        self.item(closer)
    }

    pub fn finish(self) -> String {
        self.text + ")\n"
    }

    fn line(&mut self, line: impl Display) -> &mut Self {
        self.text += &format!("{}{line}\n", "    ".repeat(self.closers.len()));
        self
    }
}
