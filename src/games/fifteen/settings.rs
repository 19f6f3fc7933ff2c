//! Fifteen's section of the settings.

use rules::fifteen::Size;
use rules::msg;
use serde::{Deserialize, Serialize};

use crate::files::store::{Choices, Field, Section};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FifteenSettings {
    /// Columns, then rows.
    pub size: (u8, u8),
    /// Slide the tiles that the pointer passes over, with no click.
    pub hover: bool,
    pub colors: TileColors,
    pub numbers: Numbers,
    pub picture: Option<String>,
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
        let sides = Size::MIN_SIDE as u8..=Size::MAX_SIDE as u8;
        vec![
            Field::sides("size", &mut self.size, sides)
                .explained(msg!("store-settings-board-size")),
            Field::flag("hover", &mut self.hover),
            Field::choice("colors", &mut self.colors, COLORS),
            Field::choice("numbers", &mut self.numbers, NUMBERS),
            Field::text("picture", &mut self.picture),
        ]
    }
}
