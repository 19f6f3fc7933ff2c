//! Rewrites a WAV file in its plainest form. The engine's decoder stops at much that recorders and
//! editors write: tags, odd format chunks, and the unknown lengths of a stream.

use rules::{Message, msg};

const PCM: u16 = 1;
const MICROSOFT_ADPCM: u16 = 2;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const IMA_ADPCM: u16 = 0x11;
/// Has the true format further on.
const EXTENSIBLE: u16 = 0xfffe;
/// A writer that cannot go back to fill in the length puts 0 there, or one at least as large as this.
const ENDLESS: usize = 0x7fff_0000;

/// The same sound, with nothing but its format and its samples.
pub(super) fn plain(file: &[u8]) -> Result<Vec<u8>, Message> {
    let (format, samples) = format_and_samples(file).ok_or_else(damaged)?;
    let chunks = [
        chunk(b"fmt ", &plain_format(format)?),
        chunk(b"data", samples),
    ];
    Ok(chunk(
        b"RIFF",
        &[&b"WAVE"[..], &chunks[0], &chunks[1]].concat(),
    ))
}

fn format_and_samples(file: &[u8]) -> Option<(&[u8], &[u8])> {
    let (mut rest, mut format, mut samples) = (file.get(12..)?, None, None);
    while format.is_none() || samples.is_none() {
        let (id, after) = rest.split_first_chunk::<4>()?;
        let (length, after) = after.split_first_chunk()?;
        let length = match (id, u32::from_le_bytes(*length) as usize) {
            (b"data", 0) if !after.starts_with(b"LIST") => after.len(),
            (b"data", ENDLESS..) => after.len(),
            // Some writers count their header among the samples.
            (b"data", length) => length.min(after.len().max(length - length / 10)),
            (_, length) => length,
        };
        let (body, after) = after.split_at_checked(length)?;
        match id {
            b"fmt " => format = Some(body),
            b"data" => samples = Some(body),
            _ => {}
        }
        // A chunk of odd length is padded, though not by every writer.
        let is_padded = length % 2 == 1 && !after.starts_with(b"data");
        rest = after.get(usize::from(is_padded)..).unwrap_or_default();
    }
    format.zip(samples)
}

fn plain_format(format: &[u8]) -> Result<Vec<u8>, Message> {
    let field = |at: usize| match format.get(at..at + 2) {
        Some(&[low, high]) => Ok(u16::from_le_bytes([low, high])),
        _ => Err(damaged()),
    };
    match field(if field(0)? == EXTENSIBLE { 24 } else { 0 })? {
        code @ (PCM | FLOAT | A_LAW | MU_LAW) => {
            // Samples of 12 or 20 bits lie at the top of whole bytes, and play as those.
            let (channels, frame_bytes, stated_bits) = (field(2)?, field(12)?, field(14)?);
            let bits = (frame_bytes.checked_div(channels))
                .and_then(|bytes| bytes.checked_mul(8))
                .filter(|&bits| bits >= stated_bits)
                .ok_or_else(damaged)?;
            Ok([
                &code.to_le_bytes(),
                &format[2..14],
                &bits.to_le_bytes(),
                &[0, 0],
            ]
            .concat())
        }
        code @ (MICROSOFT_ADPCM | IMA_ADPCM) if code == field(0)? => Ok(format.to_vec()),
        code => Err(msg!("packs-sound-codec", code = format!("{code:#06x}"))),
    }
}

fn chunk(id: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let padding = &[0][..body.len() % 2];
    [id, &(body.len() as u32).to_le_bytes(), body, padding].concat()
}

fn damaged() -> Message {
    msg!("packs-sound-damaged")
}
