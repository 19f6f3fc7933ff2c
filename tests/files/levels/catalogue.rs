//! The lists of levels.

use rules::doudizhu::Endgame;
use rules::sheep::Layout;
use teahouse::files::levels::{self, Content, Entry};
use teahouse::files::locale::Language;
use teahouse::files::{Home, images};
use teahouse::games::{fifteen::Puzzle, formats};
use teahouse::platform::ASSETS;
use tempfile::TempDir;

use super::{sample, samples};
use crate::reader::assert_refused;

const ROW: &str = r####"Sheep(kinds: 1, layers: [(rows: ["###"])])"####;

fn home_with(files: &[(&str, &str)]) -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(teahouse::platform::on_disk(folder.path()));
    for (name, text) in files {
        home.levels().join(name).write(text.as_bytes()).unwrap();
    }
    (folder, home)
}

fn own_keys<C: Content>(home: &Home) -> Vec<String> {
    let own = own::<C>(home);
    own.into_iter().map(|entry| entry.key).collect()
}

/// Holds that an entry is the same from its key, and from its key and its bytes.
fn assert_found_again<C: Content>(home: &Home, entry: &Entry<C>) {
    assert_eq!(Entry::from_key(home, &entry.key).as_ref(), Some(entry));
    let bytes = levels::read_key(home, &entry.key).unwrap();
    assert_eq!(Entry::from_bytes(home, &entry.key, &bytes), *entry);
}

fn sound_built_ins<C: Content>() -> Vec<C> {
    let (_folder, home) = home_with(&[]);
    let files = ASSETS
        .get_dir(format!("levels/{}", C::GAME))
        .unwrap()
        .files();
    let entries = levels::built_in::<C>();
    let texts = files.filter(|file| file.contents_utf8().is_some());
    assert_eq!(entries.len(), texts.count());
    let check = |entry: Entry<C>| {
        assert_found_again(&home, &entry);
        let level = entry.level.unwrap();
        assert_eq!(Some(Language::English.say(&entry.title)), level.name);
        assert!(!level.content.is_unwinnable(&|| false), "{}", entry.key);
        let sent = serde_json::to_string(&level).unwrap();
        assert_eq!(level, serde_json::from_str(&sent).unwrap());
        level.content
    };
    entries.into_iter().map(check).collect()
}

#[test]
fn every_built_in_level_loads_and_is_found_by_its_key() {
    sound_built_ins::<Endgame>();
    sound_built_ins::<Layout>();
    for picture in sound_built_ins::<Puzzle>()
        .into_iter()
        .flat_map(|puzzle| puzzle.picture)
    {
        assert!(images::check(&picture.bytes).is_ok());
    }
    assert_eq!(
        levels::built_in_keys("sheep")[12],
        "built-in:sheep/13-teapot"
    );
}

#[test]
fn a_files_game_is_known_by_its_content() {
    let games = Vec::from_iter(samples().map(|(_, game)| game));
    assert_eq!(
        games,
        ["doudizhu", "fifteen", "fifteen", "sheep", "sheep", "sheep"]
    );

    let (_folder, home) = home_with(&[("a.ron", "Fifteen() // {rolNum}"), ("b.ron", "Doudizu()")]);
    let identify = |name| levels::identify(&home.levels().join(name), &formats());
    assert_eq!(identify("a.ron"), Ok("fifteen"));
    assert_refused(
        identify("b.ron"),
        &["1:1 There is no game `Doudizu`. Did you mean `Doudizhu`?"],
    );
    assert_refused(
        levels::load::<Layout>(&home.levels().join("a.ron")),
        &["1:1 This is a `Fifteen` level, where a `Sheep` level is needed."],
    );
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
    assert_eq!(own_keys::<Layout>(&home), expected);
}

#[test]
fn a_broken_file_is_listed_under_its_game_or_else_under_all() {
    let (_folder, home) = home_with(&[
        ("a.ron", "Fifteen(size: "),
        ("b.ron", "Doudizu()"),
        ("c.ron", "Level(layers: [])"),
        ("d.ron", ""),
    ]);
    assert_eq!(own_keys::<Puzzle>(&home), ["levels:a.ron", "levels:d.ron"]);
    assert_eq!(own_keys::<Endgame>(&home), ["levels:b.ron", "levels:d.ron"]);
    assert_eq!(own_keys::<Layout>(&home), ["levels:c.ron", "levels:d.ron"]);
    let own = own::<Puzzle>(&home);
    assert!(own.iter().all(|entry| entry.level.is_err()));
}

#[test]
fn a_file_has_one_key_however_it_is_reached() {
    let (_folder, home) = home_with(&[("more/row.ron", ROW)]);
    let own = Entry::<Layout>::open(&home, &home.levels().join("more/../more/row.ron"));
    assert_eq!(own.key, "levels:more/row.ron");
    assert_eq!(Language::English.say(&own.title), "row");

    let other = Entry::<Puzzle>::open(&home, &sample("fifteen-walk-v1.ron").resolved());
    assert!(other.key.starts_with("file:") && other.level.is_ok());
    assert_found_again(&home, &other);

    own.file.unwrap().remove().unwrap();
    let from_key = |key| Entry::<Layout>::from_key(&home, key);
    assert!(from_key(&own.key).unwrap().level.is_err());
    assert_eq!(from_key("built-in:sheep/gone"), None);
    assert_refused(
        levels::read_key(&home, "built-in:sheep/gone"),
        &["There is no such file"],
    );
}

#[cfg(unix)]
#[test]
fn a_link_back_to_the_folder_is_not_followed_round() {
    let (_folder, home) = home_with(&[("row.ron", ROW)]);
    std::os::unix::fs::symlink(home.levels().key(), home.levels().key().join("again")).unwrap();
    assert_eq!(own_keys::<Layout>(&home), ["levels:row.ron"]);
}

fn own<C: Content>(home: &Home) -> Vec<levels::Entry<C>> {
    levels::entries(
        home,
        levels::levels_below(&home.levels(), &formats()),
        &formats(),
    )
}
