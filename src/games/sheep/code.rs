//! The text that shares a game of Sheep.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use jiff::civil::Date;
use rules::sheep::{Difficulty, Layout};
use rules::{Message, msg};

use super::settings::Odds;
use crate::files::levels::{self, Beside, Content, Entry, Level};
use crate::files::reader::{MAX_TEXT_BYTES, Source};

/// A code that carries its level starts with the game's name, this and a colon.
const VERSION: &str = "1";
/// Follows the key of a built-in level that has been revised. A key alone names the first edition,
/// which is kept in a folder beside the campaign, so that every code keeps its deal.
const REVISED: &str = "@2";
/// The most characters of a name or an author that a code carries.
const LONGEST_CREDIT: usize = 200;
const ODDS: [(&str, Odds); 5] = [
    ("easy", Odds::Proved(Difficulty::Easy)),
    ("normal", Odds::Proved(Difficulty::Normal)),
    ("hard", Odds::Proved(Difficulty::Hard)),
    ("brutal", Odds::Proved(Difficulty::Brutal)),
    ("original", Odds::Original),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    /// `2026-01-31`
    Daily(Date),
    /// `42`: the first level, at its own difficulty.
    Seed(u64),
    /// `built-in:sheep/05-teacup hard 42`, or for any other level `sheep1:… hard 42`.
    Level {
        /// Only a built-in level is shared by its key.
        key: Option<String>,
        level: Level<Layout>,
        odds: Odds,
        seed: u64,
    },
}

impl Code {
    /// No playable level's code has more bytes.
    pub const MAX_LENGTH: usize = 256 << 10;

    pub(super) fn first_edition(key: &str) -> Option<Level<Layout>> {
        built_in(&key.replacen('/', "/first-edition/", 1)).or_else(|| built_in(key))
    }
}

fn built_in(key: &str) -> Option<Level<Layout>> {
    Entry::built_in(key)?.level.ok()
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Daily(date) => date.fmt(formatter),
            Self::Seed(seed) => seed.fmt(formatter),
            Self::Level {
                key,
                level,
                odds,
                seed,
            } => {
                match key.as_ref().filter(|key| !levels::is_file_key(key)) {
                    Some(key)
                        if Code::first_edition(key)
                            .is_some_and(|it| it.content != level.content) =>
                    {
                        write!(formatter, "{key}{REVISED}")?;
                    }
                    Some(key) => key.fmt(formatter)?,
                    None => write!(
                        formatter,
                        "{}{VERSION}:{}",
                        Layout::GAME,
                        pack(level, *seed)
                    )?,
                }
                let word = ODDS.iter().find(|(_, known)| known == odds);
                write!(formatter, " {} {seed}", word.ok_or(fmt::Error)?.0)
            }
        }
    }
}

impl FromStr for Code {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let no_code = || msg!("sheep-table-not-a-deal");
        let text = text.trim();
        if text.len() > 2 * Self::MAX_LENGTH {
            return Err(no_code());
        } else if let Ok(date) = Date::strptime("%Y-%m-%d", text) {
            return Ok(Self::Daily(date));
        } else if let Ok(seed) = text.parse() {
            return Ok(Self::Seed(seed));
        } else if levels::is_file_key(text) {
            return Err(msg!("levels-code-names-file"));
        }
        // A chat may break a long word anywhere, with a space, a soft hyphen or an invisible mark.
        let is_break = |letter: char| letter.is_whitespace() || "\u{ad}\u{200b}".contains(letter);
        let text = text.replace(is_break, "");
        let (key, level, odds, seed);
        if let Some((version, rest)) = carried(&text) {
            if version != VERSION {
                return Err(msg!("levels-code-newer"));
            }
            let packed;
            (packed, odds, seed) = split(rest).ok_or_else(cut_off)?;
            (key, level) = (None, unpack(packed, seed)?);
        } else {
            let name;
            (name, odds, seed) = split(&text).ok_or_else(no_code)?;
            let bare = name.strip_suffix(REVISED).unwrap_or(name);
            let built_in = if bare == name {
                Self::first_edition(name)
            } else {
                built_in(bare)
            };
            let is_listed = levels::built_in_keys(Layout::GAME)
                .iter()
                .any(|key| key == bare);
            key = Some(bare.to_owned());
            level = built_in.filter(|_| is_listed).ok_or_else(no_code)?;
        }
        Ok(Self::Level {
            key,
            level,
            odds,
            seed,
        })
    }
}

/// The version of a code that carries its level, and what follows that.
fn carried(text: &str) -> Option<(&str, &str)> {
    let (head, rest) = text.split_once(':')?;
    let (game, version) = head.split_at_checked(Layout::GAME.len())?;
    let is_ours = game.eq_ignore_ascii_case(Layout::GAME) && version.parse::<u32>().is_ok();
    is_ours.then_some((version, rest))
}

/// Takes the difficulty and the seed off the end of a text without spaces.
fn split(text: &str) -> Option<(&str, Odds, u64)> {
    let start = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let seed = text[start.len()..].parse().ok()?;
    ODDS.iter().find_map(|&(word, odds)| {
        let (level, end) = start.split_at_checked(start.len().checked_sub(word.len())?)?;
        (end.eq_ignore_ascii_case(word)).then_some((level, odds, seed))
    })
}

/// The seed, the level's file deflated, and the CRC-32 of both.
fn pack(level: &Level<Layout>, seed: u64) -> String {
    let short = |text: &Option<String>| Some(text.as_ref()?.chars().take(LONGEST_CREDIT).collect());
    let level = Level {
        name: short(&level.name),
        author: short(&level.author),
        ..Level::unnamed(level.content.clone())
    };
    let mut bytes = seed.to_le_bytes().to_vec();
    // Nothing can fail on the way from memory to memory.
    let _ = DeflateEncoder::new(level.to_ron().as_bytes(), Compression::default())
        .read_to_end(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    BASE64.encode(bytes)
}

fn unpack(packed: &str, seed: u64) -> Result<Level<Layout>, Message> {
    let bytes = BASE64.decode(packed).unwrap_or_default();
    let (packed_seed, deflated) = (bytes.split_last_chunk())
        .filter(|(body, checksum)| crc32fast::hash(body).to_le_bytes() == **checksum)
        .and_then(|(body, _)| body.split_first_chunk())
        .ok_or_else(cut_off)?;
    // People may type another seed, but the start of the same one has lost its last digits.
    let whole = u64::from_le_bytes(*packed_seed);
    if seed != whole && whole.to_string().starts_with(&seed.to_string()) {
        return Err(cut_off());
    }
    let mut file = Vec::new();
    let mut inflated = DeflateDecoder::new(deflated).take(MAX_TEXT_BYTES + 1);
    inflated.read_to_end(&mut file).map_err(|_| cut_off())?;
    (Source::decode(Layout::GAME, &file))
        .and_then(|source| levels::read(&source, Beside::BuiltIn(Layout::GAME)))
        .map_err(|report| msg!("levels-code-unusable", cause = report.summary()))
}

fn cut_off() -> Message {
    msg!("levels-code-cut-off")
}
