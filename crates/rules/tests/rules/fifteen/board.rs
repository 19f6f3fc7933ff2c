//! Solvability and the geometry of slides.

use rules::Rng;
use rules::fifteen::{Board, Direction::*, Slide, Unsolvable};

use super::{board, distances, size};

#[test]
fn a_board_is_solvable_exactly_if_moves_reach_it() {
    for (name, count) in [("2x2", 12), ("3x2", 360), ("2x3", 360), ("4x2", 20_160)] {
        let reachable = distances(size(name), usize::MAX);
        assert_eq!(reachable.len(), count);
        let (mut rng, mut tiles) = (Rng::new(1), Board::solved(size(name)).tiles().to_vec());
        for _ in 0..500 {
            rng.shuffle(&mut tiles);
            let cells: Vec<String> = tiles.iter().map(u16::to_string).collect();
            let board = board(&format!("{name}:{}", cells.join(",")));
            assert_eq!(
                board.is_solvable(),
                reachable.contains_key(&board),
                "{board}"
            );
        }
    }
}

#[test]
fn an_unsolvable_board_names_the_swap_that_mends_it() {
    let loyd = board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    assert_eq!(loyd.check_solvable(), Err(Unsolvable { swap: [15, 14] }));
    assert_eq!(board("1 2/0 3").check_solvable(), Ok(()));
}

#[test]
fn cells_and_tiles_find_each_other() {
    let board = board("4 1 3/0 2 5");
    assert_eq!(
        [0, 3, 6].map(|cell| board.tile_at(cell)),
        [Some(4), None, None]
    );
    assert_eq!([2, 6].map(|tile| board.cell_of(tile)), [Some(4), None]);
    assert_eq!((board.gap(), board.home_of(4), board.home_of(0)), (3, 3, 5));
}

#[test]
fn a_click_slides_all_between_the_tile_and_the_gap() {
    let board = board("1 2 3 4/5 0 6 7/8 9 10 11/12 13 14 15");
    let slide = |direction, tiles| Some(Slide { direction, tiles });
    assert_eq!(board.slide_from(7), slide(Left, 2));
    assert_eq!(board.slide_from(4), slide(Right, 1));
    assert_eq!(board.slide_from(1), slide(Down, 1));
    assert_eq!(board.slide_from(13), slide(Up, 2));
    for cell in [0, 5, 10, 17] {
        assert_eq!(board.slide_from(cell), None);
    }
}

#[test]
fn nothing_wraps_round_a_rows_end() {
    assert_eq!(board("1 2 0/3 4 5").step(Left), None);
    assert_eq!(board("1 2 3/0 4 5").step(Right), None);
    assert_eq!(board("1 2 0/3 4 5").slide_from(3), None);
}

#[test]
fn equal_steps_are_grouped_into_one_slide() {
    let slides = Slide::group(&[Left, Left, Left, Up, Left]);
    assert_eq!(
        Vec::from_iter(slides.iter().map(Slide::to_string)),
        ["L3", "U", "L"]
    );
}
