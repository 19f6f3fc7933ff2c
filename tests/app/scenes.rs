use std::collections::BTreeSet;
use std::time::Duration;

use bevy::ecs::resource::IsResource;
use bevy::input::ButtonState;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rules::sheep::Sheep;
use teahouse::app::editor::Work;
use teahouse::app::ui::scene::{Overlay, Scene};
use teahouse::app::ui::screen::Screen;
use teahouse::app::ui::widgets::RefreshPage;
use teahouse::app::ui::words::Speech;
use teahouse::files::locale::Language;
use teahouse::launch::Destination;
use teahouse::platform::{Minimised, Modifiers};

use crate::player::{LYING, Player, UPRIGHT};

/// Goes from the menu through every scene and every page that needs no finished game.
fn tour(player: &mut Player, look: &mut dyn FnMut(&mut Player)) {
    let mut visit = |player: &mut Player, name: &str, index: usize, way_back: &str| {
        player.press_nth(name, index);
        look(player);
        if !way_back.is_empty() {
            player.keys(way_back);
        }
    };
    for name in [
        "packs-page-title",
        "settings-title",
        "help-title",
        "menu-editor",
    ] {
        visit(player, name, 0, "Esc");
    }
    for (game, levels) in [
        "doudizhu-table-endgames",
        "sheep-table-levels",
        "fifteen-table-levels",
    ]
    .into_iter()
    .enumerate()
    {
        visit(player, "statistics-title", game, "Esc");
        visit(player, "levels-page-daily", game, "Esc");
        visit(player, levels, 0, "");
        visit(player, "table-new-game", 0, "");
        visit(player, "help-title", 0, "Esc");
        visit(player, "table-menu", 0, "");
        visit(player, "pause-main-menu", 0, "");
    }
}

#[test]
fn a_hundred_changes_of_scene_leak_no_entity() {
    let mut player = Player::at_the_menu().without_animation();
    let mut counts = BTreeSet::new();
    // The first tour fills what is kept on purpose, and each changes the scene eight times.
    tour(&mut player, &mut |_| {});
    for _ in 0..13 {
        tour(&mut player, &mut |_| {});
        player.wait(Duration::from_millis(100));
        counts.insert(player.count::<Without<IsResource>>());
    }
    assert_eq!(counts.len(), 1, "{counts:?}");
}

#[test]
fn tab_reaches_every_control_and_shows_where_it_is() {
    let mut player = Player::at_the_menu().without_animation();
    tour(&mut player, &mut |player| {
        let controls = BTreeSet::from_iter(player.controls().into_iter().map(|c| c.0));
        let mut reached = BTreeSet::new();
        for _ in &controls {
            player.send_chord("Tab");
            player.frame();
            let focused = player.get::<InputFocus>().get().unwrap();
            assert!(player.app.world().get::<Outline>(focused).is_some());
            reached.insert(focused);
        }
        assert_eq!(reached, controls, "{:?}", player.page());
        if player.scene() == Scene::Editor {
            player.keys("Esc");
        }
    });
}

#[test]
fn the_keyboard_alone_starts_a_game_and_comes_back() {
    let mut player = Player::at_the_menu();
    player.keys("Enter");
    assert_eq!(player.scene(), Scene::Table("doudizhu"));
    player.keys("F1");
    assert_eq!(player.page(), Overlay::Help);
    player.keys("Esc Esc");
    assert_eq!(player.page(), Overlay::Pause);
    player.keys("Shift+Tab Shift+Tab Enter");
    assert_eq!(player.scene(), Scene::Menu);
}

#[test]
fn a_quick_click_does_not_fall_through_the_page_that_it_closes() {
    let mut player = Player::open(Destination::Editor(None));
    player.keys("F1");
    player.press("help-done");
    assert_eq!(player.page(), Overlay::None);
    assert_eq!(player.get::<Work>().drawing().tile_count(), 0);
}

#[test]
fn a_window_of_no_size_keeps_the_least_layout() {
    let mut player = Player::playing::<Sheep>("1");
    player.resize(0.0, 0.0);
    assert_eq!(player.get::<Screen>().size, Vec2::new(360.0, 560.0));
}

#[test]
fn a_minimised_window_draws_nothing_and_asks_for_no_frame() {
    let mut player = Player::playing::<Sheep>("1");
    for minimised in [true, false] {
        player.app.insert_resource(Minimised(minimised));
        let mut requests = player.get::<Messages<RequestRedraw>>().get_cursor_current();
        player.frame();
        let asks = requests.read(player.get()).count() > 0;
        let world = player.app.world_mut();
        let draws = world.query::<&Camera>().single(world).unwrap().is_active;
        assert_eq!([asks, draws], [!minimised; 2]);
    }
}

#[test]
fn the_language_changes_at_once() {
    let mut player = Player::at_the_menu();
    player.press("settings-title");
    player.press_nth("verbatim", 1);
    assert!(player.reads("斗地主") && !player.reads("Dou Dizhu"));
    player.press_nth("verbatim", 2);
    assert!(player.reads("闘地主"));
}

#[test]
fn wrapped_words_take_no_room_from_the_pictures_in_the_menu() {
    let mut player = Player::at_the_menu();
    for (language, width) in [(Language::Chinese, 1120.0), (Language::English, 2400.0)] {
        player.app.insert_resource(Speech(language));
        player.resize(width, 720.0);
        let world = player.app.world_mut();
        let mut named = world.query::<(&Name, &ComputedNode)>();
        let heights: Vec<f32> = (named.iter(world))
            .filter_map(|(name, node)| (name.as_str() == "cover").then_some(node.size.y))
            .collect();
        assert_eq!(heights, [237.0; 3], "{language:?}");
    }
}

#[test]
fn azertys_digits_need_no_shift() {
    let mut player = Player::playing::<Sheep>("1");
    player.send_key("\"", KeyCode::Digit3, Modifiers::default());
    player.settle();
    assert_eq!(
        player
            .game::<Sheep>()
            .uses_left(rules::sheep::Prop::Shuffle),
        0
    );
}

#[test]
fn a_click_counts_though_its_page_is_written_anew_under_the_mouse() {
    let mut player = Player::at_the_menu().without_animation();
    player.press("settings-title");
    let at = player.bring_into_reach("close", 0);
    player.point(at);
    player.send_button(MouseButton::Left, ButtonState::Pressed);
    player.frame();
    player.app.world_mut().write_message(RefreshPage);
    player.settle();
    assert_eq!(player.page(), Overlay::Settings);
    player.send_button(MouseButton::Left, ButtonState::Released);
    player.settle();
    assert_eq!(player.page(), Overlay::None);
}

#[test]
fn a_title_is_cut_with_an_ellipsis_only_while_the_bar_is_too_full_for_it() {
    let level = r####"Sheep(name: "A meadow by the river and the mill", kinds: 1, layers: [(rows: ["###"])])"####;
    let mut player = Player::on_level(level, 1).sized(UPRIGHT);
    assert!(player.reads("A meadow") && player.reads("…") && !player.reads("mill"));
    assert!(
        player
            .sized(LYING)
            .reads("A meadow by the river and the mill")
    );
}
