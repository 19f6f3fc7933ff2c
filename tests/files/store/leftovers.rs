//! The temporary files that a kill leaves behind.

use std::fs::File;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{iter, thread};

use super::House;

/// Those of these files that are there after tidying.
fn spared<'a>(house: &House, names: &[&'a str]) -> Vec<&'a str> {
    names.iter().for_each(|name| house.write(name, "half"));
    house.open().tidy().unwrap();
    Vec::from_iter(
        names
            .iter()
            .copied()
            .filter(|name| house.path(name).exists()),
    )
}

#[test]
fn they_are_cleared_from_every_folder() {
    let folders = [
        ".",
        "saves",
        "records",
        "replays/sheep",
        "drafts",
        "pictures",
        "damaged",
        "levels",
        "levels/mine",
        "cache",
        "backup",
        "backup/saves",
        "backup/replays/sheep",
    ];
    let house = House::new();
    house.write("levels/mine/tower.ron", "Sheep()");
    // Whatever the random part looks like.
    for random in ["aB3xYz", "backup", "old123", "270115"] {
        let left = folders.map(|folder| format!("{folder}/.teahouse-{random}.writing"));
        assert_eq!(
            spared(&house, &left.each_ref().map(String::as_str)),
            [""; 0]
        );
    }
}

#[test]
fn a_write_goes_through_a_file_that_is_cleared() {
    let house = House::new();
    let (file, is_done) = (
        house.home().levels().join("tower.ron"),
        AtomicBool::new(false),
    );
    let caught = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Relaxed) {
                file.write(b"Sheep()").unwrap();
            }
        });
        let listings = iter::repeat_with(|| file.parent().list().unwrap_or_default());
        let caught = listings.flatten().find(|found| *found != file).unwrap();
        is_done.store(true, Relaxed);
        format!("levels/{}", caught.name())
    });
    assert_eq!(spared(&house, &[&caught]), [""; 0]);
}

#[cfg(unix)]
#[test]
fn a_new_file_has_the_usual_mode() {
    let house = House::new();
    house.write("plain", "");
    house.home().root.join("ours").write(b"").unwrap();
    let mode = |name| house.path(name).metadata().unwrap().permissions();
    assert_eq!(mode("ours"), mode("plain"));
}

#[test]
fn a_persons_own_hidden_files_stay() {
    let own = [
        ".gitignore",
        ".settings.ron.backup",
        ".settings.ron.swp",
        ".settings.ron.aB3xYz",
        ".teahouse-notes.txt",
        "saves/.DS_Store",
        "saves/.fifteen.json.backup",
        "saves/.fifteen.json.270115",
        "saves/fifteen.json.aB3xYz",
        "levels/.tower.ron.old123",
        "levels/.tower.ron.BACKUP",
        "levels/.map.json.before",
    ];
    assert_eq!(spared(&House::new(), &own), own);
}

#[test]
fn the_file_of_a_writer_that_is_alive_stays() {
    let (house, name) = (House::new(), ["cache/.teahouse-Tt5yUi.writing"]);
    house.write(name[0], "");
    let writer = File::open(house.path(name[0])).unwrap();
    writer.lock_shared().unwrap();
    house.open().tidy().unwrap();
    assert!(house.path(name[0]).exists());
    drop(writer);
    assert_eq!(spared(&house, &name), [""; 0]);
}

#[cfg(unix)]
#[test]
fn beside_linked_settings_only_their_own_are_cleared() {
    let house = House::new();
    house.write("../dotfiles/teahouse.ron", "Settings()");
    std::os::unix::fs::symlink("../dotfiles/teahouse.ron", house.path("settings.ron")).unwrap();
    let names = [
        "../dotfiles/.teahouse-aB3xYz.writing",
        "../dotfiles/.eslintrc.json.before",
        "../dotfiles/.other.ron.aB3xYz",
    ];
    assert_eq!(spared(&house, &names), names[1..]);
}
