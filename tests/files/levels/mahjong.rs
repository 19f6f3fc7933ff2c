//! The layouts of Kyodai and GNOME Mahjongg, and the trim that Sheep may need of any layout.

use rules::sheep::{Layout, Place};
use teahouse::files::levels;
use teahouse::games::formats;
use teahouse::platform::on_disk;
use tempfile::TempDir;

use super::{layout, load};
use crate::reader::assert_refused;

const TWO_MAPS: &str = r#"<?xml version="1.0"?><!-- <map/> -->
<mahjongg><map name="First"><layer z="1"><tile x="0.5" y="0"/></layer><row y="0" left="0" right="1"/></map></mahjongg>
<MahJongg><Map name="Second"><block left="0" right="1" top="0" bottom="1"/><column x="0" top="0" bottom="3" z="1"/></Map></MahJongg>"#;

fn steps() -> [Place; 3] {
    [Place::at(0, 0, 0), Place::at(8, 0, 0), Place::at(4, 0, 1)]
}

#[test]
fn a_layout_may_lack_its_k_and_have_a_name() {
    let level =
        load::<Layout>("mahjongg-layout-v1.1\n# name: Steps\nw4\nh2\nd2\n1212\n4343\n.12.\n.43.")
            .unwrap();
    assert_eq!(
        (level.name.unwrap(), level.content.places),
        ("Steps".into(), steps().into())
    );
}

#[test]
fn kyodai_has_five_layers_of_34_by_20_half_tiles() {
    let cells =
        String::from_iter((0..3400).map(|at| if [0, 2, 681].contains(&at) { '1' } else { '0' }));
    let level = load::<Layout>(format!("Kyodai 6.0\r\nSteps :: Easy\r\n{cells}\r\n")).unwrap();
    assert_eq!(
        (level.name.unwrap(), level.content.places),
        ("Steps".into(), steps().into())
    );
    assert_refused(
        load::<Layout>("Kyodai 6.0\nCut\n1010"),
        &["3:1 The third line"],
    );
}

#[test]
fn every_layout_of_a_gnome_map_is_a_level_and_one_of_eight_tiles_is_offered_a_trim() {
    let scratch = TempDir::new().unwrap();
    let folder = on_disk(scratch.path());
    folder.join("two.map").write(TWO_MAPS.as_bytes()).unwrap();
    let files = levels::levels_below(&folder, &formats());
    assert_eq!(
        Vec::from_iter(files.iter().map(|file| file.name())),
        ["two.map", "two.map#2"]
    );
    assert_eq!(layout(levels::load(&files[0])).places, steps());
    assert!(levels::mending(&files[0], &formats()).is_none());

    let report = levels::load::<Layout>(&files[1]).unwrap_err();
    assert_eq!(
        report.problems()[0].advice.as_ref().unwrap().id,
        "levels-trim-advice"
    );
    let trimmed = load::<Layout>(levels::mending(&files[1], &formats()).unwrap().text).unwrap();
    let layers = Vec::from_iter(trimmed.content.places.iter().map(|place| place.layer));
    assert_eq!(
        (trimmed.name.unwrap(), layers),
        ("Second".into(), vec![0, 0, 0, 0, 1, 1])
    );
    assert!(levels::load::<Layout>(&folder.join("two.map#3")).is_err());
}

#[test]
fn broken_gnome_maps() {
    for (inside, problem) in [
        (
            r#"<tile x="one"/></map></mahjongg>"#,
            "1:25 `one` is no position",
        ),
        (r#"<row right="2"/>"#, "1:32 The XML is broken or cut short"),
        (
            r#"<block right="9999" bottom="9999"/></map></mahjongg>"#,
            "1:16 ",
        ),
    ] {
        assert_refused(
            load::<Layout>(format!("<mahjongg><map>{inside}")),
            &[problem],
        );
    }
}

#[test]
fn a_map_is_found_in_a_servers_reply() {
    let map = serde_json::json!({"levelData": {"1": [{"rolNum": 0}, {"rolNum": 8}], "2": [{"rolNum": 4}]}});
    for inner in [map.to_string().into(), map] {
        let reply = serde_json::json!({"err_code": 0, "data": {"map_data": inner}});
        assert_eq!(layout(load(reply.to_string())).places, steps());
    }
}
