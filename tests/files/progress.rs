//! What follows from the puzzles' results: the daily streak, and a session of Fifteen.

use jiff::civil::date;
use jiff::tz::TimeZone;
use rules::Outcome;
use rules::fifteen::{Average, Size};
use teahouse::files::store::{Dailies, Origin, Record};
use teahouse::games::fifteen::{Discipline, Session};

const CLASSIC: Discipline = Discipline {
    size: Size::CLASSIC,
    is_set: false,
    has_picture: false,
    run: None,
};
/// Noon of 2027-01-01.
const NEW_YEAR: i64 = 1_798_804_800;

fn solve(finished_at: i64, elapsed_ms: u64) -> Record<Discipline> {
    Record {
        id: 1,
        finished_at,
        outcome: Outcome::Won,
        is_forfeit: false,
        moves: 80,
        elapsed_ms,
        assisted: false,
        used_props: false,
        points: 0,
        seat_points: Vec::new(),
        origin: Origin::new(CLASSIC, Some(u64::MAX)),
    }
}

#[test]
fn a_streak_counts_the_days_that_were_won_on_the_day() {
    let won = |(day, played_on): (i64, i64)| {
        let mut record = solve(NEW_YEAR + (played_on - 1) * 86_400, 1);
        record.origin.daily = Some(format!("2027-01-0{day}"));
        record
    };
    let dailies = Dailies::of(
        &[(1, 1), (2, 2), (3, 3), (4, 5), (5, 5), (6, 6)]
            .map(won)
            .each_ref(),
        &TimeZone::UTC,
    );
    assert_eq!(
        [6, 7, 8].map(|day| dailies.streak(date(2027, 1, day))),
        [2, 2, 0]
    );
    assert_eq!((dailies.best_streak(), dailies.won.len()), (3, 6));
}

#[test]
fn a_session_has_one_discipline_since_its_start_and_is_exported_with_its_dnfs() {
    let mut results = Vec::from_iter((0..8).map(|n| solve(NEW_YEAR + n, 10_000 + 1001 * n as u64)));
    results[1].origin.category.has_picture = true;
    results[6].assisted = true;
    let mut daily = solve(NEW_YEAR + 3, 1);
    daily.origin.daily = Some("2027-01-01".into());
    results[7].outcome = Outcome::Lost;
    results.push(daily);
    let session = Session::of(
        results.iter().collect(),
        CLASSIC,
        Some("2027-01-01T12:00:00Z"),
    );
    assert_eq!(
        session.singles(),
        [Average::Dnf, Average::Time(12_002)].map(Some)
    );
    assert_eq!(
        session.averages(5),
        [Average::Dnf, Average::Time(14_004)].map(Some)
    );
    let board = rules::fifteen::Board::scrambled(rules::fifteen::Size::CLASSIC, u64::MAX);
    let csv = session.to_csv(&TimeZone::UTC);
    let lines = Vec::from_iter(csv.lines());
    assert_eq!(
        lines[0],
        "solve,finished,size,seconds,moves,ao5,ao12,ao50,ao100,board"
    );
    assert_eq!(
        lines[1],
        format!("1,2027-01-01 12:00:02,4x4,12.002,80,,,,,{board}")
    );
    assert_eq!(
        lines[5],
        format!("5,2027-01-01 12:00:06,4x4,DNF,80,14.004,,,,{board}")
    );
    assert_eq!(lines.len(), 7);
}

#[test]
fn a_solve_that_was_left_for_another_stays_a_dnf_in_its_place() {
    let timed = |(begun, finished)| {
        let mut record = solve(NEW_YEAR + finished, 1000 * (finished - begun) as u64);
        record.origin.begun_at = Some(NEW_YEAR + begun);
        record
    };
    let results = [(0, 5), (20, 26), (10, 40), (40, 47)].map(timed);
    assert_eq!(
        Session::of(results.iter().collect(), CLASSIC, None).times_ms,
        [Some(5000), None, Some(6000), Some(7000)]
    );
}
