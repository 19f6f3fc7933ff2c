//! The ways in which a file comes and goes: the browser's dialog, a drop on the page, a download.

use std::sync::Mutex;

use bevy::prelude::*;
use rules::Message;
use wasm_bindgen::prelude::*;

use super::jobs::Jobs;
use super::page;
use super::storage::{Files, in_turn};
use crate::platform::file_path::FilePath;
use crate::platform::shared::locked;
use crate::platform::window::job::{Job, job};
use crate::platform::window::{Handed, Picked, Picker};

#[wasm_bindgen(raw_module = "./picker.js")]
extern "C" {
    /// `accept` is as for an `<input>`, or `folder`.
    #[wasm_bindgen(js_name = showPicker)]
    fn show_picker(accept: &str);
    #[wasm_bindgen(js_name = listenForFiles)]
    fn listen_for_files(take: JsValue);
    #[wasm_bindgen(js_name = offerFile)]
    fn offer_download(name: &str, bytes: Vec<u8>);
}

static HANDED: Mutex<Vec<FilePath>> = Mutex::new(Vec::new());

pub(super) fn plugin(app: &mut App) {
    let take = |files: Files, path: String| {
        locked(&HANDED).push(files.at(&path));
        page::wake();
    };
    listen_for_files(Closure::<dyn Fn(Files, String)>::new(take).into_js_value());
    app.add_systems(PreUpdate, |mut handed: MessageWriter<Handed>| {
        handed.write_batch(locked(&HANDED).drain(..).map(Handed));
    });
}

/// Not every browser says when its dialog is closed, so what is picked comes as if it were dropped.
pub fn pick(picker: Picker, jobs: &Jobs) -> Job<Picked> {
    show_picker(&match picker {
        Picker::File(_) => String::new(),
        // A phone offers its photos and its camera for this.
        // A phone cannot pick a folder, so a pack may be any files at all.
        Picker::Kind(_, endings) if endings.contains(&"ron") => String::new(),
        Picker::Kind(_, endings) if endings.contains(&"jpg") => "image/*".to_owned(),
        Picker::Kind(_, endings) => format!(".{}", endings.join(",.")),
        Picker::Folder => "folder".to_owned(),
    });
    let (job, reply) = job(jobs);
    reply.answer(Picked::Nothing);
    job
}

/// Makes a file, and has the browser download it.
pub fn offer_file(
    name: String,
    make: impl FnOnce() -> Result<Vec<u8>, Message> + Send + 'static,
    jobs: &Jobs,
) -> Job<Result<Picked, Message>> {
    let (job, reply) = job(jobs);
    in_turn(move || {
        let offered = make().map(|bytes| offer_download(&name, bytes));
        reply.answer(offered.map(|()| Picked::Nothing));
    });
    job
}
