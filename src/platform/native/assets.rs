//! The built-in packs, levels and locale files. The executable has them all.

pub static ASSETS: include_dir::Dir<'static> =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");

/// An asset that is fetched when it is needed. A desktop has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Download {}

impl Download {
    pub fn of(_: &include_dir::File) -> Option<Self> {
        None
    }

    pub fn path(self) -> &'static str {
        match self {}
    }

    pub fn bytes(self) -> &'static [u8] {
        match self {}
    }

    pub fn fetch(self) -> bool {
        match self {}
    }
}

pub async fn download_folder(_: &str) {}
