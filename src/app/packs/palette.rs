//! The pack's colours, by what they are for.

use bevy::prelude::*;

use crate::files::packs::{self, Colors};

const DARK_INK: Color = Color::srgb(0.1, 0.07, 0.04);
/// From warm to cool as well as darker, since a few steps of grey are hard to tell apart.
const BURIED: [packs::Color; 6] = [
    [204, 196, 176],
    [170, 170, 160],
    [142, 150, 150],
    [118, 131, 140],
    [97, 113, 130],
    [80, 96, 118],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Table,
    TableInk,
    /// A hollow in the table: see-through, and darker than the felt.
    Well,
    Paper,
    /// A slightly darker patch of paper.
    Inset,
    Ink,
    FaintInk,
    Wood,
    /// A hollow in the wood.
    DarkWood,
    WoodInk,
    FaintWoodInk,
    Accent,
    AccentInk,
    /// The accent as a colour for text on paper.
    AccentOnPaper,
    Highlight,
    /// A wash of the highlight, over what the pointer is on.
    Glow,
    HighlightInk,
    Tile,
    TileInk,
    /// A light colour of this hue, in degrees.
    Pastel(u16),
    PastelInk,
    /// The ground of the meadow's horizon, and a path through it.
    Grass,
    Trail,
    /// Lies between a page and the scene.
    Veil,
    Shadow,
    /// Tints a picture that cannot be used now.
    Dimmed,
    /// Tints a tile that lies so many deep, from 1. The deeper, the darker and cooler.
    Buried(usize),
    Undimmed,
    Clear,
}

#[derive(Resource)]
pub struct Palette(pub(super) Colors);

impl Palette {
    pub fn color(&self, tone: Tone) -> Color {
        let colors = &self.0;
        let blend = |one, other, share| to_color(one).mix(&to_color(other), share);
        match tone {
            Tone::Table => to_color(colors.table),
            Tone::TableInk => to_color(colors.table_ink),
            Tone::Well => blend(colors.table, [0; 3], 0.55).with_alpha(0.7),
            Tone::Paper => to_color(colors.paper),
            Tone::Inset => blend(colors.paper, colors.ink, 0.1),
            Tone::Ink => to_color(colors.ink),
            Tone::FaintInk => blend(colors.ink, colors.paper, 0.24),
            Tone::Wood => to_color(colors.wood),
            Tone::DarkWood => blend(colors.wood, [0; 3], 0.4),
            Tone::WoodInk => to_color(colors.wood_ink),
            Tone::FaintWoodInk => blend(colors.wood_ink, colors.wood, 0.22),
            Tone::Accent => to_color(colors.accent),
            Tone::AccentInk => to_color(colors.accent_ink),
            Tone::AccentOnPaper => blend(colors.accent, colors.ink, 0.15),
            Tone::Highlight => to_color(colors.highlight),
            Tone::Glow => to_color(colors.highlight).with_alpha(0.22),
            Tone::HighlightInk if to_color(colors.highlight).luminance() > 0.2 => DARK_INK,
            Tone::HighlightInk => Color::srgb(1.0, 1.0, 1.0),
            Tone::Tile => to_color(colors.tile),
            Tone::TileInk => to_color(colors.tile_ink),
            Tone::Pastel(hue) => Color::hsl(hue.into(), 0.7, 0.78),
            Tone::PastelInk => DARK_INK,
            Tone::Veil => Color::BLACK.with_alpha(0.72),
            Tone::Dimmed => Color::srgb(0.56, 0.57, 0.56),
            Tone::Buried(depth) => to_color(
                BURIED[match depth {
                    0..=3 => depth.saturating_sub(1),
                    4..=5 => 3,
                    6..=9 => 4,
                    _ => 5,
                }],
            ),
            Tone::Grass => Color::srgb_u8(0x8c, 0xc5, 0x60),
            Tone::Trail => Color::srgb_u8(0xea, 0xd9, 0xa8),
            Tone::Undimmed => Color::WHITE,
            Tone::Clear => Color::NONE,
            Tone::Shadow => Color::BLACK.with_alpha(0.5),
        }
    }
}

pub fn to_color([red, green, blue]: packs::Color) -> Color {
    Color::srgb_u8(red, green, blue)
}
