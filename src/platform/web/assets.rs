//! The built-in packs, levels and locale files. What the first scene needs comes with the page, as
//! a zip. The rest are empty in there, and are fetched when they are needed.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::sync::{LazyLock, Mutex};

use include_dir::{Dir, DirEntry, File};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::page;
use crate::platform::shared::locked;

#[wasm_bindgen(raw_module = "./downloads.js")]
extern "C" {
    #[wasm_bindgen(js_name = firstAssets)]
    fn first_assets() -> Vec<u8>;

    /// Keeps trying until it succeeds.
    async fn download(path: &str) -> JsValue;
}

type Flat = (&'static str, &'static [u8]);

pub static ASSETS: LazyLock<Dir<'static>> = LazyLock::new(|| {
    let mut files = unzip(first_assets()).expect("the site's assets are whole");
    files.sort();
    folder("", &files)
});

/// By path, what has been asked for, with its content once that has come.
static ASKED_FOR: Mutex<BTreeMap<&str, Option<&[u8]>>> = Mutex::new(BTreeMap::new());

/// An asset that is fetched when it is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Download(&'static str);

impl Download {
    pub fn of(file: &File<'static>) -> Option<Self> {
        Some(Self(file.path().to_str()?)).filter(|_| file.contents().is_empty())
    }

    pub fn path(self) -> &'static str {
        self.0
    }

    /// Empty until it has come.
    pub fn bytes(self) -> &'static [u8] {
        (locked(&ASKED_FOR).get(self.0).copied().flatten()).unwrap_or_default()
    }

    /// Whether it has come. If not, a frame will run when it does, so ask again then.
    pub fn fetch(self) -> bool {
        let mut asked_for = locked(&ASKED_FOR);
        let state = asked_for.entry(self.0).or_insert_with(|| {
            spawn_local(self.arrival());
            None
        });
        state.is_some()
    }

    async fn arrival(self) {
        if self.bytes().is_empty() {
            let bytes = js_sys::Uint8Array::from(download(&format!("assets/{}", self.0)).await);
            (locked(&ASKED_FOR).entry(self.0).or_default())
                .get_or_insert_with(|| bytes.to_vec().leak());
            page::wake();
        }
    }
}

/// Ends when every asset in and below this folder has come.
pub async fn download_folder(path: &str) {
    let (mut folders, mut downloads) = (Vec::from_iter(ASSETS.get_dir(path)), Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        downloads.extend(folder.files().filter_map(Download::of));
    }
    // All are asked for before the first is waited for.
    downloads.retain(|download| !download.fetch());
    for download in downloads {
        download.arrival().await;
    }
}

fn unzip(bytes: Vec<u8>) -> zip::result::ZipResult<Vec<Flat>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes))?;
    let count = zip.len();
    let read = |index| {
        let mut file = zip.by_index(index)?;
        let mut bytes = Vec::with_capacity(file.size() as usize);
        file.read_to_end(&mut bytes)?;
        let path = String::from_utf8_lossy(file.name_raw()).into_owned();
        Ok((&*path.leak(), &*bytes.leak()))
    };
    (0..count).map(read).collect()
}

/// `files` are sorted, and all lie below `path`.
fn folder(path: &'static str, files: &[Flat]) -> Dir<'static> {
    let start = path.len() + usize::from(!path.is_empty());
    let subfolder = |file: &Flat| Some(&file.0[..start + file.0[start..].find('/')?]);
    let groups = files.chunk_by(|a, b| subfolder(a).is_some() && subfolder(a) == subfolder(b));
    let entries = groups.map(|group| match subfolder(&group[0]) {
        Some(inner) => DirEntry::Dir(folder(inner, group)),
        None => DirEntry::File(File::new(group[0].0, group[0].1)),
    });
    Dir::new(path, Vec::from_iter(entries).leak())
}
