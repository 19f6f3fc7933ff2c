//! Buttons, pages and lists under a finger.

use std::time::Duration;

use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use bevy::ui::Pressed;
use bevy::ui_widgets::ScrollArea;
use rules::Game;
use rules::fifteen::Fifteen;
use rules::sheep::Sheep;
use teahouse::app::ui::preferences::Preferences;
use teahouse::app::ui::scene::{Overlay, Scene};
use teahouse::app::ui::widgets::RefreshPage;

use crate::player::{LYING, Player, UPRIGHT};

fn middle_of(player: &mut Player, name: &str) -> Vec2 {
    let controls = player.controls();
    let (button, _) = controls.iter().find(|(_, own)| own == name).unwrap();
    player.area_of(*button).center()
}

fn volume(player: &Player) -> u8 {
    player.get::<Preferences>().volume
}

fn scrolled(player: &mut Player) -> f32 {
    let world = player.app.world_mut();
    let mut areas = world.query_filtered::<&ScrollPosition, With<ScrollArea>>();
    areas.single(world).unwrap().y
}

/// With the place of the button that turns the volume down by 10 from 70.
fn in_the_settings() -> (Player, Vec2) {
    let mut player = Player::at_the_menu().sized(UPRIGHT);
    player.tap_on("settings-title");
    let less = middle_of(&mut player, "less");
    (player, less)
}

/// With the place of a level's card.
fn in_sheeps_levels() -> (Player, Vec2) {
    let mut player = Player::at_the_menu().sized(UPRIGHT);
    player.app.world_mut().trigger(Overlay::Levels(Sheep::NAME));
    player.settle();
    let card = middle_of(&mut player, "built-in:sheep/02-mooncake");
    (player, card)
}

#[test]
fn a_tap_of_any_length_presses_once() {
    let (mut player, less) = in_the_settings();
    for (frames, after) in [(0, 60), (1, 50), (2, 40), (60, 30)] {
        player.touch(7, Started, less);
        (0..frames).for_each(|_| player.frame());
        player.touch(7, Ended, less + 3.0);
        player.settle();
        assert_eq!(volume(&player), after);
    }
    for phase in [Started, Ended, Started, Ended] {
        player.touch(7, phase, less);
    }
    player.settle();
    assert_eq!((volume(&player), player.count::<With<Pressed>>()), (10, 0));
}

#[test]
fn a_tap_outlasts_the_rewriting_of_its_page() {
    let (mut player, less) = in_the_settings();
    player.touch(0, Started, less);
    player.app.world_mut().write_message(RefreshPage);
    player.settle();
    player.touch(0, Ended, less);
    player.settle();
    assert_eq!(volume(&player), 60);
}

#[test]
fn a_tap_counts_on_a_page_that_is_still_rising() {
    let mut player = Player::at_the_menu().sized(UPRIGHT);
    let settings = middle_of(&mut player, "settings-title");
    player.trace(&[settings]);
    player.frame();
    let less = middle_of(&mut player, "less");
    player.touch(0, Started, less);
    player.settle();
    assert!(middle_of(&mut player, "less").distance(less) > 44.0);
    player.touch(0, Ended, less);
    player.settle();
    assert_eq!(volume(&player), 60);
}

#[test]
fn a_touch_that_slides_off_or_is_cancelled_presses_nothing() {
    let mut player = Player::at_the_menu().sized(UPRIGHT);
    let play = middle_of(&mut player, "menu-play");
    player.swipe(&[play, play + Vec2::Y * 80.0]);
    player.touch(0, Started, play);
    player.frame();
    assert_eq!(player.count::<With<Pressed>>(), 1);
    player.touch(0, Canceled, play);
    player.settle();
    assert_eq!(
        (player.scene(), player.count::<With<Pressed>>()),
        (Scene::Menu, 0)
    );
}

#[test]
fn a_list_follows_a_drag_and_the_card_under_it_is_not_pressed() {
    let (mut player, card) = in_sheeps_levels();
    let end = card - Vec2::Y * 120.0;
    player.touch(0, Started, card);
    player.touch(0, Moved, end);
    player.wait(Duration::from_millis(200));
    player.touch(0, Ended, end);
    player.settle();
    assert_eq!(
        (scrolled(&mut player).round(), player.scene()),
        (120.0, Scene::Menu)
    );
    player.tap(end);
    assert_eq!(player.scene(), Scene::Table(Sheep::NAME));
}

#[test]
fn a_fling_flies_on_until_a_finger_catches_it() {
    let (mut player, card) = in_sheeps_levels();
    player.trace(&[0.0, 20.0, 40.0, 60.0].map(|up| card - Vec2::Y * up));
    player.wait(Duration::from_millis(200));
    let caught = scrolled(&mut player);
    assert!(caught > 120.0, "{caught}");
    player.tap(card);
    assert_eq!(
        (scrolled(&mut player), player.scene()),
        (caught, Scene::Menu)
    );
}

#[test]
fn a_held_button_tells_its_name_and_nothing_stays_afterwards() {
    let mut player = Player::at_the_menu().sized(UPRIGHT);
    let button = middle_of(&mut player, "statistics-title");
    player.point(button);
    player.settle();
    assert!(player.reads("Statistics"));
    player.touch(0, Started, button);
    player.frame();
    assert!(!player.reads("Statistics"));
    player.wait(Duration::from_millis(600));
    assert!(player.reads("Statistics"));
    player.touch(0, Ended, button - Vec2::Y * 80.0);
    player.settle();
    assert!(!player.reads("Statistics"));
}

#[test]
fn a_tap_beside_a_page_closes_it_and_one_on_it_does_not() {
    let mut player = Player::playing::<Fifteen>("4x4 1").sized(UPRIGHT);
    player.tap_on("table-menu");
    let header = middle_of(&mut player, "close").with_x(200.0);
    player.tap(header);
    assert_eq!(player.page(), Overlay::Pause);
    player.tap(header - Vec2::Y * 100.0);
    assert_eq!(
        (player.page(), player.game::<Fifteen>().move_count()),
        (Overlay::None, 0)
    );
}

#[test]
fn what_a_phones_bar_leaves_out_is_in_its_menu() {
    for size in [UPRIGHT, LYING] {
        let mut player = Player::playing::<Fifteen>("1 2 3/5 0 6/4 7 8").sized(size);
        let start = player.game::<Fifteen>().board().clone();
        player.keys("Down");
        player.tap_on("table-undo");
        assert_eq!(*player.game::<Fifteen>().board(), start);
        player.tap_on("table-menu");
        player.tap_on("table-redo");
        assert_eq!(
            player.game::<Fifteen>().board().to_string(),
            "1 0 3/5 2 6/4 7 8"
        );
    }
}

#[test]
fn help_speaks_of_the_input_in_use() {
    let mut player = Player::playing::<Fifteen>("4x4 1").sized(UPRIGHT);
    player.tap_on("table-menu");
    player.tap_on("help-title");
    let said =
        |player: &mut Player| ["By touch", "With the mouse", "F1"].map(|words| player.reads(words));
    assert_eq!(said(&mut player), [true, false, false]);
    player.point(Vec2::splat(100.0));
    player.settle();
    assert_eq!(said(&mut player), [false, true, true]);
}

#[test]
fn a_double_tap_that_closes_a_page_does_not_reach_the_table() {
    let mut player = Player::playing::<Sheep>("1").sized(UPRIGHT);
    let shuffle = middle_of(&mut player, "sheep-table-shuffle");
    player.keys("Esc");
    let resume = player
        .controls()
        .into_iter()
        .find(|(_, name)| name == "pause-resume");
    let on_both = shuffle.with_y(player.area_of(resume.unwrap().0).center().y);
    for _ in 0..2 {
        player.touch(0, Started, on_both);
        player.touch(0, Ended, on_both);
        player.wait(Duration::from_millis(140));
    }
    player.settle();
    let shuffles = |player: &Player| {
        player
            .game::<Sheep>()
            .uses_left(rules::sheep::Prop::Shuffle)
    };
    assert_eq!((player.page(), shuffles(&player)), (Overlay::None, 1));
    player.wait(Duration::from_millis(400));
    player.tap(on_both);
    player.wait_until("the shuffle", |player| shuffles(player) == 0);
}
