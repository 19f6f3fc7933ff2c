//! The text that shares a game: `42`, `42 no-shuffle`, `42 wild` or `34AA2/QQK`.

use std::{fmt, str::FromStr};

use super::{Endgame, EndgameError};
use crate::text::{self, clip, plain};
use crate::{Explain, Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    Seed {
        seed: u64,
        no_shuffle: bool,
        wild_cards: bool,
    },
    Endgame(Endgame),
}

impl FromStr for Code {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = plain(text).map_err(|error| error.explain())?;
        let option = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = &text[..text.len() - option.len()];
        let letters = option.replace(
            |letter: char| letter.is_whitespace() || "-_".contains(letter),
            "",
        );
        let rules = match letters.to_ascii_lowercase().as_str() {
            "noshuffle" => Some((true, false)),
            "wild" => Some((false, true)),
            "noshufflewild" | "wildnoshuffle" => Some((true, true)),
            _ => option.is_empty().then_some((false, false)),
        };
        if let Some((no_shuffle, wild_cards)) = rules.filter(|_| !digits.is_empty()) {
            return text::seed(digits).map(|seed| Self::Seed {
                seed,
                no_shuffle,
                wild_cards,
            });
        }
        text.parse()
            .map(Self::Endgame)
            .map_err(|error| match error {
                EndgameError::HandCount(..=1) => msg!("doudizhu-not-a-code", text = clip(&text)),
                _ => error.explain(),
            })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            &Self::Seed {
                seed,
                no_shuffle,
                wild_cards,
            } => {
                let word = |is_on, word| if is_on { word } else { "" };
                write!(
                    f,
                    "{seed}{}{}",
                    word(no_shuffle, " no-shuffle"),
                    word(wild_cards, " wild")
                )
            }
            Self::Endgame(endgame) => f.write_str(&endgame.hands().join("/")),
        }
    }
}
