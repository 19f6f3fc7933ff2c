use rules::sheep::Layout;
use teahouse::files::{Home, levels};
use teahouse::games::fifteen::Puzzle;
use teahouse::platform::{FilePath, on_disk};
use tempfile::TempDir;

fn adopted(home: &Home, files: &[(&str, &[u8])]) -> FilePath {
    let handed = TempDir::new().unwrap();
    let handed = on_disk(handed.path());
    for (name, content) in files {
        handed.join(name).write(content).unwrap();
    }
    levels::adopt(&handed.join(files[0].0), home).unwrap()
}

#[test]
fn a_level_is_copied_once_and_overwrites_none() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(on_disk(folder.path()));
    let level = |row| format!("Sheep(kinds: 1, layers: [(rows: [{row:?}])])");
    let names = ["###", "######", "###", "######"].map(|row| {
        let copy = adopted(&home, &[("塔.ron", level(row).as_bytes())]);
        let tiles = levels::load::<Layout>(&copy).unwrap().content.places.len();
        assert_eq!(tiles, row.len());
        levels::key_of(&home, &copy)
    });
    let [first, second] = ["levels:塔.ron", "levels:塔-2.ron"];
    assert_eq!(names, [first, second, first, second]);
}

#[test]
fn a_level_keeps_the_picture_that_came_with_it() {
    let folder = TempDir::new().unwrap();
    let home = Home::at(on_disk(folder.path()));
    let level = br#"Fifteen(size: (3, 3), picture: "photo.png")"#;
    for (icon, key) in [(32, "levels:lake/lake.ron"), (48, "levels:lake-2/lake.ron")] {
        let photo = std::fs::read(format!("packaging/icons/{icon}.png")).unwrap();
        let copy = adopted(&home, &[("lake.ron", level), ("photo.png", &photo)]);
        assert_eq!(levels::key_of(&home, &copy), key);
        let puzzle = levels::load::<Puzzle>(&copy).unwrap().content;
        assert_eq!(*puzzle.picture.unwrap().bytes, photo);
    }
}
