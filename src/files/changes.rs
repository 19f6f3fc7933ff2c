//! Changes to the player's levels and packs, each with a way back. What is removed goes to the
//! home's `trash`, and stays there for a month.

use std::io::{self, ErrorKind};

use jiff::{ToSpan, civil::Date};

use super::Home;
use super::file_names::numbered;
use super::reader::MAX_TEXT_BYTES;
use crate::platform::FilePath;

const DAYS_KEPT: i32 = 30;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Written {
        file: FilePath,
        before: Option<Vec<u8>>,
        after: Vec<u8>,
    },
    Discarded {
        from: FilePath,
        to: FilePath,
    },
}

impl Change {
    /// For a text that people edit.
    pub fn write(file: &FilePath, after: Vec<u8>) -> io::Result<Self> {
        let before = file.read(MAX_TEXT_BYTES).ok();
        file.write(&after)?;
        Ok(Self::Written {
            file: file.clone(),
            before,
            after,
        })
    }

    pub fn discard(from: &FilePath, home: &Home) -> io::Result<Self> {
        let today = trash(home).join(jiff::ZonedDateTime::now().date().to_string());
        // It keeps its name, in a folder of its own if need be.
        let place = |folder: &str| today.with_key(folder).join(&*from.name());
        let to = place(&numbered(&today.to_string(), |folder| {
            !place(folder).exists()
        }));
        from.rename(&to)?;
        Ok(Self::Discarded {
            from: from.clone(),
            to,
        })
    }

    /// Refuses where something else has happened to the file since.
    pub fn undo(&self, home: &Home) -> io::Result<()> {
        match self {
            Self::Written {
                file,
                before,
                after,
            } if file.read(MAX_TEXT_BYTES).as_ref() == Ok(after) => match before {
                Some(bytes) => file.write(bytes),
                None => Self::discard(file, home).map(drop),
            },
            Self::Discarded { from, to } if !from.exists() => to.rename(from),
            _ => Err(ErrorKind::AlreadyExists.into()),
        }
    }
}

pub fn empty_old_trash(home: &Home, today: Date) {
    for folder in trash(home).list().unwrap_or_default() {
        let day = folder
            .name()
            .get(.."2026-12-31".len())
            .and_then(|day| day.parse::<Date>().ok());
        if day.is_some_and(|day| day.saturating_add(DAYS_KEPT.days()) < today) {
            let _ = folder.remove();
        }
    }
}

fn trash(home: &Home) -> FilePath {
    home.root.join("trash")
}
