//! `settings.ron`, which people may edit.

use std::sync::Arc;

use super::slot::{Flaw, Slot};
use super::{Settings, Store, writer::Task};
use crate::files::{Home, locale::Language};
use crate::rules::Message;

impl Store {
    /// The saved settings, or else the defaults.
    pub fn settings(&self) -> Settings {
        let settings = self.get(&slot());
        // An edit that reads well is what a later slip falls back on.
        self.writer.queue(Task {
            group: "settings",
            key: "copy of the settings".to_owned(),
            value: Arc::new(()),
            perform: Box::new(|disk| disk.refresh_copy(&slot())),
        });
        settings.unwrap_or_default()
    }

    pub fn save_settings(&self, settings: &Settings) {
        let settings = Arc::new(Some(settings.clone()));
        self.put("settings", slot(), settings, |_| Ok(Vec::new()));
    }
}

/// The language in the settings, read without changing any file.
pub fn saved_language(home: &Home) -> Option<Language> {
    let slot = slot();
    slot.best(slot.find(home.root())).0?.language
}

fn slot() -> Slot<Settings> {
    Slot::new("settings.ron".to_owned(), |_, bytes| match bytes {
        [] => Ok(Settings::default()),
        _ => Err(Flaw::Mistaken(Message::verbatim(""))),
    })
}
