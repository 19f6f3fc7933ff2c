//! Merges an exported home into this one, once all of it has proved sound.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

use rules::{Explain, Message, msg};
use serde::Serialize;

use super::archive::{Archive, damaged};
use super::export::pack_store;
use super::levels::merge_levels;
use super::packs::{PackIds, merge_packs};
use super::parts::Cargo;
use crate::files::levels::{file_of, keys_in_renamed_pack};
use crate::files::locale::Language;
use crate::files::packs::BUILT_IN;
use crate::files::store::{Claim, KeptDraft, LevelKeys, Store};
use crate::platform::FilePath;

/// What is new in the home.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Imported {
    /// New or further along.
    pub saves: usize,
    pub records: usize,
    pub levels: usize,
    pub packs: usize,
    pub drafts: usize,
    pub settings: usize,
    /// The games that were played on in both homes, and are now two.
    pub diverged: usize,
    /// The levels and packs whose names were taken.
    pub renamed: usize,
}

impl Explain for Imported {
    fn explain(&self) -> Message {
        let parts = [
            (self.saves, msg!("store-imported-saves", count = self.saves)),
            (
                self.records,
                msg!("store-imported-records", count = self.records),
            ),
            (
                self.levels,
                msg!("store-imported-levels", count = self.levels),
            ),
            (self.packs, msg!("store-imported-packs", count = self.packs)),
            (
                self.drafts,
                msg!("store-imported-drafts", count = self.drafts),
            ),
            (
                self.settings,
                msg!("store-imported-settings", count = self.settings),
            ),
        ];
        let list = (parts
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(_, part)| part))
        .reduce(|list, part| msg!("store-imported-and", list = list, part = part));
        match (list, self.diverged + self.renamed) {
            (None, _) => msg!("store-imported-nothing"),
            (Some(list), 0) => msg!("store-imported", list = list),
            (Some(list), count) => msg!("store-imported-with-twins", list = list, count = count),
        }
    }
}

/// A file that is refused has changed nothing. An import that a full disk or a kill has cut short
/// is completed by the next.
pub fn import(store: &Store, cargo: &Cargo, file: &FilePath) -> Result<Imported, Message> {
    let name = file.name().into_owned();
    let theirs = (Archive::check(file).and_then(|archive| checked_store(&archive, cargo)))
        .map_err(|cause| msg!("store-import-refused", file = name, cause = cause))?;
    merge(store, &theirs, cargo)
        .map_err(|error| msg!("store-import-stopped", cause = error.to_string()))
}

/// Packing the export again reads every file of it, and shows up any that has no place in a home.
fn checked_store(archive: &Arc<Archive>, cargo: &Cargo) -> Result<Store, Message> {
    let (sender, troubles) = mpsc::channel();
    let store = Store::open(&archive.home(), move |trouble| _ = sender.send(trouble)).read_only();
    let mut sound = HashSet::new();
    pack_store(&store, cargo, &mut |name, _| {
        sound.insert(PathBuf::from(name));
        Ok(())
    })?;
    if troubles
        .try_iter()
        .any(|trouble| trouble.id == "store-newer")
    {
        return Err(msg!("store-import-newer"));
    }
    let is_own = |path: &Path| path.starts_with("levels") || path.starts_with("packs");
    match (archive.paths()).find(|path| !is_own(path) && !sound.contains(*path)) {
        Some(path) => Err(damaged(&path.to_string_lossy())),
        None => Ok(store),
    }
}

/// Whatever is named comes before what names it.
fn merge(store: &Store, theirs: &Store, cargo: &Cargo) -> io::Result<Imported> {
    let (mut levels, packs) = (
        merge_levels(&store.home, &theirs.home)?,
        merge_packs(&store.home, &theirs.home)?,
    );
    for (there, here) in packs.names.iter().filter(|(there, here)| there != here) {
        levels
            .names
            .extend(keys_in_renamed_pack(&store.home, there, here));
    }
    let mut imported = Imported {
        levels: levels.added,
        packs: packs.added,
        renamed: levels.renamed + packs.renamed,
        ..Imported::default()
    };
    for picture in theirs.pictures() {
        if store.picture(&Store::picture_key(&picture)).is_none() {
            store.keep_picture(&picture)?;
        }
    }
    for game in &cargo.games {
        let merged = (game.merge)(store, theirs, &levels.names)?;
        imported.saves += merged.saves;
        imported.records += merged.records;
        imported.diverged += merged.diverged;
    }
    imported.drafts = merge_drafts(store, theirs, cargo, &levels.names)?;
    imported.settings = merge_settings(store, theirs, cargo, &packs.names)?;
    Ok(imported)
}

fn merge_drafts(
    store: &Store,
    theirs: &Store,
    cargo: &Cargo,
    levels: &LevelKeys,
) -> io::Result<usize> {
    let work = |draft: &KeptDraft| cargo.redirect_draft(&draft.text, &|_| None);
    // An export can have a draft saved to none but the levels that it brings.
    let as_path = |key: &Path| {
        Some(
            file_of(&store.home, levels.get(key.to_str()?)?)?
                .key()
                .to_owned(),
        )
    };
    let mut known = HashSet::<String>::from_iter(store.drafts().iter().map(work));
    let mut new = theirs.drafts();
    new.retain(|draft| known.insert(work(draft)));
    for draft in &new {
        store.keep_draft(&KeptDraft {
            claim: Claim::default(),
            text: cargo.redirect_draft(&draft.text, &as_path),
            changed_at_ms: draft.changed_at_ms,
        })?;
    }
    Ok(new.len())
}

/// Takes the choices of the other home where this one has the default.
fn merge_settings(
    store: &Store,
    theirs: &Store,
    cargo: &Cargo,
    packs: &PackIds,
) -> io::Result<usize> {
    let (mut defaults, mut theirs) = (cargo.settings.defaults(), theirs.settings(&cargo.settings));
    theirs.pack = (theirs.pack.take()).and_then(|id| match BUILT_IN.contains(&id.as_str()) {
        true => Some(id),
        false => packs.get(&id).cloned(),
    });
    // These suit a screen, and not a person.
    theirs.window_size = defaults.window_size;
    theirs.full_screen = defaults.full_screen;
    theirs.interface_scale = defaults.interface_scale;

    let (mut ours, defaults) = (store.settings(&cargo.settings), defaults.values());
    let (own, mut changes) = (ours.values(), theirs.values());
    let mut pairs = own.iter().zip(&defaults);
    changes.retain(|wanted| {
        (pairs.next()).is_some_and(|(own, default)| own == default && wanted != default)
    });
    if !changes.is_empty() {
        let language = ours.language.or(theirs.language);
        store.change_settings(
            &ours,
            &changes,
            language.unwrap_or_else(Language::of_system),
        )?;
    }
    Ok(changes.len())
}
