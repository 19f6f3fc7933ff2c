//! What the system's file dialog is asked for, and how it ends.

use crate::platform::file_path::FilePath;

pub enum Picker {
    /// Any file, starting in this folder if it exists.
    File(FilePath),
    /// A file with one of these endings, which go by this name.
    Kind(String, &'static [&'static str]),
    Folder,
}

pub enum Picked {
    FilePath(FilePath),
    Nothing,
    /// The desktop has no dialog to offer.
    NoDialog,
}
