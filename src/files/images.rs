//! Checks and decodes people's images. They are known by their content, whatever they are called.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use image::{imageops::FilterType, metadata::Orientation};

pub use image::RgbaImage;
use rules::{Explain, Message, msg};

use super::file_names;
use super::untrusted::contain_panic;
use crate::platform::{FilePath, Unreadable};

/// The endings of the pictures that can be used. They count in any letter case.
pub const ENDINGS: [&str; 5] = ["png", "jpg", "jpeg", "jfif", "webp"];
const MAX_SIDE: u32 = 8192;
pub(super) const MAX_FILE_BYTES: u64 = 64 << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum ImageError {
    Unreadable(Unreadable),
    UnknownFormat,
    TooLarge { width: u32, height: u32 },
    Damaged,
}

impl Explain for ImageError {
    fn explain(&self) -> Message {
        match self {
            Self::Unreadable(why) => why.explain(),
            Self::UnknownFormat => msg!("packs-image-format"),
            &Self::TooLarge { width, height } => msg!(
                "packs-image-too-large",
                width = width,
                height = height,
                limit = MAX_SIDE
            ),
            Self::Damaged => msg!("packs-image-damaged"),
        }
    }
}

pub fn has_ending(name: &str) -> bool {
    file_names::has_ending(name, &ENDINGS)
}

/// The bytes of an image file that has passed [`check`].
pub fn read(file: &FilePath) -> Result<Vec<u8>, ImageError> {
    let bytes = file.read(MAX_FILE_BYTES).map_err(ImageError::Unreadable)?;
    check(&bytes)?;
    Ok(bytes)
}

/// Makes sure that the bytes are a whole PNG, JPEG or WebP image, of a size within the limit.
pub fn check(bytes: &[u8]) -> Result<(), ImageError> {
    decode_as_stored(bytes).map(drop)
}

/// The image the right way up, shrunk if need be so that no side is over `max_side`.
pub fn decode(bytes: &[u8], max_side: u32) -> Result<RgbaImage, ImageError> {
    let (image, orientation) = decode_as_stored(bytes)?;
    let mut image = shrink(image, max_side.max(1));
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

/// How many pixels decoding would give, by the header alone.
pub(super) fn pixels(bytes: &[u8]) -> Option<u64> {
    let (width, height) = contain_panic(|| Some(read_header(bytes).ok()?.dimensions()))??;
    Some(u64::from(width) * u64::from(height))
}

fn read_header(bytes: &[u8]) -> Result<impl ImageDecoder, ImageError> {
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)) => format,
        _ => return Err(ImageError::UnknownFormat),
    };
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let decoder = reader.into_decoder().map_err(|_| ImageError::Damaged)?;
    match decoder.dimensions() {
        (width, height) if width.max(height) > MAX_SIDE => {
            Err(ImageError::TooLarge { width, height })
        }
        (0, _) | (_, 0) => Err(ImageError::Damaged),
        _ => Ok(decoder),
    }
}

fn decode_as_stored(bytes: &[u8]) -> Result<(DynamicImage, Orientation), ImageError> {
    contain_panic(|| {
        let mut decoder = read_header(bytes)?;
        if matches!(image::guess_format(bytes), Ok(ImageFormat::Jpeg)) && !jpeg_is_whole(bytes) {
            return Err(ImageError::Damaged);
        }
        let orientation = (decoder.orientation()).unwrap_or(Orientation::NoTransforms);
        let image = DynamicImage::from_decoder(decoder).map_err(|_| ImageError::Damaged)?;
        Ok((image, orientation))
    })
    .unwrap_or(Err(ImageError::Damaged))
}

/// The JPEG decoder paints a missing end grey without a word, so the end marker is looked for.
/// Segments are stepped over, since an EXIF thumbnail has an end marker of its own.
fn jpeg_is_whole(mut rest: &[u8]) -> bool {
    loop {
        rest = match rest {
            [0xff, 0xd9, ..] => return true,
            [0xff, 0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                let length = usize::from(u16::from_be_bytes([*high, *low]));
                rest.get(2 + length..).unwrap_or_default()
            }
            [_, after @ ..] => after,
            [] => return false,
        }
    }
}

fn shrink(image: DynamicImage, max_side: u32) -> DynamicImage {
    if image.width().max(image.height()) <= max_side {
        return image;
    }
    if !image.color().has_alpha() {
        return resample(&image, max_side);
    }
    // Weighting by opacity keeps the colour of invisible pixels out of the edges.
    let weighted = scale_colors(image, |part, alpha| (part * alpha + 127) / 255);
    scale_colors(resample(&weighted, max_side), |part, alpha| {
        (part * 255 + alpha / 2) / alpha.max(1)
    })
}

/// A quick average takes a large photo most of the way, and a smooth filter the rest.
fn resample(image: &DynamicImage, max_side: u32) -> DynamicImage {
    let rough_side = max_side.saturating_mul(2);
    let rough = (image.width().max(image.height()) / 2 > rough_side)
        .then(|| image.thumbnail(rough_side, rough_side));
    (rough.as_ref().unwrap_or(image)).resize(max_side, max_side, FilterType::Triangle)
}

fn scale_colors(image: DynamicImage, scale: impl Fn(u32, u32) -> u32) -> DynamicImage {
    let mut image = image.into_rgba8();
    for pixel in image.pixels_mut() {
        let [color @ .., alpha] = &mut pixel.0;
        for part in color {
            *part = scale((*part).into(), (*alpha).into()).min(255) as u8;
        }
    }
    image.into()
}
