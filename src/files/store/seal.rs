//! The wrapping of every stored JSON value: one line with a version and a checksum.
//!
//! `{"version":1,"checksum":"cbf43926","data":…}`, where the checksum is the CRC-32 of the data's text.

use std::io;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::slot::Flaw;

const VERSION: u64 = 1;

pub(super) fn seal(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let data = serde_json::to_vec(value)?;
    Ok([opening(&data).as_bytes(), &data, b"}\n"].concat())
}

pub(super) fn unseal<T: DeserializeOwned>(line: &[u8]) -> Result<T, Flaw> {
    match intact_data(line) {
        Some(data) => serde_json::from_slice(data).map_err(|_| Flaw::Damaged),
        None if is_newer(line) => Err(Flaw::Newer),
        None => Err(Flaw::Damaged),
    }
}

const DATA_KEY: &str = r#""data":"#;

fn opening(data: &[u8]) -> String {
    let checksum = crc32fast::hash(data);
    format!(r#"{{"version":{VERSION},"checksum":"{checksum:08x}",{DATA_KEY}"#)
}

fn intact_data(line: &[u8]) -> Option<&[u8]> {
    let key = (line.windows(DATA_KEY.len())).position(|text| text == DATA_KEY.as_bytes())?;
    let (stated, rest) = line.split_at(key + DATA_KEY.len());
    let data = rest.trim_ascii_end().strip_suffix(b"}")?;
    (stated == opening(data).as_bytes()).then_some(data)
}

/// All that is known of later formats is that they begin with a JSON object that has a version.
pub(super) fn is_newer(text: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    Versioned::deserialize(&mut serde_json::Deserializer::from_slice(text))
        .is_ok_and(|found| found.version > VERSION)
}
