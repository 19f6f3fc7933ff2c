//! The original's maps and KMahjongg's layouts.

use std::fs;

use rules::sheep::{Layout, Place};
use teahouse::files::levels;

use super::{layout, load, sample};
use crate::reader::assert_refused;

#[test]
fn a_map_keeps_its_presets_its_kinds_and_its_face_down_tiles() {
    let preset = |place| Place {
        kind: Some(1),
        ..place
    };
    let places = vec![
        preset(Place::at(0, 0, 0)),
        preset(Place::at(8, 0, 0)),
        Place::at(16, 0, 0),
        Place::at(0, 8, 0),
        Place::at(8, 8, 0),
        Place {
            hidden: true,
            ..preset(Place::at(4, 4, 1))
        },
    ];
    assert_eq!(
        layout(levels::load(&sample("map.js"))),
        Layout::new(places, 2)
    );
}

#[test]
fn a_map_without_free_tiles_ignores_its_pool_and_may_be_bare() {
    let layers = r#"{"1":[{"type":9,"rolNum":0},{"type":9,"rolNum":"8"},{"type":9,"rolNum":16}]}"#;
    let bare = layout(load(layers));
    assert_eq!((bare.kinds, bare.places[1].x), (1, 8));
    let whole = format!(r#"{{"blockTypeData":{{"1":4,"2":4}},"levelData":{layers}}}"#);
    assert_eq!(layout(load(whole)), bare);
}

#[test]
fn broken_maps() {
    let kinds: Vec<String> = (1..=17)
        .map(|n| format!(r#"{{"type":{n},"rolNum":{}}}"#, 8 * n))
        .collect();
    for (file, problem) in [
        (
            &*format!(r#"{{"1":[{}]}}"#, kinds.join(",")),
            "1:1 The map has 17 kinds, over the limit of 16",
        ),
        (
            r#"{"levelData":{"top":[]}}"#,
            "1:15 A map's layers are named by their numbers",
        ),
        (
            r#"{"levelData":{"1":[],"01":[]}}"#,
            "1:22 Layer 1 is given more than once",
        ),
        (
            r#"{"1":[{"rolNum":0.5}]}"#,
            "1:17 `rolNum` must be a whole number",
        ),
        (r#"{"1":[{"rolNum":8}]}"#, "1:1 The number of tiles is 1,"),
        (r#"{"1":[{"rolNum":8}"#, "1:6 This bracket is never closed"),
    ] {
        assert_refused(load(file), &[problem]);
    }
}

#[test]
fn a_layout_is_in_half_tiles() {
    let places = vec![Place::at(0, 0, 0), Place::at(8, 0, 0), Place::at(4, 0, 1)];
    assert_eq!(
        layout(levels::load(&sample("steps.layout"))),
        Layout::new(places, 3)
    );
}

#[test]
fn a_layout_of_the_first_version_has_layers_of_16_rows() {
    let layer = format!("12\n43\n{}", ".\n".repeat(14));
    let tower = layout(load(format!("kmahjongg-layout-v1.0\n{}", layer.repeat(3))));
    assert_eq!(tower.places, [0, 1, 2].map(|layer| Place::at(0, 0, layer)));
}

#[test]
fn broken_layouts() {
    let sound = fs::read_to_string(sample("steps.layout")).unwrap();
    for (old, new, problem) in [
        ("v1.1", "v2.0", "1:1 Only versions 1.0 and 1.1"),
        ("h2", "h0", "4:1 `h0` is no size"),
        (
            ".43.\n",
            "",
            "1:1 The layout's size calls for 4 rows in all, and the file has 3",
        ),
        ("4343", "43434", "8:1 This row is wider"),
        ("1212", "11..", "7:2 Two tiles of one layer overlap"),
        (".12.", "....", "1:1 The number of tiles is 2,"),
    ] {
        assert_refused(load(sound.replace(old, new)), &[problem]);
    }
}

#[test]
fn a_layout_with_a_wrong_count_opens_as_a_draft() {
    let file = fs::read_to_string(sample("steps.layout"))
        .unwrap()
        .replace(".12.", "....");
    let draft = levels::load_draft_bytes("steps", file.as_bytes()).unwrap();
    assert_eq!((draft.layout.places.len(), draft.is_foreign), (2, true));
}
