//! A level of Fifteen: how its board is scrambled, and its picture.

use std::fmt;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use rules::fifteen::{Board, Size};

use crate::files::crop::Crop;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub scramble: Scramble,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scramble {
    /// Solvable, and not yet solved.
    Fixed(Board),
    /// Made afresh each time: by a walk of the gap, or else uniformly.
    Random { size: Size, walk: Option<u32> },
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// From the level's folder, with forward slashes.
    pub path: String,
    /// A sound image file.
    #[serde(serialize_with = "to_base64", deserialize_with = "from_base64")]
    pub bytes: Arc<[u8]>,
    pub crop: Crop,
}

impl Puzzle {
    /// The board to play. A fixed one ignores the seed.
    pub fn board(&self, seed: u64) -> Board {
        match self.scramble {
            Scramble::Fixed(ref board) => board.clone(),
            Scramble::Random { size, walk } => match walk {
                Some(steps) => Board::walked(size, steps.into(), seed),
                None => Board::scrambled(size, seed),
            },
        }
    }

    pub fn size(&self) -> Size {
        match &self.scramble {
            Scramble::Fixed(board) => board.size(),
            Scramble::Random { size, .. } => *size,
        }
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} ({} bytes)", self.path, self.bytes.len())
    }
}

fn to_base64<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
}

fn from_base64<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Arc<[u8]>, D::Error> {
    let bytes = BASE64_STANDARD.decode(String::deserialize(deserializer)?);
    bytes.map(Arc::from).map_err(de::Error::custom)
}
