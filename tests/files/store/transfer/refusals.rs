//! Files that cannot be imported.

use std::fs;
use std::io::{Cursor, Write};

use teahouse::files::locale::Language;
use teahouse::files::transfer::is_export;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::store::{House, samples, sealed};

const MANIFEST: (&str, &str) = ("teahouse-home.json", r#"{"version":1}"#);
const LEVEL: (&str, &str) = ("levels/row.ron", "Sheep()");

fn zip_of(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[track_caller]
fn assert_refused(zip: &[u8], cause: &str) {
    let house = House::new();
    let said = Language::English.say(&house.try_import(zip).unwrap_err());
    assert!(
        said.contains("received.zip") && said.contains(cause),
        "{said}"
    );
    assert!(!house.home().root.exists());
}

#[test]
fn a_pack_or_any_other_file_is_no_export() {
    let (house, pack) = (
        House::new(),
        fs::read(samples().join("../packs/v1.zip")).unwrap(),
    );
    for other in [&pack[..], b"", b"Sheep()"] {
        assert!(!is_export(&house.receive(other)));
        assert_refused(other, "not a file that Teahouse exported");
    }
}

#[test]
fn one_that_was_unpacked_and_zipped_again_on_a_mac_is_an_export() {
    let zip = zip_of(&[
        ("home/levels/row.ron", LEVEL.1),
        ("__MACOSX/home/._levels", "clutter"),
        ("home/teahouse-home.json", MANIFEST.1),
    ]);
    let house = House::new();
    assert!(is_export(&house.receive(&zip)));
    house.import(&zip);
    assert_eq!(house.text(LEVEL.0), LEVEL.1);
}

#[test]
fn one_from_a_newer_version_is_refused() {
    assert_refused(
        &zip_of(&[(MANIFEST.0, r#"{"version":2}"#), LEVEL]),
        "newer version",
    );
    let save = ("saves/sheep-01.json", &*sealed(3, "{}"));
    assert_refused(&zip_of(&[MANIFEST, LEVEL, save]), "newer version");
}

#[test]
fn a_path_that_leaves_the_home_is_refused() {
    for path in [
        "../x.ron",
        "levels/../../x.ron",
        "/x.ron",
        "levels\\..\\..\\x.ron",
        "C:/x.ron",
    ] {
        assert_refused(
            &zip_of(&[MANIFEST, LEVEL, (path, "")]),
            &format!("`{path}` leads outside"),
        );
    }
}

#[test]
fn a_damaged_or_foreign_entry_is_named() {
    for path in [
        "saves/sheep-01.json",
        "records/fifteen-2027-01.jsonl",
        "pictures/cbf4392600000009.img",
        "drafts/01.json",
        "settings.ron",
        "saves/chess-01.json",
        "levels/row.ron/inside",
        "cache/fifteen.tables",
    ] {
        assert_refused(
            &zip_of(&[MANIFEST, LEVEL, (path, "(((")]),
            &format!("`{path}` is damaged"),
        );
    }
}

#[test]
fn the_limit_holds_for_the_unpacked_size() {
    let mut zip = zip_of(&[MANIFEST, LEVEL]);
    let last_entry = zip
        .windows(4)
        .rposition(|mark| mark == b"PK\x01\x02")
        .unwrap();
    zip[last_entry + 24..][..4].copy_from_slice(&(513_u32 << 20).to_le_bytes());
    assert_refused(&zip, "512 MiB");
}

#[test]
fn a_changed_byte_or_a_cut_is_refused_or_does_no_harm() {
    let there = House::with_samples("v2");
    there.write(LEVEL.0, LEVEL.1);
    let whole = there.export();
    assert_refused(&whole[..whole.len() / 2], "cut short");
    for at in (0..whole.len()).step_by(53) {
        let (mut zip, house) = (whole.clone(), House::new());
        zip[at] ^= 0x55;
        match house.try_import(&zip) {
            Ok(_) => house.assert_has_all_of(&whole),
            Err(_) => assert!(!house.home().root.exists(), "byte {at}"),
        }
    }
}
