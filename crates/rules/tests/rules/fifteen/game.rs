//! Playing a puzzle, and the stored form of its setup and moves.

use rules::fifteen::{Board, Direction::*, Fifteen, Refusal, Size, Slid, Slide};
use rules::{Game, Outcome};
use serde_json::{from_str, to_string};

use super::board;

#[test]
fn a_slide_counts_each_tile_and_can_win() {
    let mut game = Fifteen::new(&board("1 2 3/0 4 5"));
    assert_eq!(game.outcome(), None);
    let slid = game
        .play(&Slide {
            direction: Left,
            tiles: 2,
        })
        .unwrap();
    assert_eq!(
        slid,
        [
            Slid {
                tile: 4,
                from: 4,
                to: 3
            },
            Slid {
                tile: 5,
                from: 5,
                to: 4
            }
        ]
    );
    assert_eq!((game.move_count(), game.outcome()), (2, Some(Outcome::Won)));
    assert_eq!(game.play(&Right.into()), Err(Refusal::AlreadySolved));
}

#[test]
fn an_impossible_slide_changes_nothing() {
    let start = Fifteen::new(&board("1 2 3/0 4 5"));
    for (direction, tiles) in [
        (Left, 3),
        (Left, 0),
        (Left, 255),
        (Right, 1),
        (Up, 1),
        (Down, 2),
    ] {
        let mut game = start.clone();
        assert_eq!(
            game.play(&Slide { direction, tiles }),
            Err(Refusal::NoSuchSlide)
        );
        assert_eq!(game, start);
    }
}

#[test]
fn the_stored_form_is_frozen() {
    let stored = r#"["1 2 3/0 4 5",["L2","D"],"5x4"]"#;
    let slides = vec![
        Slide {
            direction: Left,
            tiles: 2,
        },
        Down.into(),
    ];
    let values = (board("1 2 3/0 4 5"), slides, Size::new(5, 4).unwrap());
    assert_eq!(to_string(&values).unwrap(), stored);
    assert_eq!(
        from_str::<(Board, Vec<Slide>, Size)>(stored).unwrap(),
        values
    );
}

#[test]
fn damaged_values_are_not_read() {
    for damaged in [r#""2 1/3 0""#, r#""1 1/3 0""#, r#""""#, "[1,2,3,0]"] {
        assert!(from_str::<Board>(damaged).is_err(), "{damaged}");
    }
    for damaged in [r#""""#, r#""X""#, r#""L256""#, r#""L-1""#, r#""左""#] {
        assert!(from_str::<Slide>(damaged).is_err(), "{damaged}");
    }
    assert!(from_str::<Size>(r#""0x4""#).is_err());
}
