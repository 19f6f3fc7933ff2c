//! The player's stay at a table over the network, and the pages that belong to it.

use std::time::Duration;

use rules::doudizhu::network::{Guest, Sitter, TableCode, TableView, ToServer};

use crate::app::ui::prelude::*;
use crate::games::doudizhu::{KeptSeat, Venue};

pub(super) const ENTRANCE: Overlay = Overlay::Own("entrance");
pub(super) const CHAT: Overlay = Overlay::Own("chat");
pub(super) const HOUSE_RULES: Overlay = Overlay::Own("house-rules");
pub(super) const PROOF: Overlay = Overlay::Own("proof");

/// It exists in the lobby and at the table, and changes only when there is something new to show.
#[derive(Resource, Deref, DerefMut)]
pub struct Visit {
    #[deref]
    pub guest: Guest,
    pub(super) venue: Venue,
    /// Unknown until a table that is being opened has its code.
    pub table: Option<TableCode>,
    /// Once there is a seat to come back to.
    pub(super) kept: Option<KeptSeat>,
    /// Whether the view is today's, and what is sent reaches the table.
    pub is_connected: bool,
    /// Why the table has not been reached yet, once that has failed more than once.
    pub(super) trouble: Option<Message>,
    /// When a computer takes over from the person who is to move.
    pub(super) time_up_at: Option<Duration>,
    /// Between games, the player has turned from the last one's result to the seats.
    pub(super) prefers_lobby: bool,
}

impl Visit {
    pub(super) fn new(guest: Guest, venue: Venue, table: Option<TableCode>) -> Self {
        Self {
            guest,
            venue,
            table,
            kept: None,
            is_connected: false,
            trouble: None,
            time_up_at: None,
            prefers_lobby: false,
        }
    }

    pub(super) fn is_opener(&self) -> bool {
        self.view().is_some_and(|view| view.opener == self.seat())
    }

    pub(super) fn is_between_games(&self) -> bool {
        self.view().is_none_or(TableView::is_between_games)
    }

    pub(super) fn has_stand_in(&self) -> bool {
        self.own().is_some_and(|own: &Sitter| own.stand_in)
    }
}

/// Sends a message to the table.
#[derive(Event, Clone)]
pub(super) struct Tell(pub ToServer);

/// Ends the visit, for the menu.
#[derive(Event)]
pub(super) struct SentAway(pub Option<Notice>);

/// The player has no seat at the table, for this reason.
#[derive(Event)]
pub(super) struct TurnedAway {
    pub why: Message,
    /// Whether to offer that very table again.
    pub may_retry: bool,
}

impl TurnedAway {
    pub fn because(why: Message) -> Self {
        let may_retry = false;
        Self { why, may_retry }
    }
}

/// Between two games, turns to the seats or back to the result.
pub(super) fn prefer_lobby(is_preferred: bool) -> OnPress {
    OnPress::new(move |world| {
        if let Some(mut visit) = world.get_resource_mut::<Visit>() {
            visit.prefers_lobby = is_preferred;
        }
    })
}
