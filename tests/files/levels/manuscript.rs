//! Saving from the editor loses nothing unasked, and its draft brings unsaved work back.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use rules::sheep::{self, Layout};
use teahouse::files::levels::{self, Level};
use teahouse::games::sheep::{Draft, Loss, Manuscript, NotSaved, Saving};
use teahouse::platform::{FilePath, on_disk};
use tempfile::{TempDir, tempdir};

use super::sample;
use super::writing::any_layout;
use crate::common::seeded;

const PLAIN: &str = "Sheep(kinds: 1, layers: [(rows: [\"##\"])])";

fn folder() -> (TempDir, FilePath) {
    let temporary = tempdir().unwrap();
    let folder = on_disk(temporary.path()).resolved();
    (temporary, folder)
}

fn text_of(file: &FilePath) -> String {
    fs::read_to_string(file.key()).unwrap()
}

fn named(name: &str) -> Manuscript {
    let mut manuscript = Manuscript::default();
    manuscript.easel.edit(|drawing| drawing.name = name.into());
    manuscript
}

fn opened(folder: &FilePath, text: &str) -> (Manuscript, FilePath) {
    let path = folder.join("mine.ron");
    path.write(text.as_bytes()).unwrap();
    let mut manuscript = Manuscript::open(&path).unwrap();
    assert!(!manuscript.has_unsaved_changes());
    manuscript.easel.edit(|drawing| drawing.settings.kinds = 2);
    (manuscript, path)
}

#[track_caller]
fn loss(manuscript: &mut Manuscript, folder: &FilePath) -> Loss {
    match manuscript.save(folder, Saving::Carefully) {
        Err(NotSaved::WouldLose(loss, _)) if manuscript.has_unsaved_changes() => loss,
        other => panic!("{other:?} asks nothing"),
    }
}

#[test]
fn an_unfinished_level_is_saved_over_its_own_file_again_and_again() {
    let (_temporary, folder) = folder();
    let (mut manuscript, path) = opened(&folder, PLAIN);
    for _ in 0..2 {
        let saved = manuscript.save(&folder.join("unused"), Saving::Carefully);
        assert_eq!(saved.unwrap(), path);
    }
    assert!(!manuscript.has_unsaved_changes());
    assert_eq!(Manuscript::open(&path).unwrap().level(), manuscript.level());
}

#[test]
fn another_file_of_the_same_name_is_replaced_only_when_told() {
    let (_temporary, folder) = folder();
    let (folder, taken) = (&folder, folder.join("my-tower.ron"));
    taken.write(b"somebody's").unwrap();
    assert_eq!(loss(&mut named("My tower"), folder), Loss::AnotherFile);
    let copy = named("My tower").save(folder, Saving::AsCopy).unwrap();
    assert_eq!(copy, folder.join("my-tower-2.ron"));
    assert_eq!(text_of(&taken), "somebody's");
    named("My tower").save(folder, Saving::Replacing).unwrap();
    assert_eq!(text_of(&taken), text_of(&copy));
}

#[test]
fn comments_and_outside_changes_are_asked_about() {
    let (_temporary, folder) = folder();
    let folder = &folder;
    let (mut manuscript, path) = opened(folder, &format!("// For Mum\n{PLAIN}"));
    assert_eq!(loss(&mut manuscript, folder), Loss::Comments);
    manuscript.save(folder, Saving::Replacing).unwrap();

    manuscript.easel.undo();
    path.write(PLAIN.as_bytes()).unwrap();
    let mut recovered = Manuscript::recover(&manuscript.to_draft()).unwrap();
    assert_eq!(loss(&mut manuscript, folder), Loss::OutsideChanges);
    assert_eq!(loss(&mut recovered, folder), Loss::OutsideChanges);
    assert_eq!(text_of(&path), PLAIN);
}

#[test]
fn a_renamed_level_replaces_the_old_one_only_when_told() {
    let (_temporary, folder) = folder();
    let rename = |manuscript: &mut Manuscript, name: &str| {
        manuscript.easel.edit(|drawing| drawing.name = name.into());
    };
    // A level that gains its first name loses nothing.
    let (mut manuscript, first) = opened(&folder, PLAIN);
    rename(&mut manuscript, "Lesson 1");
    assert_eq!(manuscript.save(&folder, Saving::Carefully).unwrap(), first);
    let lesson = text_of(&first);

    for name in ["", "Lesson 2"] {
        rename(&mut manuscript, name);
        let mut recovered = Manuscript::recover(&manuscript.to_draft()).unwrap();
        assert_eq!(loss(&mut manuscript, &folder), Loss::Renamed);
        assert_eq!(loss(&mut recovered, &folder), Loss::Renamed);
    }
    let second = folder.join("lesson-2.ron");
    for saving in [Saving::AsCopy, Saving::Carefully] {
        assert_eq!(manuscript.save(&folder, saving).unwrap(), second);
    }
    assert_eq!(text_of(&first), lesson);

    rename(&mut manuscript, "Lesson 3");
    assert_eq!(manuscript.save(&folder, Saving::Replacing).unwrap(), second);
    assert!(text_of(&second).contains("Lesson 3"));
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    let (_temporary, folder) = folder();
    let ((_, file), link) = (opened(&folder, PLAIN), folder.join("link.ron"));
    std::os::unix::fs::symlink(file.key(), link.key()).unwrap();
    let mut manuscript = Manuscript::open(&link).unwrap();
    manuscript.easel.edit(|drawing| drawing.settings.kinds = 9);
    manuscript.save(&folder, Saving::Carefully).unwrap();
    assert!(link.key().is_symlink() && text_of(&file).contains("kinds: 9"));
}

#[test]
fn another_programs_file_is_saved_as_a_new_one() {
    let (_temporary, folder) = folder();
    let mut manuscript = Manuscript::open(&sample("steps.layout")).unwrap();
    let path = manuscript.save(&folder, Saving::Carefully).unwrap();
    assert_eq!(path, folder.join("steps.ron"));
    let original = levels::load::<Layout>(&sample("steps.layout")).unwrap();
    assert_eq!(
        levels::load::<Layout>(&path).unwrap().content,
        original.content
    );
}

#[test]
fn a_failed_save_leaves_the_work_unsaved() {
    let (_temporary, folder) = folder();
    let (_, file) = opened(&folder, PLAIN);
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
        layout.places.sort_by_key(sheep::Place::reading_order);
        let level = Level { name, author, ..Level::unnamed(layout) };
        let mut recovered = Manuscript::recover(&Manuscript::copy_of(level.clone()).to_draft()).unwrap();
        let (_temporary, folder) = folder();
        let path = recovered.save(&folder, Saving::Carefully).unwrap();
        prop_assert_eq!(Draft::open(&path), Ok(Draft { level, has_comments: false, is_foreign: false }));
    }
}
