//! The lists of levels.

use std::fs;

use teahouse::files::levels::{Catalogue, Content, Entry, GameKind};
use teahouse::files::locale::Language;
use teahouse::files::{ASSETS, Home, images, write_atomically};
use tempfile::TempDir;

use super::sample;

const ROW: &str = r####"Sheep(kinds: 1, layers: [(rows: ["###"])])"####;

fn home_with(files: &[(&str, &str)]) -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(teahouse::platform::on_disk(folder.path()));
    for (name, text) in files {
        write_atomically(&home.levels().key().join(name), text.as_bytes()).unwrap();
    }
    (folder, home)
}

fn own_keys(home: &Home, game: GameKind) -> Vec<String> {
    let catalogue = Catalogue::scan(home);
    let own = catalogue.of(game).filter(|entry| entry.path.is_some());
    own.map(|entry| entry.key.clone()).collect()
}

#[test]
fn every_built_in_level_loads_and_is_found_by_its_key() {
    let (_folder, home) = home_with(&[]);
    let catalogue = Catalogue::scan(&home);
    for game in GameKind::ALL {
        let folder = format!("levels/{}", game.id());
        let files = ASSETS
            .get_dir(folder)
            .into_iter()
            .flat_map(|folder| folder.files());
        let count = files.filter(|file| file.contents_utf8().is_some()).count();
        assert_eq!(catalogue.of(game).count(), count);
        for entry in catalogue.of(game) {
            let level = entry.level.as_ref().unwrap();
            assert_eq!(level.game(), game);
            assert_eq!(Some(Language::English.say(&entry.title)), level.name);
            assert_eq!(Entry::from_key(&home, &entry.key).as_ref(), Some(entry));
            assert_eq!(entry.draft().is_ok(), game == GameKind::Sheep);
            if let Content::Fifteen(puzzle) = &level.content {
                assert!(
                    (puzzle.picture.iter()).all(|picture| images::check(&picture.bytes).is_ok())
                );
            }
        }
    }
}

#[test]
fn the_players_levels_come_in_natural_order_without_clutter() {
    let (_folder, home) = home_with(&[
        ("10.ron", ROW),
        ("9.RON", ROW),
        ("more/notepad.ron.txt", ROW),
        ("9.ron.bak", ROW),
        ("9.ron~", ROW),
        ("._9.ron", ROW),
        ("notes.txt", "Ideas for levels"),
    ]);
    let expected = [
        "levels:9.RON",
        "levels:10.ron",
        "levels:more/notepad.ron.txt",
    ];
    assert_eq!(own_keys(&home, GameKind::Sheep), expected);
}

#[test]
fn a_broken_file_is_listed_under_its_game_or_else_under_all() {
    let (_folder, home) = home_with(&[
        ("a.ron", "Fifteen(size: "),
        ("b.ron", "Doudizu()"),
        ("c.ron", "Level(layers: [])"),
        ("d.ron", ""),
    ]);
    assert_eq!(
        own_keys(&home, GameKind::Fifteen),
        ["levels:a.ron", "levels:d.ron"]
    );
    assert_eq!(
        own_keys(&home, GameKind::Doudizhu),
        ["levels:b.ron", "levels:d.ron"]
    );
    assert_eq!(
        own_keys(&home, GameKind::Sheep),
        ["levels:c.ron", "levels:d.ron"]
    );
    assert!(
        Catalogue::scan(&home)
            .find("levels:a.ron")
            .unwrap()
            .level
            .is_err()
    );
}

#[test]
fn a_file_has_one_key_however_it_is_reached() {
    let (_folder, home) = home_with(&[("more/row.ron", ROW)]);
    let own = Entry::open(&home, &home.levels().key().join("more/../more/row.ron"));
    assert_eq!(own.key, "levels:more/row.ron");
    assert_eq!(Language::English.say(&own.title), "row");

    let other = Entry::open(&home, &sample("sheep-v1.ron"));
    assert_eq!(Language::English.say(&other.title), "Garden gate");
    assert_eq!(
        Entry::from_key(&home, &other.key).unwrap().level,
        other.level
    );

    fs::remove_file(own.path.unwrap()).unwrap();
    assert!(Entry::from_key(&home, &own.key).unwrap().level.is_err());
    assert_eq!(Entry::from_key(&home, "built-in:sheep/gone"), None);
}

#[cfg(unix)]
#[test]
fn a_link_back_to_the_folder_is_not_followed_round() {
    let (_folder, home) = home_with(&[("row.ron", ROW)]);
    std::os::unix::fs::symlink(
        home.levels().key().to_owned(),
        home.levels().key().join("again"),
    )
    .unwrap();
    assert_eq!(own_keys(&home, GameKind::Sheep), ["levels:row.ron"]);
}
