//! The ways in which a file comes and goes: the system's dialogs, and a drop on the window.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use rfd::FileDialog;
use rules::{Message, msg};

use super::jobs::Jobs;
use crate::platform::native::deadline::deadline;
use crate::platform::native::disk::on_disk;
use crate::platform::window::{Handed, Job, Picked, Picker};

/// A dialog that ends sooner than this was never shown.
const SHORTEST_DIALOG: Duration = Duration::from_millis(400);

pub fn pick(picker: Picker, jobs: &Jobs) -> Job<Picked> {
    jobs.spawn(move |_| {
        ask(|dialog| match picker {
            Picker::File(start) if start.is_folder() => {
                dialog.set_directory(start.key()).pick_file()
            }
            Picker::File(_) => dialog.pick_file(),
            Picker::Kind(name, endings) => {
                let endings = Vec::from_iter(endings.iter().copied().map(in_any_case));
                dialog.add_filter(name, &endings).pick_file()
            }
            Picker::Folder => dialog.pick_folder(),
        })
    })
}

/// Asks where a new file is to go, and makes it there.
pub fn offer_file(
    name: String,
    make: impl FnOnce() -> Result<Vec<u8>, Message> + Send + 'static,
    jobs: &Jobs,
) -> Job<Result<Picked, Message>> {
    jobs.spawn(move |_| {
        let picked = ask(|dialog| dialog.set_file_name(name).save_file());
        if let Picked::FilePath(file) = &picked {
            let failed = |cause| msg!("file-not-written", file = file.to_string(), cause = cause);
            (file.write(&make()?)).map_err(|error| failed(error.to_string()))?;
        }
        Ok(picked)
    })
}

fn ask(show: impl FnOnce(FileDialog) -> Option<PathBuf>) -> Picked {
    let was_shown = deadline(SHORTEST_DIALOG);
    match show(FileDialog::new()) {
        Some(path) => Picked::FilePath(on_disk(path)),
        None if was_shown() => Picked::Nothing,
        None => Picked::NoDialog,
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

pub(super) fn hand_over_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    mut handed: MessageWriter<Handed>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            handed.write(Handed(on_disk(path_buf)));
        }
    }
}
