//! Each game's current save, and the one that it replaced.

use std::io;
use std::path::Path;
use std::sync::{Arc, PoisonError};

use serde::{Deserialize, Serialize};

use super::seal::{seal, unseal};
use super::slot::{self, Flaw, Slot};
use super::{Shared, Store};
use crate::files::Home;
use rules::{Game, Message, Playthrough};

/// One game, with all that it takes to go on exactly where it stood.
#[derive(Clone)]
pub struct Save<G: Game> {
    /// Tells this game from every other, also from another try at the same deal.
    pub id: u64,
    pub playthrough: Playthrough<G>,
    pub origin: Origin,
    pub elapsed_ms: u64,
    /// Whether a hint or autoplay was used.
    pub assisted: bool,
}

/// Where a game came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Origin {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The level's key in the catalogue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Records are grouped by it: `4x4`, `hard`.
    pub category: String,
    /// Names the puzzle's picture, such as by a key from [`Store::keep_picture`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// The date whose daily game this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
}

/// The frozen form of a save.
#[derive(Serialize, Deserialize)]
struct Stored<Setup, Moves> {
    game: String,
    id: u64,
    origin: Origin,
    elapsed_ms: u64,
    assisted: bool,
    setup: Setup,
    moves: Moves,
    undone: Moves,
}

impl<G: Game> Save<G> {
    /// A game at its start, with a new id.
    pub fn new(setup: G::Setup, origin: Origin) -> Self {
        Self {
            id: rand::random(),
            playthrough: Playthrough::new(setup),
            origin,
            elapsed_ms: 0,
            assisted: false,
        }
    }

    pub(super) fn slot(name: String) -> Slot<Self> {
        Slot::new(name, Self::decode)
    }

    pub(super) fn encode(&self) -> io::Result<Vec<u8>> {
        seal(&Stored {
            game: G::NAME.to_owned(),
            id: self.id,
            origin: self.origin.clone(),
            elapsed_ms: self.elapsed_ms,
            assisted: self.assisted,
            setup: self.playthrough.setup(),
            moves: self.playthrough.moves(),
            undone: self.playthrough.undone(),
        })
    }

    fn decode(_: &Path, bytes: &[u8]) -> Result<Self, Flaw> {
        let stored: Stored<G::Setup, Vec<G::Move>> = unseal(bytes)?;
        if stored.game != G::NAME {
            return Err(Flaw::Damaged);
        }
        Ok(Self {
            id: stored.id,
            playthrough: Playthrough::replay(stored.setup, stored.moves, stored.undone)
                .map_err(|_| Flaw::Damaged)?,
            origin: stored.origin,
            elapsed_ms: stored.elapsed_ms,
            assisted: stored.assisted,
        })
    }

    fn is_under_way(&self) -> bool {
        let playthrough = &self.playthrough;
        playthrough.game().outcome().is_none()
            && !(playthrough.moves().is_empty() && playthrough.undone().is_empty())
    }
}

fn current<G: Game>() -> Slot<Save<G>> {
    Save::slot(format!("saves/{}.json", G::NAME))
}

fn previous<G: Game>() -> Slot<Save<G>> {
    Save::slot(format!("saves/{}-previous.json", G::NAME))
}

impl Store {
    /// The game's current save, finished or not.
    pub fn load<G: Game>(&self) -> Option<Save<G>> {
        self.get(&current())
    }

    /// The game that the current one replaced. To go back to it, [`Store::save`] it: the two swap.
    pub fn previous<G: Game>(&self) -> Option<Save<G>> {
        self.get(&previous())
    }

    /// Makes this the game's current save. If that had another id, it becomes the previous one,
    /// unless it was untouched or over and would push out a game under way.
    pub fn save<G: Game>(&self, save: &Save<G>) {
        let shared = Arc::new(Some(save.clone()));
        let put = |slot, save| self.put(G::NAME, slot, save, Save::encode);
        let Some(replaced) = self.swap_last_saved(shared.clone(), save.id) else {
            return put(current(), shared);
        };
        // In either order, a crash between the two writes spares the game that matters more.
        match self.previous::<G>() {
            Some(older) if older.id == save.id => {
                put(current(), shared);
                put(previous(), Arc::new(Some(replaced)));
            }
            Some(older) if older.is_under_way() && !replaced.is_under_way() => {
                put(current(), shared);
            }
            _ => {
                put(previous(), Arc::new(Some(replaced)));
                put(current(), shared);
            }
        }
    }

    /// Notes the latest save, and gives the game that it replaces, if it is not the same one.
    fn swap_last_saved<G: Game>(&self, latest: Shared, id: u64) -> Option<Save<G>> {
        let last = (self
            .last_saved
            .lock()
            .unwrap_or_else(PoisonError::into_inner))
        .insert(G::NAME, latest);
        let is_another = |save: &Save<G>| save.id != id;
        match last.as_ref().and_then(|last| last.downcast_ref()) {
            Some(Some::<Save<G>>(last)) => is_another(last).then(|| last.clone()),
            _ => self.load().filter(is_another),
        }
    }
}

/// The game's current save and whatever is wrong with its file, read without changing anything.
pub fn peek<G: Game>(home: &Home) -> (Option<Save<G>>, Option<Message>) {
    let slot = current();
    let found = slot.find(home.root.key());
    let newer = found.beside.as_deref().map(slot::newer);
    match slot.best(found) {
        (None, None) => (None, newer),
        best => best,
    }
}
