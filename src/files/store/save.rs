//! One game with all that it takes to go on exactly where it stood, and its stored form.

use std::fmt::Debug;
use std::io;
use std::sync::Arc;

use rules::{Game, Playthrough};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::claim::{Claim, fingerprint};
use super::leg::{EarlierBoard, Leg};
use super::migration::upgrade_save;
use super::seal::{VERSION, seal, unseal};
use super::slots::{Flaw, Slot};
use crate::files::crop::Crop;

/// What the store asks of a game.
pub trait Recorded: Game {
    /// Records are grouped by it: a board's size, a difficulty.
    type Category: Copy + Debug + Ord + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Whether it is played against the clock. The time of each move is then kept.
    const IS_A_RACE: bool = false;

    /// Whether the person made this move, and not a computer player.
    fn is_players(&self, _mv: &Self::Move) -> bool {
        true
    }

    /// What the finished game was worth.
    fn worth(&self) -> Points {
        Points::default()
    }

    /// Whether the player has used a help that the rules allow. That costs a star, and no record.
    fn used_props(&self) -> bool {
        false
    }

    /// What walking away now costs, in a game where that counts as a loss.
    fn forfeit(&self) -> Option<Points> {
        None
    }
}

/// A puzzle's is the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Points {
    /// The player's own.
    pub points: i64,
    /// The player's, then those of the seats that follow.
    pub seat_points: Vec<i64>,
}

#[derive(Clone)]
pub struct Save<G: Recorded> {
    pub claim: Claim,
    pub playthrough: Playthrough<G>,
    pub origin: Origin<G::Category>,
    pub elapsed_ms: u64,
    /// In a race, what the clock read at each move. Fewer than the moves, if some were not timed.
    pub move_times_ms: Vec<u64>,
    pub earlier_boards: Arc<[EarlierBoard<G>]>,
    /// Whether the player had help or had seen the deal, so that it sets no record.
    pub assisted: bool,
    /// When it was last taken up or moved in, in milliseconds since 1970. Version 1 did not say.
    pub played_at_ms: Option<i64>,
}

/// Where a game came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin<Category> {
    pub category: Category,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The [`fingerprint`] of what was dealt, by which a second try is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<u32>,
    /// The [`fingerprint`] of the settings for new games at the time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<u32>,
    /// The level's key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The share code, where the rest of the save does not give it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// Names the puzzle's picture, such as by a key from [`Store::keep_picture`](super::Store).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(default, skip_serializing_if = "Crop::is_whole")]
    pub crop: Crop,
    /// The date whose daily game this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    /// When the player first moved, in seconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub begun_at: Option<i64>,
    /// At a table over the network: the name and the portrait of each seat. A computer has no name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub company: Vec<(String, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_match: Option<MatchPlace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leg: Option<Leg>,
    /// It was taken up from the middle of a replay, and counts in no figure.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_practice: bool,
    /// The level is proved to have no win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unwinnable: bool,
}

/// A game's place in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchPlace {
    /// The same for all games of the match.
    pub id: u64,
    /// The first is 1.
    pub game: u16,
    pub of: u16,
}

impl<Category> Origin<Category> {
    /// Whether a win leads to another board.
    pub fn leads_on(&self) -> bool {
        self.leg.is_some_and(|leg| leg.number < leg.of)
    }
}

impl<Category: PartialEq> Origin<Category> {
    pub fn new(category: Category, seed: Option<u64>) -> Self {
        Self {
            category,
            seed,
            deal: None,
            options: None,
            level: None,
            title: None,
            code: None,
            picture: None,
            crop: Crop::default(),
            daily: None,
            begun_at: None,
            company: Vec::new(),
            in_match: None,
            leg: None,
            is_practice: false,
            is_unwinnable: false,
        }
    }

    pub fn is_same_deal(&self, other: &Self) -> bool {
        match self.deal.zip(other.deal) {
            Some((own, theirs)) => own == theirs,
            // Version 1 kept only the seed.
            None => self.seed.is_some() && (self.seed, &self.level) == (other.seed, &other.level),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound(
    serialize = "Setup: Serialize, Moves: Serialize",
    deserialize = "Setup: Deserialize<'de>, Moves: Deserialize<'de>"
))]
struct Stored<G: Recorded, Setup, Moves> {
    game: String,
    id: u64,
    played_at_ms: Option<i64>,
    origin: Origin<G::Category>,
    elapsed_ms: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    move_times_ms: Vec<u64>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    earlier_boards: Vec<EarlierBoard<G>>,
    assisted: bool,
    setup: Setup,
    moves: Moves,
    undone: Moves,
}

impl<G: Recorded> Save<G> {
    /// A game at its start, with a new id.
    pub fn new(setup: G::Setup, origin: Origin<G::Category>) -> Self {
        Self {
            claim: Claim::default(),
            playthrough: Playthrough::new(setup),
            origin: Origin {
                begun_at: None,
                ..origin
            },
            elapsed_ms: 0,
            move_times_ms: Vec::new(),
            earlier_boards: Arc::default(),
            assisted: false,
            played_at_ms: None,
        }
    }

    /// The same deal, played in another way, as a game that is to be watched.
    pub fn played_as(&self, playthrough: Playthrough<G>) -> Self {
        let fresh = Self::new(playthrough.setup().clone(), self.origin.clone());
        Self {
            playthrough,
            ..fresh
        }
    }

    pub fn id(&self) -> u64 {
        self.claim.id()
    }

    pub fn game(&self) -> &G {
        self.playthrough.game()
    }

    /// With those of the race's earlier boards.
    pub fn move_count(&self) -> usize {
        self.game().move_count().saturating_add(self.moves_before())
    }

    fn moves_before(&self) -> usize {
        self.origin.leg.map_or(0, |leg| leg.moves_before)
    }

    /// What the clock read after so many moves, if each of them was timed.
    pub fn time_after(&self, moves: usize) -> Option<u64> {
        self.move_times_ms.get(moves.saturating_sub(1)).copied()
    }

    /// Notes the time of the move that has just been made.
    pub fn time_last_move(&mut self) {
        let before = self.playthrough.moves().len().saturating_sub(1);
        self.move_times_ms.truncate(before);
        if G::IS_A_RACE && self.move_times_ms.len() == before {
            self.move_times_ms.push(self.elapsed_ms);
        }
    }

    /// Whether the player has moved, even if that was undone, or on an earlier board of the race.
    pub fn is_touched(&self) -> bool {
        let mut moves = (self.playthrough.moves().iter()).chain(self.playthrough.undone());
        self.moves_before() > 0 || moves.any(|mv| self.game().is_players(mv))
    }

    /// Such a game is kept until it is finished or discarded.
    pub fn is_under_way(&self) -> bool {
        self.game().outcome().is_none() && self.is_touched()
    }

    /// Differs between two states of one game if a move was made or undone.
    pub fn play(&self) -> u32 {
        fingerprint(&(self.playthrough.moves(), self.playthrough.undone()))
    }

    /// Takes over what another window has stored of the same game without moving in it.
    pub(super) fn merge(&mut self, stored: &Self) {
        self.assisted |= stored.assisted;
        self.played_at_ms = self.played_at_ms.max(stored.played_at_ms);
        if self.play() == stored.play() {
            self.elapsed_ms = self.elapsed_ms.max(stored.elapsed_ms);
        }
    }

    pub(super) fn slot(key: String) -> Slot<'static, Self> {
        Slot {
            key,
            version: VERSION,
            decode: &|file, bytes| Self::decode(format!("saves/{}", file.name()), bytes),
            salvage: |_| None,
        }
    }

    pub(super) fn encode(&self) -> io::Result<Vec<u8>> {
        seal(&Stored {
            game: G::NAME.to_owned(),
            id: self.id(),
            played_at_ms: self.played_at_ms,
            origin: self.origin.clone(),
            elapsed_ms: self.elapsed_ms,
            move_times_ms: self.move_times_ms.clone(),
            earlier_boards: self.earlier_boards.to_vec(),
            assisted: self.assisted,
            setup: self.playthrough.setup(),
            moves: self.playthrough.moves(),
            undone: self.playthrough.undone(),
        })
    }

    fn decode(key: String, bytes: &[u8]) -> Result<Self, Flaw> {
        let stored: Stored<G, G::Setup, Vec<G::Move>> =
            unseal(bytes, |old| upgrade_save(G::NAME, old))?;
        let play = fingerprint(&(&stored.moves, &stored.undone));
        let playthrough = Playthrough::replay(stored.setup, stored.moves, stored.undone).ok();
        Ok(Self {
            claim: Claim::of(stored.id, Some(key), Some(play)),
            playthrough: (playthrough.filter(|_| stored.game == G::NAME))
                .ok_or(Flaw::Damaged(None))?,
            origin: stored.origin,
            elapsed_ms: stored.elapsed_ms,
            move_times_ms: stored.move_times_ms,
            earlier_boards: stored.earlier_boards.into(),
            assisted: stored.assisted,
            played_at_ms: stored.played_at_ms,
        })
    }
}
