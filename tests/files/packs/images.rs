//! Images are known by their content, turned upright and shrunk.

use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use teahouse::files::images::{self, ImageError};

use super::encode;

/// White on the left, black on the right.
fn halves() -> RgbImage {
    RgbImage::from_fn(64, 32, |x, _| Rgb([if x < 32 { 255 } else { 0 }; 3]))
}

/// A JPEG with EXIF data that asks for a quarter turn clockwise, and holds an end marker.
fn sideways_photo() -> Vec<u8> {
    let exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0\xff\xd9";
    let jpeg = encode(halves(), ImageFormat::Jpeg);
    [
        &jpeg[..2],
        &[0xff, 0xe1, 0, exif.len() as u8 + 2],
        exif,
        &jpeg[2..],
    ]
    .concat()
}

#[test]
fn each_format_decodes_whole_and_is_refused_when_cut() {
    let files = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP]
        .map(|format| encode(halves(), format));
    for bytes in files {
        assert_eq!(images::decode(&bytes, 100).unwrap().dimensions(), (64, 32));
        assert_eq!(
            images::check(&bytes[..bytes.len() - 24]),
            Err(ImageError::Damaged)
        );
    }
    assert_eq!(
        images::check(b"neither this nor that"),
        Err(ImageError::UnknownFormat)
    );
}

#[test]
fn a_photo_is_turned_as_its_exif_data_says() {
    let image = images::decode(&sideways_photo(), 32).unwrap();
    assert_eq!(image.dimensions(), (16, 32));
    assert!(image[(8, 4)][0] > 200 && image[(8, 28)][0] < 50);
}

#[test]
fn the_end_of_a_thumbnail_does_not_pass_for_the_end_of_the_photo() {
    let photo = sideways_photo();
    assert_eq!(
        images::check(&photo[..photo.len() - 10]),
        Err(ImageError::Damaged)
    );
    assert_eq!(
        images::check(&[&photo, b"a phone's video".as_slice()].concat()),
        Ok(())
    );
}

#[test]
fn a_side_may_have_8192_pixels_and_no_more() {
    let strip = |width| encode(RgbImage::new(width, 1), ImageFormat::Png);
    assert_eq!(
        images::decode(&strip(8192), 64).unwrap().dimensions(),
        (64, 1)
    );
    let (width, height) = (8193, 1);
    assert_eq!(
        images::check(&strip(8193)),
        Err(ImageError::TooLarge { width, height })
    );
}

#[test]
fn shrinking_gives_an_edge_no_dark_fringe() {
    let (red, clear) = (Rgba([255, 0, 0, 255]), Rgba([0; 4]));
    let stripes = RgbaImage::from_fn(64, 64, |x, _| if x % 2 == 0 { red } else { clear });
    let [red, _, _, alpha] =
        images::decode(&encode(stripes, ImageFormat::Png), 8).unwrap()[(4, 4)].0;
    assert!(red > 250 && (120..136).contains(&alpha), "{red} {alpha}");
}

fn gif() -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = gif::Encoder::new(&mut file, 4, 2, &[0, 0, 0, 255, 0, 0]).unwrap();
    let second_half = gif::Frame {
        left: 2,
        ..gif::Frame::from_indexed_pixels(2, 2, [1; 4], None)
    };
    encoder.write_frame(&second_half).unwrap();
    drop(encoder);
    file
}

/// Two rows of one pixel, the lower one first, with this many bytes for each.
fn bmp(bytes_a_pixel: u32) -> Vec<u8> {
    let header = [
        62,
        0,
        54,
        40,
        1,
        2,
        1 | (bytes_a_pixel * 8) << 16,
        0,
        8,
        0,
        0,
        0,
        0,
    ]
    .map(u32::to_le_bytes);
    [b"BM", header.as_flattened(), &[255, 0, 0, 0, 0, 0, 255, 0]].concat()
}

#[test]
fn a_packed_bmp_may_run_past_the_end_of_its_row_as_imagemagick_writes_it() {
    let header = [68, 0, 62, 40, 3, 1, 1 | 8 << 16, 1, 6, 0, 0, 2, 0].map(u32::to_le_bytes);
    let (black_and_red, four_red) = ([0, 0, 0, 0, 0, 0, 255, 0], [4, 1, 0, 0, 0, 1]);
    let file = [b"BM", header.as_flattened(), &black_and_red, &four_red].concat();
    assert_eq!(
        images::decode(&file, 64),
        Ok(RgbaImage::from_pixel(3, 1, Rgba([255, 0, 0, 255])))
    );
}

fn svg(inside: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{inside}</svg>"#).into()
}

#[test]
fn a_gif_a_bmp_and_an_svg_decode_and_are_refused_when_cut() {
    let (red, blue) = (Rgba([255, 0, 0, 255]), Rgba([0, 0, 255, 255]));
    let drawing = [
        b"\xef\xbb\xbf\n".to_vec(),
        svg(r#"<rect x="10" width="10" height="10" fill="red"/>"#),
    ]
    .concat();
    for (file, size, pixels) in [
        (gif(), (4, 2), [((0, 0), Rgba([0; 4])), ((3, 1), red)]),
        (bmp(3), (1, 2), [((0, 0), red), ((0, 1), blue)]),
        (bmp(4), (1, 2), [((0, 0), red), ((0, 1), blue)]),
        (
            drawing,
            (100, 50),
            [((10, 10), Rgba([0; 4])), ((90, 10), red)],
        ),
    ] {
        let image = images::decode(&file, 100).unwrap();
        assert_eq!(
            (image.dimensions(), pixels.map(|(at, _)| (at, image[at]))),
            (size, pixels)
        );
        assert_eq!(
            images::check(&file[..file.len() - 7]),
            Err(ImageError::Damaged),
            "{size:?}"
        );
    }
}

#[test]
fn an_svg_writes_its_words_and_loads_nothing_from_outside() {
    let ink = |inside: &str| {
        images::decode(&svg(inside), 80)
            .unwrap()
            .pixels()
            .filter(|pixel| pixel[3] > 0)
            .count()
    };
    assert!(ink(r#"<text y="8" font-size="8" font-family="Comic Sans">猫 a</text>"#) > 100);
    let outside = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/levels/dot.png");
    for address in [outside.to_owned(), format!("file://{outside}")] {
        assert_eq!(
            ink(&format!(
                r#"<image href="{address}" width="20" height="10"/>"#
            )),
            0
        );
    }
}

#[test]
fn an_svg_that_would_take_too_long_is_refused() {
    let blurred = r#"<rect width="9" height="9" filter="url(#f)"/>"#.repeat(200);
    let filter = r#"<filter id="f"><feGaussianBlur stdDeviation="3"/></filter>"#;
    assert_eq!(
        images::check(&svg(&format!("{filter}{blurred}"))),
        Err(ImageError::TooIntricate)
    );
    assert!(images::check(&svg(&("<g>".repeat(100_000) + &"</g>".repeat(100_000)))).is_err());
}

#[test]
fn a_phones_formats_are_named() {
    for (brand, name) in [("heic", "HEIC"), ("mif1", "HEIC"), ("avif", "AVIF")] {
        let file = format!("\0\0\0\x18ftyp{brand}\0\0\0\0");
        assert_eq!(
            images::check(file.as_bytes()),
            Err(ImageError::Unsupported(name))
        );
    }
}

#[test]
fn a_photo_fills_its_tile_and_a_word_stays_whole() {
    let photo = RgbaImage::from_fn(90, 30, |x, y| Rgba([x as u8 * 2, y as u8 * 8, 0, 255]));
    assert_eq!(pixels::on_a_tile(&photo).dimensions(), (30, 30));
    let is_ink = |x: u32, y: u32| (5..85).contains(&x) && (10..20).contains(&y);
    let word = pixels::on_a_tile(&RgbaImage::from_fn(90, 30, |x, y| {
        Rgba([if is_ink(x, y) { 0 } else { 255 }, 0, 0, 255])
    }));
    assert_eq!(
        (word.dimensions(), word[(6, 45)][0], word[(45, 5)]),
        ((90, 90), 0, Rgba([255, 0, 0, 255]))
    );
}

#[test]
fn halving_takes_the_mean_of_four_pixels_by_their_opacity() {
    let halved = |four: [[u8; 4]; 4]| {
        let image = image::RgbaImage::from_raw(2, 2, four.concat()).unwrap();
        pixels::halve(&image)[(0, 0)].0
    };
    let (red, blue) = ([255, 10, 0, 255], [0, 30, 255, 255]);
    assert_eq!(halved([red, red, red, blue]), [191, 15, 63, 255]);
    assert_eq!(halved([red, red, red, [0; 4]]), [255, 10, 0, 191]);
    assert_eq!(halved([[0; 4]; 4]), [0; 4]);
}
