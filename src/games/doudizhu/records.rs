//! How a game of Dou Dizhu is recorded.

use rules::doudizhu::{Entry, Host, Seat, bot::Skill};
use serde::{Deserialize, Serialize};

use crate::files::store::{Recorded, Score};

/// Whom a game was played against. The numbers give the order in the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[repr(u8)]
pub enum Opposition {
    Endgame = 1,
    #[serde(untagged)]
    Computers(Skill) = 0,
}

impl Recorded for Host {
    type Category = Opposition;

    fn is_players(&self, entry: &Entry) -> bool {
        matches!(entry, Entry::Move(seat, _) if *seat == self.person())
    }

    fn worth(&self) -> Score {
        self.forfeit().unwrap_or_default()
    }

    /// An endgame is a puzzle, played for no points.
    fn forfeit(&self) -> Option<Score> {
        let view = Some(self.view(self.person())).filter(|view| !view.is_endgame())?;
        Some(from_seat(view.seat(), view.forfeit()))
    }
}

fn from_seat(person: Seat, points: [i64; 3]) -> Score {
    let seats = [person, person.next(), person.previous()];
    Score {
        points: points[person],
        seat_points: seats.map(|seat| points[seat]).to_vec(),
    }
}
