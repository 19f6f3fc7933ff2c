//! What every game is: a concrete setup, moves that it accepts or refuses, and an end.

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Explain;

/// How a game ended, for the person playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
}

/// Asked now and then by a long search, which gives up once it answers `true`.
/// Deadlines and cancellation reach the rules this way, so they need no clock.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// A deterministic game. Undo, saves, replays and statistics are written once, over this trait.
pub trait Game: Clone + Send + Sync + 'static {
    /// Names the game in commands, saves and folders.
    const NAME: &'static str;

    /// The concrete deal, layout or board. Deserializing checks it, so [`Game::new`] cannot fail.
    type Setup: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// Carries its own chance, such as a shuffle's result, so that a replay needs no generator.
    type Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// What a move did, for animation and sound.
    type Change: Clone + Debug + Send + Sync + 'static;
    /// Why a move is refused, in terms a player can be told.
    type Error: Debug + Explain + Send + Sync + 'static;

    fn new(setup: &Self::Setup) -> Self;

    /// Makes a move. A refused move leaves the game as it was.
    fn play(&mut self, mv: &Self::Move) -> Result<Vec<Self::Change>, Self::Error>;

    fn outcome(&self) -> Option<Outcome>;

    /// The moves in force, counted as this game's players count them.
    fn move_count(&self) -> usize;
}
