//! ao5 and ao12.

use rules::fifteen::average_of;

#[test]
fn the_best_and_the_worst_are_left_out() {
    assert_eq!(
        average_of(5, &[90_000, 2_000, 1, 3_000, 4_000]),
        Some(3_000)
    );
    let twelve: Vec<u64> = (1..=11)
        .map(|second| second * 1_000)
        .chain([500_000])
        .collect();
    assert_eq!(average_of(12, &twelve), Some(6_500));
}

#[test]
fn only_the_latest_times_count() {
    assert_eq!(average_of(5, &[1, 1, 1, 10, 20, 30, 40, 50]), Some(30));
}

#[test]
fn the_mean_is_rounded_to_the_nearest_millisecond() {
    assert_eq!(average_of(5, &[0, 10, 10, 11, 99]), Some(10));
    assert_eq!(average_of(5, &[0, 10, 11, 11, 99]), Some(11));
    assert_eq!(average_of(5, &[u64::MAX; 5]), Some(u64::MAX));
}

#[test]
fn too_few_times_have_no_average() {
    assert_eq!(average_of(5, &[1, 2, 3, 4]), None);
    for count in 0..=2 {
        assert_eq!(average_of(count, &[1, 2, 3]), None);
    }
}
