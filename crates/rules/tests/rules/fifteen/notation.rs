//! Reading and writing boards and sizes.

use BoardError::{Empty, NoGap, NotATile, NotSquare, Ragged, TooLarge, Twice, TwoGaps, WrongCount};
use proptest::prelude::*;
use rules::fifteen::{Board, BoardError, Size, SizeError};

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
    let word = format!("{}…", "五".repeat(24));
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
