//! Matches against the computers. Only their games are stored, and the rest follows from those.

use rules::doudizhu::network::ScoreSheet;

use super::records::Opposition;
use crate::files::store::{MatchPlace, Origin, Record};

/// The latest match goes on, unless it is over, or was of another length or against other opponents.
pub(super) fn next_place(
    new: &Origin<Opposition>,
    earlier: &[&Record<Opposition>],
    of: u16,
) -> MatchPlace {
    let latest = (earlier.iter().filter(|it| it.origin.in_match.is_some())).max_by_key(|it| {
        (
            it.origin.begun_at.unwrap_or(it.finished_at),
            it.origin.in_match.map(|place| place.game),
        )
    });
    let open = latest
        .filter(|it| it.origin.category == new.category)
        .and_then(|it| it.origin.in_match);
    match open.filter(|last| last.of == of && last.game < of) {
        Some(last) => MatchPlace {
            game: last.game + 1,
            ..last
        },
        None => MatchPlace {
            id: new.seed.unwrap_or_default(),
            game: 1,
            of,
        },
    }
}

/// The match up to and with the game at this place. The player's points come first in each row.
pub fn sheet_of(place: MatchPlace, results: &[&Record<Opposition>]) -> ScoreSheet {
    let mut games = Vec::from_iter(results.iter().filter_map(|result| {
        let own =
            (result.origin.in_match).filter(|it| it.id == place.id && it.game <= place.game)?;
        Some((
            own.game,
            <[i64; 3]>::try_from(&result.seat_points[..]).ok()?,
        ))
    }));
    games.sort_unstable();
    let total =
        |side: usize| (games.iter()).fold(0, |sum: i64, (_, row)| sum.saturating_add(row[side]));
    ScoreSheet {
        games: Some(place.of),
        played: games.len() as u64,
        totals: std::array::from_fn(total),
        is_closed: games.last().is_some_and(|&(game, _)| game == place.of),
        rows: games.iter().map(|&(_, row)| row).collect(),
    }
}
