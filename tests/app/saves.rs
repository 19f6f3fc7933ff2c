use std::fs;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::Monitor;
use rules::Game;
use rules::doudizhu::Host;
use rules::fifteen::Fifteen;
use rules::sheep::{Prop, Sheep};
use teahouse::app::keeper::Keeper;
use teahouse::app::ui::preferences::Preferences;
use teahouse::app::ui::scene::{Overlay, Scene};
use teahouse::app::ui::screen::Screen;
use teahouse::files::store::{Animation, Recorded};
use teahouse::launch::Destination;
use tempfile::TempDir;

use crate::doudizhu::wait_for_turn;
use crate::player::{Player, write};

const BOARD: &str = "8 6 7/2 0 4/3 5 1";

fn continued<G: Recorded>(player: Player) -> Player {
    let before = player.table::<G>().save.clone();
    let mut player = Player::open_in(player.crash(), Destination::Menu);
    player.press("menu-continue");
    let after = player.table::<G>().playthrough();
    assert_eq!(after.setup(), before.playthrough.setup());
    assert_eq!(after.moves(), before.playthrough.moves());
    assert_eq!(after.undone(), before.playthrough.undone());
    assert_eq!(player.table::<G>().save.elapsed_ms, before.elapsed_ms);
    player
}

#[test]
fn fifteen_comes_back_with_its_history_and_its_clock() {
    let mut player = Player::playing::<Fifteen>(BOARD);
    player.keys("Left Up");
    player.wait(Duration::from_secs(1));
    player.keys("Right Ctrl+z");
    let mut player = continued::<Fifteen>(player);
    assert!(player.table::<Fifteen>().save.elapsed_ms > 1000);
    player.keys("Ctrl+y");
    assert_eq!(player.game::<Fifteen>().move_count(), 3);
}

#[test]
fn sheep_comes_back_with_its_props() {
    let mut player = Player::playing::<Sheep>("1");
    player.keys("h Enter 3");
    let player = continued::<Sheep>(player);
    assert_eq!(player.game::<Sheep>().uses_left(Prop::Shuffle), 0);
}

#[test]
fn doudizhu_comes_back_in_the_middle_of_a_deal() {
    let mut player = Player::playing::<Host>("1");
    for _ in 0..2 {
        wait_for_turn(&mut player);
        player.keys("h Enter");
    }
    wait_for_turn(&mut player);
    assert!(continued::<Host>(player).game::<Host>().move_count() > 3);
}

#[test]
fn a_new_game_by_accident_is_taken_back_by_key_or_by_button() {
    let mut player = Player::playing::<Fifteen>(BOARD);
    player.keys("Left Up Ctrl+n");
    assert_eq!(player.game::<Fifteen>().move_count(), 0);
    player.keys("Ctrl+z");
    assert_eq!(player.game::<Fifteen>().move_count(), 2);

    player.keys("Ctrl+n");
    player.press("table-take-back");
    assert_eq!(player.game::<Fifteen>().move_count(), 2);

    player.keys("Ctrl+n Ctrl+n Esc");
    player.press("unfinished-title");
    player.press("unfinished");
    assert_eq!(player.game::<Fifteen>().move_count(), 2);
}

#[test]
fn a_damaged_save_gives_way_to_its_copy_and_the_player_is_told() {
    let mut player = Player::playing::<Fifteen>(BOARD);
    player.keys("Left Up");
    let file = format!(
        "saves/fifteen-{:016x}.json",
        player.table::<Fifteen>().save.id()
    );
    let home = player.crash();
    write(&home.path().join(file), "{\"version\":2,\"che");
    let mut player = Player::open_in(home, Destination::Menu);
    assert!(player.notice().starts_with("store-"));
    player.press("menu-continue");
    assert!(player.game::<Fifteen>().move_count() >= 1);
}

#[test]
fn play_goes_on_where_nothing_can_be_saved() {
    let home = TempDir::new().unwrap();
    write(
        &home.path().join("saves"),
        "a file where the folder should be",
    );
    let (name, shared) = (Fifteen::NAME, Some(BOARD.into()));
    let mut player = Player::open_in(home, Destination::Game { name, shared });
    player.keys("Left");
    player.get::<Keeper>().flush();
    player.settle();
    assert!(player.notice().starts_with("store-"));
    player.press("close");
    player.keys("Up Ctrl+n Ctrl+z");
    assert!(!player.notice().starts_with("store-"));
    assert_eq!(player.game::<Fifteen>().move_count(), 2);

    player.keys("Ctrl+q");
    assert_eq!(
        (player.page(), player.app.should_exit()),
        (Overlay::Question, None)
    );
    fs::remove_file(player.home().join("saves")).unwrap();
    player.press("quit-try-again");
    let saves = player.get::<Keeper>().store.saves::<Fifteen>();
    assert_eq!(
        (player.page(), saves[0].game().move_count()),
        (Overlay::None, 2)
    );
}

#[test]
fn a_finished_game_is_replayed_from_the_statistics() {
    let mut player = Player::playing::<Fifteen>("1 2 3/4 0 6/7 5 8");
    player.keys("Up Left");
    let mut player = Player::open_in(player.crash(), Destination::Menu);
    player.press_nth("statistics-title", 2);
    assert_eq!(player.page(), Overlay::Statistics(Fifteen::NAME));
    player.press("replay-watch");
    let counts = ["Right", "Right", "Right", "Left"].map(|key| {
        player.keys(key);
        player.game::<Fifteen>().move_count()
    });
    assert_eq!(counts, [1, 2, 2, 1]);
    player.keys("Esc");
    assert_eq!(player.scene(), Scene::Menu);
    assert_eq!(player.page(), Overlay::Statistics(Fifteen::NAME));
    assert!(player.has_control("replay-watch"));
}

#[test]
fn a_photo_puzzle_resumes_when_the_photo_has_gone() {
    let mut player = Player::playing::<Fifteen>(BOARD);
    let photo = include_bytes!("../../assets/levels/fifteen/lake.jpg");
    let path = write(&player.home().join("holiday/lake.JPG"), photo);
    player.keys("Left");
    player.drop_file(path.clone());
    fs::remove_file(path).unwrap();
    player.press("fifteen-cutting-done");
    let player = continued::<Fifteen>(player);
    let key = player
        .table::<Fifteen>()
        .save
        .origin
        .picture
        .clone()
        .unwrap();
    assert_eq!(player.get::<Keeper>().picture(&key).unwrap(), photo);
}

#[test]
fn settings_and_the_windows_size_are_remembered() {
    let mut player = Player::at_the_menu();
    player.press("settings-title");
    player.press("settings-slow");
    player.resize(700.0, 900.0);
    let player = Player::open_in(player.crash(), Destination::Menu);
    let settings = player.get::<Preferences>();
    assert_eq!(settings.animation, Animation::Slow);
    assert_eq!(settings.window_size, Some((700, 900)));
}

#[test]
fn a_window_too_large_for_the_monitor_is_made_to_fit() {
    let mut player = Player::at_the_menu();
    player.resize(3840.0, 700.0);
    player.app.world_mut().spawn(Monitor {
        name: None,
        physical_width: 2560,
        physical_height: 1600,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 2.0,
        video_modes: Vec::new(),
    });
    player.settle();
    let screen = player.get::<Screen>();
    assert_eq!(
        (screen.size * screen.scale).round(),
        Vec2::new(1280.0, 700.0)
    );
}

fn moves_kept<G: Recorded>(player: &Player) -> Vec<usize> {
    player.get::<Keeper>().flush();
    let saves = player.get::<Keeper>().store.saves::<G>();
    saves.iter().map(|save| save.game().move_count()).collect()
}

fn resuming_fifteen() -> Destination {
    let (name, shared) = (Fifteen::NAME, None);
    Destination::Game { name, shared }
}

#[test]
fn the_computers_bids_push_no_game_out() {
    let mut player = Player::playing::<Host>("1").without_animation();
    wait_for_turn(&mut player);
    player.keys("3");
    let moves = player.game::<Host>().move_count();
    for _ in 0..3 {
        player.keys("Ctrl+n");
        wait_for_turn(&mut player);
    }
    assert_eq!(moves_kept::<Host>(&player)[1..], [moves]);
    player.keys("Ctrl+z");
    assert_eq!(moves_kept::<Host>(&player), [moves]);
}

#[test]
fn unfinished_games_are_listed_until_they_are_discarded() {
    let mut player = Player::playing::<Fifteen>(BOARD);
    player.keys("Left Up Right Ctrl+n");
    player.keys("Left Right Up Down");
    let strays = player.game::<Fifteen>().move_count();
    let mut player = Player::open_in(player.crash(), Destination::Menu);
    player.press("unfinished-title");
    player.press("unfinished-discard");
    player.press("cancel");
    assert_eq!(moves_kept::<Fifteen>(&player), [strays, 3]);
    player.press("unfinished-discard");
    player.press("unfinished-discard");
    assert_eq!(moves_kept::<Fifteen>(&player), [3]);
    player.press("unfinished");
    assert_eq!(player.game::<Fifteen>().move_count(), 3);
}

#[test]
fn an_idle_window_takes_nothing_back_and_catches_up_when_it_is_turned_to() {
    let mut idle = Player::playing::<Fifteen>(BOARD);
    idle.keys("Left Up");
    let mut busy = idle.beside(resuming_fifteen());
    busy.keys("Right Down Left");
    assert_eq!(moves_kept::<Fifteen>(&busy), [5]);
    idle.keys("Ctrl+q");
    assert_eq!(moves_kept::<Fifteen>(&idle), [5]);
    idle.come_to_the_front();
    assert_eq!(idle.game::<Fifteen>().move_count(), 5);
}

#[test]
fn two_windows_that_play_on_from_one_game_both_keep_theirs() {
    let mut one = Player::playing::<Fifteen>(BOARD);
    one.keys("Left Up");
    let mut other = one.beside(resuming_fifteen());
    other.keys("Right Down Left");
    assert_eq!(moves_kept::<Fifteen>(&other), [5]);
    one.keys("Down");
    assert_eq!(moves_kept::<Fifteen>(&one), [3, 5]);
    one.settle();
    assert_eq!(one.notice(), "store-diverged");
}

#[test]
fn a_result_that_opens_as_the_next_game_is_dealt_does_not_lie_over_it() {
    let mut player = Player::playing::<Fifteen>("1 2 3/4 0 6/7 5 8");
    let next = teahouse::app::table::SitDown(player.table::<Fifteen>().clone());
    player.app.world_mut().trigger(next);
    player.app.world_mut().trigger(Overlay::Result);
    player.settle();
    assert_eq!(player.page(), Overlay::None);
}
