//! What follows from the results of Dou Dizhu: the rank, the roles, and the matches.

use rules::Outcome;
use rules::doudizhu::Host;
use rules::doudizhu::bot::Skill;
use teahouse::files::store::{Origin, Record};
use teahouse::games::Dealer;
use teahouse::games::doudizhu::{DoudizhuSettings, Opposition, Standing, sheet_of, wins_by_role};

fn result(id: u64, skill: Skill, seat_points: [i64; 3]) -> Record<Opposition> {
    Record {
        id,
        finished_at: id as i64,
        outcome: if seat_points[0] > 0 {
            Outcome::Won
        } else {
            Outcome::Lost
        },
        is_forfeit: false,
        moves: 30,
        elapsed_ms: 0,
        assisted: false,
        used_props: false,
        points: seat_points[0],
        seat_points: seat_points.into(),
        origin: Origin {
            deal: Some(id as u32),
            ..Origin::new(Opposition::Computers(skill), Some(id))
        },
    }
}

const WIN: [i64; 3] = [2, -1, -1];
const LOSS: [i64; 3] = [-1, 2, -1];

#[test]
fn the_rank_rises_more_against_better_opponents_and_falls_but_not_below_its_start() {
    let rating = |results: &[_]| Standing::of(results).rating;
    assert_eq!(
        Skill::ALL.map(|skill| rating(&[result(1, skill, WIN)])),
        [919, 923, 927]
    );
    assert_eq!(
        rating(&[result(1, Skill::Easy, WIN), result(2, Skill::Easy, LOSS)]),
        908
    );
    assert_eq!(rating(&[result(1, Skill::Easy, LOSS)]), 900);
    let wins = |skill| Standing::of(&Vec::from_iter((0..500).map(|id| result(id, skill, WIN))));
    assert!(wins(Skill::Easy).rating < 1350 && wins(Skill::Expert).rating > 1500);
    assert_eq!(
        (
            &*wins(Skill::Expert).title().id,
            wins(Skill::Expert).progress()
        ),
        ("doudizhu-rank-sage", 1.0)
    );
}

#[test]
fn help_wins_no_rank_and_spares_no_loss_and_a_second_try_does_not_count() {
    let first = result(1, Skill::Easy, WIN);
    let helped = |points| Record {
        assisted: true,
        ..result(2, Skill::Easy, points)
    };
    let after = |second| Standing::of([&first, &second]).rating;
    assert_eq!(
        [
            after(helped(WIN)),
            after(helped(LOSS)),
            after(result(1, Skill::Easy, LOSS))
        ],
        [919, 908, 919]
    );
}

#[test]
fn the_points_tell_the_role() {
    // The last two are games that a landlord and a farmer left.
    let points = [WIN, [1, 1, -2], LOSS, [0, 0, 0], [-4, 2, 2], [-3, 0, 3]];
    assert_eq!(
        wins_by_role(&points.map(|points| result(1, Skill::Easy, points))),
        [(1, 2), (1, 3)]
    );
}

#[test]
fn a_match_goes_on_until_it_is_over_or_the_opponents_change() {
    let settings = DoudizhuSettings {
        match_length: Some(3),
        ..Default::default()
    };
    let mut results = Vec::new();
    for (id, skill) in (1..).zip([
        Skill::Easy,
        Skill::Easy,
        Skill::Easy,
        Skill::Easy,
        Skill::Expert,
    ]) {
        let mut next = result(id, skill, if id == 2 { LOSS } else { WIN });
        Host::enrol(&mut next.origin, &Vec::from_iter(&results), &settings);
        results.push(next);
    }
    let places = Vec::from_iter(results.iter().map(|it| it.origin.in_match.unwrap()));
    assert_eq!(
        Vec::from_iter(places.iter().map(|it| (it.id, it.game))),
        [(1, 1), (1, 2), (1, 3), (4, 1), (5, 1)]
    );
    let [second, third] = [1, 2].map(|game| sheet_of(places[game], &Vec::from_iter(&results)));
    assert_eq!((second.totals, second.is_closed), ([1, 1, -2], false));
    assert_eq!((third.rows, third.is_closed), (vec![WIN, LOSS, WIN], true));
}
