//! Whatever visits every pixel of an image.
//!
//! It is a crate so that it can be built for speed, while the program is built for size. That holds
//! for the decoders too, which are generic and so are compiled where they are called.

mod codecs;
mod ground;
mod mipmaps;
mod shrinking;

pub use codecs::{decode, size, to_png};
pub use ground::{Ground, on_a_tile};
pub use mipmaps::{bleed, halve};
pub use shrinking::shrink;
