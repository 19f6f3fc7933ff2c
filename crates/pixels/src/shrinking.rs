//! Scales an image down by any factor.

use image::{DynamicImage, imageops::FilterType};

/// So that no side is over `max_side`.
pub fn shrink(image: DynamicImage, max_side: u32) -> DynamicImage {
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
