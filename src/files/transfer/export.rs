//! Packs everything of the player's, and nothing that can be made again.

use std::path::{Path, PathBuf};

use rules::{Explain, Message, msg};

use super::archive::{MAX_BYTES, Packer};
use super::listing::listing;
use super::parts::Cargo;
use crate::files::levels::key_of;
use crate::files::store::{Sink, Store};
use crate::platform::Unreadable;

pub fn export(store: &Store, cargo: &Cargo) -> Result<Vec<u8>, Message> {
    let (mut packer, home) = (Packer::start()?, &store.home);
    pack_store(store, cargo, &mut |name, bytes| packer.add(name, bytes))?;
    for folder in [home.levels(), home.packs()] {
        for (path, file) in listing(&folder) {
            match file.read(MAX_BYTES) {
                Ok(bytes) => packer.add(&format!("{}/{path}", folder.name()), &bytes)?,
                // A link to nowhere and a pipe hold nothing.
                Err(Unreadable::Missing | Unreadable::Special) => {}
                Err(why) => {
                    let (file, cause) = (file.to_string(), why.explain());
                    return Err(msg!("store-export-unreadable", file = file, cause = cause));
                }
            }
        }
    }
    packer.finish()
}

/// All but the levels and the packs.
pub(super) fn pack_store(store: &Store, cargo: &Cargo, sink: Sink) -> Result<(), Message> {
    store.pack_settings(&cargo.settings, sink)?;
    (cargo.games.iter()).try_for_each(|game| (game.pack)(store, sink))?;
    // A path means nothing in another home, but a level's key does.
    let home = &store.home;
    let as_key = |path: &Path| Some(PathBuf::from(key_of(home, &home.root.with_key(path))));
    store.pack_drafts(|text| cargo.redirect_draft(text, &as_key), sink)?;
    store.pack_pictures(sink)
}
