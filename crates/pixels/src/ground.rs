//! Tells a photo from a drawing by its margin, and makes a tile's picture of either.

use image::{Rgba, RgbaImage, imageops};

/// How far inside its edge an image's margin is looked at, as a share of its shorter side.
const INSET: f32 = 0.03;
const SAMPLES_A_SIDE: u32 = 16;
/// A margin is of one colour if this share of it is, to within the tolerance.
const MOSTLY: f32 = 0.7;
const TOLERANCE: u8 = 12;
const CORNER_RADIUS: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Clear,
    Plain(Rgba<u8>),
    /// The picture reaches its edges, as a photo does.
    Busy,
}

impl Ground {
    pub fn of(image: &RgbaImage) -> Self {
        let (width, height) = image.dimensions();
        let inset = (width.min(height) as f32 * INSET) as u32;
        let along = |length: u32, step: u32| length * (2 * step + 1) / (2 * SAMPLES_A_SIDE);
        let points = (0..SAMPLES_A_SIDE).flat_map(|step| {
            let (x, y) = (along(width, step), along(height, step));
            [
                (x, inset),
                (x, height - 1 - inset),
                (inset, y),
                (width - 1 - inset, y),
            ]
        });
        let margin = Vec::from_iter(points.map(|point| image[point]));
        let share = |holds: &dyn Fn(&Rgba<u8>) -> bool| {
            margin.iter().filter(|pixel| holds(pixel)).count() as f32 / margin.len() as f32
        };
        let are_alike = |one: &Rgba<u8>, other: &Rgba<u8>| {
            (one.0.iter().zip(other.0)).all(|(one, other)| one.abs_diff(other) <= TOLERANCE)
        };
        if share(&|pixel| pixel[3] >= 128) < MOSTLY {
            return Self::Clear;
        }
        let common = margin
            .iter()
            .find(|color| share(&|pixel| are_alike(color, pixel)) >= MOSTLY);
        common.map_or(Self::Busy, |&color| Self::Plain(color))
    }
}

/// A square. A photo is cropped to it. A drawing, which may be a word, stays whole on its ground.
pub fn on_a_tile(image: &RgbaImage) -> RgbaImage {
    let (ground, (width, height)) = (Ground::of(image), image.dimensions());
    let mut square = match ground {
        Ground::Busy => RgbaImage::new(width.min(height), width.min(height)),
        Ground::Clear => RgbaImage::new(width.max(height), width.max(height)),
        Ground::Plain(color) => RgbaImage::from_pixel(width.max(height), width.max(height), color),
    };
    let side = i64::from(square.width());
    imageops::replace(
        &mut square,
        image,
        (side - i64::from(width)) / 2,
        (side - i64::from(height)) / 2,
    );
    if ground != Ground::Clear {
        let (half, radius) = (side as f32 / 2.0, side as f32 * CORNER_RADIUS);
        for (x, y, pixel) in square.enumerate_pixels_mut() {
            let [x, y] =
                [x, y].map(|at| ((at as f32 + 0.5 - half).abs() - (half - radius)).max(0.0));
            pixel[3] = (f32::from(pixel[3]) * (radius - x.hypot(y) + 0.5).clamp(0.0, 1.0)) as u8;
        }
    }
    square
}
