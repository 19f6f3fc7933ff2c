//! The temporary files that a kill leaves behind.

use std::fs::File;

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
    let left = [
        ".settings.ron.aB3xYz",
        "saves/.fifteen.json.q81mzz",
        "saves/.sheep-00000000000000ff.json.Zk29Lp",
        "records/.fifteen-2027-01.jsonl.0Aa9Zz",
        "replays/sheep/.00000000000000ff.json.uvwXYZ",
        "drafts/.editor.json.abc123",
        "pictures/.cbf4392600000009.img.PPq0rs",
        "damaged/.1-fifteen.json.7hGf2d",
        "levels/.tower.ron.m4NbV1",
        "cache/.fifteen-4x4-v1.tables.Tt5yUi",
        "backup/.settings.ron.aB3xYz",
        "backup/saves/.fifteen.json.q81mzz",
        "backup/replays/sheep/.00000000000000ff.json.uvwXYZ",
    ];
    assert_eq!(spared(&House::new(), &left), [""; 0]);
}

#[test]
fn a_persons_own_hidden_files_stay() {
    let own = [
        ".gitignore",
        ".settings.ron.backup",
        ".settings.ron.swp",
        ".notes.json.aB3xYz",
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
    let (house, name) = (House::new(), ["cache/.fifteen-4x4-v1.tables.Tt5yUi"]);
    house.write(name[0], "");
    let writer = File::open(house.path(name[0])).unwrap();
    writer.lock_shared().unwrap();
    house.open().tidy().unwrap();
    assert!(house.path(name[0]).exists());
    writer.unlock().unwrap();
    assert_eq!(spared(&house, &name), [""; 0]);
}

#[cfg(unix)]
#[test]
fn beside_linked_settings_only_their_own_are_cleared() {
    let house = House::new();
    house.write("../dotfiles/teahouse.ron", "Settings()");
    std::os::unix::fs::symlink("../dotfiles/teahouse.ron", house.path("settings.ron")).unwrap();
    let names = [
        "../dotfiles/.teahouse.ron.aB3xYz",
        "../dotfiles/.eslintrc.json.before",
        "../dotfiles/.other.ron.aB3xYz",
    ];
    assert_eq!(spared(&house, &names), names[1..]);
}
