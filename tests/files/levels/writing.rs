//! What is written reads well, is plain RON, and loads unchanged.

use proptest::prelude::*;
use rules::doudizhu::Endgame;
use rules::fifteen::{Board, Size};
use rules::sheep::{Difficulty, Layout, MAX_TILES, Place, Props};
use teahouse::files::levels::{self, Content, Level};
use teahouse::games::fifteen::{Picture, Puzzle, Scramble};
use teahouse::platform::on_disk;

use super::{draft, load, sample, samples};
use crate::common::seeded;

#[test]
fn tiles_on_a_grid_become_rows_and_only_the_others_are_placed_freely() {
    let expected = r####"Sheep(
    name: "Garden gate",
    author: "Teahouse",
    kinds: 4,
    tray: 6,
    difficulty: Hard,
    props: (undo: 2, shuffle: 0, set_aside: 3),
    layers: [
        (rows: [
            "a##",
            "#.#",
            "##p",
        ]),
        (x: 0.5, y: 0.25, rows: ["##"], tiles: [(x: 0.125, y: 1.5, kind: 15)]),
        (tiles: [(x: -0.5, y: 1, hidden: true)]),
    ],
)
"####;
    assert_eq!(
        levels::load::<Layout>(&sample("sheep-v1.ron"))
            .unwrap()
            .to_ron(),
        expected
    );
}

#[test]
fn defaults_are_left_out() {
    let empty = Level::unnamed(Layout::new(Vec::new(), 3));
    assert_eq!(
        empty.to_ron(),
        "Sheep(\n    kinds: 3,\n    layers: [],\n)\n"
    );
}

#[track_caller]
fn assert_survives<C: Content>(level: Level<C>) {
    ron::from_str::<ron::Value>(&level.to_ron()).unwrap();
    assert_eq!(load(level.to_ron()), Ok(level));
}

#[test]
fn every_sample_survives() {
    for (file, game) in samples() {
        match game {
            Layout::GAME => assert_survives(levels::load::<Layout>(&file).unwrap()),
            Puzzle::GAME => assert_survives(levels::load::<Puzzle>(&file).unwrap()),
            _ => assert_survives(levels::load::<Endgame>(&file).unwrap()),
        }
    }
}

#[test]
fn a_new_level_takes_its_picture_along_and_replaces_no_file() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = on_disk(temporary.path());
    folder.join("my-cat.png").write(b"somebody's").unwrap();
    let mut level = levels::load::<Puzzle>(&sample("fifteen-walk-v1.ron")).unwrap();
    let bytes = level.content.picture.take().unwrap().bytes;
    let picture = |path: &str| {
        Some(Picture {
            path: path.into(),
            bytes: bytes.clone(),
            crop: teahouse::files::crop::Crop {
                across: 20,
                down: 0,
                share: 75,
            },
        })
    };
    for (given, name, path) in [
        ("", "my-cat.ron", "my-cat-2.png"),
        ("../cat.jpg", "my-cat-2.ron", "my-cat-2-2.png"),
    ] {
        level.content.picture = picture(given);
        let file = levels::save_new(&level, &folder, "My cat").unwrap();
        assert_eq!(file, folder.join(name));
        assert_eq!(
            levels::load::<Puzzle>(&file).unwrap().content.picture,
            picture(path)
        );
    }
    assert_eq!(folder.join("my-cat.png").read(99).unwrap(), b"somebody's");
    assert_eq!(
        levels::named_file(&folder, "Pack", "ron").name(),
        "pack-level.ron"
    );
}

#[test]
fn the_most_scattered_layouts_stay_within_the_limit_on_size() {
    for gap in [8, 8 * 28, 80_000] {
        let places = (0..MAX_TILES as u16).map(|n| Place::at(0, i32::from(n % 2) * gap, n / 2));
        assert_draft_survives(&Level::unnamed(Layout::new(places.collect(), 3)));
    }
}

#[track_caller]
fn assert_draft_survives(level: &Level<Layout>) {
    let text = level.to_ron();
    ron::from_str::<ron::Value>(&text).unwrap();
    let draft = draft(&text).unwrap();
    assert!(!draft.has_comments);

    let mut expected = level.clone();
    let layout = &mut expected.content;
    layout.places.sort_by_key(Place::reading_order);
    assert_eq!(load::<Layout>(&text).is_ok(), layout.problems().is_empty());
    assert_eq!(draft.level, expected);
}

fn any_place() -> impl Strategy<Value = Place> {
    let position =
        || prop_oneof![20 => (-3..6).prop_map(|cell| cell * 8), 5 => -30..50, 1 => any::<i32>()];
    let kind = prop::option::weighted(0.2, prop_oneof![9 => 0..16_u8, 1 => any::<u8>()]);
    (
        position(),
        position(),
        0..5_u16,
        kind,
        prop::bool::weighted(0.1),
    )
        .prop_map(|(x, y, layer, kind, hidden)| Place {
            x,
            y,
            layer,
            kind,
            hidden,
        })
}

pub fn any_layout() -> impl Strategy<Value = Layout> {
    let places = prop::collection::vec(any_place(), 0..30);
    let difficulty = prop::sample::select(Difficulty::ALL.to_vec());
    (places, 0..18_u8, 2..9_u8, difficulty, [0..3_u8, 0..3, 0..3]).prop_map(
        |(places, kinds, tray, difficulty, [undo, shuffle, set_aside])| {
            let props = Props {
                undo,
                shuffle,
                set_aside,
            };
            Layout {
                places,
                kinds,
                tray,
                difficulty,
                props,
            }
        },
    )
}

fn any_scramble() -> impl Strategy<Value = Scramble> {
    (2..=20_usize, 2..=20_usize).prop_flat_map(|(width, height)| {
        let size = Size::new(width, height).unwrap();
        prop_oneof![
            any::<u64>().prop_map(move |seed| Scramble::Fixed(Board::scrambled(size, seed))),
            prop::option::of(1..=u32::MAX).prop_map(move |walk| Scramble::Random { size, walk }),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_sheep_level_or_draft_survives(
        name: Option<String>,
        author: Option<String>,
        layout in any_layout(),
    ) {
        assert_draft_survives(&Level { name, author, ..Level::unnamed(layout) });
    }

    #[test]
    fn any_puzzle_and_any_endgame_survive(
        name: Option<String>,
        scramble in any_scramble(),
        hands in "[3-9TJQKA2]{1,2}B?/[3-9TJQKA2]R?(/[3-9TJQKA2])?",
    ) {
        assert_survives(Level { name, ..Level::unnamed(Puzzle { scramble, picture: None }) });
        assert_survives(Level::unnamed(hands.parse::<Endgame>().unwrap()));
    }
}
