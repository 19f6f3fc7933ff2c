//! A pack's colours.

use rules::{Message, msg};

use crate::files::reader::{clip, narrow};

/// Red, green and blue, in sRGB.
pub type Color = [u8; 3];

/// Each `…_ink` is for text on the colour that it is named after, and `ink` for text on `paper`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colors {
    pub table: Color,
    pub table_ink: Color,
    pub paper: Color,
    pub ink: Color,
    pub wood: Color,
    pub wood_ink: Color,
    pub accent: Color,
    pub accent_ink: Color,
    pub tile: Color,
    pub tile_ink: Color,
    pub highlight: Color,
}

/// Each surface is followed by its ink.
pub(super) const NAMES: [&str; 11] = [
    "table",
    "table_ink",
    "paper",
    "ink",
    "wood",
    "wood_ink",
    "accent",
    "accent_ink",
    "tile",
    "tile_ink",
    "highlight",
];

/// The colours that a pack sets, in the order of [`NAMES`].
pub(super) type Chosen = [Option<Color>; NAMES.len()];

/// The least ratio of lightness that WCAG asks of large text.
const LEGIBLE_CONTRAST: f32 = 3.0;

impl Colors {
    /// Takes the chosen colours. An ink that is left out gives way to black or white where it could
    /// not be read on the new surface.
    pub(super) fn repaint(&mut self, chosen: &Chosen) {
        let mut colors = [
            &mut self.table,
            &mut self.table_ink,
            &mut self.paper,
            &mut self.ink,
            &mut self.wood,
            &mut self.wood_ink,
            &mut self.accent,
            &mut self.accent_ink,
            &mut self.tile,
            &mut self.tile_ink,
            &mut self.highlight,
        ];
        for (colors, chosen) in colors.chunks_mut(2).zip(chosen.chunks(2)) {
            if let ([_, ink], &[Some(surface), None]) = (&mut *colors, chosen) {
                **ink = legible(**ink, surface);
            }
            for (color, chosen) in colors.iter_mut().zip(chosen) {
                **color = chosen.unwrap_or(**color);
            }
        }
    }
}

/// A warning for each ink that was chosen and cannot be read on its surface.
pub(super) fn illegible(chosen: &Chosen, usual: &Colors) -> Vec<Message> {
    let surfaces = [
        usual.table,
        usual.paper,
        usual.wood,
        usual.accent,
        usual.tile,
    ];
    let pairs = chosen.chunks(2).zip(NAMES.chunks(2)).zip(surfaces);
    let warning = |((colors, names), usual): ((&[Option<Color>], &[&str]), Color)| {
        let ratio = contrast(colors[1]?, colors[0].unwrap_or(usual));
        let shown = format!("{:.1}", (ratio * 10.0).floor() / 10.0);
        (ratio < LEGIBLE_CONTRAST).then(|| {
            msg!(
                "packs-low-contrast",
                ink = names[1],
                surface = names[0],
                ratio = shown
            )
        })
    };
    pairs.filter_map(warning).collect()
}

/// Reads `#0b5d3b` or `#0b5`.
pub(super) fn parse(text: &str) -> Result<Color, Message> {
    let digits: Option<Vec<u8>> = (text.trim().chars().map(narrow))
        .skip_while(|&letter| letter == '#')
        .map(|letter| letter.to_digit(16).map(|digit| digit as u8))
        .collect();
    match digits.as_deref() {
        Some(&[red, green, blue]) => Ok([red, green, blue].map(|digit| digit * 0x11)),
        Some(six @ [_, _, _, _, _, _]) => Ok([0, 2, 4].map(|at| six[at] << 4 | six[at + 1])),
        _ => Err(msg!("packs-bad-color", found = clip(text))),
    }
}

fn legible(ink: Color, surface: Color) -> Color {
    let (black, white) = ([0; 3], [255; 3]);
    if contrast(ink, surface) >= LEGIBLE_CONTRAST {
        ink
    } else if contrast(black, surface) > contrast(white, surface) {
        black
    } else {
        white
    }
}

fn contrast(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|color| {
        let [red, green, blue] = color.map(|part| (f32::from(part) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}
