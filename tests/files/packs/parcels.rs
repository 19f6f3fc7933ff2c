//! A pack with its levels: installed, changed, exported and updated.

use std::fs;

use teahouse::files::Home;
use teahouse::files::changes::{Change, empty_old_trash};
use teahouse::files::levels::{self, Entry};
use teahouse::files::packs::{self, Location, PackEntry, Revision, Role};
use teahouse::files::parcel::{self, Parcel};
use teahouse::games::{fifteen::Puzzle, formats};
use teahouse::platform::on_disk;
use tempfile::TempDir;

use super::{Files, assert_says, install, png, refusal, write, zipped};

const LAKE: &[u8] = br#"Fifteen(size: (3, 3), picture: "lake.png")"#;

fn keys(home: &Home, pack: &Location) -> Vec<String> {
    levels::levels_of_pack(pack, &formats())
        .iter()
        .map(|level| levels::key_of(home, level))
        .collect()
}

fn picture(home: &Home, key: &str) -> Vec<u8> {
    Entry::<Puzzle>::from_key(home, key)
        .unwrap()
        .level
        .unwrap()
        .content
        .picture
        .unwrap()
        .bytes
        .to_vec()
}

#[test]
fn levels_and_their_pictures_are_read_in_a_zip_and_installed_with_it() {
    let files: Files = &[
        ("set/a.png", &png(1)),
        ("set/levels/10.ron", LAKE),
        ("set/levels/2.ron", LAKE),
        ("set/levels/lake.png", &png(2)),
    ];
    let scratch = TempDir::new().unwrap();
    let zip = on_disk(write(scratch.path(), &[("set.zip", &zipped(files))])).join("set.zip");
    let home = Home::at(on_disk(scratch.path().join("home")));
    assert_eq!(picture(&home, &keys(&home, &Location::at(&zip))[0]), png(2));

    let (entry, warnings) = install(&zip, &home, &|| false).unwrap();
    assert_eq!(
        keys(&home, &entry.location),
        ["pack:set/levels/2.ron", "pack:set/levels/10.ron"]
    );
    assert_eq!(
        (picture(&home, "pack:set/levels/2.ron"), warnings),
        (png(2), vec![])
    );
    assert_eq!(
        packs::load(&entry.location, &|| false)
            .unwrap()
            .holds
            .animals,
        1
    );
}

#[cfg(unix)]
#[test]
fn a_level_cannot_take_a_picture_from_outside_its_pack() {
    let scratch = TempDir::new().unwrap();
    let home = Home::at(on_disk(write(
        scratch.path(),
        &[("secret.png", &png(1)), ("packs/set/levels/1.ron", LAKE)],
    )));
    let pack = scratch.path().join("packs/set");
    std::os::unix::fs::symlink(
        scratch.path().join("secret.png"),
        pack.join("levels/lake.png"),
    )
    .unwrap();
    assert_says(
        &refusal(install(&on_disk(pack), &home, &|| false)),
        &["1.ron", "outside the pack"],
    );
    assert_says(
        &refusal(
            Entry::<Puzzle>::from_key(&home, "pack:set/levels/1.ron")
                .unwrap()
                .level,
        ),
        &["outside the pack"],
    );
}

#[test]
fn a_changed_pack_is_exported_with_the_levels_that_name_it_and_updates_its_first_edition() {
    let scratch = TempDir::new().unwrap();
    let files: Files = &[
        ("farm/1.png", &png(1)),
        ("farm/2.png", &png(2)),
        ("farm/first.ron", LAKE),
        ("farm/lake.png", &png(3)),
        (
            "teacher/levels/a.ron",
            br#"Fifteen(pack: "farm", picture: "lake.png")"#,
        ),
        ("teacher/levels/lake.png", &png(4)),
        ("teacher/levels/private.ron", b"Fifteen()"),
    ];
    let root = on_disk(write(scratch.path(), files));
    let [teacher, pupil] = ["teacher", "pupil"].map(|name| Home::at(root.join(name)));
    let read = |name| Parcel::read(&Location::at(&root.join(name)), &formats(), &|| false).unwrap();
    let farm = read("farm")
        .open_to_change()
        .install(&teacher, None, &|| false)
        .unwrap();
    let hand_over = || {
        root.join("farm.zip")
            .write(&parcel::export(&farm, &teacher, &formats()).unwrap())
            .unwrap();
        read("farm.zip")
    };
    let first = hand_over().install(&pupil, None, &|| false).unwrap();
    let before = keys(&pupil, &first.location);
    assert_eq!(
        Vec::from_iter(before.iter().map(|key| picture(&pupil, key))),
        [png(3), png(4)]
    );
    assert_eq!(hand_over().older(&pupil), None);

    let (paths, from, to) = (vec!["2.png".to_owned()], Role::Animal, Role::Card);
    packs::revise(&farm.location, Revision::Recast { paths, from, to }).unwrap();
    let second = hand_over();
    assert_eq!(
        (
            second.holds.animals,
            second.holds.cards,
            second.holds.levels
        ),
        (1, 4, 2)
    );
    let updated = second
        .install(&pupil, second.older(&pupil).as_ref(), &|| false)
        .unwrap();
    assert_eq!(
        (updated.id, keys(&pupil, &updated.location)),
        (first.id, before)
    );
    assert_eq!(
        packs::load(&updated.location, &|| false)
            .unwrap()
            .holds
            .cards,
        4
    );
}

#[test]
fn an_author_keeps_their_choices_their_name_and_one_copy_of_each_level() {
    let scratch = TempDir::new().unwrap();
    let files: Files = &[
        ("farm/1.png", &png(1)),
        ("farm/2.png", &png(2)),
        ("home/levels/a.ron", br#"Fifteen(pack: "farm")"#),
        ("home/levels/private.png", &png(3)),
    ];
    let root = on_disk(write(scratch.path(), files));
    let home = Home::at(root.join("home"));
    let add = |name| {
        let parcel = Parcel::read(&Location::at(&root.join(name)), &formats(), &|| false)
            .unwrap()
            .open_to_change();
        parcel
            .install(&home, parcel.older(&home).as_ref(), &|| false)
            .unwrap()
    };
    let exported = |pack: &PackEntry| {
        root.join("out.zip")
            .write(&parcel::export(pack, &home, &formats()).unwrap())
            .unwrap();
        let holds = Parcel::read(&Location::at(&root.join("out.zip")), &formats(), &|| false)
            .unwrap()
            .holds;
        [holds.animals, holds.pictures, holds.levels]
    };
    let (farm, paths) = (add("farm"), vec!["2.png".to_owned()]);
    for revision in [
        Revision::Name("3B".into()),
        Revision::Recast {
            paths,
            from: Role::Animal,
            to: Role::Picture,
        },
    ] {
        packs::revise(&farm.location, revision).unwrap();
    }
    root.join("farm/3.png").write(&png(4)).unwrap();
    let farm = add("farm");
    assert_eq!(
        (&*farm.id, &farm.title),
        ("farm", &rules::Message::verbatim("3B"))
    );
    assert_eq!(exported(&farm), [2, 1, 1]);
    assert_eq!(exported(&add("out.zip")), [2, 1, 1]);
    assert_eq!(parcel::home_of(home.levels(), &home, &formats()).id, "farm");
    assert_eq!(exported(&PackEntry::at(home.levels())), [0, 0, 1]);
}

#[test]
fn an_export_keeps_campaigns_apart_has_every_listed_level_and_no_other() {
    let scratch = TempDir::new().unwrap();
    let of_the_farm = br#"Fifteen(pack: "farm")"#;
    let files: Files = &[
        ("home/packs/farm/1.png", &png(1)),
        ("home/levels/top.ron", b"Fifteen()"),
        ("home/levels/week1/1.ron", of_the_farm),
        ("home/levels/week2/1.ron", of_the_farm),
        ("home/levels/class/a.ron", b"Fifteen()"),
        ("home/levels/class/b.ron.txt", b"Fifteen(size: (3, 3))"),
    ];
    let root = on_disk(write(scratch.path(), files));
    let (home, zip) = (Home::at(root.join("home")), root.join("out.zip"));
    let export =
        |folder: &str| parcel::export(&PackEntry::at(home.root.join(folder)), &home, &formats());
    let exported = |folder: &str| {
        zip.write(&export(folder).unwrap()).unwrap();
        let levels = levels::levels_of_pack(&Location::at(&zip), &formats());
        Vec::from_iter(
            levels
                .iter()
                .map(|level| format!("{}/{}", level.parent().name(), level.name())),
        )
    };
    assert_eq!(exported("levels"), ["levels/top.ron"]);
    assert_eq!(
        exported("levels/class"),
        ["levels/a.ron", "levels/b.ron.txt"]
    );
    for _ in 0..2 {
        assert_eq!(exported("packs/farm"), ["week1/1.ron", "week2/1.ron"]);
        let parcel = Parcel::read(&Location::at(&zip), &formats(), &|| false).unwrap();
        parcel
            .install(&home, parcel.older(&home).as_ref(), &|| false)
            .unwrap();
    }
    home.levels()
        .join("class/c.ron")
        .write(b"Fifteen(size: (1, 1))")
        .unwrap();
    assert_says(&refusal(export("levels/class")), &["c.ron"]);
}

#[test]
fn a_change_is_taken_back_unless_the_file_has_changed_since_and_the_trash_lasts_a_month() {
    let scratch = TempDir::new().unwrap();
    let home = Home::at(on_disk(write(
        scratch.path(),
        &[("levels/a.ron", b"first")],
    )));
    let file = home.levels().join("a.ron");
    let [second, third] =
        ["second", "third"].map(|text| Change::write(&file, text.into()).unwrap());
    let deleted = Change::discard(&file, &home).unwrap();
    assert!(second.undo(&home).is_err());
    [deleted, third, second]
        .iter()
        .for_each(|change| change.undo(&home).unwrap());
    assert_eq!(fs::read(file.key()).unwrap(), b"first");

    Change::discard(&file, &home).unwrap();
    let left_after = |days: i32| {
        empty_old_trash(
            &home,
            jiff::ZonedDateTime::now()
                .date()
                .saturating_add(jiff::ToSpan::days(days)),
        );
        levels::files_below(&home.root.join("trash")).len()
    };
    assert_eq!([29, 32].map(left_after), [1, 0]);
}
