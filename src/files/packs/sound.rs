//! A pack's sounds. The engine panics on a bad one, so each is decoded to its end beforehand.

use std::io::Cursor;

use rodio::{Decoder, Source};
use rules::{Message, msg};

use super::{bytes::Bytes, wav};
use crate::files::untrusted::contain_panic;

pub(super) const SECONDS_OF_A_SOUND: u64 = 60;
pub(super) const SECONDS_OF_MUSIC: u64 = 300;
/// Bounds the work for a file that claims an absurd rate: stereo at 192 kHz.
const MAX_SAMPLES_A_SECOND: u64 = 2 * 192_000;
/// The formats that cannot be played, each with a mark and the place in the file where it has it.
const OTHER_FORMATS: [(&str, usize, &[u8]); 11] = [
    ("Opus", 28, b"OpusHead"),
    ("FLAC", 28, b"\x7fFLAC"),
    ("FLAC", 0, b"fLaC"),
    ("M4A (MP4)", 4, b"ftyp"),
    ("AAC", 0, b"\xff\xf1"),
    ("AAC", 0, b"\xff\xf9"),
    ("AIFF", 0, b"FORM"),
    ("WebM", 0, b"\x1a\x45\xdf\xa3"),
    ("WMA", 0, b"\x30\x26\xb2\x75"),
    ("MIDI", 0, b"MThd"),
    ("RF64", 0, b"RF64"),
];

/// `sound as usize` is its place in [`Sound::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Click,
    Deal,
    Select,
    Play,
    Bomb,
    Match,
    Slide,
    Refuse,
    Win,
    Lose,
}

impl Sound {
    pub const ALL: [Self; 10] = [
        Self::Click,
        Self::Deal,
        Self::Select,
        Self::Play,
        Self::Bomb,
        Self::Match,
        Self::Slide,
        Self::Refuse,
        Self::Win,
        Self::Lose,
    ];

    /// As `pack.ron` names them, in the same order.
    pub const NAMES: [&str; 10] = [
        "click", "deal", "select", "play", "bomb", "match", "slide", "refuse", "win", "lose",
    ];
}

/// The sound as the engine can play it.
pub(super) fn playable(bytes: Bytes, most_seconds: u64) -> Result<Bytes, Message> {
    let has = |at, mark| {
        bytes
            .get(at..)
            .is_some_and(|rest: &[u8]| rest.starts_with(mark))
    };
    if let Some((format, ..)) = OTHER_FORMATS.iter().find(|(_, at, mark)| has(*at, mark)) {
        return Err(msg!("packs-sound-other-format", format = *format));
    }
    let is_wav = has(0, b"RIFF") && has(8, b"WAVE");
    let bytes = if is_wav {
        wav::plain(&bytes)?.into()
    } else {
        bytes
    };
    contain_panic(|| play_through(&bytes, most_seconds))
        .unwrap_or_else(|| Err(msg!("packs-sound-damaged")))?;
    Ok(bytes)
}

fn play_through(bytes: &[u8], most_seconds: u64) -> Result<(), Message> {
    // Built just as the engine builds it.
    let decoder = Decoder::builder()
        .with_byte_len(bytes.len() as u64)
        .with_data(Cursor::new(bytes.to_vec()))
        .build()
        .map_err(|_| msg!("packs-sound-format"))?;
    let channels = u64::from(decoder.channels().get());
    let rate = channels * u64::from(decoder.sample_rate().get());
    let promised = match bytes.first_chunk() {
        Some(b"OggS") => ogg_frames(bytes).map(|frames| frames.saturating_mul(channels)),
        _ => Some(0),
    };
    let limit = most_seconds * rate.min(MAX_SAMPLES_A_SECOND);
    let samples = decoder.take(limit as usize + 1).count() as u64;
    if samples > limit {
        return Err(msg!("packs-sound-too-long", limit = most_seconds));
    }
    // The decoders end quietly at damage, which shows only as a sound shorter than it claims to be.
    match promised {
        Some(promised) if samples > 0 && samples >= promised - promised / 10 => Ok(()),
        _ => Err(msg!("packs-sound-damaged")),
    }
}

/// The length that the closing page of an Ogg stream states; `None` if that page is missing.
fn ogg_frames(mut rest: &[u8]) -> Option<u64> {
    const END_OF_STREAM: u8 = 4;
    loop {
        let (header, after) = rest.split_first_chunk::<27>()?;
        let (lengths, body) = after.split_at_checked(header[26].into())?;
        rest = body.get(lengths.iter().copied().map(usize::from).sum::<usize>()..)?;
        if header[5] & END_OF_STREAM != 0 {
            return Some(u64::from_le_bytes(*header[6..].first_chunk()?));
        }
    }
}
