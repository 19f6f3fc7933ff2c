//! A speed-solver's session. It is not stored: it is the results of one discipline since a moment.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rules::Outcome;
use rules::fifteen::{Average, Board, average_of, best_average_of};

use super::records::Discipline;
use crate::files::store::Record;

pub struct Session<'a> {
    /// Oldest first.
    pub solves: Vec<&'a Record<Discipline>>,
    /// Of each solve. One that was left or helped is a DNF, `None`.
    pub times_ms: Vec<Option<u64>>,
}

impl<'a> Session<'a> {
    pub const AVERAGES: [usize; 4] = [5, 12, 50, 100];

    /// `since` is as the settings keep it.
    pub fn of(
        mut results: Vec<&'a Record<Discipline>>,
        discipline: Discipline,
        since: Option<&str>,
    ) -> Self {
        let since = since
            .and_then(|moment| moment.parse().ok())
            .map(Timestamp::as_second);
        results.retain(|it| {
            let is_a_scramble = it.origin.level.is_none() && it.origin.daily.is_none();
            is_a_scramble && it.origin.category == discipline && Some(it.finished_at) > since
        });
        let begun = |it: &&Record<_>| it.origin.begun_at.unwrap_or(it.finished_at);
        results.sort_by_key(begun);
        // One that was left for another stays a DNF, even if it is finished later.
        let time = |(index, it): (usize, &&Record<_>)| {
            let next = results[index + 1..]
                .iter()
                .map(begun)
                .find(|&next| next > begun(it));
            let was_left = next.is_some_and(|next| next < it.finished_at);
            (it.outcome == Outcome::Won && !it.assisted && !was_left).then_some(it.elapsed_ms)
        };
        Self {
            times_ms: results.iter().enumerate().map(time).collect(),
            solves: results,
        }
    }

    /// The latest single time, and the best.
    pub fn singles(&self) -> [Option<Average>; 2] {
        let singles = || {
            self.times_ms
                .iter()
                .map(|time| time.map_or(Average::Dnf, Average::Time))
        };
        [singles().next_back(), singles().min()]
    }

    /// The current average of so many, and the best.
    pub fn averages(&self, count: usize) -> [Option<Average>; 2] {
        [average_of, best_average_of].map(|average| average(count, &self.times_ms))
    }

    /// It holds nobody's text, so no field needs quotes.
    pub fn to_csv(&self, zone: &TimeZone) -> String {
        let seconds = |ms: u64| format!("{}.{:03}", ms / 1000, ms % 1000);
        let shown = |average| match average {
            Some(Average::Time(ms)) => seconds(ms),
            Some(Average::Dnf) => "DNF".to_owned(),
            None => String::new(),
        };
        let mut csv = "solve,finished,size,seconds,moves,ao5,ao12,ao50,ao100,board\r\n".to_owned();
        for (index, solve) in self.solves.iter().enumerate() {
            let moment = Timestamp::from_second(solve.finished_at).unwrap_or_default();
            let (size, times) = (solve.origin.category.size, &self.times_ms[..=index]);
            let seed = solve.origin.seed.filter(|_| solve.origin.leg.is_none());
            let fields = [
                (index + 1).to_string(),
                moment
                    .to_zoned_datetime(zone.clone())
                    .strftime("%Y-%m-%d %H:%M:%S")
                    .to_string(),
                size.to_string(),
                shown(Some(times[index].map_or(Average::Dnf, Average::Time))),
                solve.moves.to_string(),
                Self::AVERAGES
                    .map(|count| shown(average_of(count, times)))
                    .join(","),
                seed.map_or(String::new(), |seed| {
                    Board::scrambled(size, seed).to_string()
                }),
            ];
            csv.extend([&fields.join(","), "\r\n"]);
        }
        csv
    }
}
