//! `teahouse export` and `teahouse import`: a whole home as one file.

use std::path::PathBuf;
use std::sync::mpsc;

use rules::{Explain, Message, msg};
use serde_json::json;

use super::console::{Answer, Console, Failure};
use crate::files::store::Store;
use crate::files::transfer::is_export;
use crate::games;
use crate::platform::on_disk;

pub fn export(path: PathBuf, console: &Console) -> Result<(), Failure> {
    let (file, name) = (on_disk(&path), path.display().to_string());
    if file.exists() && !is_export(&file) {
        return Err(Failure::Refused(msg!(
            "store-export-in-the-way",
            file = name
        )));
    }
    let bytes = with_store(console, |store| {
        games::export(&store.read_only(), games::ALL)
    })?;
    file.write(&bytes).map_err(|error| {
        let (file, cause) = (name.as_str(), error.to_string());
        Failure::Refused(msg!("store-export-not-written", file = file, cause = cause))
    })?;
    console.answer(Answer {
        json: json!({ "path": name, "bytes": bytes.len() }),
        words: msg!("store-exported", file = name),
    })
}

pub fn import(path: PathBuf, console: &Console) -> Result<(), Failure> {
    let imported = with_store(console, |store| {
        games::import(&store, games::ALL, &on_disk(path))
    })?;
    console.answer(Answer {
        words: imported.explain(),
        json: imported,
    })
}

/// Tells of the damaged files that were met on the way.
fn with_store<T>(
    console: &Console,
    work: impl FnOnce(Store) -> Result<T, Message>,
) -> Result<T, Failure> {
    let (sender, troubles) = mpsc::channel();
    let done = work(Store::open(&console.home, move |trouble| {
        _ = sender.send(trouble)
    }));
    troubles.try_iter().for_each(|why| console.tell(&why));
    done.map_err(Failure::Refused)
}
