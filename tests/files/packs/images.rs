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
        images::check(b"GIF89a and so on"),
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
