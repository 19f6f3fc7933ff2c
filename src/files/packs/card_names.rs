//! Knows a card by the name of its file, in the spellings that downloaded decks use.

use crate::files::reader::narrow;

/// In the order of [`CARD_NAMES`](super::CARD_NAMES).
const RANKS: [&str; 13] = [
    "3 three",
    "4 four",
    "5 five",
    "6 six",
    "7 seven",
    "8 eight",
    "9 nine",
    "10 t ten",
    "j jack knave 11",
    "q queen 12",
    "k king 13",
    "a ace one 1 14",
    "2 two deuce",
];
/// Each with its letter first.
const SUITS: [&str; 4] = [
    "d diamond diamonds ♦ 方块 方片 ダイヤ",
    "c club clubs ♣ 梅花 草花 クラブ",
    "h heart hearts ♥ 红桃 红心 ハート",
    "s spade spades ♠ 黑桃 スペード",
];
const FILLERS: [&str; 4] = ["playingcard", "cards", "card", "poker"];
/// What else the folder of a deck holds: blanks, shadows, single suits and pictures of the whole.
const TRIMMINGS: &str = "base blank bottom card cards empty example icon l logo preview sample screenshot shade shadow sheet sprite suit xshadow";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CardName {
    /// With its index. A name that is not `sure`, such as `c1`, could be that of anything.
    Card {
        index: usize,
        is_sure: bool,
    },
    Rank(usize),
    /// Whether it is the big one, if the name says so.
    Joker(Option<bool>),
    Back,
    Trimming,
}

impl CardName {
    /// `path` is from the pack's folder. A file in `hearts/` need only give its rank.
    pub fn of(path: &str) -> Option<Self> {
        let mut steps = path.rsplit('/');
        let name = steps.next()?;
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let suit = steps
            .next()
            .and_then(|folder| index_in(&SUITS, &folder.to_lowercase()));
        match (Self::written(stem.split('@').next()?)?, suit) {
            (Self::Rank(rank), Some(suit)) => Some(Self::Card {
                index: 4 * rank + suit,
                is_sure: true,
            }),
            (name, _) => Some(name),
        }
    }

    pub fn written(name: &str) -> Option<Self> {
        let words = words(name);
        let whole = words.concat();
        let bare = FILLERS.iter().fold(whole.as_str(), |rest, filler| {
            let rest = rest.strip_prefix(filler).unwrap_or(rest);
            rest.strip_suffix(filler).unwrap_or(rest)
        });
        let has = |wanted: &str| {
            words
                .iter()
                .any(|word| wanted.split(' ').any(|known| known == word))
        };
        // A deck's own name may stand before or after a card's, where that has its suit in full.
        let mut runs = [3, 2].into_iter().flat_map(|length| words.windows(length));
        let in_a_run = || runs.find_map(|run| card(&run.concat(), true));
        // The filler "cards" would take the first letter of a spade.
        let after_card = whole
            .strip_prefix("card")
            .and_then(|rest| card(rest, false));
        if let Some(card) = after_card.or_else(|| card(bare, false)).or_else(in_a_run) {
            Some(card)
        } else if whole.contains("joker")
            || has("jk")
            || ["1j", "2j", "j1", "j2", "bj", "rj", "b", "r", "大王", "小王"].contains(&bare)
        {
            let is_big = has("red r big color colour colored 2 大王")
                || ["rj", "redjoker", "jokerred"].contains(&bare);
            let is_small = has("black b small little 1 小王")
                || ["bj", "blackjoker", "jokerblack"].contains(&bare);
            Some(Self::Joker((is_big != is_small).then_some(is_big)))
        } else if has("back cardback 背面 牌背") || ["1b", "2b"].contains(&bare) {
            Some(Self::Back)
        } else {
            (index_in(&RANKS, bare.trim_start_matches('0')).map(Self::Rank))
                .or_else(|| card_at_the_end(&words))
                .or(has(TRIMMINGS).then_some(Self::Trimming))
        }
    }
}

fn card(text: &str, needs_a_whole_suit: bool) -> Option<CardName> {
    let spellings = SUITS.iter().enumerate().flat_map(|(suit, all)| {
        all.split(' ')
            .skip(needs_a_whole_suit.into())
            .map(move |word| (suit, word))
    });
    let rank = |text: &str| index_in(&RANKS, text.trim_start_matches('0'));
    let mut cards = spellings.filter_map(|(suit, word)| {
        let before = text
            .strip_suffix(word)
            .map(|rest| rest.strip_suffix("of").unwrap_or(rest));
        // "aces" and "tens" are words of their own.
        let before = before
            .filter(|rest| word.len() > 1 || rest.len() <= 2)
            .and_then(rank);
        let index = 4 * before.or_else(|| rank(text.strip_prefix(word)?))? + suit;
        Some(CardName::Card {
            index,
            is_sure: before.is_some() || word.len() > 1,
        })
    });
    cards.next()
}

/// As in `white_c_10`. Only a whole deck of such names shows that they are cards.
fn card_at_the_end(words: &[String]) -> Option<CardName> {
    [2, 1].into_iter().find_map(|length| {
        match card(&words[words.len().checked_sub(length)?..].concat(), false)? {
            CardName::Card { index, .. } => Some(CardName::Card {
                index,
                is_sure: false,
            }),
            _ => None,
        }
    })
}

fn index_in(spellings: &[&str], word: &str) -> Option<usize> {
    spellings
        .iter()
        .position(|all| all.split(' ').any(|known| known == word))
}

/// In lower case. A word ends at a separator, before a capital, and between a letter and a digit.
fn words(name: &str) -> Vec<String> {
    let letters = Vec::from_iter(name.chars().map(narrow));
    let is_kept = |letter: char| letter.is_alphanumeric() || "♦♣♥♠".contains(letter);
    let goes_on = |&one: &char, &next: &char| {
        let is_new_word =
            one.is_lowercase() && next.is_uppercase() || one.is_numeric() != next.is_numeric();
        is_kept(one) && is_kept(next) && !is_new_word
    };
    let words = letters.chunk_by(goes_on).filter(|word| is_kept(word[0]));
    words
        .map(|word| String::from_iter(word).to_lowercase())
        .collect()
}
