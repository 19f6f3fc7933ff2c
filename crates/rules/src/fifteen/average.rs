//! Speed-solvers' averages: ao5, ao12 and the like.

/// The average of the latest `count` of `times`, which are milliseconds, oldest first.
///
/// The best and the worst twentieth (rounded up, so one of each for ao5 and ao12) are left out, and
/// the mean of the rest is rounded to the nearest millisecond. `None` until there are `count` times.
pub fn average_of(count: usize, times: &[u64]) -> Option<u64> {
    let mut latest = times[times.len().checked_sub(count)?..].to_vec();
    latest.sort_unstable();
    let trimmed = count.div_ceil(20);
    let kept = latest.get(trimmed..count - trimmed)?;
    let sum: u128 = kept.iter().copied().map(u128::from).sum();
    let kept = kept.len() as u128;
    (sum + kept / 2).checked_div(kept)?.try_into().ok()
}
