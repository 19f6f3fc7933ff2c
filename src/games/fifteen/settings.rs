//! Fifteen's section of the settings.

use std::ops::RangeInclusive;

use rules::fifteen::{Size, Staging};
use rules::msg;
use serde::{Deserialize, Serialize};

use super::records::{Discipline, Run};
use crate::files::crop::Crop;
use crate::files::store::{Choices, Field, Origin, Section};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FifteenSettings {
    /// Columns, then rows.
    pub size: (u8, u8),
    /// Slide the tiles that the pointer passes over, with no click.
    pub hover: bool,
    pub colors: TileColors,
    pub numbers: Numbers,
    pub picture: Option<String>,
    pub crop: Crop,
    pub run: Option<Run>,
    /// Solves are listed beside the board, and no page comes between them.
    pub session: bool,
    /// When the session began, as RFC 3339 writes a moment. Without it, every solve belongs.
    pub session_since: Option<String>,
    pub splits: Staging,
    pub keys: Keys,
    /// A key moves the gap its way, and not a tile.
    pub inverted: bool,
    /// In per cent of the largest board that fits.
    pub board_scale: u8,
    pub hints: HintStyle,
}

/// What steers besides the arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Keys {
    Arrows,
    Wasd,
    Ijkl,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintStyle {
    Shortest,
    RowByRow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TileColors {
    None,
    Rows,
    Fringe,
}

/// Whether tiles show their numbers over a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbers {
    Auto,
    On,
    Off,
}

impl FifteenSettings {
    pub const BOARD_SCALES: RangeInclusive<u8> = 40..=100;
    pub const RUNS: Choices<Option<Run>> = &[
        ("Single", None),
        ("Relay", Some(Run::Relay)),
        ("Marathon5", Some(Run::Marathon(5))),
        ("Marathon10", Some(Run::Marathon(10))),
        ("Marathon42", Some(Run::Marathon(42))),
    ];

    /// A practice game is a lesson, whose hints must not contradict it.
    pub fn hint_style(&self, origin: &Origin<Discipline>) -> HintStyle {
        if origin.is_practice {
            HintStyle::RowByRow
        } else {
            self.hints
        }
    }

    /// A level, a daily board and a lesson keep their result page.
    pub fn is_in_session(&self, origin: &Origin<Discipline>) -> bool {
        self.session && !origin.is_practice && origin.level.is_none() && origin.daily.is_none()
    }

    pub fn board_size(&self) -> Size {
        Size::new(self.size.0.into(), self.size.1.into()).unwrap_or_default()
    }
}

impl Default for FifteenSettings {
    fn default() -> Self {
        Self {
            size: (4, 4),
            hover: false,
            colors: TileColors::None,
            numbers: Numbers::Auto,
            picture: None,
            crop: Crop::default(),
            run: None,
            session: false,
            session_since: None,
            splits: Staging::Rows,
            keys: Keys::Arrows,
            inverted: false,
            board_scale: 100,
            hints: HintStyle::Shortest,
        }
    }
}

impl Section for FifteenSettings {
    fn fields(&mut self) -> Vec<Field<'_>> {
        const COLORS: Choices<TileColors> = &[
            ("None", TileColors::None),
            ("Rows", TileColors::Rows),
            ("Fringe", TileColors::Fringe),
        ];
        const NUMBERS: Choices<Numbers> = &[
            ("Auto", Numbers::Auto),
            ("On", Numbers::On),
            ("Off", Numbers::Off),
        ];
        const SPLITS: Choices<Staging> = &[("Rows", Staging::Rows), ("Fringe", Staging::Fringe)];
        const KEYS: Choices<Keys> = &[
            ("Arrows", Keys::Arrows),
            ("Wasd", Keys::Wasd),
            ("Ijkl", Keys::Ijkl),
        ];
        const HINTS: Choices<HintStyle> = &[
            ("Shortest", HintStyle::Shortest),
            ("RowByRow", HintStyle::RowByRow),
        ];
        let sides = Size::MIN_SIDE as u8..=Size::MAX_SIDE as u8;
        vec![
            Field::sides("size", &mut self.size, sides)
                .explained(msg!("store-settings-board-size")),
            Field::flag("hover", &mut self.hover),
            Field::choice("colors", &mut self.colors, COLORS),
            Field::choice("numbers", &mut self.numbers, NUMBERS),
            Field::text("picture", &mut self.picture),
            Field::crop("crop", &mut self.crop),
            Field::choice("run", &mut self.run, Self::RUNS),
            Field::flag("session", &mut self.session),
            Field::text("session_since", &mut self.session_since),
            Field::choice("splits", &mut self.splits, SPLITS),
            Field::choice("keys", &mut self.keys, KEYS),
            Field::flag("inverted", &mut self.inverted),
            Field::percent("board_scale", &mut self.board_scale, Self::BOARD_SCALES),
            Field::choice("hints", &mut self.hints, HINTS),
        ]
    }
}
