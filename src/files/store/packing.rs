//! Hands over every sound file of the store, in today's format, for an export.

use std::io;

use rules::{Message, msg};

use super::drafts::{self, KeptDraft};
use super::records::{self, log};
use super::save::{Recorded, Save};
use super::seal::seal;
use super::settings::Settings;
use super::settings_file::{self, fresh_file};
use super::shown;
use super::slots::{Slot, Store};
use crate::files::locale::Language;

/// Takes a file's key and its bytes.
pub type Sink<'a> = &'a mut dyn FnMut(&str, &[u8]) -> Result<(), Message>;

impl Store {
    pub fn pack_game<G: Recorded>(&self, sink: Sink) -> Result<(), Message> {
        let replays = self.keys(&format!("replays/{}", G::NAME), "", ".json");
        for key in self
            .keys("saves", G::NAME, ".json")
            .into_iter()
            .chain(replays)
        {
            self.pack(&Save::<G>::slot(key), |save| save.encode(), sink)?;
        }
        for key in self.keys("records", G::NAME, ".jsonl") {
            self.pack(&log::<G>(key), |all| records::encode(&all), sink)?;
        }
        self.pack(&shown::slot::<G>(), |deals| seal(&deals), sink)
    }

    pub fn pack_drafts(&self, rewrite: impl Fn(&str) -> String, sink: Sink) -> Result<(), Message> {
        let encode = |draft: KeptDraft| {
            let text = rewrite(&draft.text);
            KeptDraft { text, ..draft }.encode()
        };
        let mut keys = self.keys("drafts", "", ".json").into_iter();
        keys.try_for_each(|key| self.pack(&drafts::slot(key), encode, sink))
    }

    pub fn pack_pictures(&self, sink: Sink) -> Result<(), Message> {
        let key = |picture: &[u8]| format!("pictures/{}.img", Self::picture_key(picture));
        (self.pictures()).try_for_each(|picture| sink(&key(&picture), &picture))
    }

    pub fn pack_settings(&self, known: &Settings, sink: Sink) -> Result<(), Message> {
        let Some(settings) = self.saved_settings(known) else {
            return Ok(());
        };
        sink(
            settings_file::KEY,
            fresh_file(settings, Language::English).as_bytes(),
        )
    }

    fn pack<T>(
        &self,
        slot: &Slot<T>,
        encode: impl Fn(T) -> io::Result<Vec<u8>>,
        sink: Sink,
    ) -> Result<(), Message> {
        match self.load(slot).ok().flatten().map(encode) {
            Some(Ok(bytes)) => sink(&slot.key, &bytes),
            Some(Err(error)) => Err(msg!("store-export-failed", cause = error.to_string())),
            None => Ok(()),
        }
    }
}
