//! Tells an image's format by its content, and decodes it as it is stored.

use image::metadata::Orientation;
use image::{DynamicImage, ImageFormat, RgbaImage};

use super::error::{ImageError, damaged, within_limits};
use crate::platform::draw_svg;

/// An SVG has no size in pixels. It is drawn no larger than this.
const SVG_SIDE: u32 = 1280;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Raster(ImageFormat),
    Svg,
}

impl Format {
    pub fn of(bytes: &[u8]) -> Result<Self, ImageError> {
        use ImageFormat::{Avif, Bmp, Gif, Jpeg, Png, Tiff, WebP};
        match (image::guess_format(bytes), bytes.get(4..12)) {
            (Ok(format @ (Png | Jpeg | WebP | Gif | Bmp)), _) => Ok(Self::Raster(format)),
            (Ok(Tiff), _) => Err(ImageError::Unsupported("TIFF")),
            (Ok(Avif), _) | (_, Some(b"ftypavif" | b"ftypavis")) => {
                Err(ImageError::Unsupported("AVIF"))
            }
            (_, Some([b'f', b't', b'y', b'p', b'h', b'e', ..] | b"ftypmif1" | b"ftypmsf1")) => {
                Err(ImageError::Unsupported("HEIC"))
            }
            _ if text(bytes).trim_start().starts_with('<') && text(bytes).contains("svg") => {
                Ok(Self::Svg)
            }
            _ => Err(ImageError::UnknownFormat),
        }
    }

    pub fn ending(self) -> &'static str {
        match self {
            Self::Raster(format) => format.extensions_str()[0],
            Self::Svg => "svg",
        }
    }

    /// By the header alone.
    pub fn size(self, bytes: &[u8]) -> Result<(u32, u32), ImageError> {
        within_limits(match self {
            Self::Raster(format) => pixels::size(bytes, format).map_err(damaged)?,
            Self::Svg => (SVG_SIDE, SVG_SIDE),
        })
    }

    /// Only an SVG heeds `side`. Of an animation, this is the first frame.
    pub fn decode(
        self,
        bytes: &[u8],
        side: u32,
    ) -> Result<(DynamicImage, Orientation), ImageError> {
        self.size(bytes)?;
        Ok(match self {
            Self::Raster(ImageFormat::Jpeg) if !jpeg_is_whole(bytes) => {
                return Err(ImageError::Damaged);
            }
            Self::Raster(format) => pixels::decode(bytes, format).map_err(damaged)?,
            Self::Svg => (
                drawing(bytes, side.min(SVG_SIDE))?.into(),
                Orientation::NoTransforms,
            ),
        })
    }
}

fn text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

fn drawing(bytes: &[u8], side: u32) -> Result<RgbaImage, ImageError> {
    let drawn = draw_svg(text(bytes).trim_start(), side).ok_or(ImageError::Damaged)?;
    let (&width, pixels) = drawn.split_first_chunk().ok_or(ImageError::TooIntricate)?;
    let width = u32::from_le_bytes(width);
    RgbaImage::from_raw(width, pixels.len() as u32 / 4 / width, pixels.to_vec())
        .ok_or(ImageError::Damaged)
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
