//! What a client sends.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::doudizhu::bot::Skill;
use crate::doudizhu::{Move, Options, Seat};
use crate::{Message, msg};

pub const PROTOCOL: u32 = 1;
/// In characters, as the next.
pub const LONGEST_NAME: usize = 24;
pub const LONGEST_CHAT: usize = 200;
/// Of a salt or a token.
pub(super) const HEX_DIGITS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToServer {
    Open {
        protocol: u32,
        name: String,
        portrait: Option<u8>,
        options: Option<TableOptions>,
    },
    Join {
        protocol: u32,
        table: String,
        name: String,
        portrait: Option<u8>,
        /// With a token of its own, a client that joins twice gets one seat.
        token: Option<String>,
    },
    Return {
        protocol: u32,
        table: String,
        token: String,
    },
    AddComputer {
        #[serde(default)]
        level: Skill,
    },
    /// Frees another seat.
    Remove {
        seat: Seat,
    },
    Options {
        options: TableOptions,
    },
    Ready {
        salt: String,
        /// The one that the salt answers, so that it is never taken for a later game's.
        commitment: Option<String>,
    },
    Unready,
    Move {
        turn: u64,
        #[serde(rename = "move")]
        mv: Move,
    },
    /// Has a computer play one's own seat or that of somebody who is away, or ends that.
    StandIn {
        seat: Seat,
        on: bool,
    },
    Chat {
        text: String,
        /// The number of a quick phrase, which each client says in its own language.
        phrase: Option<u8>,
    },
    Leave,
    Ping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableOptions {
    #[serde(flatten)]
    pub house_rules: Options,
    /// Seconds for a turn.
    pub clock: Option<u16>,
    /// In a match. Without it, play has no end.
    pub games: Option<u16>,
    /// Whether clients offer the expert's advice.
    pub advice: bool,
    /// Whether a computer takes over by itself from a person who stays away.
    pub stand_in: bool,
}

impl Default for TableOptions {
    fn default() -> Self {
        Self {
            house_rules: Options::default(),
            clock: None,
            games: None,
            advice: false,
            stand_in: true,
        }
    }
}

impl TableOptions {
    pub const CLOCKS: RangeInclusive<u16> = 5..=600;
    pub const GAMES: RangeInclusive<u16> = 1..=48;

    fn check(&self) -> Result<(), Message> {
        let options = [
            ("clock", self.clock, Self::CLOCKS),
            ("games", self.games, Self::GAMES),
        ];
        for (key, value, range) in options {
            if value.is_some_and(|value| !range.contains(&value)) {
                let (least, most) = range.into_inner();
                return Err(msg!("network-range", key = key, least = least, most = most));
            }
        }
        Ok(())
    }
}

impl ToServer {
    /// Reads a frame, and holds it to the limits.
    pub fn read(frame: &str) -> Result<Self, Message> {
        let unreadable =
            |error: serde_json::Error| msg!("network-unreadable", cause = error.to_string());
        let message: Self = serde_json::from_str(frame).map_err(unreadable)?;
        message.check().map(|()| message)
    }

    pub fn protocol(&self) -> Option<u32> {
        match self {
            Self::Open { protocol, .. }
            | Self::Join { protocol, .. }
            | Self::Return { protocol, .. } => Some(*protocol),
            _ => None,
        }
    }

    pub fn check(&self) -> Result<(), Message> {
        match self {
            Self::Open { name, options, .. } => {
                check_name(name).and(options.unwrap_or_default().check())
            }
            Self::Join { name, token, .. } => {
                check_name(name).and(token.as_ref().map_or(Ok(()), |it| check_hex("token", it)))
            }
            Self::Options { options } => options.check(),
            Self::Ready { salt, .. } => check_hex("salt", salt),
            Self::Chat { text, .. } if !fits(text, LONGEST_CHAT) => {
                Err(msg!("network-chat-length", most = LONGEST_CHAT))
            }
            _ => Ok(()),
        }
    }
}

fn fits(text: &str, longest: usize) -> bool {
    !text.trim().is_empty() && text.chars().count() <= longest
}

fn check_name(name: &str) -> Result<(), Message> {
    let too_long = || msg!("network-name-length", most = LONGEST_NAME);
    fits(name, LONGEST_NAME).then_some(()).ok_or_else(too_long)
}

fn check_hex(key: &str, text: &str) -> Result<(), Message> {
    match text.len() == HEX_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        true => Ok(()),
        false => Err(msg!("network-not-hex", key = key, digits = HEX_DIGITS)),
    }
}
