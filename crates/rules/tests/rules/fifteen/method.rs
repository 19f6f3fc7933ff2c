//! The beginner's method, moves as text, and splits.

use rules::fifteen::{Aim, Board, Code, Line, Sequence, Size, Slide, Staging, next_task};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn the_method_solves_any_board_when_it_is_asked_afresh_after_every_step() {
    for (width, height, boards) in [
        (2, 2, 12),
        (2, 5, 60),
        (5, 2, 60),
        (3, 3, 300),
        (4, 4, 100),
        (6, 5, 8),
    ] {
        for seed in 0..boards {
            let mut board = Board::scrambled(Size::new(width, height).unwrap(), seed);
            for _ in 0..60 * width * height {
                if let Some(task) = next_task(&board) {
                    board.step(task.moves[0]).unwrap();
                }
            }
            assert!(board.is_solved(), "{width}x{height}, seed {seed}: {board}");
        }
    }
}

#[test]
fn whole_tasks_solve_a_large_board() {
    let mut board = Board::scrambled(Size::new(9, 8).unwrap(), 1);
    for _ in 0..200 {
        for step in next_task(&board).map_or(Vec::new(), |task| task.moves) {
            board.step(step).unwrap();
        }
    }
    assert!(board.is_solved());
}

#[test]
fn it_names_each_stage_of_a_pair() {
    for (text, aim, goals) in [
        (
            "2 1 3 4/5 6 7 8/9 10 11 12/13 15 14 0",
            Aim::Place,
            vec![(1, 0)],
        ),
        (
            "1 2 5 6/3 7 8 9/4 10 11 12/13 14 15 0",
            Aim::Park(Line::Row),
            vec![(3, 3)],
        ),
        (
            "1 2 5 3/6 7 8 9/4 10 11 12/13 14 15 0",
            Aim::Follow(Line::Row),
            vec![(4, 7)],
        ),
        (
            "1 3 2/4 5 6/8 7 0",
            Aim::Untangle(Line::Row),
            vec![(2, 2), (3, 5)],
        ),
        (
            "1 0 2/4 5 3/7 8 6",
            Aim::TurnIn(Line::Row),
            vec![(2, 1), (3, 2)],
        ),
        (
            "1 2 3/0 5 6/4 7 8",
            Aim::TurnIn(Line::Column),
            vec![(4, 3), (7, 6)],
        ),
        (
            "1 2 3/4 0 5/7 8 6",
            Aim::Rotate,
            vec![(5, 4), (6, 5), (8, 7)],
        ),
    ] {
        let task = next_task(&board(text)).unwrap();
        assert_eq!((task.aim, task.goals), (aim, goals), "{text}");
    }
}

#[test]
fn moves_are_read_as_a_scramble_or_else_as_a_solution() {
    let read = |text: &str| Code::read(text, Size::CLASSIC).map_err(|why| why.id.into_owned());
    let scrambled = Ok(Code::Board(board("1 2 3 4/9 5 6 7/0 10 11 8/13 14 15 12")));
    for text in [
        "D2 R3 U",
        "d2r3u",
        " D, D, R3,\nU\n",
        "4x4: D2 R3 U",
        "D L3 U2",
    ] {
        assert_eq!(read(text), scrambled, "{text}");
    }
    assert_eq!(read("3x3 R"), Ok(Code::Board(board("1 2 3/4 5 6/7 0 8"))));
    assert!(matches!(read("R4"), Ok(Code::Board(wide)) if wide.size() == Size::new(5, 4).unwrap()));
    assert_eq!(read("R L"), Err("fifteen-moves-cancel-out".into()));
    for text in ["U D2 U2 D", "R20", "R99999999999"] {
        assert_eq!(
            read(text),
            Err("fifteen-moves-fit-no-board".into()),
            "{text}"
        );
    }
    assert_eq!(read("5x4 42"), Ok(Code::Seed(Size::new(5, 4).unwrap(), 42)));
    let moves = Sequence::read("ddrrru").unwrap();
    assert_eq!(
        [moves.to_string(), moves.reversed().to_string()],
        ["D2 R3 U", "D L3 U2"]
    );
}

#[test]
fn a_stage_counts_once_all_before_it_stand_too() {
    let start = Sequence::read("D3 R3 U2")
        .unwrap()
        .board(Size::CLASSIC)
        .unwrap();
    let moves = Slide::group(&Sequence::read("D2 L3 U U2").unwrap().0);
    let single = Vec::from_iter(Sequence::of(&moves).0.into_iter().map(Slide::from));
    assert_eq!(Staging::Rows.splits(&start, &single), [6, 7, 8]);
    assert_eq!(Staging::Fringe.splits(&start, &single), [6, 7, 8]);
    assert_eq!(Staging::Rows.splits(&start, &single[..6]), [6]);
    let corner = Sequence::read("R3").unwrap().board(Size::CLASSIC).unwrap();
    let home = [Slide::from(rules::fifteen::Direction::Left); 3];
    assert_eq!(Staging::Rows.splits(&corner, &home), [0, 0, 3]);
    assert_eq!(Staging::Fringe.splits(&corner, &home), [1, 2, 3]);
}
