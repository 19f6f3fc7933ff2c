//! More animals from too few pictures: each comes again in a coloured frame, with a count of dots.

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};

use crate::files::images;

const SIDE: u32 = 192;
const FRAME: u32 = 26;
const DOT: u32 = 16;
const DOTS_A_SIDE: u32 = 8;
const COLORS: [[u8; 3]; 5] = [
    [204, 44, 36],
    [24, 96, 200],
    [20, 128, 56],
    [130, 52, 170],
    [30, 30, 30],
];

/// `round` counts from 1.
pub(super) fn framed(picture: &[u8], round: usize) -> Option<Vec<u8>> {
    let ([red, green, blue], inner) = (COLORS[(round - 1) % COLORS.len()], SIDE - 2 * FRAME);
    let picture = pixels::on_a_tile(&images::decode(picture, 2 * SIDE).ok()?);
    let mut tile = RgbaImage::from_pixel(SIDE, SIDE, Rgba([red, green, blue, u8::MAX]));
    let picture = imageops::resize(&picture, inner, inner, FilterType::Triangle);
    imageops::replace(&mut tile, &picture, FRAME.into(), FRAME.into());
    let dot = RgbaImage::from_pixel(DOT, DOT, Rgba([u8::MAX; 4]));
    for count in 0..round as u32 {
        let x = 12 + count % DOTS_A_SIDE * (DOT + 6);
        let y = (FRAME - DOT) / 2 + count / DOTS_A_SIDE * (SIDE - FRAME);
        imageops::replace(&mut tile, &dot, x.into(), y.into());
    }
    Some(pixels::to_png(&tile))
}
