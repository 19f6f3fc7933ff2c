//! What is kept of playing with friends: the way back to a seat, and each finished game.

use rules::Outcome;
use rules::doudizhu::network::{Finish, Player, TableView, Ticket, sha256};
use rules::doudizhu::{Host, Seat};
use serde::{Deserialize, Serialize};

use super::records::{Opposition, from_seat};
use crate::files::store::{Claim, Origin, Record, Save, fingerprint};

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
    /// What the game under way counts as if the player does not come back to it. It is stored in
    /// advance, since a tab that is closed has no time to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_stake: Option<Box<Record<Opposition>>>,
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
        Some(Save {
            claim: Claim::on_id(id_of(&finish.proof.commitment, seat)?),
            origin: Origin {
                deal: Some(fingerprint(
                    &account.shuffle.deck(account.options.no_shuffle),
                )),
                ..origin_among(&account.players, seat)
            },
            playthrough,
            elapsed_ms: account.seconds.saturating_mul(1000),
            move_times_ms: Vec::new(),
            earlier_boards: Default::default(),
            assisted: account.stood_in[seat] || self.advised_in == Some(account.game),
            played_at_ms: Some(now_ms),
        })
    }

    /// What a game that the player walks away from counts as, until they come back for its end.
    /// `None` if it is over, or they have not moved in it.
    pub fn forfeit_of(
        &self,
        told: &TableView,
        seat: Seat,
        now_ms: i64,
    ) -> Option<Record<Opposition>> {
        told.to_move
            .and(told.moves.iter().find(|(by, _)| *by == seat))?;
        let score = from_seat(seat, told.game_for(seat)?.0.forfeit());
        let players = (told.seats.clone()).map(|it| it.map(|it| it.player).unwrap_or_default());
        Some(Record {
            id: id_of(&told.commitment, seat)?,
            finished_at: now_ms / 1000,
            outcome: Outcome::Lost,
            is_forfeit: true,
            moves: told.moves.len(),
            elapsed_ms: 0,
            assisted: self.advised_in == Some(told.game),
            used_props: false,
            points: score.points,
            seat_points: score.seat_points,
            origin: origin_among(&players, seat),
        })
    }
}

/// Each tab and each reload gives a game the same id, so it counts once.
fn id_of(commitment: &str, seat: Seat) -> Option<u64> {
    let hash = sha256(&format!("{commitment}|{}", seat.index()));
    u64::from_str_radix(&hash[..16], 16).ok()
}

fn origin_among(players: &[Player; 3], seat: Seat) -> Origin<Opposition> {
    let others = [seat.next(), seat.previous()].map(|other| &*players[other].name);
    let others = Vec::from_iter(others.into_iter().filter(|name| !name.is_empty()));
    Origin {
        title: (!others.is_empty()).then(|| others.join(" · ")),
        company: Vec::from_iter(players.iter().map(|it| (it.name.clone(), it.portrait))),
        ..Origin::new(Opposition::Friends, None)
    }
}
