//! The steps from an image to the ever smaller copies that a texture holds.

use image::RgbaImage;

const EVERY_OTHER_BYTE: u32 = 0x00ff_00ff;

pub fn halve(image: &RgbaImage) -> RgbaImage {
    let mut half = RgbaImage::new((image.width() / 2).max(1), (image.height() / 2).max(1));
    let (width, half_width) = (image.width() as usize, half.width() as usize);
    let row_pairs = image.as_chunks::<4>().0.chunks(2 * width);
    for (rows, half_row) in row_pairs.zip(half.as_chunks_mut::<4>().0.chunks_mut(half_width)) {
        let (top, bottom) = (&rows[..width], &rows[rows.len() - width..]);
        for (x, pixel) in half_row.iter_mut().enumerate() {
            let (left, right) = (2 * x, (2 * x + 1).min(width - 1));
            *pixel = blend([top[left], top[right], bottom[left], bottom[right]]);
        }
    }
    half
}

/// Colours are weighted by their opacity, or clear pixels would darken every edge.
fn blend(pixels: [[u8; 4]; 4]) -> [u8; 4] {
    // Away from an edge the weights are equal, and two channels at a time can be added up.
    if pixels.iter().all(|pixel| pixel[3] == pixels[0][3]) {
        let mean = |shift: u32| {
            let parts = pixels.map(|pixel| u32::from_le_bytes(pixel) >> shift & EVERY_OTHER_BYTE);
            (parts.iter().sum::<u32>() >> 2 & EVERY_OTHER_BYTE) << shift
        };
        return (mean(0) | mean(8)).to_le_bytes();
    }
    let (mut sum, mut weight) = ([0; 3], 0);
    for pixel in pixels {
        let [red, green, blue, alpha] = pixel.map(u32::from);
        sum = [
            sum[0] + red * alpha,
            sum[1] + green * alpha,
            sum[2] + blue * alpha,
        ];
        weight += alpha;
    }
    let [red, green, blue] = sum.map(|part| (part / weight) as u8);
    [red, green, blue, (weight / 4) as u8]
}

/// Gives a clear pixel the colour of a visible neighbour, with which filtering will mix it.
pub fn bleed(image: &mut RgbaImage) {
    let width = image.width() as usize;
    let (pixels, _) = image.as_chunks_mut::<4>();
    for at in 0..pixels.len() {
        if pixels[at][3] == 0 {
            let neighbours = [
                at.wrapping_sub(1),
                at + 1,
                at.wrapping_sub(width),
                at + width,
            ];
            if let Some(&[red, green, blue, _]) = neighbours
                .iter()
                .filter_map(|&near| pixels.get(near))
                .find(|near| near[3] > 0)
            {
                pixels[at] = [red, green, blue, 0];
            }
        }
    }
}
