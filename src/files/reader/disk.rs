//! Finds files as Windows would.

use crate::platform::FilePath;

/// A written path as `folder/file`, or `None` if it is absolute, names a drive or climbs out.
pub fn inner_path(written: &str) -> Option<String> {
    if written.starts_with(['/', '\\']) {
        return None;
    }
    let mut kept = Vec::new();
    for step in steps(written) {
        match step.as_bytes() {
            b".." => drop(kept.pop()?),
            // On Windows, joining such a step to any path leads to that drive.
            [b'A'..=b'Z' | b'a'..=b'z', b':', ..] => return None,
            _ => kept.push(step),
        }
    }
    Some(kept.join("/"))
}

/// What a relative path names below `folder`, whatever its slashes and letter case.
/// It follows `..` and links: where the path must stay inside, see [`inner_path`].
pub fn find_below(folder: &FilePath, written: &str) -> Option<FilePath> {
    steps(written).try_fold(folder.clone(), |folder, step| {
        let (exact, wanted) = (folder.join(step), step.to_lowercase());
        if exact.exists() {
            return Some(exact);
        }
        (folder.list().ok()?.into_iter()).find(|inner| inner.name().to_lowercase() == wanted)
    })
}

/// `mahjongg.map#3` is the third level in `mahjongg.map`, and a name alone the first. Parts count from 0.
pub fn whole_and_part(file: &FilePath) -> (FilePath, usize) {
    let split = || {
        let name = file.name();
        let (whole, number) = name.rsplit_once('#')?;
        Some((
            file.parent().join(whole),
            number.parse::<usize>().ok()?.checked_sub(1)?,
        ))
    };
    split()
        .filter(|(whole, _)| !file.exists() && whole.exists())
        .unwrap_or((file.clone(), 0))
}

fn steps(written: &str) -> impl Iterator<Item = &str> {
    (written.split(['/', '\\'])).filter(|step| !matches!(*step, "" | "."))
}
