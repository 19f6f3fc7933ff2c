//! Listing, finding, previewing, installing and starting packs.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use teahouse::files::Home;
use teahouse::files::locale::Language;
use teahouse::files::packs::{self, BUILT_IN, Location};
use teahouse::platform::on_disk;
use tempfile::TempDir;

use super::{load, own_animals, png, refusal, write, zipped};
use crate::store::files_below;

fn furnished(scratch: &TempDir) -> Home {
    let home = Home::at(on_disk(scratch.path().join("home")));
    let night = zipped(&[("pack.ron", br#"Pack(name: "Starry night")"#)]);
    write(
        home.packs().key(),
        &[
            ("broken/pack.ron", b"Pack(animals: ["),
            ("garden/1.png", &png(1)),
            ("Night.zip", &night),
            ("readme.txt", b"no pack"),
            (".hidden/1.png", &png(1)),
        ],
    );
    home
}

#[test]
fn the_list_has_the_built_in_packs_first_and_marks_a_broken_one() {
    let scratch = TempDir::new().unwrap();
    let listed: Vec<String> = (packs::list(&furnished(&scratch)).iter())
        .map(|pack| {
            format!(
                "{} {} {}",
                pack.id,
                Language::English.say(&pack.title),
                pack.problem.is_some()
            )
        })
        .collect();
    let expected = [
        "teahouse Teahouse false",
        "garden Garden false",
        "contrast High contrast false",
        "broken broken true",
        "Night.zip Starry night false",
        "packs/garden garden false",
    ];
    assert_eq!(listed, expected);
}

#[test]
fn a_pack_is_found_by_id_name_title_or_path() {
    let scratch = TempDir::new().unwrap();
    let home = furnished(&scratch);
    let find = |wanted: &Path| packs::find(wanted, &home).map(|entry| entry.id);
    for entry in packs::list(&home) {
        assert_eq!(packs::find(entry.id.as_ref(), &home).unwrap(), entry);
    }
    for wanted in [
        "night".as_ref(),
        "STARRY NIGHT".as_ref(),
        &*home.packs().key().join("Night.zip"),
    ] {
        assert_eq!(find(wanted).unwrap(), "Night.zip");
    }
    assert_eq!(find("高对比度".as_ref()).unwrap(), "contrast");
    let elsewhere = write(&scratch.path().join("work"), &[("pack.ron", b"Pack()")]);
    assert_eq!(
        Path::new(&find(&elsewhere.join("pack.ron")).unwrap()),
        on_disk(&elsewhere).resolved().key()
    );
    assert!(refusal(find("gardn".as_ref())).contains("`garden`?"));
}

#[test]
fn a_folder_of_levels_with_their_pictures_is_no_pack() {
    let scratch = TempDir::new().unwrap();
    let folder = write(scratch.path(), &[("lake.png", &png(1))]);
    assert!(
        packs::is_pack(&on_disk(&folder)) && !packs::is_pack(&on_disk(folder.join("lake.png")))
    );
    write(&folder, &[("lake.ron", b"Fifteen()")]);
    assert!(!packs::is_pack(&on_disk(&folder)));
}

#[test]
fn installing_copies_a_pack_once_and_overwrites_none() {
    let scratch = TempDir::new().unwrap();
    let home = Home::at(on_disk(scratch.path().join("home")));
    let install =
        |path: &Path| super::install(&on_disk(path), &home, &|| false).map(|(entry, _)| entry.id);
    let cats = write(
        &scratch.path().join("cats"),
        &[("1.png", &png(1)), ("LICENSE", b"CC0")],
    );
    let zip = zipped(&[("top/1.png", &png(2))]);
    let others = write(
        scratch.path(),
        &[("cats.zip", &zip), ("garden.zip", &zip), ("bad/1.png", b"")],
    );

    assert_eq!(install(&cats).unwrap(), "cats");
    assert_eq!(install(&others.join("cats.zip")).unwrap(), "cats-2");
    assert_eq!(install(&others.join("garden.zip")).unwrap(), "garden-2");
    assert_eq!(install(&cats).unwrap(), "cats");
    assert_eq!(
        install(&home.packs().key().join("cats-2")).unwrap(),
        "cats-2"
    );
    assert!(refusal(install(&others.join("bad"))).contains("1.png"));

    let expected = [
        ("cats/1.png", png(1)),
        ("cats/LICENSE", b"CC0".to_vec()),
        ("cats-2/1.png", png(2)),
        ("garden-2/1.png", png(2)),
    ];
    let expected = expected.map(|(name, bytes)| (home.packs().key().join(name), bytes));
    assert_eq!(files_below(home.packs().key()), expected.into());
    let installed = packs::open("cats-2".as_ref(), &home);
    assert_eq!(own_animals(&installed.unwrap().1), [png(2)]);
}

#[test]
fn an_install_that_is_stopped_or_killed_leaves_nothing() {
    let scratch = TempDir::new().unwrap();
    let home = Home::at(on_disk(scratch.path().join("home")));
    let cats = on_disk(write(
        &scratch.path().join("cats"),
        &[("1.png", &png(1)), ("2.png", &png(2))],
    ));
    let left = || Vec::from_iter(home.packs().list().into_iter().flatten());
    let kill = || write(home.packs().key(), &[(".installing-0f/1.png", b"")]);
    kill();
    packs::tidy(&home);
    assert_eq!(left(), []);

    let install_until = |last: usize| {
        let asked = AtomicUsize::new(0);
        super::install(&cats, &home, &|| {
            // A save gets its turn between any two files.
            drop(home.lock().unwrap());
            asked.fetch_add(1, Ordering::Relaxed) >= last
        })
    };
    // Before opening; for each file's header and its pixels; after the art and after the levels; and for each file written.
    for last in 0..9 {
        assert!(refusal(install_until(last)).contains("Stopped"));
        assert_eq!(left(), []);
    }
    kill();
    assert_eq!(install_until(9).unwrap().0.id, "cats");
    assert_eq!(left(), [home.packs().join("cats")]);
    assert!(refusal(packs::preview(&Location::default(), &|| true)).contains("Stopped"));
}

#[test]
fn a_preview_shows_a_packs_own_animals() {
    let scratch = TempDir::new().unwrap();
    let folder = on_disk(write(scratch.path(), &[("1.png", &png(1))]));
    let preview = packs::preview(&Location::at(&folder), &|| false).unwrap();
    assert_eq!(
        (preview.animals.len(), &*preview.animals[0]),
        (1, &png(1)[..])
    );
    assert!(preview.card_back == packs::default().card_back);
    for location in BUILT_IN.map(Location::BuiltIn) {
        assert!(
            packs::preview(&location, &|| false).unwrap().animals
                == packs::load(&location, &|| false).unwrap().animals[..4]
        );
    }
}

#[test]
fn a_new_pack_is_the_default_one_and_overwrites_nothing() {
    let scratch = TempDir::new().unwrap();
    let folder = scratch.path().join("我的 \u{3000}pack");
    packs::create(&on_disk(&folder), Language::Chinese).unwrap();
    let (pack, default) = (load(&folder).unwrap(), packs::default());
    assert!(
        pack.holds.animals == 16 && pack.cards == default.cards && pack.colors == default.colors
    );
    assert!(
        !pack
            .sounds
            .iter()
            .any(|sound| matches!(sound, packs::Bytes::Static(_)))
    );

    let before = files_below(&folder);
    assert!(refusal(packs::create(&on_disk(&folder), Language::English)).contains("not empty"));
    assert!(files_below(&folder) == before);
}
