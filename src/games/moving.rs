//! Exporting and importing a home, with all that these games keep in it.

use rules::Message;

use super::registration::Registration;
use crate::files::store::Store;
use crate::files::transfer::{self, Cargo, Imported};
use crate::platform::FilePath;

/// The bytes of one zip.
pub fn export(store: &Store, games: &[Registration]) -> Result<Vec<u8>, Message> {
    transfer::export(store, &cargo(games))
}

pub fn import(store: &Store, games: &[Registration], file: &FilePath) -> Result<Imported, Message> {
    transfer::import(store, &cargo(games), file)
}

fn cargo(games: &[Registration]) -> Cargo {
    Cargo {
        games: games.iter().map(|game| game.cargo).collect(),
        settings: Registration::default_settings(games),
    }
}
