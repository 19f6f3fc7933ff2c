//! What is wrong with a layout.

use rules::sheep::{Layout, LayoutProblem, MAX_COORDINATE, Place};
use rules::{Explain, Rng};

use super::tables::{block, columns};

#[test]
fn a_wrong_count_says_how_to_mend_it() {
    assert_eq!(block(3, 3, 1, 3).problems(), []);
    let problems = block(5, 4, 1, 4).problems();
    assert_eq!(problems, [LayoutProblem::NotTriples { count: 20 }]);
    assert_eq!(
        problems[0].explain(),
        rules::msg!("sheep-not-triples", count = 20, add = 1, remove = 2)
    );
}

#[test]
fn each_limit_is_kept() {
    assert_eq!(block(14, 357, 1, 16).problems(), []);
    let too_many = LayoutProblem::TooManyTiles { count: 5001 };
    assert_eq!(block(3, 1667, 1, 16).problems(), [too_many]);
    assert_eq!(columns(&[], 3).problems(), [LayoutProblem::NoTiles]);
    for (kinds, tray) in [(0, 2), (17, 33)] {
        let layout = Layout {
            tray,
            ..columns(&["###"], kinds)
        };
        let expected = [
            LayoutProblem::KindsOutOfRange { kinds },
            LayoutProblem::TrayOutOfRange { tray },
        ];
        assert_eq!(layout.problems(), expected);
    }
    let far = [i32::MIN, MAX_COORDINATE, i32::MAX].map(|x| Place::at(x, 0, 0));
    let expected = [0, 2].map(|place| LayoutProblem::TooFarOut { place });
    assert_eq!(Layout::new(far.into(), 1).problems(), expected);
}

#[test]
fn fixed_kinds_must_fit_the_level() {
    assert_eq!(columns(&["aaaa##", "bb#"], 2).problems(), []);
    assert_eq!(
        columns(&["aaa", "bbb"], 1).problems(),
        [LayoutProblem::TooManyFixedKinds { fixed: 2, kinds: 1 }]
    );
    assert_eq!(
        columns(&["#q#"], 1).problems(),
        [LayoutProblem::UnknownKind { place: 1, kind: 16 }]
    );
    let short = LayoutProblem::CannotTopUp {
        needed: 4,
        free: 1,
        places: vec![3, 4],
    };
    assert_eq!(columns(&["aaa", "bc#"], 3).problems(), [short]);
}

#[test]
fn overlap_is_found_exactly_when_there_is_any() {
    let mut rng = Rng::new(1);
    let mut overlapping = 0;
    for _ in 0..500 {
        let mut scatter = || {
            let [x, y] = [(); 2].map(|()| rng.below(40) as i32 - 20);
            Place::at(x, y, rng.below(2) as u16)
        };
        let places: Vec<Place> = (0..6).map(|_| scatter()).collect();
        let clash = |a: usize, b: usize| {
            let (a, b) = (places[a], places[b]);
            a.layer == b.layer && (a.x - b.x).abs() < 8 && (a.y - b.y).abs() < 8
        };
        let problems = Layout::new(places.clone(), 2).problems();
        let any = (0..6).any(|a| (0..a).any(|b| clash(a, b)));
        assert_eq!(!problems.is_empty(), any, "{places:?}");
        assert!((problems.iter().map(LayoutProblem::places)).all(|pair| clash(pair[0], pair[1])));
        overlapping += usize::from(any);
    }
    assert!((100..400).contains(&overlapping));
}
