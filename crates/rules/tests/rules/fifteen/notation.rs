//! Reading and writing boards and sizes.

use BoardError::{Empty, NoGap, NotATile, NotSquare, Ragged, TooLarge, Twice, TwoGaps, WrongCount};
use proptest::prelude::*;
use rules::fifteen::{Board, BoardError, BoardLines, Code, Size, SizeError};

use super::{board, size};

#[test]
fn every_notation_means_the_same_board() {
    for spelling in [
        "1 2 3/4 5 6/7 0 8",
        " 1  2  3 / 4 5 6 / 7 _ 8 ",
        "1,2,3/4, 5, 6/7,.,8",
        "3x3:1,2,3,4,5,6,7,0,8",
        "3×3: 1 2 3/4 5 6/7 0 8",
        "1 2 3 4 5 6 7 0 8",
        "1，2，3，4，5，6，7，0，8",
        "1\t2\t3\r\n4\t5\t6\r\n7\t0\t8\r\n",
        "1 2 3\r4 5 6\r7 □ 8",
        "１、２、３／４、５、６／７、０、８",
        "123456708",
        "123/456/7_8",
        "123\n456\n708",
        "３Ｘ３：123456708",
        "3*3\n01 02 03\n04 05 06\n07 __ 08",
        "“1 2 3/4 5 6/7 0 8”",
        "(1, 2, 3, 4, 5, 6, 7, 0, 8)",
        "1;2;3;4;5;6;7;0;8",
        "+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 | 5 | 6 |\n| 7 | . | 8 |",
        "|1|2|3|\n|:-:|:-:|:-:|\n|4|5|6|\n|7|0|8|",
        "┌─────┐\n│1 2 3│\n│4 5 6│\n│7 0 8│\n└─────┘",
    ] {
        assert_eq!(
            board(spelling).to_string(),
            "1 2 3/4 5 6/7 0 8",
            "{spelling:?}"
        );
    }
    assert_eq!(board("2x3:1,2,3,4,5,0").to_string(), "1 2/3 4/5 0");
}

#[test]
fn rows_keep_their_length_where_the_cells_would_also_make_a_square() {
    let meant = "1 2 3 4 5 6 7 8/9 10 11 12 13 14 15 0";
    for (open, between, close) in [
        ("[[", "], [", "]]"),
        ("【【", "】、【", "】】"),
        ("{\n{", "},\n{", "}\n}"),
        ("[", "; ", "]"),
        ("[\"", "\", \"", "\"]"),
        ("", " | ", ""),
    ] {
        let written = format!("{open}{}{close}", meant.replace('/', between));
        assert_eq!(board(&written).to_string(), meant, "{written}");
    }
    assert_eq!(
        board("[[\n1,\n2\n],[\n3,\n4\n],[\n5,\n0\n]]"),
        board("12/34/50")
    );
    assert_eq!(board("01 02/03 00"), board("1 2/3 0"));
    assert_eq!(board("123456789ABCDEF0"), Board::solved(Size::CLASSIC));
}

#[test]
fn a_code_is_a_seed_unless_its_digits_spell_a_board() {
    for (written, meant) in [
        ("42", Code::Seed(Size::CLASSIC, 42)),
        ("123456789", Code::Seed(Size::CLASSIC, 123_456_789)),
        ("1234567890", Code::Seed(Size::CLASSIC, 1_234_567_890)),
        (" ５Ｘ４\u{3000}４２\n", Code::Seed(size("5x4"), 42)),
        ("5 x 4 42", Code::Seed(size("5x4"), 42)),
        ("4x4 123405786", Code::Seed(Size::CLASSIC, 123_405_786)),
        ("123405786", Code::Board(board("1 2 3/4 0 5/7 8 6"))),
        ("1203", Code::Board(board("1 2/0 3"))),
        ("2x2 1 2 0 3", Code::Board(board("1 2/0 3"))),
    ] {
        assert_eq!(written.parse().as_ref(), Ok(&meant), "{written}");
        assert_eq!(meant.to_string().parse(), Ok(meant));
    }
    for (written, cause) in [
        ("213405786", "fifteen-unsolvable"),
        ("123456780", "fifteen-table-already-solved"),
        ("21x4 42", "fifteen-size-out-of-range"),
        ("4x4 18446744073709551616", "text-seed-too-large"),
        ("1234567891011121314015", "fifteen-not-a-code"),
        (&"1 ".repeat(40_000), "text-too-long"),
    ] {
        assert_eq!(written.parse::<Code>().unwrap_err().id, cause);
    }
}

#[test]
fn the_lines_of_one_board_are_told_from_those_of_the_next() {
    for (lines, together) in [
        ("1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12\n1 2 3 4", 4),
        ("1 2 3 0\n5 6 7 4\n9 9 11\n13 14 l5 12", 4),
        ("123\n405\n786\n13 14 15 12", 3),
        ("[\n[1, 2],\n[0, 3]\n]\n1 2/0 3", 4),
        ("1 2 3 0\n1 2 0 3", 1),
        ("1 2 3 0\n2 5 1 4 8 7 3 9 6", 1),
        ("1 2 3 0\n[]", 1),
    ] {
        let (first, rest) = lines.split_once('\n').unwrap();
        let mut board = BoardLines::starting_with(first).unwrap();
        let taken = rest.lines().take_while(|line| board.take(line)).count();
        assert_eq!(1 + taken, together, "{lines}");
    }
}

#[test]
fn each_mistake_is_named() {
    let out_of_range = |size: &str| BoardError::Size(SizeError::OutOfRange(size.into()));
    let huge = "18446744073709551617";
    for (text, error) in [
        ("", Empty),
        ("/", Empty),
        (
            "1 2/-3 0",
            NotATile {
                word: "-3".into(),
                row: 2,
            },
        ),
        (
            "1 2/3 0 4/5",
            Ragged {
                row: 2,
                cells: 3,
                width: 2,
            },
        ),
        (
            "/1 2/3 0",
            Ragged {
                row: 2,
                cells: 2,
                width: 0,
            },
        ),
        (
            "2x3:1 2 3/4 5 0",
            Ragged {
                row: 1,
                cells: 3,
                width: 2,
            },
        ),
        ("1 2 3 4 5 0", NotSquare { cells: 6 }),
        (
            "3x3:1,2,3,0",
            WrongCount {
                size: size("3x3"),
                cells: 4,
            },
        ),
        (
            &format!("{huge} 2/3 0"),
            TooLarge {
                word: huge.into(),
                size: size("2x2"),
            },
        ),
        ("1 2/3 4", NoGap),
        ("123405780", TwoGaps),
        ("1 _/3 0", TwoGaps),
        (
            "1 3/3 0",
            Twice {
                tile: 3,
                missing: 2,
            },
        ),
        ("1/2/0", out_of_range("1x3")),
        ("21x2:0", out_of_range("21x2")),
        ("4294967298x2:1,2,3,0", out_of_range("4294967298x2")),
        (
            "four:1,2,3,0",
            BoardError::Size(SizeError::Malformed("four".into())),
        ),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text:?}");
    }
}

#[test]
fn a_long_faulty_word_is_cut_short() {
    let word = format!("{}…", "五".repeat(40));
    assert_eq!(
        "五".repeat(9_000).parse::<Board>(),
        Err(NotATile { word, row: 1 })
    );
}

proptest! {
    #[test]
    fn a_written_board_reads_back(width in 2..=20usize, height in 2..=20usize, seed: u64) {
        let written = Board::scrambled(Size::new(width, height).unwrap(), seed);
        prop_assert_eq!(board(&written.to_string()), written);
    }

    #[test]
    fn any_text_is_refused_or_is_a_whole_board(text in "([0-3]x[0-3]:)?([0-3_][ ,/\n]){0,6}") {
        if let Ok(read) = text.parse::<Board>() {
            let mut tiles = read.tiles().to_vec();
            tiles.sort_unstable();
            prop_assert!(tiles.into_iter().eq(0..read.size().cells() as u16));
        }
    }
}

#[test]
fn a_scramble_names_its_size_where_it_would_deal_another() {
    let moves = rules::fifteen::Sequence::read("D R U").unwrap();
    let [small, usual] = [2, 4].map(|side| rules::fifteen::Size::new(side, side).unwrap());
    assert_eq!(moves.as_scramble(usual, usual), "D R U");
    assert_eq!(moves.as_scramble(small, usual), "2x2 D R U");
}
