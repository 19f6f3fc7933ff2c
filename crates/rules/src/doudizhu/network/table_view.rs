//! A table as one seat is told of it. It is whole, so a client needs only the latest.

use serde::{Deserialize, Serialize};

use super::{Account, Player, TableOptions};
use crate::doudizhu::public::Public;
use crate::doudizhu::{Card, Change, Move, Rank, Seat, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Waiting,
    Bidding,
    Doubling,
    Showing,
    Playing,
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableView {
    pub phase: Stage,
    /// Rises with every move at this table.
    pub turn: u64,
    pub to_move: Option<Seat>,
    pub hand: Vec<Card>,
    pub counts: [usize; 3],
    pub landlord: Option<Seat>,
    pub hole: Option<Vec<Card>>,
    /// Told with the hole, where the rules have wild cards.
    pub wild: Option<Rank>,
    /// The hands that are played open.
    #[serde(default)]
    pub shown: [Option<Vec<Card>>; 3],
    /// Of this deal.
    pub moves: Vec<(Seat, Move)>,
    /// Since the table was opened.
    pub scores: [i64; 3],
    /// Between games it is the next one's.
    pub commitment: String,
    pub result: Option<Account>,
    /// Of the latest game, as [`Account::game`].
    pub game: u64,
    pub redeals: u64,
    pub first_bidder: Seat,
    pub options: TableOptions,
    /// Who arranges the table: its opener, or while they are away the first who is there.
    pub opener: Seat,
    pub seats: [Option<Sitter>; 3],
    pub sheet: ScoreSheet,
    /// Until a computer takes over from the person who is to move.
    pub time_left_ms: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitter {
    #[serde(flatten)]
    pub player: Player,
    pub ready: bool,
    pub away: bool,
    /// A computer plays for this person just now.
    pub stand_in: bool,
    /// Whether they sat here in the latest game.
    pub played: bool,
}

/// The finished games of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreSheet {
    /// The length that this match began with. With another in the options, the next game begins anew.
    pub games: Option<u16>,
    pub played: u64,
    /// The points of each. Play with no end keeps as many of the latest as a match can have.
    pub rows: Vec<[i64; 3]>,
    pub totals: [i64; 3],
    /// The next game begins a new match.
    pub is_closed: bool,
}

impl ScoreSheet {
    /// Then its length cannot change, or one who is ahead could end it there.
    pub fn is_in_mid_match(&self) -> bool {
        self.games.is_some() && !self.is_closed
    }
}

impl TableView {
    pub fn is_between_games(&self) -> bool {
        matches!(self.phase, Stage::Waiting | Stage::Over)
    }

    pub fn is_full(&self) -> bool {
        self.seats.iter().all(Option::is_some)
    }

    /// The latest game as the rules see it, and what its last move changed. `None` before the
    /// first game, or if the rules do not allow what the server tells.
    pub fn game_for(&self, seat: Seat) -> Option<(View, Vec<Change>)> {
        let result = self.result.as_ref();
        let house_rules = result.map_or(self.options.house_rules, |result| result.options);
        let start = Public::before_bidding(house_rules, self.first_bidder);
        let hole = self.hole.as_deref().unwrap_or_default();
        let mut hands = self.shown.each_ref().map(Option::as_deref);
        hands[seat] = Some(&self.hand);
        let (told, changes) = View::told(seat, start, hands, (hole, self.wild), &self.moves)?;
        let proved = result.and_then(|result| result.playthrough(seat));
        let open = (proved.map(|proved| proved.game().view(seat)))
            .filter(|open| open.hand() == told.hand() && open.public == told.public);
        Some((open.unwrap_or(told), changes))
    }
}
