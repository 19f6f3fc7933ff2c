//! Levels, packs and drafts whose names are taken.

use std::fs;

use teahouse::files::levels::{self, Entry};
use teahouse::files::store::{Claim, Statistics};
use teahouse::games::fifteen::Puzzle;
use teahouse::games::sheep::Manuscript;

use crate::store::{Counting, House, change, defaults, draft, draft_texts, game, latest, samples};

const ROW: &str = "Sheep(kinds: 1, layers: [(rows: [\"###\"])])";
const COLUMN: &str = "Sheep(kinds: 1, layers: [(rows: [\"#\", \"#\", \"#\"])])";

fn level_names(house: &House) -> Vec<String> {
    let home = house.home();
    let files = levels::files_below(&home.levels());
    files
        .iter()
        .map(|file| levels::key_of(&home, file))
        .collect()
}

#[test]
fn progress_saves_and_drafts_follow_a_level_to_its_new_name() {
    let (here, there) = (House::new(), House::new());
    here.write("levels/mine/tower.ron", ROW);
    there.write("levels/mine/tower.ron", COLUMN);
    there.write("levels/mine/tower-2.ron", "Sheep(unfinished");
    for steps in [10, 1] {
        let mut save = game(&[steps]);
        save.origin.level = Some("levels:mine/tower.ron".into());
        there.open().keep(&save).unwrap();
    }
    let work = Manuscript::open(&there.home().levels().join("mine/tower.ron")).unwrap();
    (there
        .open()
        .keep_draft(&draft(&Claim::default(), &work.to_draft())))
    .unwrap();
    there.assert_has_all_of(&there.export());

    let imported = here.import(&there.export());
    assert_eq!((imported.levels, imported.renamed), (2, 1));
    let texts = ["", "-2", "-3"].map(|number| here.text(&format!("levels/mine/tower{number}.ron")));
    assert_eq!(texts, [ROW, "Sheep(unfinished", COLUMN]);
    let (store, key) = (here.open(), "levels:mine/tower-3.ron");
    assert_eq!(latest::<Counting>(&store).origin.level.unwrap(), key);
    let won = Statistics::of(&store.records::<Counting>()).levels;
    assert_eq!(Vec::from_iter(won.into_keys()), [key]);
    let work = Manuscript::recover(&draft_texts(&store)[0]).unwrap();
    assert_eq!(work.path().unwrap(), here.path("levels/mine/tower-3.ron"));

    assert_eq!(there.import(&here.export()).levels, 1);
    here.assert_has_all_of(&there.export());
}

#[test]
fn an_imported_draft_is_saved_to_no_file_outside_the_home() {
    let there = House::new();
    there.write("../outside.ron", ROW);
    let work = Manuscript::open(&there.home().root.join("../outside.ron")).unwrap();
    (there
        .open()
        .keep_draft(&draft(&Claim::default(), &work.to_draft())))
    .unwrap();
    let arrived = Manuscript::recover(&draft_texts(&there.twin().open())[0]).unwrap();
    assert_eq!((arrived.path(), arrived.level()), (None, work.level()));
}

#[test]
fn a_level_keeps_its_own_picture() {
    let (here, there) = (House::new(), House::new());
    let dot = fs::read(samples().join("../levels/dot.png")).unwrap();
    for (house, picture) in [(&here, &b"another"[..]), (&there, &dot)] {
        house.write("levels/cat.ron", "Fifteen(picture: \"photos\\Cat.png\")");
        house.write("levels/photos/cat.png", picture);
    }
    here.import(&there.export());
    let entry = Entry::<Puzzle>::from_key(&here.home(), "levels:cat/cat.ron").unwrap();
    assert_eq!(*entry.level.unwrap().content.picture.unwrap().bytes, dot);
    assert_eq!(here.text("levels/photos/cat.png"), "another");
}

#[test]
fn a_file_and_a_folder_of_one_name_are_both_kept() {
    let (here, there) = (House::new(), House::new());
    here.write("levels/mine", "notes");
    there.write("levels/mine/row.ron", ROW);
    here.import(&there.export());
    assert_eq!(level_names(&here), ["levels:mine", "levels:row.ron"]);
    there.import(&here.export());
    assert_eq!(
        level_names(&there),
        ["levels:mine/row.ron", "levels:mine-2"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_means_a_path_elsewhere_is_spelt_out() {
    let there = House::new();
    there.write("levels/a:b\\c.ron", ROW);
    there.assert_has_all_of(&there.export());
    assert_eq!(level_names(&there.twin()), ["levels:a%3Ab%5Cc.ron"]);
}

#[test]
fn a_pack_whose_name_is_taken_gets_another_and_the_setting_follows() {
    let (here, there) = (House::new(), House::new());
    for (house, content) in [(&here, "ours"), (&there, "theirs")] {
        house.write("packs/cats/pack.ron", "Pack()");
        house.write("packs/cats/img/1.png", content);
        house.write("packs/dogs.zip", content);
    }
    change(&there.open(), &mut defaults(), |settings| {
        settings.pack = Some("cats".into())
    });
    let imported = here.import(&there.export());
    assert_eq!((imported.packs, imported.renamed), (2, 2));
    let files = [
        "cats/img/1.png",
        "cats-2/img/1.png",
        "dogs.zip",
        "dogs-2.zip",
    ];
    let texts = files.map(|file| here.text(&format!("packs/{file}")));
    assert_eq!(texts, ["ours", "theirs", "ours", "theirs"]);
    assert_eq!(
        here.open().settings(&defaults()).pack.as_deref(),
        Some("cats-2")
    );

    assert_eq!(there.import(&here.export()).packs, 2);
    here.assert_has_all_of(&there.export());
}

#[test]
fn a_draft_that_was_changed_in_both_homes_becomes_two() {
    let (here, claim) = (House::new(), Claim::default());
    here.open().keep_draft(&draft(&claim, "ring")).unwrap();
    let there = here.twin();
    here.open().keep_draft(&draft(&claim, "wide ring")).unwrap();
    let theirs = there.open().drafts().remove(0).claim;
    there
        .open()
        .keep_draft(&draft(&theirs, "high ring"))
        .unwrap();
    here.import(&there.export());
    assert_eq!(draft_texts(&here.open()), ["high ring", "wide ring"]);
}
