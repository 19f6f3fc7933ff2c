//! Whether two animals could be told apart on a tile.

use image::{DynamicImage, RgbaImage, imageops::FilterType};

use super::colors::Color;
use crate::files::images::{self, ImageError};

/// About what the eye takes in of a small tile.
const SIDE: u32 = 24;
/// A difference in red, green or blue that shows at a glance.
const CLEAR_DIFFERENCE: u8 = 32;
/// Saving an image again, or at another size, changes no more cells than this so clearly.
const STRAY_CELLS: usize = 5;
const TILE_FACE: u32 = 245;

/// An image as it looks when fitted on a pale tile and seen from afar.
pub(super) struct Likeness {
    cells: Vec<Color>,
    /// Of the pixels themselves.
    checksum: (u32, u32),
}

impl Likeness {
    pub fn of(bytes: &[u8]) -> Result<Self, ImageError> {
        images::decode(bytes, 4 * SIDE).map(Self::of_pixels)
    }

    pub fn of_pixels(mut image: RgbaImage) -> Self {
        let checksum = (image.width(), crc32fast::hash(&image));
        for pixel in image.pixels_mut() {
            let [color @ .., alpha] = &mut pixel.0;
            let opacity = u32::from(*alpha);
            for part in color {
                *part = ((u32::from(*part) * opacity + TILE_FACE * (255 - opacity)) / 255) as u8;
            }
        }
        let fitted = DynamicImage::from(image).resize(SIDE, SIDE, FilterType::Triangle);
        let fitted = fitted.into_rgba8();
        let (left, top) = ((SIDE - fitted.width()) / 2, (SIDE - fitted.height()) / 2);
        let mut cells = vec![[TILE_FACE as u8; 3]; (SIDE * SIDE) as usize];
        for (x, y, pixel) in fitted.enumerate_pixels() {
            let [color @ .., _] = pixel.0;
            cells[((top + y) * SIDE + left + x) as usize] = color;
        }
        Self { cells, checksum }
    }

    pub fn is_the_same_as(&self, other: &Self) -> bool {
        self.checksum == other.checksum && self.cells == other.cells
    }

    pub fn resembles(&self, other: &Self) -> bool {
        let differ = |(one, other): &(&Color, &Color)| {
            (one.iter().zip(*other)).any(|(one, other)| one.abs_diff(*other) > CLEAR_DIFFERENCE)
        };
        self.cells.iter().zip(&other.cells).filter(differ).count() <= STRAY_CELLS
    }
}
