//! How a game of Dou Dizhu is recorded.

use rules::doudizhu::{Host, HostMove, Seat, bot::Skill};
use serde::{Deserialize, Serialize};

use crate::files::store::{Points, Recorded};

/// Whom a game was played against. The numbers give the order in the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
pub enum Opposition {
    Endgame = 1,
    /// At a table over the network.
    Friends = 2,
    #[serde(untagged)]
    Computers(Skill) = 0,
}

impl Recorded for Host {
    type Category = Opposition;

    fn is_players(&self, entry: &HostMove) -> bool {
        matches!(entry, HostMove::Move(seat, _) if *seat == self.person())
    }

    fn worth(&self) -> Points {
        self.forfeit().unwrap_or_default()
    }

    /// An endgame is a puzzle, played for no points.
    fn forfeit(&self) -> Option<Points> {
        let view = Some(self.view(self.person())).filter(|view| !view.is_endgame())?;
        Some(from_seat(view.seat(), view.forfeit()))
    }
}

pub(super) fn from_seat(person: Seat, points: [i64; 3]) -> Points {
    let seats = [person, person.next(), person.previous()];
    Points {
        points: points[person],
        seat_points: seats.map(|seat| points[seat]).to_vec(),
    }
}
