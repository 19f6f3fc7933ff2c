//! Other programs' JSON, as `serde_json` reads it, with the place of every value for the messages.

use std::fmt;

use rules::text::clip;
use rules::{Explain, Message, msg};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::findings::Findings;
use super::strings::Span;
use super::words::same_name;

/// As with a [`Value`](super::Value), a getter that returns `None` has noted why.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    /// A part of the source's text.
    written: &'a str,
    pub findings: &'a Findings<'a>,
}

impl<'a> Json<'a> {
    /// The first object of a text, which may be a script such as `const data = {…};`.
    pub fn first_object(findings: &'a Findings<'a>) -> Option<Self> {
        let start = findings.source().first_brace().unwrap_or(0);
        let text = &findings.source().text()[start..];
        let error = match <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text)) {
            Ok(object) => {
                return Some(Self {
                    written: object.get(),
                    findings,
                });
            }
            Err(error) => error,
        };
        let above = text
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1));
        let at = above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let (at, cause) = (start + text.floor_char_boundary(at), error.to_string());
        findings.add(
            at..at,
            msg!(
                "reader-not-json",
                cause = cause.split(" at line").next().unwrap_or_default()
            ),
        );
        None
    }

    pub fn span(self) -> Span {
        let start = self.written.as_ptr().addr() - self.findings.source().text().as_ptr().addr();
        start..start + self.written.len()
    }

    pub fn complain(self, cause: impl Explain) {
        self.findings.add(self.span(), cause);
    }

    pub fn advise(self, cause: Message, advice: Message) {
        self.findings
            .add_with(self.span(), || (cause, Some(advice)));
    }

    /// A string's content, or any other value as it is written.
    pub fn label(self) -> String {
        serde_json::from_str(self.written).unwrap_or_else(|_| self.written.to_owned())
    }

    pub fn is_null(self) -> bool {
        self.written == "null"
    }

    pub fn list(self) -> Option<Vec<Self>> {
        let items = serde_json::from_str::<Vec<&RawValue>>(self.written).ok();
        if items.is_none() {
            self.complain(msg!("reader-expected-list", found = clip(self.written)));
        }
        Some(items?.into_iter().map(|item| self.inner(item)).collect())
    }

    /// The keys and values of an object, repeated ones too.
    pub fn entries(self) -> Option<Vec<(Self, Self)>> {
        self.pairs().or_else(|| {
            self.complain(msg!("reader-expected-fields", found = clip(self.written)));
            None
        })
    }

    /// As [`Self::entries`], with no complaint.
    pub fn pairs(self) -> Option<Vec<(Self, Self)>> {
        let pairs = serde_json::Deserializer::from_str(self.written)
            .deserialize_map(Pairs)
            .ok()?;
        Some(
            pairs
                .into_iter()
                .map(|(key, value)| (self.inner(key), self.inner(value)))
                .collect(),
        )
    }

    /// The value under this key, unless it is missing or `null`.
    pub fn peek(self, name: &str) -> Option<Self> {
        let (_, value) =
            (self.pairs()?.into_iter()).find(|(key, _)| same_name(&key.label(), name))?;
        (!value.is_null()).then_some(value)
    }

    fn inner(self, value: &'a RawValue) -> Self {
        Self {
            written: value.get(),
            ..self
        }
    }
}

struct Pairs;

impl<'de> Visitor<'de> for Pairs {
    type Value = Vec<(&'de RawValue, &'de RawValue)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose()).collect()
    }
}
