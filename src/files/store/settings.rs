//! What the player has chosen, and the defaults.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::files::locale::Language;
use rules::doudizhu::{Bidding, bot::Skill};
use rules::sheep::Difficulty;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// The id of an asset pack; `None` is the default one.
    pub pack: Option<String>,
    /// Per cent, within [`Settings::VOLUMES`].
    pub volume: u8,
    pub muted: bool,
    /// Per cent, within [`Settings::INTERFACE_SCALES`].
    pub interface_scale: u8,
    pub animation: Animation,
    pub full_screen: bool,
    pub window_size: Option<(u32, u32)>,
    pub tips_seen: BTreeSet<String>,
    pub doudizhu: DoudizhuSettings,
    pub sheep: SheepSettings,
    pub fifteen: FifteenSettings,
}

impl Settings {
    pub const VOLUMES: RangeInclusive<u8> = 0..=100;
    pub const INTERFACE_SCALES: RangeInclusive<u8> = 75..=200;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            pack: None,
            volume: 70,
            muted: false,
            interface_scale: 100,
            animation: Animation::Normal,
            full_screen: false,
            window_size: None,
            tips_seen: BTreeSet::new(),
            doudizhu: DoudizhuSettings {
                opponents: Skill::Normal,
                bidding: Bidding::Points,
                doubling: false,
                no_shuffle: false,
                card_counter: true,
                auto_pass: false,
            },
            sheep: SheepSettings {
                dealing: Dealing::AsLevel,
                lamp: false,
            },
            fifteen: FifteenSettings {
                size: (4, 4),
                hover: false,
                colors: TileColors::None,
                numbers: Numbers::Auto,
                picture: None,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    Off,
    Fast,
    Normal,
    Slow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DoudizhuSettings {
    pub opponents: Skill,
    pub bidding: Bidding,
    pub doubling: bool,
    pub no_shuffle: bool,
    pub card_counter: bool,
    /// Pass without being asked when nothing beats the last play.
    pub auto_pass: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheepSettings {
    pub dealing: Dealing,
    /// Show whether the position can still be won.
    pub lamp: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dealing {
    /// At the level's own difficulty.
    AsLevel,
    At(Difficulty),
    /// By shuffling alone, with no promise of a win.
    OriginalOdds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FifteenSettings {
    /// Columns, then rows.
    pub size: (u8, u8),
    /// Slide the tiles that the pointer passes over, with no click.
    pub hover: bool,
    pub colors: TileColors,
    pub numbers: Numbers,
    pub picture: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileColors {
    None,
    Rows,
    Fringe,
}

/// Whether tiles show their numbers over a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    Auto,
    On,
    Off,
}
