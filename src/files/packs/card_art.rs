//! Makes a playable card of any picture, by putting it on one of the default deck's.

use image::imageops::{self, FilterType};
use image::{DynamicImage, RgbaImage};
use pixels::Ground;

use crate::files::images;

/// Of a card, from a bridge deck's to PySolFC's: its width over its height.
const SHAPES: std::ops::Range<f32> = 0.56..0.82;
pub(super) const SIDE: u32 = 448;
/// Left, top, right and bottom: the room beside the index, and that below it.
const ROOMS: [[u32; 4]; 2] = [[92, 14, 306, 434], [14, 196, 306, 434]];
/// On every card, this point is bare paper.
const PAPER_AT: (u32, u32) = (92, 10);

/// A card has a card's shape, and either a border or round corners.
pub(super) fn is_a_card(picture: &RgbaImage) -> bool {
    let has_margin = match Ground::of(picture) {
        Ground::Plain(_) => true,
        Ground::Busy => picture[(0, 0)][3] < 128,
        Ground::Clear => false,
    };
    has_margin && SHAPES.contains(&(picture.width() as f32 / picture.height() as f32))
}

/// The picture whole, in the place of all but the card's index. A joker's runs down its side.
pub(super) fn on_a_card(picture: RgbaImage, card: &[u8], is_joker: bool) -> Option<Vec<u8>> {
    let mut card = images::decode(card, SIDE).ok()?;
    let (paper, rooms) = (
        *card.get_pixel_checked(PAPER_AT.0, PAPER_AT.1)?,
        &ROOMS[..2 - usize::from(is_joker)],
    );
    for &[left, top, right, bottom] in rooms {
        let blank = RgbaImage::from_pixel(right - left, bottom - top, paper);
        imageops::replace(&mut card, &blank, left.into(), top.into());
    }
    // By how much the picture is scaled to fit, times its area.
    let scale = |[left, top, right, bottom]: &&[u32; 4]| {
        ((right - left) * picture.height()).min((bottom - top) * picture.width())
    };
    let &[left, top, right, bottom] = rooms.iter().max_by_key(scale)?;
    let fitted =
        DynamicImage::from(picture).resize(right - left, bottom - top, FilterType::Triangle);
    let (x, y) = (
        (left + right - fitted.width()) / 2,
        (top + bottom - fitted.height()) / 2,
    );
    imageops::overlay(&mut card, &fitted.into_rgba8(), x.into(), y.into());
    Some(pixels::to_png(&card))
}
