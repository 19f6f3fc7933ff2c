//! Opens a pack. Without a `pack.ron`, what its images are is told by their names and folders.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use rules::{Message, msg};

use super::card_names::CardName;
use super::folder_names::MeantFor;
use super::level_files::{belonging_to_levels, candidates};
use super::location::Location;
use super::lookalike::Likeness;
use super::manifest::Manifest;
use super::names::{folder, is_manifest, name, stem, tail};
use super::passed_over::PassedOver;
use super::roles::Role;
use super::tree::Tree;
use crate::files::images;
use crate::files::reader::{Report, Source};

/// The jack to the ace.
const COURT: std::ops::RangeInclusive<usize> = 8..=11;

/// The images of one folder, by their paths from the top, in natural order.
struct Folder {
    path: String,
    images: Vec<String>,
}

impl Manifest {
    pub fn open(location: &Location) -> Result<(Self, Tree), Report> {
        let refuse = |cause| Report::about(location.shown().display(), cause);
        let mut tree = Tree::open(location).map_err(refuse)?;
        if let Some(file) = tree.manifest() {
            let shown = tree.show(&file.path);
            let bytes = tree.read(&file).map_err(|why| Report::about(&shown, why))?;
            return Ok((Self::parse(Source::decode(&shown, &bytes)?)?, tree));
        }
        let manifest = guess(&mut tree);
        if manifest.roles().is_empty() && candidates(&mut tree).is_empty() {
            let others = (PassedOver::default().warnings(&mut tree).into_iter()).map(Report::from);
            return Err(others.fold(refuse(msg!("packs-nothing-inside")), Report::and));
        }
        Ok((manifest, tree))
    }

    fn set_aside(&mut self, path: &str, reason: Message) {
        self.assign(path, Role::Spare);
        self.reasons.push((path.to_owned(), reason));
    }
}

fn guess(tree: &mut Tree) -> Manifest {
    let (mut folders, mut manifest) = (folders(tree), Manifest::default());
    let has_deck = folders.iter().any(Folder::is_a_deck);
    // Of several sizes of one set, the largest comes first and is used.
    if folders.len() > 1 {
        folders.sort_by_cached_key(|folder| {
            let pixels = tree
                .glance(&folder.images[0])
                .and_then(|bytes| images::area(&bytes));
            (
                !folder.path.is_empty(),
                Reverse(folder.images.len()),
                Reverse(pixels),
            )
        });
    }
    let mut used = HashMap::<&str, &str>::new();
    for folder in &folders {
        if let Some(other) = folder.copied_from(&used, tree) {
            let reason = msg!("packs-unused-copy", file = tail(other));
            folder
                .images
                .iter()
                .for_each(|path| manifest.set_aside(path, reason.clone()));
            continue;
        }
        used.extend(folder.images.iter().map(|path| (stem(path), path.as_str())));
        folder.sort_into(&mut manifest, has_deck);
    }
    manifest
}

/// But for the levels' own pictures, and the folders of other packs.
fn folders(tree: &mut Tree) -> Vec<Folder> {
    let (of_levels, everything) = (belonging_to_levels(tree), tree.paths_from_top());
    let packs = HashSet::<&str>::from_iter(
        everything
            .iter()
            .filter(|path| is_manifest(name(path)))
            .map(|path| folder(path)),
    );
    let mut folders = BTreeMap::<String, Vec<String>>::new();
    for path in everything
        .iter()
        .filter(|path| images::has_ending(path) && !of_levels.contains(*path))
    {
        if !path
            .match_indices('/')
            .any(|(end, _)| packs.contains(&path[..end]))
        {
            folders
                .entry(folder(path).to_owned())
                .or_default()
                .push(path.clone());
        }
    }
    folders
        .into_iter()
        .map(|(path, images)| Folder { path, images })
        .collect()
}

impl Folder {
    fn names(&self) -> impl Iterator<Item = Option<CardName>> {
        self.images.iter().map(|path| CardName::of(path))
    }

    fn has_all_suits(&self) -> bool {
        let is_of =
            |name, suit| matches!(name, Some(CardName::Card { index, .. }) if index % 4 == suit);
        (0..4).all(|suit| self.names().any(|name| is_of(name, suit)))
    }

    /// An alphabet has a J, a Q, a K and an A too, but a lot besides.
    fn has_a_picture_a_rank(&self) -> bool {
        let has_court = COURT
            .into_iter()
            .all(|rank| self.names().any(|name| name == Some(CardName::Rank(rank))));
        let has_a_letter = self
            .images
            .iter()
            .any(|path| ["k", "king"].contains(&stem(path).to_lowercase().as_str()));
        has_court && has_a_letter && self.names().flatten().count() * 4 >= self.images.len() * 3
    }

    fn is_a_deck(&self) -> bool {
        self.has_all_suits() || self.has_a_picture_a_rank()
    }

    /// An image of another folder that has the same names, and the same picture under one of them.
    fn copied_from<'a>(&self, used: &HashMap<&str, &'a str>, tree: &mut Tree) -> Option<&'a str> {
        let twins = Vec::from_iter(
            self.images
                .iter()
                .filter_map(|own| Some((own, *used.get(stem(own))?))),
        );
        let &(own, other) = twins
            .first()
            .filter(|_| 2 * twins.len() > self.images.len())?;
        let [one, two] = [own.as_str(), other].map(|path| Likeness::of(&tree.glance(path)?).ok());
        (CardName::of(own) == CardName::of(other) && one?.resembles(&two?)).then_some(other)
    }

    fn sort_into(&self, manifest: &mut Manifest, has_deck: bool) {
        let (meant_for, has_all_suits) = (MeantFor::of(&self.path), self.has_all_suits());
        let is_for_cards = meant_for == Some(MeantFor::Cards);
        let by_rank = is_for_cards || self.has_a_picture_a_rank();
        let mut images = Vec::from_iter(self.images.iter().zip(self.names()));
        // The plainest name of a back goes first, and a joker that says which it is before one that does not.
        images.sort_by_key(|&(path, name)| match name {
            Some(CardName::Back) => path.len(),
            Some(CardName::Joker(None)) => 1,
            None if is_for_cards => 1,
            _ => 0,
        });
        for (path, name) in images {
            let card = name.filter(|name| match name {
                _ if meant_for == Some(MeantFor::Animals) => false,
                CardName::Card { is_sure, .. } => *is_sure || has_all_suits || is_for_cards,
                CardName::Rank(_) => by_rank,
                CardName::Joker(_) => has_all_suits || by_rank || has_deck && stem(path).len() > 2,
                CardName::Back | CardName::Trimming => has_deck || is_for_cards,
            });
            match card {
                None if meant_for == Some(MeantFor::Pictures) => {
                    manifest.assign(path, Role::Picture)
                }
                Some(card) if manifest.is_taken(card) => {
                    manifest.set_aside(path, msg!("packs-unused-of-a-deck"))
                }
                Some(_) => manifest.assign(path, Role::Card),
                None if is_for_cards => manifest.assign(path, Role::Card),
                None => manifest.assign(path, Role::Animal),
            }
        }
    }
}
