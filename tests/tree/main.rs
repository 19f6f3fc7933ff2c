//! Rules about the source tree itself: its imports, its messages and its pictures.

mod icons;
mod imports;
mod locales;
mod modules;

use std::fs;
use std::path::Path;

/// The files below a folder of the checkout, each with its path from that folder and its text.
fn texts_below(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut texts, mut folders) = (Vec::new(), vec![root.clone()]);
    while let Some(folder) = folders.pop() {
        for path in folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy();
            if path.is_dir() {
                folders.push(path);
            } else {
                let text = String::from_utf8(fs::read(&path).unwrap()).unwrap_or_default();
                texts.push((name.replace('\\', "/"), text));
            }
        }
    }
    assert!(!texts.is_empty(), "{root:?}");
    texts
}
