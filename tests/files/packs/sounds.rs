//! WAV files as recorders and editors write them, and sounds that cannot be played.

use std::io::Cursor;

use teahouse::files::packs::{PLAY_LINES, Pack, Sound};
use teahouse::files::reader::Report;

use super::{assert_says, load_folder, refusal, wav};

fn load_sound(sound: &[u8]) -> Result<Pack, Report> {
    load_folder(&[("pack.ron", br#"Pack(sounds: {"win": "w"})"#), ("w", sound)])
}

/// The samples that the engine gets, whose decoder is built like this one.
#[track_caller]
fn heard(sound: &[u8]) -> Vec<f32> {
    let bytes = load_sound(sound).unwrap().sounds[Sound::Win as usize].to_vec();
    let decoder = rodio::Decoder::builder().with_byte_len(bytes.len() as u64);
    decoder
        .with_data(Cursor::new(bytes))
        .build()
        .unwrap()
        .collect()
}

fn chunk(id: &[u8], body: &[u8]) -> Vec<u8> {
    [
        id,
        &(body.len() as u32).to_le_bytes(),
        body,
        &[0][..body.len() % 2],
    ]
    .concat()
}

/// One channel at 8 kHz.
fn format(code: u16, block_bytes: u16, bits: u16, extra: &[u8]) -> Vec<u8> {
    let fields = [code, 1, 8000, 0, 8000, 0, block_bytes, bits].map(u16::to_le_bytes);
    chunk(b"fmt ", &[fields.as_flattened(), extra].concat())
}

fn riff(chunks: &[&[u8]]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

#[test]
fn every_kind_of_sample_is_heard_at_its_level() {
    let kinds: [(u16, u16, &[u8]); 9] = [
        (1, 8, &[0xc0]),
        (1, 12, &[0, 0x40]),
        (1, 16, &[0, 0x40]),
        (1, 24, &[0, 0, 0x40]),
        (1, 32, &[0, 0, 0, 0x40]),
        (3, 32, &0.5_f32.to_le_bytes()),
        (3, 64, &0.5_f64.to_le_bytes()),
        (6, 8, &[0xa5]),
        (7, 8, &[0x8f]),
    ];
    for (code, bits, sample) in kinds {
        let bytes = sample.len() as u16;
        let extension = [22, 0, bits as u8, 0, 4, 0, 0, 0, code as u8, 0];
        let extension = [&extension[..], b"\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71"].concat();
        for format in [
            format(code, bytes, bits, b""),
            format(0xfffe, bytes, 8 * bytes, &extension),
        ] {
            let samples = heard(&riff(&[&format, &chunk(b"data", &sample.repeat(3))]));
            let is_half = |sample: &f32| (sample - 0.5).abs() < 0.02;
            assert!(
                samples.len() == 3 && samples.iter().all(is_half),
                "{code} {bits} {samples:?}"
            );
        }
    }
    let adpcm = format(0x11, 8, 4, &[2, 0, 9, 0]);
    assert_eq!(heard(&riff(&[&adpcm, &chunk(b"data", &[0; 8])])), [0.0; 9]);
}

#[test]
fn other_chunks_and_unknown_lengths_change_nothing() {
    let (format, data) = (format(1, 1, 8, b""), chunk(b"data", &[0xc0; 3001]));
    let (odd, tags) = (
        chunk(b"iXML", b"<a>"),
        chunk(b"LIST", b"INFOINAM\x03\0\0\0Tea"),
    );
    for chunks in [
        [&odd[..], &format, &tags, &data],
        [&format, &data, &tags, &odd],
        [&tags, &format, &odd[..11], &data],
    ] {
        assert_eq!(heard(&riff(&chunks)), [0.5; 3001]);
    }
    for length in [0, 0x7fff_f000, u32::MAX].map(u32::to_le_bytes) {
        let streamed = [
            b"RIFF",
            &length,
            b"WAVE",
            &format[..],
            b"data",
            &length,
            &[0xc0; 3001],
        ];
        assert_eq!(heard(&streamed.concat()), [0.5; 3001]);
    }
}

#[test]
fn a_sound_of_another_format_is_not_called_damaged() {
    for (sound, format) in [
        ([&b"OggS"[..], &[0; 24], b"OpusHead"].concat(), "Opus"),
        (b"fLaC\0\0\0\x22".to_vec(), "FLAC"),
        (b"\0\0\0\x20ftypM4A ".to_vec(), "M4A"),
        (
            riff(&[&format(0x31, 65, 0, b""), &chunk(b"data", &[0; 65])]),
            "0x0031",
        ),
    ] {
        assert_says(&refusal(load_sound(&sound)), &[format, "cannot be played"]);
    }
}

#[test]
fn music_may_be_longer_than_a_sound_and_a_voice_names_its_lines() {
    let load = |manifest: &str, seconds: u32| {
        load_folder(&[
            ("pack.ron", manifest.as_bytes()),
            ("w", &wav(8000 * seconds)),
        ])
    };
    assert!(load(r#"Pack(music: "w")"#, 61).unwrap().music.is_some());
    assert_says(&refusal(load(r#"Pack(music: "w")"#, 301)), &["300 seconds"]);
    assert_says(
        &refusal(load(r#"Pack(voices: {"bomb": "w"})"#, 61)),
        &["60 seconds"],
    );
    assert_says(
        &refusal(load(r#"Pack(voices: {"pair_R": "w"})"#, 1)),
        &["pair_R", "pack.ron:1:"],
    );
    let voices = load(r#"Pack(voices: {"pair_K": "w", "pass": "w"})"#, 1)
        .unwrap()
        .voices;
    assert_eq!(
        Vec::from_iter(voices.iter().map(|(line, _)| *line)),
        ["pass", "pair_K"]
    );
}

#[test]
fn the_lines_for_plays_are_named_as_the_commands_name_the_kinds() {
    assert_eq!(
        serde_json::json!(PLAY_LINES),
        serde_json::json!(rules::doudizhu::Kind::ALL)
    );
}
