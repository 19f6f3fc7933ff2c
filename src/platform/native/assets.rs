//! The built-in packs, levels and locale files. The executable has them all.

use std::collections::BTreeMap;
use std::sync::Mutex;

use include_dir::{Dir, File, include_dir};

use crate::platform::shared::locked;

/// As `build.rs` has copied them, with the fonts packed.
pub static ASSETS: Dir<'static> = include_dir!("$OUT_DIR/assets");

/// An asset that is fetched when it is needed. On a desktop that is a font, which is unpacked then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Download(&'static str);

impl Download {
    pub fn of(file: &File<'static>) -> Option<Self> {
        Some(Self(file.path().to_str()?)).filter(|font| font.0.ends_with(".ttf"))
    }

    pub fn path(self) -> &'static str {
        self.0
    }

    pub fn bytes(self) -> &'static [u8] {
        static UNPACKED: Mutex<BTreeMap<&str, &[u8]>> = Mutex::new(BTreeMap::new());
        locked(&UNPACKED).entry(self.0).or_insert_with(|| {
            let packed = ASSETS.get_file(self.0).map_or(&[][..], File::contents);
            let font = fdeflate::decompress_to_vec(packed).expect("the build has packed it");
            font.leak()
        })
    }

    pub fn fetch(self) -> bool {
        true
    }
}

pub async fn download_folder(_: &str) {}
