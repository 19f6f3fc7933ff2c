//! What the records add up to.

use std::collections::BTreeMap;

use rules::Outcome;

use super::records::Record;

/// A game with a hint or autoplay counts as played, and as won or lost. Such a win sets no best
/// and leaves the streak as it is; such a loss ends the streak like any other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub played: usize,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub best_time_ms: Option<u64>,
    pub fewest_moves: Option<usize>,
    pub best_points: Option<i64>,
    /// The time of each game, oldest first. One that was lost or helped is a DNF, `None`, so that
    /// a hint cannot take a slow solve out of the averages.
    pub times_ms: Vec<Option<u64>>,
    /// The player's running score.
    pub points: i64,
    /// The running score of each seat.
    pub seat_points: Vec<i64>,
    /// By catalogue key, the levels that have been won.
    pub levels: BTreeMap<String, Mastery>,
    /// The same levels, each with the [stars](Record::stars) of its best game.
    pub stars: BTreeMap<String, u8>,
}

/// The best that has been done on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mastery {
    WonAssisted,
    WonUnassisted,
}

impl Statistics {
    /// The records come oldest first.
    pub fn of<'a, C: Clone + 'a>(records: impl IntoIterator<Item = &'a Record<C>>) -> Self {
        let mut statistics = Self::default();
        for record in records {
            statistics.played += 1;
            statistics.add_points(record);
            let counts = record.outcome == Outcome::Won && !record.assisted;
            statistics
                .times_ms
                .push(counts.then_some(record.elapsed_ms));
            match record.outcome {
                Outcome::Won => statistics.add_win(record),
                Outcome::Lost => statistics.streak = 0,
            }
        }
        statistics
    }

    fn add_points<C>(&mut self, record: &Record<C>) {
        self.points = self.points.saturating_add(record.points);
        let seats = self.seat_points.len().max(record.seat_points.len());
        self.seat_points.resize(seats, 0);
        for (total, points) in self.seat_points.iter_mut().zip(&record.seat_points) {
            *total = total.saturating_add(*points);
        }
    }

    fn add_win<C: Clone>(&mut self, record: &Record<C>) {
        self.won += 1;
        if let Some(level) = &record.origin.level {
            let mastery = match record.assisted {
                true => Mastery::WonAssisted,
                false => Mastery::WonUnassisted,
            };
            raise(&mut self.stars, level, record.stars());
            raise(&mut self.levels, level, mastery);
        }
        if record.assisted {
            return;
        }
        self.streak += 1;
        let points = Some(record.points).filter(|&points| points > 0);
        self.best_points = self.best_points.max(points);
        self.best_streak = self.best_streak.max(self.streak);
        self.best_time_ms = (self.best_time_ms.into_iter().chain([record.elapsed_ms])).min();
        self.fewest_moves = self.fewest_moves.into_iter().chain([record.moves]).min();
    }
}

fn raise<T: Ord>(bests: &mut BTreeMap<String, T>, level: &str, reached: T) {
    if bests.get(level).is_none_or(|best| *best < reached) {
        bests.insert(level.to_owned(), reached);
    }
}
