//! The frozen samples, the manual's examples, and other spellings of the same levels.

use rules::doudizhu::Endgame;
use rules::fifteen::{Board, Size};
use rules::sheep::{Difficulty, Layout, Place, Props};
use teahouse::files::levels::{self, Content};
use teahouse::games::fifteen::{Puzzle, Scramble};

use super::{layout, load, sample};

fn puzzle(name: &str) -> Puzzle {
    levels::load(&sample(name)).unwrap().content
}

#[test]
fn the_frozen_sheep_level() {
    let level = levels::load::<Layout>(&sample("sheep-v1.ron")).unwrap();
    assert_eq!(level.name.as_deref(), Some("Garden gate"));
    assert_eq!(level.author.as_deref(), Some("Teahouse"));
    let fixed = |kind, place| Place {
        kind: Some(kind),
        ..place
    };
    let places = vec![
        fixed(0, Place::at(0, 0, 0)),
        Place::at(8, 0, 0),
        Place::at(16, 0, 0),
        Place::at(0, 8, 0),
        Place::at(16, 8, 0),
        Place::at(0, 16, 0),
        Place::at(8, 16, 0),
        fixed(15, Place::at(16, 16, 0)),
        Place::at(4, 2, 1),
        Place::at(12, 2, 1),
        fixed(15, Place::at(5, 14, 1)),
        Place {
            hidden: true,
            ..Place::at(-4, 8, 2)
        },
    ];
    let expected = Layout {
        places,
        kinds: 4,
        tray: 6,
        difficulty: Difficulty::Hard,
        props: Props {
            undo: 2,
            shuffle: 0,
            set_aside: 3,
        },
    };
    assert_eq!(level.content, expected);
}

#[test]
fn the_frozen_fifteen_levels() {
    assert_eq!(
        puzzle("fifteen-board-v1.ron").board(7).to_string(),
        "1 2 3/0 4 5"
    );

    let (stroll, size) = (puzzle("fifteen-walk-v1.ron"), Size::new(5, 3).unwrap());
    assert_eq!(
        stroll.scramble,
        Scramble::Random {
            size,
            walk: Some(40)
        }
    );
    assert_eq!(stroll.board(7), Board::walked(size, 40, 7));
    assert_eq!(
        *stroll.picture.unwrap().bytes,
        std::fs::read(sample("dot.png").key()).unwrap()
    );
}

#[test]
fn the_frozen_endgame() {
    let level = levels::load::<Endgame>(&sample("doudizhu-v1.ron")).unwrap();
    assert_eq!(level.content, "3R/44/5K".parse().unwrap());
}

#[track_caller]
fn assert_same<C: Content>(plain: &str, other: &str) {
    assert_eq!(load::<C>(other), Ok(load(plain).unwrap()));
}

#[test]
fn other_spellings_give_the_same_level() {
    for other in [
        "sheep（Kinds：２，layers：【（rows：【“＃\u{3000}Ｂ”，“０１”】）】）",
        "Sheep(kinds: 2, layers: [Layer(x: 1, tiles: [(x: 0, y: 1), (x: 1, y: 0, kind: Some(1)), (x: -1, y: 0, kind: None)])])",
    ] {
        assert_same::<Layout>(
            r##"Sheep(kinds: 2, layers: [(rows: ["#.b", ".#."])])"##,
            other,
        );
    }
    assert_same::<Puzzle>("Fifteen(size: (4, 4))", "Fifteen()");
    assert_same::<Puzzle>("Fifteen(size: (5, 3))", "Fifteen(size: \"5x3\")");
    assert_same::<Puzzle>(
        "Fifteen(board: \"1 2/0 3\")",
        "Fifteen(size: [2, 2], board: \"１\u{3000}２／０\u{3000}３\")",
    );
    assert_same::<Endgame>(
        "Doudizhu(hands: [\"3T\", \"K\"])",
        "DouDiZhu(hands: [\"１０，３\", \"k\"])",
    );
}

#[test]
fn props_that_are_left_out_keep_their_one_use() {
    let props = layout(load(
        r####"Sheep(kinds: 1, props: (undo: 0), layers: [(rows: ["###"])])"####,
    ))
    .props;
    assert_eq!(
        props,
        Props {
            undo: 0,
            ..Props::default()
        }
    );
}

#[test]
fn every_example_in_the_manual_loads() {
    let manual = include_str!("../../../docs/levels.md").replace("lake.jpg", "dot.png");
    let examples: Vec<&str> = (manual.split("```ron").skip(1))
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    assert!(examples.len() >= 5);
    for example in examples.into_iter().filter(|it| !it.contains("Order(")) {
        let loads = [
            load::<Layout>(example).is_ok(),
            load::<Puzzle>(example).is_ok(),
            load::<Endgame>(example).is_ok(),
        ];
        assert!(loads.contains(&true), "{example}");
    }
}
