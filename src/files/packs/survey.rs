//! What a pack's images were taken for, and the changes that the window makes to that.

use std::collections::{BTreeMap, HashSet};

use rules::{Explain, Message, Stop, msg};

use super::bytes::Bytes;
use super::install::{Contents, cannot_write, contents};
use super::load::{load_with_tree, missing_cards};
use super::location::Location;
use super::manifest::{Manifest, VERSION};
use super::names::{MANIFEST, folder, portable};
use super::pack::{CARD_NAMES, Pack};
use super::roles::Role;
use super::tree::Tree;
use crate::files::changes::Change;
use crate::files::images;
use crate::files::reader::{Report, brought_up_to};

pub struct Survey {
    pub only_own_animals: bool,
    pub frame_cards: Option<bool>,
    pub missing_cards: Option<Message>,
    pub groups: Vec<Group>,
}

impl Survey {
    pub fn count(&self, role: Role) -> usize {
        let groups = self.groups.iter().filter(|group| group.role == role);
        groups.map(|group| group.paths.len()).sum()
    }
}

/// The images of one folder that have one role.
pub struct Group {
    pub role: Role,
    pub folder: String,
    pub paths: Vec<String>,
    /// The first few, each with the name of the card or the rank that it is.
    pub shown: Vec<(Bytes, Option<String>)>,
}

#[derive(Clone)]
pub enum Revision {
    Name(String),
    OnlyOwnAnimals(bool),
    FrameCards(Option<bool>),
    /// By their places among the thirteen, the 3 first.
    SwapRanks(usize, usize),
    Recast {
        paths: Vec<String>,
        from: Role,
        to: Role,
    },
}

/// A loaded pack, and its files by their paths from its top.
pub(in crate::files) struct Gathered {
    pub pack: Pack,
    pub used: Contents,
    pub spare: Contents,
    /// For a pack without one: a `pack.ron` that says what was understood.
    pub manifest: Option<Bytes>,
}

pub(in crate::files) fn gather(location: &Location, stop: Stop) -> Result<Gathered, Report> {
    let (pack, mut tree) = load_with_tree(location, stop)?;
    let (mut manifest, _) = Manifest::open(location)?;
    let used = contents(&mut tree);
    let animals = Vec::from_iter(manifest.animals.iter().map(|file| file.path.clone()));
    for path in animals
        .iter()
        .filter(|path| !used.contains_key(&portable(path)))
    {
        manifest.dismiss(path, Role::Animal);
    }
    for file in &manifest.spare {
        // One that is past the pack's limit, or cannot be read, is no loss.
        let _ = tree.find(&file.path).and_then(|file| tree.read(&file));
    }
    let mut spare = contents(&mut tree);
    spare.retain(|path, _| !used.contains_key(path));
    manifest.name = Some(location.stem());
    let manifest = manifest
        .text
        .is_none()
        .then(|| written(None, &manifest).map(Bytes::from))
        .flatten();
    Ok(Gathered {
        pack,
        used,
        spare,
        manifest,
    })
}

/// Reads the first `most_shown` images of each group.
pub fn survey(location: &Location, most_shown: usize) -> Result<Survey, Report> {
    let (manifest, mut tree) = Manifest::open(location)?;
    let (mut groups, mut seen) = (BTreeMap::<(Role, &str), Vec<String>>::new(), HashSet::new());
    for (role, path) in manifest
        .roles()
        .into_iter()
        .filter(|&it| seen.insert((it.0 as u8, it.1)))
    {
        groups
            .entry((role, folder(path)))
            .or_default()
            .push(path.to_owned());
    }
    let group = |((role, folder), mut paths): ((Role, &str), Vec<String>)| {
        paths.retain(|path| tree.find(path).is_ok());
        let shown = paths
            .iter()
            .take(most_shown)
            .map(|path| {
                (
                    tree.glance(path).unwrap_or_default(),
                    manifest.card_name(path).filter(|_| role == Role::Card),
                )
            })
            .collect();
        Group {
            role,
            folder: folder.to_owned(),
            paths,
            shown,
        }
    };
    let missing = manifest.missing_cards();
    Ok(Survey {
        only_own_animals: manifest.only_own_animals,
        frame_cards: manifest.frame_cards,
        missing_cards: (1..CARD_NAMES.len())
            .contains(&missing.len())
            .then(|| missing_cards(&missing)),
        groups: groups
            .into_iter()
            .map(group)
            .filter(|group| !group.paths.is_empty())
            .collect(),
    })
}

/// A `pack.ron` for a folder that has none, in which the player's choices in its `older` edition hold.
pub(in crate::files) fn carried_over(folder: &Location, older: &Location) -> Option<Bytes> {
    let [(new, _), (mut old, _)] = [Manifest::open(folder).ok()?, Manifest::open(older).ok()?];
    old.text.as_ref()?;
    let known = Vec::from_iter(
        old.roles()
            .into_iter()
            .map(|(role, path)| (role, path.to_owned())),
    );
    let present = new.roles();
    for (role, path) in known
        .iter()
        .filter(|(_, path)| present.iter().all(|(_, other)| other != path))
    {
        old.dismiss(path, *role);
    }
    for (role, path) in present
        .into_iter()
        .filter(|(_, path)| known.iter().all(|(_, other)| other != path))
    {
        old.assign(path, role);
    }
    written(None, &old).map(Bytes::from)
}

/// Changes the `pack.ron` of a folder, or gives it one.
pub fn revise(location: &Location, revision: Revision) -> Result<Change, Report> {
    let refusal = || Report::about(location.shown().display(), msg!("packs-cannot-change"));
    let pack = location
        .file()
        .filter(|pack| pack.is_folder())
        .ok_or_else(refusal)?;
    let (mut manifest, mut tree) = Manifest::open(location)?;
    let file = tree.manifest();
    let old = file
        .as_ref()
        .and_then(|file| tree.read(file).ok())
        .map(|bytes| (bytes, manifest.choices()));
    match revision {
        Revision::Name(name) => {
            manifest.name = Some(name.trim().to_owned()).filter(|name| !name.is_empty())
        }
        Revision::OnlyOwnAnimals(flag) => manifest.only_own_animals = flag,
        Revision::FrameCards(flag) => manifest.frame_cards = flag,
        Revision::SwapRanks(one, other) => manifest.swap_ranks(one, other),
        Revision::Recast { paths, from, to } => {
            for path in &paths {
                check_if(from == Role::Spare, path, &mut tree)?;
                manifest.dismiss(path, from);
                manifest.dismiss(path, Role::Spare);
                manifest.assign(path, to);
            }
        }
    }
    let path = file.map_or(format!("{}{}", tree.top.path, MANIFEST), |file| file.path);
    let bytes = written(old, &manifest).ok_or_else(refusal)?;
    Change::write(&pack.join(path), bytes).map_err(|error| cannot_write(pack, &error))
}

/// A spare image has never been decoded, and a broken one would make the whole pack unusable.
fn check_if(is_untried: bool, path: &str, tree: &mut Tree) -> Result<(), Report> {
    let checked = is_untried.then(|| images::check(&tree.glance(path).unwrap_or_default()));
    checked
        .unwrap_or(Ok(()))
        .map_err(|error| Report::about(tree.show(path), error.explain()))
}

fn written(
    old: Option<(Bytes, Vec<(&'static str, String)>)>,
    manifest: &Manifest,
) -> Option<Vec<u8>> {
    let fresh = || {
        (
            format!("Pack(\n    version: {VERSION},\n)\n")
                .into_bytes()
                .into(),
            Vec::new(),
        )
    };
    let (bytes, choices) = old.unwrap_or_else(fresh);
    brought_up_to(&bytes, &choices, &manifest.choices())
}
