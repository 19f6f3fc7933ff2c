//! Copies a pack's files into the home.

use std::collections::BTreeMap;
use std::io;

use rules::{Stop, msg};

use super::bytes::Bytes;
use super::load::go_on;
use super::location::{BUILT_IN, Location};
use super::names::{is_note, portable};
use super::tree::Tree;
use crate::files::Home;
use crate::files::changes::Change;
use crate::files::file_names::numbered;
use crate::files::reader::Report;
use crate::platform::{FilePath, Lock};

/// The folder that a pack is written to before it gets its name. The dot hides it from the list.
const DRAFT: &str = ".installing";

/// Files by their paths in a pack's folder.
pub(in crate::files) type Contents = BTreeMap<String, Bytes>;

/// Clears what a killed install left behind. If one is under way, waits for its end.
pub fn tidy(home: &Home) {
    if drafts(home).next().is_some() {
        let _ = take_turn(home);
    }
}

/// Installs have a lock of their own, so that no save waits while a large pack is copied.
/// To its holder, any draft is a dead one's.
fn take_turn(home: &Home) -> io::Result<Lock> {
    let turn = home.root.join("install.lock").lock()?;
    drafts(home).try_for_each(|draft| draft.remove())?;
    Ok(turn)
}

fn drafts(home: &Home) -> impl Iterator<Item = FilePath> {
    (home.packs().list().into_iter().flatten()).filter(|path| path.name().starts_with(DRAFT))
}

/// The folder that has the files. It appears whole or not at all.
pub(in crate::files) fn add_folder(
    files: &Contents,
    stem: &str,
    home: &Home,
    stop: Stop,
) -> Result<FilePath, Report> {
    let _turn = take_turn(home).map_err(|error| cannot_write(&home.packs(), &error))?;
    let stem = Some(stem.trim_matches(['.', ' '])).filter(|stem| !stem.is_empty());
    let folder = home.packs().join(numbered(stem.unwrap_or("pack"), |name| {
        let folder = home.packs().join(name);
        !folder.exists() && !BUILT_IN.contains(&name) || has_exactly(&folder, files)
    }));
    if folder.exists() {
        return Ok(folder);
    }

    put_in_place(files, &folder, home, stop).map(|()| folder)
}

/// The pack that was there goes to the trash.
pub(in crate::files) fn replace_folder(
    files: &Contents,
    folder: &FilePath,
    home: &Home,
    stop: Stop,
) -> Result<(), Report> {
    let _turn = take_turn(home).map_err(|error| cannot_write(&home.packs(), &error))?;
    put_in_place(files, folder, home, stop)
}

fn put_in_place(
    files: &Contents,
    folder: &FilePath,
    home: &Home,
    stop: Stop,
) -> Result<(), Report> {
    let draft = home.packs().join(DRAFT);
    let swap = |_held| {
        let older = (folder.exists().then(|| Change::discard(folder, home))).transpose()?;
        // Better the older pack than none.
        draft
            .rename(folder)
            .inspect_err(|_| _ = older.map(|older| older.undo(home)))
    };
    let written = write_files(&draft, files, stop).and_then(|()| {
        home.lock()
            .and_then(swap)
            .map_err(|error| cannot_write(folder, &error))
    });
    let _ = draft.remove();
    written
}

pub(in crate::files) fn has_exactly(folder: &FilePath, files: &Contents) -> bool {
    Tree::open(&Location::at(folder)).is_ok_and(|mut tree| {
        let found = tree.everything();
        let is_same = |file| tree.read(file).ok().as_ref() == files.get(&file.path);
        found.len() == files.len() && found.iter().all(is_same)
    })
}

/// The files that a loaded pack uses, and the notes and licences among them.
pub(super) fn contents(tree: &mut Tree) -> Contents {
    for note in tree.everything().iter().filter(|file| is_note(file.name())) {
        // A note that cannot be read is no reason to refuse the pack.
        let _ = tree.read(note);
    }
    (tree.used.iter())
        .filter_map(|(path, bytes)| {
            Some((portable(path.strip_prefix(&tree.top.path)?), bytes.clone()))
        })
        .collect()
}

pub(super) fn write_files(folder: &FilePath, files: &Contents, stop: Stop) -> Result<(), Report> {
    files.iter().try_for_each(|(path, bytes)| {
        go_on(folder, stop)?;
        (folder.join(path).write(bytes)).map_err(|error| cannot_write(folder, &error))
    })
}

pub(super) fn cannot_write(folder: &FilePath, error: &io::Error) -> Report {
    Report::about(
        folder,
        msg!("packs-cannot-write", cause = error.to_string()),
    )
}
