use std::fs;

use bevy::prelude::*;
use rules::Game;
use rules::sheep::drawing::{Area, Point};
use rules::sheep::{Layout, Sheep};
use teahouse::app::editor::{Checks, Forecast, Viewport, Work};
use teahouse::app::ui::scene::{Overlay, Scene};
use teahouse::files::levels;
use teahouse::games::sheep::Draft;
use teahouse::launch::Destination;
use teahouse::platform::on_disk;
use tempfile::TempDir;

use crate::player::{Player, write};
use crate::sheep::win;

/// Drags between the tiles with these corners, in eighths.
fn draw(player: &mut Player, corners: &[(i32, i32)]) {
    let view = player.get::<Viewport>();
    let middle = |&(x, y): &(i32, i32)| view.on_screen(Area::of_tile(Point::new(x, y))).center();
    let path: Vec<Vec2> = corners.iter().map(middle).collect();
    player.drag(&path);
}

pub fn tiles(player: &Player) -> usize {
    player.get::<Work>().drawing().tile_count()
}

pub fn editing(name: &str, text: &str) -> Player {
    let home = TempDir::new().unwrap();
    let path = write(&home.path().join(name), text);
    Player::open_in(home, Destination::Editor(Some(on_disk(path))))
}

#[test]
fn a_level_is_drawn_undone_tried_saved_and_found_in_the_list() {
    let mut player = Player::at_the_menu();
    player.press("menu-editor");
    player.press("editor-rectangle");
    draw(&mut player, &[(8, 8), (24, 16)]);
    player.press("editor-layer-add");
    player.press("editor-brush");
    draw(&mut player, &[(12, 12), (20, 12)]);
    assert!(player.reads("Add 1 or remove 2"));
    player.press("editor-play");
    assert_eq!(player.scene(), Scene::Editor);

    player.press("editor-layer-add");
    draw(&mut player, &[(16, 12)]);
    draw(&mut player, &[(40, 12)]);
    assert_eq!(tiles(&player), 10);
    player.press("undo");
    player.press("editor-name");
    player.compose("茶のTower");
    player.keys("Enter");
    player.wait_until("the win rate", |player| {
        matches!(player.get::<Checks>().forecast, Forecast::Known(Ok(_)))
    });

    player.keys("t");
    assert_eq!(player.game::<Sheep>().tiles_left(), 9);
    win(&mut player);
    player.press("result-back-to-editor");
    player.keys("Ctrl+z Ctrl+y Ctrl+s");
    let path = player.home().join("levels/茶のtower.ron");
    assert_eq!(
        levels::load(&on_disk(&path)).unwrap(),
        player.get::<Work>().level()
    );
    assert!(fs::read_to_string(path).unwrap().contains("\"###\""));
    assert!(!player.home().join("saves").exists());

    player.keys("Esc");
    player.press("sheep-table-levels");
    assert!(player.reads("茶のTower"));
}

#[test]
fn letters_typed_into_the_name_are_no_shortcuts_and_shortcuts_are_no_letters() {
    let mut player = Player::open(Destination::Editor(None));
    player.press("editor-name");
    player.keys("t e n Ctrl+s p Enter");
    let drawing = player.get::<Work>().drawing();
    assert_eq!((drawing.name.as_str(), drawing.layers().len()), ("tenp", 1));
}

#[test]
fn an_unfinished_draft_survives_a_crash() {
    let mut player = Player::open(Destination::Editor(None));
    draw(&mut player, &[(0, 0), (24, 0)]);
    let mut player = Player::open_in(player.crash(), Destination::Editor(None));
    assert_eq!(tiles(&player), 4);
    assert_eq!(player.notice(), "editor-recovered");
}

#[test]
fn comments_are_not_dropped_without_asking() {
    let text = "// Mine.\nSheep(kinds: 1, layers: [(rows: [\"###\"])])";
    let mut player = editing("mine.ron", text);
    draw(&mut player, &[(0, 8), (16, 8)]);
    player.keys("Ctrl+s");
    let path = player.home().join("mine.ron");
    assert!(player.reads("has comments"));
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    player.press("editor-replace");
    assert_eq!(
        Draft::open(&on_disk(path))
            .unwrap()
            .level
            .content
            .places
            .len(),
        6
    );
}

#[test]
fn a_kmahjongg_layout_with_a_wrong_count_is_mended() {
    let layout = "kmahjongg-layout-v1.1\nw8\nh2\nd1\n12121212\n43434343\n";
    let mut player = editing("four.layout", layout);
    assert!(player.reads("Add 2 or remove 1"));
    player.press("editor-eraser");
    draw(&mut player, &[(0, 0)]);
    player.press("editor-save");
    assert!(levels::load::<Layout>(&on_disk(player.home().join("levels/four.ron"))).is_ok());
}

#[test]
fn a_built_in_level_is_edited_as_a_copy_after_asking_about_unsaved_work() {
    let mut player = Player::open(Destination::Editor(None));
    draw(&mut player, &[(0, 0)]);
    player.keys("Esc");
    player.press("sheep-table-levels");
    assert_eq!(player.page(), Overlay::Levels(Sheep::NAME));
    player.press("levels-page-edit-copy");
    player.press("built-in:sheep/01-tea-tray");
    assert_eq!(tiles(&player), 1);
    player.press("editor-discard");
    assert_eq!(tiles(&player), 27);
    player.keys("Ctrl+s");
    assert!(player.home().join("levels/tea-tray-copy.ron").exists());
}

#[test]
fn the_verdict_is_no_taller_than_its_words() {
    let mut player = Player::open(Destination::Editor(None));
    for _empty_then_one_tile in 0..2 {
        let world = player.app.world_mut();
        let mut named = world.query::<(Entity, &Name, &Children)>();
        let (verdict, _, lines) = (named.iter(world))
            .find(|(_, name, _)| name.as_str() == "verdict")
            .unwrap();
        let (first, last) = (lines[0], lines[lines.len() - 1]);
        let [verdict, first, last] = [verdict, first, last].map(|node| player.area_of(node));
        let (above, below) = (first.min.y - verdict.min.y, verdict.max.y - last.max.y);
        assert!((above - below).abs() < 2.0, "{above} and {below}");
        draw(&mut player, &[(8, 8)]);
    }
}

#[test]
fn new_and_discard_leave_the_editor_whole() {
    let mut player = Player::open(Destination::Editor(None));
    let controls = player.controls().len();
    player.keys("Ctrl+n");
    assert_eq!(player.controls().len(), controls);
    draw(&mut player, &[(0, 0)]);
    player.press("editor-new");
    player.press("editor-discard");
    assert_eq!((tiles(&player), player.controls().len()), (0, controls));
    let player = Player::open_in(player.crash(), Destination::Editor(None));
    assert_eq!(tiles(&player), 0);
}

#[test]
fn a_renamed_level_does_not_replace_the_first_unasked() {
    let text = "Sheep(name: \"Lesson 1\", kinds: 1, layers: [(rows: [\"###\"])])";
    let mut player = editing("levels/lesson-1.ron", text);
    (player.app.world_mut().resource_mut::<Work>().easel)
        .type_in(|own| own.name = "Lesson 2".into());
    player.keys("Ctrl+s");
    assert!(player.reads("earlier name"));
    player.keys("Enter");
    let read = |name| fs::read_to_string(player.home().join("levels").join(name)).unwrap();
    assert_eq!(read("lesson-1.ron"), text);
    assert!(read("lesson-2.ron").contains("Lesson 2"));
}

#[test]
fn two_editors_keep_a_draft_each_and_either_can_be_opened() {
    let mut one = Player::open(Destination::Editor(None));
    draw(&mut one, &[(0, 0)]);
    let mut other = one.beside(Destination::Editor(None));
    draw(&mut other, &[(8, 0), (16, 0)]);
    other.crash();
    draw(&mut one, &[(0, 8)]);
    let mut player = Player::open_in(one.crash(), Destination::Editor(None));
    assert_eq!(tiles(&player), 2);
    player.press("editor-drafts");
    player.press("unfinished");
    assert_eq!(tiles(&player), 3);
    player.keys("Ctrl+n");
    player.press("editor-keep-draft");
    player.press("editor-drafts");
    assert_eq!(
        player
            .controls()
            .iter()
            .filter(|c| c.1 == "unfinished")
            .count(),
        2
    );
}

#[test]
fn a_tower_of_thousands_of_layers_is_drawn_with_a_few_sprites() {
    let count = |layers| {
        let layers = "(rows: [\"#\"]),".repeat(layers);
        let mut player = editing("tower.ron", &format!("Sheep(kinds: 1, layers: [{layers}])"));
        player.keys(", ,");
        player.count::<With<Sprite>>()
    };
    assert_eq!(count(4998), count(9));
}
