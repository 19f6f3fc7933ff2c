//! Seeded damage to a pack's files: whatever still loads can be shown and played.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use teahouse::files::images;
use teahouse::files::packs::{self, ANIMALS, Bytes, Pack, Sound};
use teahouse::files::reader::Report;

use super::{encode, load_folder, load_zip, mp3, refusal, wav};
use crate::store::fuzz::{mangle, rounds};

/// Does with the pack's own files what the window would.
fn judge(loaded: Result<Pack, Report>) {
    let Ok(pack) = loaded else {
        return assert!(refusal(loaded).contains("mine"));
    };
    let is_own = |bytes: &&Bytes| matches!(bytes, Bytes::Shared(_));
    assert_eq!(pack.animals.len(), ANIMALS);
    for image in pack.animals.iter().chain(&pack.cards).filter(is_own) {
        images::decode(image, 16).unwrap();
    }
    for sound in pack.sounds.iter().filter(is_own) {
        assert!(
            rodio::Decoder::new(Cursor::new(sound.to_vec()))
                .unwrap()
                .count()
                > 0
        );
    }
    assert!(!pack.font.covers("\u{10ffff}") || is_own(&&pack.font.bytes));
}

#[test]
fn a_damaged_zip_is_refused_or_usable() {
    let sound = include_bytes!("../../samples/packs/v1.zip");
    for mut rng in rounds(300) {
        judge(load_zip(&mangle(sound, &mut rng)));
    }
}

#[test]
fn a_damaged_file_is_refused_or_usable() {
    let picture = RgbImage::from_fn(24, 24, |x, y| {
        Rgb([x * 9, y * 9, x ^ y].map(|part| part as u8))
    });
    let image = |format| {
        (
            r#"Pack(animals: ["file"])"#,
            encode(picture.clone(), format),
        )
    };
    let sound = |bytes| (r#"Pack(sounds: {"win": "file"})"#, bytes);
    let default = packs::default();
    let cases = [
        image(ImageFormat::Png),
        image(ImageFormat::Jpeg),
        image(ImageFormat::WebP),
        sound(wav(200)),
        sound(mp3()),
        sound(default.sounds[Sound::Click as usize].to_vec()),
        (r#"Pack(font: "file")"#, default.font.bytes.to_vec()),
    ];
    for mut rng in rounds(300) {
        let (manifest, file) = rng.choose(&cases).unwrap();
        let (manifest, file) = match rng.below(5) {
            0 => (mangle(manifest.as_bytes(), &mut rng), file.clone()),
            _ => (manifest.as_bytes().to_vec(), mangle(file, &mut rng)),
        };
        judge(load_folder(&[("pack.ron", &manifest), ("file", &file)]));
    }
}
