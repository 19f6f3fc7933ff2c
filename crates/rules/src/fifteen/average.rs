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
    best_average_of(count, &times[times.len().checked_sub(count)?..])
}

/// The least that [`average_of`] has been, at any time.
pub fn best_average_of(count: usize, times: &[Option<u64>]) -> Option<Average> {
    const DNF: u128 = 1 << u64::BITS;
    let weight = |time: Option<u64>| time.map_or(DNF, u128::from);
    let trimmed = count.div_ceil(20);
    let kept = count.checked_sub(2 * trimmed).filter(|&kept| kept > 0)? as u128;
    // The latest `count` in order, and their sum.
    let (mut window, mut sum, mut least) = (Vec::with_capacity(count + 1), 0, None::<u128>);
    for (index, time) in times.iter().copied().map(weight).enumerate() {
        window.insert(window.partition_point(|&other| other < time), time);
        sum += time;
        if let Some(oldest) = index.checked_sub(count).map(|at| weight(times[at])) {
            sum -= window.remove(window.partition_point(|&other| other < oldest));
        }
        if window.len() == count && window[count - trimmed - 1] < DNF {
            let ends = window[..trimmed].iter().chain(&window[count - trimmed..]);
            least = least.into_iter().chain([sum - ends.sum::<u128>()]).min();
        }
    }
    let mean = |sum: u128| Average::Time(((sum + kept / 2) / kept) as u64);
    (times.len() >= count).then(|| least.map_or(Average::Dnf, mean))
}
