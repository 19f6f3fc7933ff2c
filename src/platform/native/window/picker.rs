//! The ways in which a player hands over a file: the system's dialog, and a drop on the window.

use std::time::Duration;

use bevy::window::FileDragAndDrop;

use super::jobs::{Job, Jobs};
use crate::platform::file_path::FilePath;
use crate::platform::native::deadline::deadline;
use crate::platform::native::disk::on_disk;

/// A dialog that ends sooner than this was never shown.
const SHORTEST_DIALOG: Duration = Duration::from_millis(400);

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

impl Picker {
    pub fn show(self, jobs: &Jobs) -> Job<Picked> {
        jobs.spawn(move |_| {
            let (dialog, was_shown) = (rfd::FileDialog::new(), deadline(SHORTEST_DIALOG));
            let path = match self {
                Self::File(start) if start.is_folder() => {
                    dialog.set_directory(start.key()).pick_file()
                }
                Self::File(_) => dialog.pick_file(),
                Self::Kind(name, endings) => {
                    let endings = Vec::from_iter(endings.iter().copied().map(in_any_case));
                    dialog.add_filter(name, &endings).pick_file()
                }
                Self::Folder => dialog.pick_folder(),
            };
            match path {
                Some(path) => Picked::FilePath(on_disk(path)),
                None if was_shown() => Picked::Nothing,
                None => Picked::NoDialog,
            }
        })
    }
}

/// Cameras write `IMG_0001.JPG`, and Linux's dialogs take an ending as a pattern that minds the case.
fn in_any_case(ending: &str) -> String {
    if cfg!(any(windows, target_os = "macos")) {
        return ending.to_owned();
    }
    let either = |letter: char| format!("[{letter}{}]", letter.to_ascii_uppercase());
    ending.chars().map(either).collect()
}

pub fn dropped(event: &FileDragAndDrop) -> Option<FilePath> {
    match event {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(on_disk(path_buf)),
        _ => None,
    }
}
