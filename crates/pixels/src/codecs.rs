//! From a file's bytes to pixels, and back.

use std::io::Cursor;

use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, RgbaImage};

/// By the header alone.
pub fn size(bytes: &[u8], format: ImageFormat) -> ImageResult<(u32, u32)> {
    Ok(decoder(bytes, format)?.dimensions())
}

/// The image as it is stored, and how it is to be turned.
pub fn decode(bytes: &[u8], format: ImageFormat) -> ImageResult<(DynamicImage, Orientation)> {
    let mut decoder = decoder(bytes, format)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder)?, orientation))
}

pub fn to_png(image: &RgbaImage) -> Vec<u8> {
    let mut file = Vec::new();
    // Nothing can fail on the way from memory to memory.
    let _ = image.write_with_encoder(PngEncoder::new(&mut file));
    file
}

fn decoder(bytes: &[u8], format: ImageFormat) -> ImageResult<impl ImageDecoder> {
    ImageReader::with_format(Cursor::new(bytes), format).into_decoder()
}
