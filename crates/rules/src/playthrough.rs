//! One game from its setup to now, with undo and redo.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Game;

/// A setup, the moves made on it, and the position that they lead to.
#[derive(Clone)]
pub struct Playthrough<G: Game> {
    setup: G::Setup,
    /// The moves in force, then those that were undone and can be redone.
    history: Vec<G::Move>,
    in_force: usize,
    game: G,
}

/// A stored move that the rules do not accept.
#[derive(Debug)]
pub struct RefusedMove<E> {
    pub index: usize,
    pub reason: E,
}

impl<G: Game> Playthrough<G> {
    pub fn new(setup: G::Setup) -> Self {
        Self {
            game: G::new(&setup),
            setup,
            history: Vec::new(),
            in_force: 0,
        }
    }

    /// Rebuilds a playthrough by putting every move, undone or not, through the rules.
    pub fn replay(
        setup: G::Setup,
        moves: Vec<G::Move>,
        undone: Vec<G::Move>,
    ) -> Result<Self, RefusedMove<G::Error>> {
        let in_force = moves.len();
        let mut playthrough = Self::new(setup);
        for (index, mv) in moves.into_iter().chain(undone).enumerate() {
            playthrough
                .play(mv)
                .map_err(|reason| RefusedMove { index, reason })?;
        }
        playthrough.seek(in_force);
        Ok(playthrough)
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn moves(&self) -> &[G::Move] {
        &self.history[..self.in_force]
    }

    /// The moves that redo would make, the next one first.
    pub fn undone(&self) -> &[G::Move] {
        &self.history[self.in_force..]
    }

    /// Makes a move, which replaces whatever could have been redone.
    pub fn play(&mut self, mv: G::Move) -> Result<Vec<G::Change>, G::Error> {
        let changes = self.game.play(&mv)?;
        self.history.truncate(self.in_force);
        self.history.push(mv);
        self.in_force += 1;
        Ok(changes)
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(before) = self.in_force.checked_sub(1) else {
            return false;
        };
        self.seek(before);
        true
    }

    /// Makes the next undone move again, if there is one.
    pub fn redo(&mut self) -> Option<Vec<G::Change>> {
        let changes = self.game.play(self.history.get(self.in_force)?).ok()?;
        self.in_force += 1;
        Some(changes)
    }

    /// Goes to the position after the first `moves` moves of the history, or to its end.
    pub fn seek(&mut self, moves: usize) {
        if moves < self.in_force {
            self.game = G::new(&self.setup);
            self.in_force = 0;
        }
        while self.in_force < moves && self.redo().is_some() {}
    }
}

/// A playthrough as it is stored or sent. Reading it back puts every move through the rules.
#[derive(Serialize, Deserialize)]
struct Written<Setup, Moves> {
    setup: Setup,
    moves: Moves,
    undone: Moves,
}

impl<G: Game> Serialize for Playthrough<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (setup, moves, undone) = (self.setup(), self.moves(), self.undone());
        Written {
            setup,
            moves,
            undone,
        }
        .serialize(serializer)
    }
}

impl<'de, G: Game> Deserialize<'de> for Playthrough<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = Written::deserialize(deserializer)?;
        Self::replay(read.setup, read.moves, read.undone).map_err(
            |RefusedMove { index, reason }| {
                Error::custom(format_args!("move {} is refused: {reason:?}", index + 1))
            },
        )
    }
}
