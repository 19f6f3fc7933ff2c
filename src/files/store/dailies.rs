//! The daily games that have been won, and the streak that they make.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use jiff::{Timestamp, tz::TimeZone};
use rules::Outcome;

use super::records::Record;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    /// Each date, and whether its game was won without help.
    pub won: BTreeMap<Date, bool>,
    /// Those whose winning game was begun on the day itself. A game that is made up for later
    /// mends no streak.
    on_the_day: BTreeSet<Date>,
}

impl Dailies {
    pub fn of<C>(results: &[&Record<C>], zone: &TimeZone) -> Self {
        let mut dailies = Self::default();
        for result in results.iter().filter(|it| it.outcome == Outcome::Won) {
            let Some(date) = result.origin.daily.as_ref().and_then(|it| it.parse().ok()) else {
                continue;
            };
            *dailies.won.entry(date).or_default() |= !result.assisted;
            let begun =
                Timestamp::from_second(result.origin.begun_at.unwrap_or(result.finished_at));
            if begun.is_ok_and(|moment| moment.to_zoned_datetime(zone.clone()).date() == date) {
                dailies.on_the_day.insert(date);
            }
        }
        dailies
    }

    /// Today's game may be yet to come, and then breaks nothing.
    pub fn streak(&self, today: Date) -> usize {
        let until_yesterday = today.yesterday().map_or(0, |day| self.run_until(day));
        until_yesterday + usize::from(self.on_the_day.contains(&today))
    }

    pub fn best_streak(&self) -> usize {
        let goes_on = |day: &Date| {
            day.tomorrow()
                .is_ok_and(|next| self.on_the_day.contains(&next))
        };
        let ends = self.on_the_day.iter().filter(|day| !goes_on(day));
        ends.map(|&day| self.run_until(day)).max().unwrap_or(0)
    }

    fn run_until(&self, last: Date) -> usize {
        let days = std::iter::successors(Some(last), |day| day.yesterday().ok());
        days.take_while(|day| self.on_the_day.contains(day)).count()
    }
}
