//! Names as other systems store them. Each pack is installed too, and its copy must be the same.

use teahouse::files::{Home, packs};
use teahouse::platform::on_disk;
use tempfile::TempDir;

use super::{
    Files, assert_says, load, load_zip, own_animals, patched, png, refusal, write, zipped,
};

/// The animals of the pack `mine` or `mine.zip`, before and after it is installed.
fn animals(files: Files) -> Vec<Vec<u8>> {
    let scratch = TempDir::new().unwrap();
    let pack = write(scratch.path(), files).join(files[0].0.split('/').next().unwrap());
    let home = Home::at(on_disk(scratch.path().join("home")));
    let (entry, warnings) = super::install(&on_disk(&pack), &home, &|| false).unwrap();
    let (_, installed) = packs::open(entry.id.as_ref(), &home).unwrap();
    assert_eq!((warnings, &installed.warnings), (vec![], &vec![]));
    assert!(installed.animals == load(&pack).unwrap().animals);
    own_animals(&installed)
}

/// A zip whose names have these bytes for each `@`, and no mark of their encoding.
fn old_zip(name: &[u8], files: Files) -> Vec<u8> {
    let stand_in = "@".repeat(name.len());
    let names = Vec::from_iter(files.iter().map(|file| file.0.replace('@', &stand_in)));
    let files = Vec::from_iter(
        names
            .iter()
            .zip(files)
            .map(|(name, file)| (&**name, file.1)),
    );
    patched(
        zipped(&files),
        format!("<{stand_in}").as_bytes(),
        &[b"<", name].concat(),
    )
}

/// 图片 in GBK; 猫, which is also good UTF-8; and 表 in Shift-JIS, which ends in a backslash.
const OLD_NAMES: [(&str, &[u8]); 3] = [
    ("图片", b"\xcd\xbc\xc6\xac"),
    ("猫", b"\xc3\xa8"),
    ("表", b"\x95\x5c"),
];

#[test]
fn a_zip_from_windows_works_whatever_its_encoding() {
    for name in OLD_NAMES
        .map(|(_, name)| name)
        .into_iter()
        .chain([&[0xd0; 120][..]])
    {
        let images: Files = &[("<@/1.png", &png(1)), (r"<@\<@.png", &png(2))];
        assert_eq!(animals(&[("mine.zip", &old_zip(name, images))]).len(), 2);
        let manifest = br#"Pack(animals: ["a.png"])"#;
        let whole = old_zip(name, &[("<@/pack.ron", manifest), ("<@/a.png", &png(1))]);
        assert_eq!(animals(&[("mine.zip", &whole)]), [png(1)]);
    }
}

#[test]
fn a_name_in_an_old_encoding_is_not_guessed_at() {
    for (typed, name) in OLD_NAMES {
        let manifest = format!(r#"Pack(animals: ["<{typed}.png"])"#);
        let zip = old_zip(
            name,
            &[("pack.ron", manifest.as_bytes()), ("<@.png", &png(1))],
        );
        assert_says(&refusal(load_zip(&zip)), &[typed, "old encoding", "Unpack"]);
    }
}

#[test]
fn composed_and_decomposed_names_are_the_same() {
    let (composed, decomposed) = (
        "Bär/パ한.png",
        "Ba\u{308}r/ハ\u{309a}\u{1112}\u{1161}\u{11ab}.png",
    );
    for (typed, stored) in [(composed, decomposed), (decomposed, composed)] {
        let manifest = format!(r#"Pack(animals: ["{typed}"])"#);
        let stored = format!("mine/{stored}");
        let files: Files = &[("mine/pack.ron", manifest.as_bytes()), (&stored, &png(1))];
        assert_eq!(animals(files), [png(1)]);
        assert_eq!(animals(&[("mine.zip", &zipped(files))]), [png(1)]);
    }
}

#[test]
fn a_colon_may_stand_in_a_name() {
    let manifest = br#"Pack(animals: ["a:1.png", "at 12:30/shot 12:30.png"])"#;
    let images: Files = &[("mine/a:1.png", &png(1)), ("mine/shot 12:30.JPG", &png(2))];
    let whole: Files = &[
        ("mine/pack.ron", manifest),
        ("mine/a:1.png", &png(1)),
        ("mine/at 12:30/shot 12:30.png", &png(2)),
    ];
    for files in [images, whole] {
        assert_eq!(animals(&[("mine.zip", &zipped(files))]), [png(1), png(2)]);
        if cfg!(unix) {
            assert_eq!(animals(files), [png(1), png(2)]);
        }
    }
}
