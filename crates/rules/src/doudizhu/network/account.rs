//! The whole of one game. The server keeps it, and shows it once the game is over.

use serde::{Deserialize, Serialize};

use super::Shuffle;
use crate::Playthrough;
use crate::doudizhu::bot::Skill;
use crate::doudizhu::{Deal, Host, HostMove, Move, Options, Seat, Setup};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// A computer has none.
    pub name: String,
    pub portrait: u8,
    pub computer: Option<Skill>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// The table's first is 1.
    pub game: u64,
    #[serde(flatten)]
    pub shuffle: Shuffle,
    pub options: Options,
    pub players: [Player; 3],
    /// Of the last deal, as the moves are. In the others all declined.
    pub first_bidder: Seat,
    pub moves: Vec<(Seat, Move)>,
    /// Whether a computer made a move in this person's place.
    pub stood_in: [bool; 3],
    pub points: [i64; 3],
    pub seconds: u64,
}

impl Account {
    /// The game as the proof deals it, or `None` if the moves do not fit those cards.
    pub fn playthrough(&self, person: Seat) -> Option<Playthrough<Host>> {
        let deal = Deal {
            deck: self.shuffle.deck(self.options.no_shuffle),
            first_bidder: self.first_bidder,
            options: self.options,
            person,
        };
        let moves = (self.moves.iter()).map(|(seat, mv)| HostMove::Move(*seat, mv.clone()));
        Playthrough::replay(Setup::Deal(deal), moves.collect(), Vec::new()).ok()
    }
}
