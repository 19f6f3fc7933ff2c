//! Copies a level that was handed over into the home, where its own file would not last.

use std::io;

use super::folder::files_below;
use crate::files::file_names::numbered;
use crate::files::{Home, images};
use crate::platform::FilePath;

/// Gives the copy. A level that came with other files, such as its picture, gets a folder for them
/// all. One that is there already is not copied again, and none is ever overwritten.
pub fn adopt(level: &FilePath, home: &Home) -> io::Result<FilePath> {
    let (folder, levels) = (level.parent(), home.levels());
    let files = files_below(&folder);
    let copy_of = |file: &FilePath, stem: &str| match file.key().strip_prefix(folder.key()) {
        Ok(inner) if files.len() > 1 => levels.join(stem).join(inner),
        _ => levels.join(file.name().replacen(&*file.stem(), stem, 1)),
    };
    let read = |file: &FilePath| file.read(images::MAX_FILE_BYTES);
    let stem = numbered(level.stem().trim_start_matches('.'), |stem| {
        let fits = |file| !copy_of(file, stem).exists() || read(&copy_of(file, stem)) == read(file);
        !stem.is_empty() && files.iter().all(fits)
    });
    for file in &files {
        // The level is known to be readable, and one of the others that is not is of no use to it.
        if let Ok(bytes) = read(file) {
            copy_of(file, &stem).write(&bytes)?;
        }
    }
    Ok(copy_of(level, &stem))
}
