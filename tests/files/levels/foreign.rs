//! The original's maps and KMahjongg's layouts.

use std::fs;

use rules::sheep::{Layout, Place};
use teahouse::files::levels;

use super::{draft, layout, load, sample};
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
fn a_maps_position_is_0_only_where_it_is_plainly_left_out() {
    let positions = |tiles: &str| {
        let places = layout(load(format!(r#"{{"1":[{tiles}]}}"#))).places;
        Vec::from_iter(places.iter().map(|place| (place.x, place.y)))
    };
    for tiles in [
        r#"{"colNum":0,"rowNum":0},{"colNum":24,"rowNum":8},{"colNum":48,"rowNum":16}"#,
        r#"{"id":"1-0-0","new":7},{"rolNum":24,"rowNum":8,"new":7},{"RolNum":48,"row_num":16}"#,
    ] {
        assert_eq!(positions(tiles), [(0, 0), (24, 8), (48, 16)]);
    }
    for (tiles, problem) in [
        (
            r#"{"x":8,"rowNum":0}"#,
            "1:8 This tile has `x` and no `rolNum`",
        ),
        (
            r#"{"rolNum":8,"y":8}"#,
            "1:19 This tile has `y` and no `rowNum`",
        ),
        (
            r#"{"rolNum":8,"colNum":8}"#,
            "1:19 This tile has `colNum` and no `rowNum`",
        ),
        (
            r#"{"rolNun":8},{"rolNum":8,"rowNum":0}"#,
            "1:8 This tile has `rolNun` and no `rolNum`",
        ),
        (
            r#"{"rolNum":8,"rowNum":0,"kind":3}"#,
            "1:30 This tile has `kind` and no `type`",
        ),
        (
            r#"{"rolNum":8,"rowNum":0,"modlType":2}"#,
            "1:30 This tile has `modlType` and no `moldType`",
        ),
        (
            r#"{"id":"1-8-16","rolNum":8}"#,
            "1:7 The field `rowNum` is missing",
        ),
        (r#"{"rolNum":null}"#, "1:17 A whole number is expected"),
        (
            r#"{"rolNum":8,"rolNum":0}"#,
            "1:19 `rolNum` is given more than once",
        ),
        (
            r#"{"layerNum":1},{"layerNum":2,"rolNum":8}"#,
            "1:34 This `layerNum` disagrees",
        ),
    ] {
        assert_refused(load::<Layout>(format!(r#"{{"1":[{tiles}]}}"#)), &[problem]);
    }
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
            "1:17 A whole number is expected",
        ),
        (
            r#"{"blockTypeDate":{"1":1},"levelData":{"1":[{}]}}"#,
            "1:2 `blockTypeDate` is an unknown name here. Did you mean `blockTypeData`?",
        ),
        (r#"{"1":[{"rolNum":8}]}"#, "1:1 The number of tiles is 1,"),
        (r#"{"1":[{"rolNum":8}"#, "1:18 This is not valid JSON"),
    ] {
        assert_refused(load::<Layout>(file), &[problem]);
    }
}

#[test]
fn a_layout_is_in_half_tiles() {
    let places = vec![Place::at(0, 0, 0), Place::at(8, 0, 0), Place::at(4, 0, 1)];
    assert_eq!(
        layout(levels::load(&sample("steps.layout"))),
        Layout::new(places.clone(), 3)
    );
    let wide = "kmahjongg-layout-v1.1\nh2\n１２12\n4343\n．１２\n.43";
    assert_eq!(layout(load(wide)).places, places);
}

#[test]
fn a_layout_of_the_first_version_has_layers_of_16_rows() {
    let layer = format!("12\n43\n{}", ".\n".repeat(14));
    let tower = layout(load(format!("kmahjongg-layout-v1.0\n{}", layer.repeat(3))));
    assert_eq!(tower.places, [0, 1, 2].map(|layer| Place::at(0, 0, layer)));
}

#[test]
fn broken_layouts() {
    let sound = fs::read_to_string(sample("steps.layout").key()).unwrap();
    for (old, new, problem) in [
        ("v1.1", "v2.0", "1:1 Only versions 1.0 and 1.1"),
        ("h2", "h0", "4:1 `h0` is no size"),
        (
            ".43.\n",
            "",
            "1:1 The layout's size calls for 4 rows in all, and the file has 3",
        ),
        ("h2", "h2\nh4", "5:1 `h` is given more than once"),
        ("h2\nd2\n", "", "1:1 The layout does not say how many rows"),
        ("1212", "12l2", "7:3 `l` has no meaning in a layout"),
        ("4343", "43434", "8:1 This row is wider"),
        ("1212", "11..", "7:2 Two tiles of one layer overlap"),
        (".12.", "....", "1:1 The number of tiles is 2,"),
    ] {
        assert_refused(load::<Layout>(sound.replace(old, new)), &[problem]);
    }
}

#[test]
fn a_layout_with_a_wrong_count_opens_as_a_draft() {
    let file = fs::read_to_string(sample("steps.layout").key())
        .unwrap()
        .replace(".12.", "....");
    let draft = draft(file).unwrap();
    assert_eq!(
        (draft.level.content.places.len(), draft.is_foreign),
        (2, true)
    );
}
