//! Asset packs, and the images in them.

mod catalogue;
mod contents;
mod failed_update;
mod fuzz;
mod guessing;
mod images;
mod names;
mod parcels;
mod passed_over;
mod refusals;
mod sounds;

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use teahouse::files::Home;
use teahouse::files::locale::Language;
use teahouse::files::packs::{self, Location, Pack, PackEntry};
use teahouse::files::parcel::Parcel;
use teahouse::files::reader::{Problem, Report};
use teahouse::platform::{FilePath, on_disk};
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn encode(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A flat image. Those of the numbers 0 to 26 all differ clearly.
fn png(number: u8) -> Vec<u8> {
    let color = [number % 3, number / 3 % 3, number / 9].map(|part| part * 100);
    encode(RgbImage::from_pixel(8, 8, Rgb(color)), ImageFormat::Png)
}

/// As [`png`], in the shape of a card.
fn card(number: u8) -> Vec<u8> {
    encode(
        RgbImage::from_pixel(10, 14, Rgb([number, 0, 0])),
        ImageFormat::Png,
    )
}

/// Silence, at 8,000 one-byte samples a second.
fn wav(samples: u32) -> Vec<u8> {
    let format = [16, 0x0001_0001, 8000, 8000, 0x0008_0001].map(u32::to_le_bytes);
    [
        b"RIFF".as_slice(),
        &(36 + samples).to_le_bytes(),
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &samples.to_le_bytes(),
        &vec![0x80; samples as usize],
    ]
    .concat()
}

/// Silent frames of 128 kbit/s at 44.1 kHz.
fn mp3() -> Vec<u8> {
    [&[0xff, 0xfb, 0x90, 0xc0][..], &[0; 413]]
        .concat()
        .repeat(8)
}

fn zipped(files: Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Swaps bytes for as many others, as the zip writer would never write them.
fn patched(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(start) = bytes.windows(old.len()).position(|found| found == old) {
        bytes[start..start + old.len()].copy_from_slice(new);
    }
    bytes
}

fn write(folder: &Path, files: Files) -> PathBuf {
    for (name, content) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), content).unwrap();
    }
    folder.to_owned()
}

fn load(path: &Path) -> Result<Pack, Report> {
    packs::load(&Location::at(&on_disk(path)), &|| false)
}

fn install(
    path: &FilePath,
    home: &Home,
    stop: rules::Stop,
) -> Result<(PackEntry, Vec<Problem>), Report> {
    let parcel = Parcel::read(&Location::at(path), &teahouse::games::formats(), stop)?;
    Ok((parcel.install(home, None, stop)?, parcel.warnings))
}

fn load_folder(files: Files) -> Result<Pack, Report> {
    let scratch = TempDir::new().unwrap();
    load(&write(&scratch.path().join("mine"), files))
}

fn load_zip(zip: &[u8]) -> Result<Pack, Report> {
    let scratch = TempDir::new().unwrap();
    load(&write(scratch.path(), &[("mine.zip", zip)]).join("mine.zip"))
}

#[track_caller]
fn assert_says(text: &str, words: &[&str]) {
    assert!(words.iter().all(|word| text.contains(word)), "{text}");
}

/// What the player is told of a pack that must be refused.
#[track_caller]
fn refusal<T>(loaded: Result<T, Report>) -> String {
    loaded.map(drop).unwrap_err().render(Language::English)
}

fn own_animals(pack: &Pack) -> Vec<Vec<u8>> {
    (pack.animals[..pack.holds.animals].iter())
        .map(|animal| animal.to_vec())
        .collect()
}
