//! Something to tell the player, kept as data until the language is known.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A message of the locale files, with the values it needs. [`msg!`](crate::msg) makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Argument {
    /// Takes part in the choice of a plural form.
    Number(i64),
    Text(String),
    Message(Message),
}

/// Implemented by every error that a player may meet.
pub trait Explain {
    fn explain(&self) -> Message;
}

/// `msg!("sheep-bad-count", count = 28)`. The id is a literal, so that a test can find every use.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message {
            id: ::std::borrow::Cow::Borrowed($id),
            arguments: vec![$((stringify!($name).into(), $crate::Argument::from($value))),*],
        }
    };
}

impl Message {
    /// Text that is the same in every language: a number, or a name that somebody typed.
    pub fn verbatim(text: impl ToString) -> Self {
        msg!("verbatim", text = text.to_string())
    }

    /// The translated name of a built-in level or pack, from `name-<group>-<stem>`.
    pub fn built_in_name(group: &str, stem: &str) -> Self {
        Self {
            id: format!("name-{group}-{stem}").into(),
            arguments: Vec::new(),
        }
    }
}

impl Explain for Message {
    fn explain(&self) -> Message {
        self.clone()
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                // Fluent holds numbers as floats, which would round a seed.
                match i32::try_from(i128::try_from(number).unwrap_or(i128::MAX)) {
                    Ok(small) => Self::Number(small.into()),
                    Err(_) => Self::Text(number.to_string()),
                }
            }
        }
    )*};
}

number_arguments!(u8, u16, u32, u64, usize, i32, i64);

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<char> for Argument {
    fn from(letter: char) -> Self {
        Self::Text(letter.to_string())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
