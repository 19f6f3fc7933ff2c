//! What is kept of playing with friends: the way back to a seat, and each finished game.

use rules::doudizhu::Host;
use rules::doudizhu::network::{Finish, Ticket, sha256};
use serde::{Deserialize, Serialize};

use super::records::Opposition;
use crate::files::store::{Claim, Origin, Save, fingerprint};

/// Where a table is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    /// On the server inside this program, or in a browser on the one that the page came from.
    Here,
    /// At this address, which ends in `/`.
    At(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptSeat {
    pub venue: Venue,
    pub ticket: Ticket,
    /// In seconds since 1970.
    pub taken_at: i64,
    /// The last game in which the expert's advice was asked for.
    pub advised_in: Option<u64>,
}

impl KeptSeat {
    /// A token goes back only to the server that gave it, whatever code another one claims.
    pub fn name(&self) -> String {
        format!("{}-{:08x}", self.ticket.table, fingerprint(&self.venue))
    }

    /// For the records. `None` if the game's moves do not fit its proof.
    pub fn save_of(&self, finish: &Finish, now_ms: i64) -> Option<Save<Host>> {
        let (account, seat) = (&finish.account, finish.proof.seat);
        let playthrough = account.playthrough(seat)?;
        let others = [seat.next(), seat.previous()].map(|other| &*account.players[other].name);
        let others = Vec::from_iter(others.into_iter().filter(|name| !name.is_empty()));
        // Each tab and each reload gives the game the same id, so it counts once.
        let id = sha256(&format!("{}|{}", account.shuffle.secret, seat.index()));
        Some(Save {
            claim: Claim::on_id(u64::from_str_radix(&id[..16], 16).ok()?),
            origin: Origin {
                deal: Some(fingerprint(
                    &account.shuffle.deck(account.options.no_shuffle),
                )),
                title: (!others.is_empty()).then(|| others.join(" · ")),
                ..Origin::new(Opposition::Friends, None)
            },
            playthrough,
            elapsed_ms: account.seconds.saturating_mul(1000),
            assisted: account.stood_in[seat] || self.advised_in == Some(account.game),
            played_at_ms: Some(now_ms),
        })
    }
}
