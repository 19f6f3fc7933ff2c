//! `settings.ron`, which people may edit. A change touches only the value that changed.

use std::io;

use rules::msg;

use super::settings::{Setting, Settings};
use super::slots::{Decode, Flaw, Slot, Store};
use crate::files::commented::Commented;
use crate::files::locale::Language;
use crate::files::reader::{Document, Report, Source, amended};
use crate::platform::FilePath;

pub(super) const KEY: &str = "settings.ron";
const VERSION: u32 = 1;

/// A wrong value costs only that value, and the file stays as its owner typed it.
type Read = (Settings, Option<Report>);

impl Store {
    /// The saved settings, or else the defaults. `known` gives the sections.
    pub fn settings(&self, known: &Settings) -> Settings {
        self.saved_settings(known)
            .unwrap_or_else(|| known.defaults())
    }

    pub(super) fn saved_settings(&self, known: &Settings) -> Option<Settings> {
        let (settings, mistake) =
            self.load_any(&slot(&|file, bytes| decode(known, file, bytes)))?;
        if let Some(report) = mistake {
            self.tell(msg!("store-settings-mistake", reason = report.summary()));
        }
        Some(settings)
    }

    /// Writes some of [`Settings::values`] into the file as it is now. With none, this only
    /// renews the last good copy, so that a later slip falls back on the latest edit.
    pub fn change_settings(
        &self,
        known: &Settings,
        changes: &[Setting],
        language: Language,
    ) -> io::Result<()> {
        if changes.is_empty() && !self.home.root.exists() {
            return Ok(());
        }
        let lock = self.home.lock()?;
        let decode = |file: &_, bytes: &_| decode(known, file, bytes);
        let held = self.hold(&slot(&decode), &lock)?;
        let mut bytes = match held.value {
            None if !changes.is_empty() => fresh_file(known.defaults(), language).into_bytes(),
            _ => held.bytes.clone(),
        };
        for change in changes {
            let path = &[change.section, change.field][usize::from(change.section.is_empty())..];
            bytes = amended(&bytes, path, &change.written).ok_or(io::ErrorKind::InvalidData)?;
        }
        self.replace(&held, &bytes)
    }
}

fn slot(decode: Decode<'_, Read>) -> Slot<'_, Read> {
    Slot {
        key: KEY.to_owned(),
        version: VERSION,
        decode,
        salvage: |_| None,
    }
}

fn decode(known: &Settings, file: &FilePath, bytes: &[u8]) -> Result<Read, Flaw> {
    let source = Source::decode(&file.to_string(), bytes);
    source
        .and_then(|source| read(known.defaults(), &source))
        .map_err(|report| match report.is_from_newer_version() {
            true => Flaw::Newer,
            false => Flaw::Damaged(Some(report.summary())),
        })
}

fn read(mut settings: Settings, source: &Source) -> Result<Read, Report> {
    let document = Document::parse(source, VERSION)?;
    let games = Vec::from_iter(settings.sections[1..].iter().map(|&(name, ..)| name));
    let mut top = None;
    for (name, _, section) in &mut settings.sections {
        let mut fields = section.fields();
        let names = Vec::from_iter(fields.iter().map(|field| field.name));
        let of_game;
        let found = if name.is_empty() {
            top = document.record("Settings", &[names, games.clone()].concat());
            &top
        } else {
            of_game = top.as_ref().and_then(|top| top.get(name)?.fields(&names));
            &of_game
        };
        for field in &mut fields {
            if let Some(value) = found.as_ref().and_then(|found| found.get(field.name)) {
                (field.read)(value);
            }
        }
    }
    match top {
        Some(_) => Ok((settings, document.findings().report())),
        None => document.finish(None),
    }
}

pub(super) fn fresh_file(mut settings: Settings, language: Language) -> String {
    let mut file = Commented::new(language, msg!("store-settings-heading"), "Settings");
    file.field("version", VERSION);
    for (name, _, section) in &mut settings.sections {
        if !name.is_empty() {
            file.open(name, ['(', ')']);
        }
        for field in section.fields() {
            if let Some(comment) = field.comment {
                file.comment(comment);
            }
            file.field(field.name, field.written);
        }
        if !name.is_empty() {
            file.close();
        }
    }
    file.finish()
}
