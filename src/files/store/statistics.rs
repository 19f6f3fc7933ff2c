//! What the records add up to.

use std::collections::BTreeMap;

use super::Record;
use rules::Outcome;

/// How many games [`Statistics::recent`] holds at most.
const RECENT: usize = 30;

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
    /// The latest games, oldest first.
    pub recent: Vec<Record>,
    /// The times of the unassisted wins, oldest first.
    pub winning_times_ms: Vec<u64>,
    /// The player's running score.
    pub points: i64,
    /// The running score of each seat.
    pub seat_points: Vec<i64>,
    /// By catalogue key, the levels that have been won.
    pub levels: BTreeMap<String, Progress>,
}

/// The best that has been done on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    WonAssisted,
    WonUnassisted,
}

impl Statistics {
    /// Sums up the records of one category, or all of them. They come oldest first.
    pub fn of(records: &[Record], category: Option<&str>) -> Self {
        let chosen: Vec<&Record> = (records.iter())
            .filter(|record| category.is_none_or(|category| record.origin.category == category))
            .collect();
        let recent = &chosen[chosen.len().saturating_sub(RECENT)..];
        let mut statistics = Self {
            played: chosen.len(),
            recent: recent.iter().copied().cloned().collect(),
            ..Self::default()
        };
        for record in chosen {
            statistics.add_points(record);
            match record.outcome {
                Outcome::Won => statistics.add_win(record),
                Outcome::Lost => statistics.streak = 0,
            }
        }
        statistics
    }

    fn add_points(&mut self, record: &Record) {
        self.points = self.points.saturating_add(record.points);
        let seats = self.seat_points.len().max(record.seat_points.len());
        self.seat_points.resize(seats, 0);
        for (total, points) in self.seat_points.iter_mut().zip(&record.seat_points) {
            *total = total.saturating_add(*points);
        }
    }

    fn add_win(&mut self, record: &Record) {
        self.won += 1;
        if let Some(level) = &record.origin.level {
            let best = (self.levels.entry(level.clone())).or_insert(Progress::WonAssisted);
            if !record.assisted {
                *best = Progress::WonUnassisted;
            }
        }
        if record.assisted {
            return;
        }
        self.streak += 1;
        self.best_points = self
            .best_points
            .max(Some(record.points).filter(|&points| points > 0));
        self.best_streak = self.best_streak.max(self.streak);
        self.winning_times_ms.push(record.elapsed_ms);
        self.best_time_ms = (self.best_time_ms.into_iter().chain([record.elapsed_ms])).min();
        self.fewest_moves = self.fewest_moves.into_iter().chain([record.moves]).min();
    }
}
