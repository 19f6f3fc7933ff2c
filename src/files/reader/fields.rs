//! The named parts of a struct or a map, none of which may be unknown or repeated.

use rules::msg;
use rules::text::clip;

use super::value::Value;
use super::words::{self, suggest};

#[derive(Debug)]
pub struct Fields<'a> {
    owner: Value<'a>,
    found: Vec<(&'static str, Value<'a>)>,
    /// Fields that were reported as misspelt, and need not be reported as missing too.
    misspelt: Vec<&'static str>,
}

impl<'a> Value<'a> {
    /// The fields of `(name: value, …)` or `{"name": value, …}`, in any letter case.
    pub fn fields(self, known: &[&'static str]) -> Option<Fields<'a>> {
        let mut fields = Fields {
            owner: self,
            found: Vec::new(),
            misspelt: Vec::new(),
        };
        let mut unknown = 0;
        for (key, value) in self.entries()? {
            let written = key.label().unwrap_or_default();
            match known.iter().find(|name| words::same_name(name, &written)) {
                Some(name) if fields.found.iter().any(|(seen, _)| seen == name) => {
                    key.complain(msg!("reader-repeated", name = *name));
                }
                Some(name) => fields.found.push((name, value)),
                None => {
                    key.findings().add_with(key.span(), || {
                        let cause = msg!("reader-unknown-field", name = clip(&written));
                        (cause, Some(suggest(&written, known)))
                    });
                    unknown += 1;
                    if unknown <= known.len() {
                        let meant = words::closest(&written, known).map(|index| known[index]);
                        fields.misspelt.extend(meant);
                    }
                }
            }
        }
        Some(fields)
    }

    /// One field's value, with no complaint about this or the other fields.
    pub fn peek(self, name: &str) -> Option<Self> {
        let is_wanted = |key: &Self| key.label().is_some_and(|key| words::same_name(&key, name));
        let (_, value) = self.pairs().find(|(key, _)| is_wanted(key))?;
        (!value.is_none()).then_some(value)
    }
}

impl<'a> Fields<'a> {
    /// A field that may be left out, or be `None`.
    pub fn get(&self, name: &str) -> Option<Value<'a>> {
        (self.iter().find(|(found, _)| *found == name)).map(|(_, value)| value)
    }

    pub fn require(&self, name: &str) -> Option<Value<'a>> {
        let value = self.get(name);
        if value.is_none() && !self.misspelt.contains(&name) {
            (self.owner).complain(msg!("reader-missing-field", name = name));
        }
        value
    }

    /// The fields that are there, in the file's order, by their known names.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, Value<'a>)> {
        (self.found.iter().copied()).filter(|(_, value)| !value.is_none())
    }
}
