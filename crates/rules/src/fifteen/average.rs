//! Speed-solvers' averages: ao5, ao12 and the like.

/// The better average is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Average {
    /// In milliseconds.
    Time(u64),
    /// More solves were left unfinished than are trimmed.
    Dnf,
}

/// The average of the latest `count` of `times`, which are milliseconds, oldest first.
/// A solve that was not finished has no time, and counts as the worst.
///
/// The best and the worst twentieth (rounded up, so one of each for ao5 and ao12) are left out, and
/// the mean of the rest is rounded to the nearest millisecond. `None` until there are `count` solves.
pub fn average_of(count: usize, times: &[Option<u64>]) -> Option<Average> {
    let mut latest = times[times.len().checked_sub(count)?..].to_vec();
    latest.sort_unstable_by_key(|&time| (time.is_none(), time));
    let trimmed = count.div_ceil(20);
    let kept = latest.get(trimmed..count - trimmed)?;
    let sum: Option<u128> = kept.iter().map(|time| time.map(u128::from)).sum();
    let (Some(sum), kept) = (sum, kept.len() as u128) else {
        return Some(Average::Dnf);
    };
    Some(Average::Time((sum + kept / 2).checked_div(kept)? as u64))
}

/// The least that [`average_of`] has been, at any time.
pub fn best_average_of(count: usize, times: &[Option<u64>]) -> Option<Average> {
    (times
        .windows(count)
        .filter_map(|run| average_of(count, run)))
    .min()
}
