//! Why an image cannot be used.

use rules::{Explain, Message, msg};

use crate::platform::Unreadable;

const MAX_SIDE: u32 = 8192;

#[derive(Debug, PartialEq, Eq)]
pub enum ImageError {
    Unreadable(Unreadable),
    UnknownFormat,
    /// With the name of the format.
    Unsupported(&'static str),
    TooLarge {
        width: u32,
        height: u32,
    },
    TooIntricate,
    Damaged,
}

impl Explain for ImageError {
    fn explain(&self) -> Message {
        match *self {
            Self::Unreadable(ref why) => why.explain(),
            Self::UnknownFormat => msg!("packs-image-format"),
            Self::Unsupported(format) => msg!("packs-image-unsupported", format = format),
            Self::TooLarge { width, height } => {
                msg!(
                    "packs-image-too-large",
                    width = width,
                    height = height,
                    limit = MAX_SIDE
                )
            }
            Self::TooIntricate => msg!("packs-image-intricate"),
            Self::Damaged => msg!("packs-image-damaged"),
        }
    }
}

pub(super) fn within_limits((width, height): (u32, u32)) -> Result<(u32, u32), ImageError> {
    match (width, height) {
        _ if width.max(height) > MAX_SIDE => Err(ImageError::TooLarge { width, height }),
        (0, _) | (_, 0) => Err(ImageError::Damaged),
        size => Ok(size),
    }
}

pub(super) fn damaged<Cause>(_: Cause) -> ImageError {
    ImageError::Damaged
}
