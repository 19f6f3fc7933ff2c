//! Saving from the editor loses nothing unasked, and its draft brings unsaved work back.

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use rules::sheep::Place;
use teahouse::files::levels::{self, Draft, Loss, Manuscript, NotSaved, Saving};
use tempfile::tempdir;

use super::sample;
use super::writing::any_layout;
use crate::common::seeded;

const PLAIN: &str = "Sheep(kinds: 1, layers: [(rows: [\"##\"])])";

fn named(name: &str) -> Manuscript {
    let mut manuscript = Manuscript::default();
    manuscript.easel.edit(|drawing| drawing.name = name.into());
    manuscript
}

fn opened(folder: &Path, text: &str) -> (Manuscript, PathBuf) {
    let path = folder.canonicalize().unwrap().join("mine.ron");
    fs::write(&path, text).unwrap();
    let mut manuscript = Manuscript::open(&path).unwrap();
    assert!(!manuscript.has_unsaved_changes());
    manuscript.easel.edit(|drawing| drawing.settings.kinds = 2);
    (manuscript, path)
}

#[track_caller]
fn loss(manuscript: &mut Manuscript, folder: &Path) -> Loss {
    match manuscript.save(folder, Saving::Carefully) {
        Err(NotSaved::WouldLose(loss, _)) if manuscript.has_unsaved_changes() => loss,
        other => panic!("{other:?} asks nothing"),
    }
}

#[test]
fn an_unfinished_level_is_saved_over_its_own_file_again_and_again() {
    let folder = tempdir().unwrap();
    let (mut manuscript, path) = opened(folder.path(), PLAIN);
    for _ in 0..2 {
        let saved = manuscript.save(Path::new("unused"), Saving::Carefully);
        assert_eq!(saved.unwrap(), path);
    }
    assert!(!manuscript.has_unsaved_changes());
    assert_eq!(Manuscript::open(&path).unwrap().level(), manuscript.level());
}

#[test]
fn another_file_of_the_same_name_is_replaced_only_when_told() {
    let folder = tempdir().unwrap();
    let (folder, taken) = (folder.path(), folder.path().join("my-tower.ron"));
    fs::write(&taken, "somebody's").unwrap();
    assert_eq!(loss(&mut named("My tower"), folder), Loss::AnotherFile);
    let copy = named("My tower").save(folder, Saving::AsCopy).unwrap();
    assert_eq!(copy, folder.join("my-tower-2.ron"));
    assert_eq!(fs::read_to_string(&taken).unwrap(), "somebody's");
    named("My tower").save(folder, Saving::Replacing).unwrap();
    assert_eq!(fs::read(taken).unwrap(), fs::read(copy).unwrap());
}

#[test]
fn comments_and_outside_changes_are_asked_about() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let (mut manuscript, path) = opened(folder, &format!("// For Mum\n{PLAIN}"));
    assert_eq!(loss(&mut manuscript, folder), Loss::Comments);
    manuscript.save(folder, Saving::Replacing).unwrap();

    manuscript.easel.undo();
    fs::write(&path, PLAIN).unwrap();
    let mut recovered = Manuscript::recover(&manuscript.to_draft()).unwrap();
    assert_eq!(loss(&mut manuscript, folder), Loss::OutsideChanges);
    assert_eq!(loss(&mut recovered, folder), Loss::OutsideChanges);
    assert_eq!(fs::read_to_string(&path).unwrap(), PLAIN);
}

#[test]
fn another_programs_file_is_saved_as_a_new_one() {
    let folder = tempdir().unwrap();
    let mut manuscript = Manuscript::open(&sample("steps.layout")).unwrap();
    let path = manuscript.save(folder.path(), Saving::Carefully).unwrap();
    assert_eq!(path, folder.path().join("steps.ron"));
    let original = levels::load(&sample("steps.layout")).unwrap();
    assert_eq!(levels::load(&path).unwrap().content, original.content);
}

#[test]
fn a_failed_save_leaves_the_work_unsaved() {
    let folder = tempdir().unwrap();
    let (_, file) = opened(folder.path(), PLAIN);
    let mut manuscript = named("Tower");
    let result = manuscript.save(&file, Saving::Carefully);
    assert!(matches!(result, Err(NotSaved::Failed(..))));
    assert!(manuscript.has_unsaved_changes() && manuscript.path().is_none());
}

#[test]
fn a_draft_of_version_1_is_recovered() {
    let text = include_str!("../../samples/editor/draft-v1.ron");
    let manuscript = Manuscript::recover(text).unwrap();
    let drawing = manuscript.easel.drawing();
    assert_eq!(manuscript.path(), Some(Path::new("levels/steps.ron")));
    assert_eq!((drawing.layers().len(), drawing.current()), (3, 2));
    assert_eq!((&*drawing.name, drawing.tile_count()), ("台阶", 4));
    assert!(manuscript.has_unsaved_changes());

    let later = Manuscript::recover(&text.replace("\"version\":1", "\"version\":2")).unwrap();
    assert_eq!((later.path(), later.level()), (None, manuscript.level()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_level_survives_the_editor_its_draft_and_its_file(
        name in prop::option::of("(?s).+"),
        author in prop::option::of("(?s).+"),
        mut layout in any_layout(),
    ) {
        layout.places.sort_by_key(Place::reading_order);
        let draft = Draft { name, author, layout, has_comments: false, is_foreign: false };
        let mut recovered = Manuscript::recover(&Manuscript::copy_of(draft.clone()).to_draft()).unwrap();
        let folder = tempdir().unwrap();
        let path = recovered.save(folder.path(), Saving::Carefully).unwrap();
        prop_assert_eq!(levels::load_draft(&path), Ok(draft));
    }
}
