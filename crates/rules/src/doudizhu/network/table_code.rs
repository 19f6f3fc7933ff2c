//! The name of a table, which is also the right to sit down at it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Denial;
use crate::text::plain;

/// Digits and capitals, less those that are taken for one another: 0 and O, and 1, I and L.
const LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// That makes 44 bits.
const LENGTH: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct TableCode(String);

impl TableCode {
    pub fn from_chance(chance: u128) -> Self {
        let base = LETTERS.len() as u128;
        let letter = |place| LETTERS[(chance / base.pow(place) % base) as usize] as char;
        Self((0..LENGTH as u32).map(letter).collect())
    }

    /// In threes, to be read aloud.
    pub fn grouped(&self) -> String {
        [&self.0[..3], &self.0[3..6], &self.0[6..]].join("-")
    }
}

/// Case, spaces and dashes make no difference.
impl FromStr for TableCode {
    type Err = Denial;

    fn from_str(text: &str) -> Result<Self, Denial> {
        let mut code = plain(text).unwrap_or_default().to_ascii_uppercase();
        code.retain(|letter| !letter.is_whitespace() && letter != '-');
        let is_a_code = code.len() == LENGTH && code.bytes().all(|it| LETTERS.contains(&it));
        is_a_code.then_some(Self(code)).ok_or(Denial::NoSuchTable)
    }
}

impl TryFrom<String> for TableCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map_err(|_| "this is no table's code")
    }
}

impl fmt::Display for TableCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
