//! The editor on a phone, by fingers alone.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use rules::sheep::drawing::{Area, Point};
use rules::sheep::{Layout, Sheep};
use teahouse::app::editor::{Viewport, Work};
use teahouse::app::ui::scene::{Overlay, Scene};
use teahouse::app::ui::screen::Screen;
use teahouse::files::levels;
use teahouse::launch::Destination;
use teahouse::platform::on_disk;

use crate::editor::{editing, tiles};
use crate::layout::assert_fits;
use crate::player::{LYING, Player, UPRIGHT};

fn on_a_phone(size: [f32; 2]) -> Player {
    Player::open(Destination::Editor(None))
        .without_animation()
        .sized(size)
}

/// The tile with this corner, in eighths.
fn tile(player: &Player, (x, y): (i32, i32)) -> Rect {
    (player.get::<Viewport>()).on_screen(Area::of_tile(Point::new(x, y)))
}

fn draw(player: &mut Player, corners: &[(i32, i32)]) {
    let path = Vec::from_iter(corners.iter().map(|&at| tile(player, at).center()));
    player.swipe(&path);
}

#[test]
fn a_level_is_drawn_named_saved_and_played() {
    for size in [UPRIGHT, LYING] {
        let mut player = on_a_phone(size);
        draw(&mut player, &[(16, 24), (40, 24)]);
        assert!(player.reads("Two fingers") || size == LYING);
        player.tap_on("editor-eraser");
        draw(&mut player, &[(40, 24)]);
        player.tap_on("editor-layer-new");
        player.tap_on("editor-guides");
        player.tap_on("editor-half");
        player.tap_on("editor-brush");
        draw(&mut player, &[(20, 28), (28, 28)]);
        player.tap_on("editor-verdict");
        assert!(player.reads("2/2") && player.reads("Add 1 or remove 2"));
        player.tap_on("editor-verdict");
        draw(&mut player, &[(36, 28), (44, 28)]);
        player.tap_on("undo");
        draw(&mut player, &[(36, 28)]);

        player.tap_on("editor-settings");
        player.tap_on("editor-name");
        player.compose("小塔");
        player.tap_on("editor-save");
        let saved = levels::load::<Layout>(&on_disk(player.home().join("levels/小塔.ron")));
        let places = saved.unwrap().content.places.into_iter();
        assert_eq!(
            Vec::from_iter(places.map(|at| (at.x, at.y, at.layer))),
            [
                (16, 24, 0),
                (24, 24, 0),
                (32, 24, 0),
                (20, 28, 1),
                (28, 28, 1),
                (36, 28, 1)
            ]
        );

        player.tap_on("editor-play");
        assert_eq!(player.game::<Sheep>().tiles_left(), 6);
        player.tap_on("table-autoplay");
        player.wait_for_page(Overlay::Result);
        player.tap_on("result-back-to-editor");
        assert_eq!((player.scene(), tiles(&player)), (Scene::Editor, 6));
    }
}

#[test]
fn a_second_finger_takes_back_the_stroke_and_moves_the_view() {
    let mut player = on_a_phone(UPRIGHT);
    draw(&mut player, &[(24, 8)]);
    player.tap_on("undo");
    let before = tile(&player, (24, 24));
    let (middle, apart, by) = (before.center(), Vec2::X * 40.0, Vec2::Y * 50.0);
    player.touch(0, TouchPhase::Started, middle - apart);
    player.frame();
    assert_eq!(tiles(&player), 1);
    player.touch(1, TouchPhase::Started, middle + apart);
    for phase in [TouchPhase::Moved, TouchPhase::Ended] {
        player.touch(0, phase, middle - 2.0 * apart + by);
        player.touch(1, phase, middle + 2.0 * apart + by);
    }
    player.settle();
    let after = tile(&player, (24, 24));
    assert!((after.width() - 2.0 * before.width()).abs() < 0.1);
    assert!(after.center().distance(middle + by) < 0.1);
    let easel = &player.get::<Work>().easel;
    assert_eq!(
        (tiles(&player), easel.can_undo(), easel.can_redo()),
        (0, false, true)
    );
}

#[test]
fn a_pinch_keeps_the_selection() {
    let mut player = on_a_phone(UPRIGHT);
    draw(&mut player, &[(16, 24), (32, 24)]);
    player.tap_on("editor-select");
    draw(&mut player, &[(8, 16), (24, 32)]);
    let fingers = [(16, 48), (40, 48)].map(|at| tile(&player, at).center());
    player.pinch(fingers, fingers.map(|at| at + 30.0));
    player.tap_on("editor-delete");
    assert_eq!(tiles(&player), 1);
}

#[test]
fn the_wheel_zooms_about_the_pointer() {
    let mut player = Player::open(Destination::Editor(None));
    let before = tile(&player, (8, 8));
    player.point(before.center());
    player.turn_wheel(1.0);
    let after = tile(&player, (8, 8));
    assert!((after.width() / before.width() - 1.2).abs() < 0.001);
    assert!(after.center().distance(before.center()) < 0.1);
}

#[test]
fn a_wide_level_opens_with_tiles_that_a_finger_can_hit_on_most_of_the_screen() {
    let level = format!(
        "Sheep(kinds: 1, layers: [(rows: [\"{}\"])])",
        "#".repeat(30)
    );
    let mut player = editing("wide.ron", &level);
    for size in [[360.0, 640.0], UPRIGHT, [640.0, 360.0], LYING] {
        player = player.sized(size);
        let board = player.get::<Viewport>().board();
        let share = board.size().element_product() / player.get::<Screen>().size.element_product();
        assert!(
            share > 0.55 && tile(&player, (0, 0)).width() > 43.9,
            "{size:?}: {share}"
        );
        player.tap_on("editor-zoom-fit");
        assert!(board.contains(tile(&player, (0, 0)).min));
    }
}

#[test]
fn a_finger_that_slides_on_to_the_tools_lays_nothing_under_them() {
    let mut player = on_a_phone(UPRIGHT);
    let edge = player.get::<Viewport>().board().max - Vec2::new(200.0, 5.0);
    player.swipe(&[edge, edge + Vec2::Y * 90.0]);
    assert_eq!(tiles(&player), 1);
}

#[test]
fn the_menu_starts_a_new_level_and_leads_back_to_the_draft() {
    let mut player = on_a_phone(UPRIGHT);
    draw(&mut player, &[(16, 24), (24, 24)]);
    for name in ["table-menu", "editor-new", "editor-keep-draft"] {
        player.tap_on(name);
    }
    assert_eq!(tiles(&player), 0);
    for name in ["table-menu", "editor-drafts", "unfinished"] {
        player.tap_on(name);
    }
    assert_eq!(tiles(&player), 2);
    for name in [
        "table-menu",
        "editor-own-levels",
        "levels-page-edit-copy",
        "built-in:sheep/01-tea-tray",
        "editor-discard",
    ] {
        player.tap_on(name);
    }
    assert_eq!(tiles(&player), 27);
}

#[test]
fn back_closes_the_card_and_a_keyboard_does_not() {
    let mut player = on_a_phone(UPRIGHT);
    player.tap_on("editor-settings");
    player.tap_on("editor-name");
    let mut player = player.sized([390.0, 500.0]);
    player.compose("Tower");
    assert_eq!(player.get::<Work>().drawing().name, "Tower");
    player.keys("Enter Esc");
    assert!(player.scene() == Scene::Editor && !player.has_control("editor-name"));
}

#[test]
fn a_file_name_that_is_cut_ends_in_an_ellipsis() {
    let name = "a-tower-with-a-long-name.ron";
    let mut player = editing(name, "Sheep(kinds: 1, layers: [(rows: [\"###\"])])");
    assert!(player.reads(name));
    let mut player = player.sized(UPRIGHT);
    assert!(player.reads("a-tower-with") && player.reads("…") && !player.reads(".ron"));
}

#[test]
fn every_tab_and_the_pin_fit_every_screen() {
    let level =
        "Sheep(kinds: 2, layers: [(rows: [\"a##\"]), (tiles: [(x: 0, y: 0), (x: 0.5, y: 0)])])";
    let mut player = editing("faulty.ron", level).without_animation();
    for name in [
        "editor-layers",
        "editor-verdict",
        "editor-settings",
        "editor-guides",
        "editor-pin",
    ] {
        player = player.sized(UPRIGHT);
        player.tap_on(name);
        assert_fits(&mut player);
    }
}
