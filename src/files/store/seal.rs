//! The wrapping of every stored JSON value: one line with a version and a checksum.
//!
//! `{"version":2,"checksum":"cbf43926","data":…}`, where the checksum is the CRC-32 of the data's text.

use std::io;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::slots::Flaw;

pub(super) const VERSION: u32 = 2;
const DATA_KEY: &str = r#""data":"#;

pub(super) fn seal(value: &impl Serialize) -> io::Result<Vec<u8>> {
    let data = serde_json::to_vec(value)?;
    Ok([opening(VERSION, &data).as_bytes(), &data, b"}\n"].concat())
}

/// `upgrade` turns the data of version 1 into today's.
pub(super) fn unseal<T: DeserializeOwned>(
    line: &[u8],
    upgrade: impl FnOnce(Value) -> Option<Value>,
) -> Result<T, Flaw> {
    let value = match version_of(line) {
        Some(VERSION) => intact(VERSION, line).and_then(|data| serde_json::from_slice(data).ok()),
        Some(1) => (intact(1, line).and_then(|data| serde_json::from_slice(data).ok()))
            .and_then(upgrade)
            .and_then(|data| serde_json::from_value(data).ok()),
        Some(later) if later > VERSION => return Err(Flaw::Newer),
        _ => None,
    };
    value.ok_or(Flaw::Damaged(None))
}

fn opening(version: u32, data: &[u8]) -> String {
    let checksum = crc32fast::hash(data);
    format!(r#"{{"version":{version},"checksum":"{checksum:08x}",{DATA_KEY}"#)
}

fn intact(version: u32, line: &[u8]) -> Option<&[u8]> {
    let key = (line.windows(DATA_KEY.len())).position(|text| text == DATA_KEY.as_bytes())?;
    let (stated, rest) = line.split_at(key + DATA_KEY.len());
    let data = rest.trim_ascii_end().strip_suffix(b"}")?;
    (stated == opening(version, data).as_bytes()).then_some(data)
}

/// All that is known of later formats is that they begin with a JSON object that has a version.
pub(super) fn version_of(text: &[u8]) -> Option<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let found = Versioned::deserialize(&mut serde_json::Deserializer::from_slice(text));
    Some(found.ok()?.version)
}
