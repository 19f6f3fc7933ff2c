//! Checks and decodes people's images. They are known by their content, whatever they are called.

mod error;
mod formats;

pub use image::RgbaImage;

use super::file_names;
use super::untrusted::contain_panic;
use crate::platform::FilePath;
pub use error::ImageError;
use formats::Format;

/// The endings of the pictures that can be used. They count in any letter case.
pub const ENDINGS: [&str; 8] = ["png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "svg"];
const OTHER_ENDINGS: [&str; 10] = [
    "heic", "heif", "avif", "tif", "tiff", "jxl", "psd", "xcf", "ico", "dng",
];
pub(super) const MAX_FILE_BYTES: u64 = 64 << 20;
/// Large enough to show whether an SVG can be drawn.
const TRIAL_SIDE: u32 = 32;

pub fn has_ending(name: &str) -> bool {
    file_names::has_ending(name, &ENDINGS)
}

/// Whether the name is that of a picture in a format that cannot be read.
pub fn has_other_ending(name: &str) -> bool {
    file_names::has_ending(name, &OTHER_ENDINGS)
}

pub fn ending_for(bytes: &[u8]) -> &'static str {
    Format::of(bytes).map_or("img", Format::ending)
}

/// The bytes of an image file that has passed [`check`].
pub fn read(file: &FilePath) -> Result<Vec<u8>, ImageError> {
    let bytes = file.read(MAX_FILE_BYTES).map_err(ImageError::Unreadable)?;
    check(&bytes)?;
    Ok(bytes)
}

/// Makes sure that the bytes are a whole image, of a size within the limit.
pub fn check(bytes: &[u8]) -> Result<(), ImageError> {
    guarded(|| Format::of(bytes)?.decode(bytes, TRIAL_SIDE)).map(drop)
}

/// The image the right way up, shrunk if need be so that no side is over `max_side`.
pub fn decode(bytes: &[u8], max_side: u32) -> Result<RgbaImage, ImageError> {
    let (image, orientation) = guarded(|| Format::of(bytes)?.decode(bytes, max_side.max(1)))?;
    let mut image = pixels::shrink(image, max_side.max(1));
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

/// How many pixels decoding would give, by the header alone.
pub(super) fn area(bytes: &[u8]) -> Option<u64> {
    let (width, height) = guarded(|| Format::of(bytes)?.size(bytes)).ok()?;
    Some(u64::from(width) * u64::from(height))
}

fn guarded<T>(work: impl FnOnce() -> Result<T, ImageError>) -> Result<T, ImageError> {
    contain_panic(work).unwrap_or(Err(ImageError::Damaged))
}
