//! Reads cards as people write them: `33344`, `10 j q k a`, `3d 3s`, `♠3 ♥3`, `大王 小王`.

use std::str::FromStr;

use super::{Card, CardsError, Hand, Rank, Suit};
use crate::text::{QUOTES, clip, plain};

const SMALL: Hand = Hand::of(Rank::SMALL_JOKER, 1);
const BIG: Hand = Hand::of(Rank::BIG_JOKER, 1);

/// The spellings that are longer than a letter, each with its cards.
const NAMES: [(&[&str], Hand); 4] = [
    (&["10"], Hand::of(Rank::TEN, 1)),
    (&["小王", "小鬼", "small joker", "black joker"], SMALL),
    (&["大王", "大鬼", "big joker", "red joker"], BIG),
    (&["王炸", "双王", "雙王", "火箭", "大小王"], Hand::JOKERS),
];
const SUIT_SIGNS: &str = "♦♣♥♠♢♧♡♤";
/// What people put between hands, which must not be taken for one hand.
const NOT_SLASHES: [&str; 4] = ["vs", "|", ";", "\\"];

/// Reads ranks in any order and either case. Suits, spaces, commas and brackets make no difference.
impl FromStr for Hand {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Self, CardsError> {
        let text = plain(text).map_err(|_| CardsError::TooLong)?;
        let words = Vec::from_iter(text.split(is_apart).filter(|word| !word.is_empty()));
        if let Some(word) = words.iter().find(|word| may_name_jokers(word)) {
            return Err(CardsError::JokerOrJack(clip(word)));
        }
        if let Some(cards) = suited(&words) {
            return (cards.iter()).try_fold(Self::EMPTY, |hand, card| {
                hand.join(Self::of(card.rank(), 1))
            });
        }
        let (mut hand, mut rest) = (Self::EMPTY, text.as_str());
        while let Some(letter) = rest.chars().next() {
            let (cards, length) = first_cards(letter, rest)?;
            (hand, rest) = (hand.join(cards)?, &rest[length..]);
        }
        Ok(hand)
    }
}

fn is_apart(letter: char) -> bool {
    letter.is_whitespace()
        || [",+()[]{}", QUOTES, SUIT_SIGNS]
            .iter()
            .any(|all| all.contains(letter))
}

/// Other programs write the black and the red joker `BJ` and `RJ`.
fn may_name_jokers(word: &str) -> bool {
    let word = word.to_ascii_uppercase();
    let is_at_an_end = |both| word.starts_with(both) || word.ends_with(both);
    matches!(&*word, "BJ" | "RJ") || is_at_an_end("BJRJ") || is_at_an_end("RJBJ")
}

/// The cards, if every word is one. `2D` alone is not: other programs write the big joker `D`.
fn suited(words: &[&str]) -> Option<Vec<Card>> {
    match words {
        [only] if only.ends_with('D') => None,
        _ => words.iter().map(|word| word.parse().ok()).collect(),
    }
}

/// The cards that a text starts with, and how many bytes spell them.
fn first_cards(letter: char, text: &str) -> Result<(Hand, usize), CardsError> {
    let starts = |name: &&str| {
        (text.get(..name.len())).is_some_and(|start| start.eq_ignore_ascii_case(name))
    };
    for (names, cards) in NAMES {
        if let Some(name) = names.iter().copied().find(starts) {
            return Ok((cards, name.len()));
        }
    }
    if let Some(word) = NOT_SLASHES.into_iter().find(starts) {
        return Err(CardsError::NoSlash(word));
    }
    match Rank::from_letter(letter) {
        Some(rank) => Ok((Hand::of(rank, 1), 1)),
        None if is_apart(letter) => Ok((Hand::EMPTY, letter.len_utf8())),
        None => Err(CardsError::NoSuchRank(letter)),
    }
}

impl FromStr for Card {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Self, CardsError> {
        let spelled = clip(text).to_ascii_lowercase().replacen("10", "t", 1);
        let mut letters = spelled.chars();
        let (rank, suit) = (letters.next().and_then(Rank::from_letter), letters.next());
        Self::all()
            .find(|card| Some(card.rank()) == rank && card.suit().map(Suit::letter) == suit)
            .filter(|_| letters.next().is_none())
            .ok_or_else(|| CardsError::NoSuchCard(clip(text)))
    }
}

impl TryFrom<String> for Card {
    type Error = CardsError;

    fn try_from(text: String) -> Result<Self, CardsError> {
        text.parse()
    }
}

impl TryFrom<String> for Hand {
    type Error = CardsError;

    fn try_from(text: String) -> Result<Self, CardsError> {
        text.parse()
    }
}

impl FromStr for Rank {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Self, CardsError> {
        let cards: Hand = text.parse()?;
        (cards.lowest().filter(|_| cards.len() == 1)).ok_or(CardsError::NoSuchCard(clip(text)))
    }
}

impl TryFrom<String> for Rank {
    type Error = CardsError;

    fn try_from(text: String) -> Result<Self, CardsError> {
        text.parse()
    }
}
