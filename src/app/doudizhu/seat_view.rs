//! All that passes between the scene and whoever hosts the game.

use bevy::prelude::*;
use rules::doudizhu::{Change, Move, Seat, View};

/// The game as the player's seat sees it. It exists while the scene is open.
#[derive(Resource, Deref)]
pub struct SeatView {
    #[deref]
    pub view: View,
    pub(super) is_replay: bool,
    /// Each seat's running score before this game.
    pub(super) earlier_points: [i64; 3],
}

impl SeatView {
    /// Whether moves can be made.
    pub fn is_live(&self) -> bool {
        !self.is_replay && self.turn().is_some()
    }

    /// Whether the table waits for the player.
    pub fn is_choosing(&self) -> bool {
        self.is_live() && self.is_my_turn()
    }

    /// Where a seat is on the screen: the player's own is 0, and the next is on the right.
    pub fn side_of(&self, seat: Seat) -> usize {
        seat.counted_from(self.seat()).index()
    }

    /// The seat's running score, with this game once it is over.
    pub(super) fn total(&self, seat: Seat) -> i64 {
        self.earlier_points[self.side_of(seat)] + self.score().points[seat]
    }
}

/// The player's move, for the host to judge.
#[derive(Event, Clone)]
pub(super) struct Submit(pub Move);

/// The [`SeatView`] has changed, in these ways. There are none after a jump through the history.
#[derive(Event)]
pub(super) struct Updated(pub Vec<Change>);

/// Exists while the cards are going round. The host waits for that.
#[derive(Resource, Default)]
pub(super) struct GoingRound {
    pub started: Option<std::time::Duration>,
}
