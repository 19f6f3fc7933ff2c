//! ao5 and ao12.

use rules::fifteen::{Average, average_of};

fn of_finished(count: usize, times: &[u64]) -> Option<Average> {
    average_of(count, &Vec::from_iter(times.iter().copied().map(Some)))
}

#[test]
fn the_best_and_the_worst_are_left_out() {
    assert_eq!(
        of_finished(5, &[90_000, 2_000, 1, 3_000, 4_000]),
        Some(Average::Time(3_000))
    );
    let twelve: Vec<u64> = (1..=11)
        .map(|second| second * 1_000)
        .chain([500_000])
        .collect();
    assert_eq!(of_finished(12, &twelve), Some(Average::Time(6_500)));
}

#[test]
fn only_the_latest_times_count() {
    assert_eq!(
        of_finished(5, &[1, 1, 1, 10, 20, 30, 40, 50]),
        Some(Average::Time(30))
    );
}

#[test]
fn the_mean_is_rounded_to_the_nearest_millisecond() {
    assert_eq!(
        of_finished(5, &[0, 10, 10, 11, 99]),
        Some(Average::Time(10))
    );
    assert_eq!(
        of_finished(5, &[0, 10, 11, 11, 99]),
        Some(Average::Time(11))
    );
    assert_eq!(
        of_finished(5, &[u64::MAX; 5]),
        Some(Average::Time(u64::MAX))
    );
}

#[test]
fn too_few_times_have_no_average() {
    assert_eq!(of_finished(5, &[1, 2, 3, 4]), None);
    for count in 0..=2 {
        assert_eq!(of_finished(count, &[1, 2, 3]), None);
    }
}

#[test]
fn one_unfinished_solve_is_the_worst_and_two_spoil_the_average() {
    let times = [None, Some(10), None, Some(20), Some(30), Some(40)];
    assert_eq!(average_of(5, &times), Some(Average::Time(30)));
    assert_eq!(average_of(5, &times[..5]), Some(Average::Dnf));
    assert_eq!(average_of(5, &[None; 4]), None);
}

#[test]
fn the_best_average_is_that_of_the_best_run() {
    let times = [9, 1, 2, 3, 4, 5, 9, 9].map(Some);
    assert_eq!(
        rules::fifteen::best_average_of(5, &times),
        Some(Average::Time(3))
    );
    assert_eq!(rules::fifteen::best_average_of(12, &times), None);
    assert_eq!(
        rules::fifteen::best_average_of(5, &[None; 6]),
        Some(Average::Dnf)
    );
}

#[test]
fn the_best_average_is_the_least_of_those_that_were_current() {
    let times = Vec::from_iter((0..400u64).map(|n| (n * n % 17 > 0).then_some(n * 7919 % 1000)));
    for count in [5, 12, 50, 100] {
        let current = (0..=times.len()).filter_map(|end| average_of(count, &times[..end]));
        assert_eq!(
            rules::fifteen::best_average_of(count, &times),
            current.min()
        );
    }
}
