//! What counts as a record, and what as a loss.

use std::time::Duration;

use bevy::prelude::*;
use rules::doudizhu::Host;
use rules::fifteen::Fifteen;
use rules::sheep::Sheep;
use rules::{Game, Outcome};
use teahouse::app::doudizhu::SeatView;
use teahouse::app::table::Request;
use teahouse::app::ui::scene::Overlay;
use teahouse::files::store::Recorded;
use teahouse::games::doudizhu::DoudizhuSettings;
use teahouse::games::fifteen::FifteenSettings;
use teahouse::launch::Destination;
use teahouse::platform::Minimised;

use crate::doudizhu::wait_for_turn;
use crate::player::Player;

const NEARLY_SOLVED: &str = "1 2 3/4 0 6/7 5 8";

fn paste<G: Game>(player: &mut Player, code: &str) {
    let world = player.app.world_mut();
    world.trigger(Request::Shared(code.into()).of::<G>());
    player.settle();
}

fn is_helped<G: Recorded>(player: &Player) -> bool {
    player.table::<G>().save.assisted
}

/// The player is the landlord at a stake of 3, and has yet to lead.
fn as_landlord() -> Player {
    let mut player = Player::playing::<Host>("1").without_animation();
    wait_for_turn(&mut player);
    player.keys("3");
    player
}

#[test]
fn whatever_shows_the_other_hands_asks_first_and_costs_the_record() {
    for control in ["pause-copy", "pause-save-level"] {
        let mut player = as_landlord();
        player.keys("Esc");
        assert!(player.reads("Hidden until"));
        player.press(control);
        player.press("cancel");
        assert!(!is_helped::<Host>(&player) && !player.home().join("levels").exists());
        player.press(control);
        player.press("table-help-accept");
        assert!(is_helped::<Host>(&player) && !player.reads("Hidden until"));
    }
}

#[test]
fn a_pasted_deal_counts_only_if_it_is_new() {
    let mut player = as_landlord();
    let first = player.table::<Host>().save.id();
    paste::<Host>(&mut player, "2");
    assert!(!is_helped::<Host>(&player));
    paste::<Host>(&mut player, "1");
    assert!(is_helped::<Host>(&player));
    assert_eq!(player.notice(), "table-retry-sets-no-record");

    let first_is_helped = |player: &Player| {
        let mut saves = player.history::<Host>().saves().iter();
        saves.find(|save| save.id() == first).unwrap().assisted
    };
    assert!(!first_is_helped(&player));
    wait_for_turn(&mut player);
    player.keys("3");
    assert!(first_is_helped(&player));
}

#[test]
fn a_solved_board_that_is_pasted_again_sets_no_record() {
    let mut player = Player::playing::<Fifteen>(NEARLY_SOLVED);
    player.keys("Up Left");
    paste::<Fifteen>(&mut player, "123406758");
    assert!(is_helped::<Fifteen>(&player));
    assert_eq!(player.game::<Fifteen>().board().to_string(), NEARLY_SOLVED);
}

#[test]
fn a_sheep_deal_whose_solution_was_seen_stays_helped_when_it_is_tried_again() {
    let mut player = Player::playing::<Sheep>("1");
    player.keys("Esc");
    player.press("sheep-table-solution");
    player.press("table-help-accept");
    assert!(player.table::<Sheep>().is_replay());
    player.keys("Esc Esc");
    player.press("pause-restart");
    assert!(is_helped::<Sheep>(&player));
}

#[test]
fn a_deal_that_is_left_is_lost_until_it_is_finished() {
    let mut player = as_landlord();
    player.keys("Esc");
    player.press("statistics-title");
    assert!(player.reads("No game has been finished"));
    player.keys("Esc Esc Ctrl+n");
    assert!(player.reads("-6"));
    player.keys("Esc");
    player.press("statistics-title");
    assert!(player.reads("left unfinished"));
    player.press("menu-continue");
    player.keys("a");
    player.wait_for_page(Overlay::Result);
    let results = player.history::<Host>().results(None);
    assert_eq!(
        Vec::from_iter(results.iter().map(|one| one.is_forfeit)),
        [false]
    );
}

#[test]
fn dropped_solves_are_dnfs_in_the_average() {
    let mut player = Player::playing::<Fifteen>("4x4 1");
    for dropped in 0..5 {
        assert!(!player.reads("DNF"), "after {dropped}");
        player.keys("Left Right Ctrl+n");
    }
    assert!(player.reads("DNF"));
}

#[test]
fn endgames_stay_out_of_the_deals_figures_and_a_loss_hangs_below_a_win() {
    let mut player = as_landlord();
    for keys in ["Left Space Enter", "Space Enter Space Enter"] {
        paste::<Host>(&mut player, "JK/Q/3");
        for chord in keys.split(' ') {
            wait_for_turn(&mut player);
            player.keys(chord);
        }
        player.wait_for_page(Overlay::Result);
    }
    let outcomes = player
        .history::<Host>()
        .records()
        .iter()
        .map(|one| one.outcome);
    assert_eq!(Vec::from_iter(outcomes), [Outcome::Lost, Outcome::Won]);
    player.press("pause-main-menu");
    player.press("statistics-title");
    player.press("doudizhu-table-endgames");
    let [lost, won] = bars(&mut player)[..] else {
        panic!()
    };
    assert!(won.max.y <= lost.min.y + 1.0);
    player.press("doudizhu-table-all-deals");
    assert_eq!(bars(&mut player).len(), 1);
}

fn bars(player: &mut Player) -> Vec<Rect> {
    let world = player.app.world_mut();
    let mut named = world.query::<(Entity, &Name)>();
    let bars = named.iter(world).filter(|(_, name)| name.as_str() == "bar");
    let bars = Vec::from_iter(bars.map(|(bar, _)| bar));
    let mut areas = Vec::from_iter(bars.into_iter().map(|bar| player.area_of(bar)));
    areas.sort_by(|one, other| one.min.x.total_cmp(&other.min.x));
    areas
}

#[test]
fn a_picture_has_records_of_its_own_unless_the_numbers_were_seen() {
    let mut player = Player::playing::<Fifteen>("4x4 1");
    let choose = |player: &mut Player, picture: Option<&str>| {
        player.set(|own: &mut FifteenSettings| own.picture = picture.map(String::from));
        player.table::<Fifteen>().save.origin.category.has_picture
    };
    assert!(choose(&mut player, Some("pack:0")));
    player.keys("Left Right");
    assert!(choose(&mut player, Some("pack:1")));
    assert!(!choose(&mut player, None));
    assert!(!choose(&mut player, Some("pack:0")));
}

#[test]
fn the_result_shows_the_stake_that_the_bar_showed() {
    let mut player = Player::playing::<Host>("2").without_animation();
    player.set(|own: &mut DoudizhuSettings| own.doubling = true);
    paste::<Host>(&mut player, "1");
    wait_for_turn(&mut player);
    player.keys("3");
    wait_for_turn(&mut player);
    player.press("doudizhu-say-double");
    player.keys("a");
    player.wait_for_page(Overlay::Result);
    let view = player.get::<SeatView>();
    let stake = view.multiplier();
    assert!(stake > view.score().stake());
    let world = player.app.world_mut();
    let texts = Vec::from_iter(
        world
            .query::<&Text>()
            .iter(world)
            .map(|text| text.0.clone()),
    );
    assert!(texts.contains(&format!("Stake ×{stake}")) && texts.contains(&stake.to_string()));
}

#[test]
fn the_clock_stands_while_the_window_is_minimised() {
    let mut player = Player::playing::<Fifteen>(NEARLY_SOLVED);
    player.keys("Up");
    player.app.insert_resource(Minimised(true));
    player.wait(Duration::from_secs(10));
    player.app.insert_resource(Minimised(false));
    player.keys("Left");
    assert!(player.history::<Fifteen>().records()[0].elapsed_ms < 2000);
}

#[test]
fn a_new_game_keeps_the_size_until_another_is_chosen() {
    let mut player = Player::playing::<Fifteen>("3x2 1");
    let size = |player: &Player| player.game::<Fifteen>().board().size().to_string();
    player.keys("Ctrl+n");
    assert_eq!(size(&player), "3x2");
    player.set(|own: &mut FifteenSettings| own.size = (5, 4));
    player.keys("Ctrl+n");
    assert_eq!(size(&player), "5x4");
}

#[test]
fn a_deal_that_was_given_away_before_any_move_is_known_after_a_restart() {
    let mut player = Player::playing::<Host>("1");
    player.keys("Ctrl+c");
    player.press("table-help-accept");
    player.keys("Ctrl+n");
    let mut player = Player::open_in(player.crash(), Destination::Menu);
    paste::<Host>(&mut player, "1");
    assert!(is_helped::<Host>(&player));
}

#[test]
fn going_back_to_a_dropped_solve_leaves_its_loss_where_it_was() {
    let mut player = Player::playing::<Fifteen>("4x4 1");
    player.keys("Left Right Up Down");
    let dropped = player.table::<Fifteen>().save.id();
    // Results are dated to the second, and this test takes less.
    let mut table = player
        .app
        .world_mut()
        .resource_mut::<teahouse::app::table::Table<Fifteen>>();
    *table.save.origin.begun_at.as_mut().unwrap() -= 60;
    player.keys("Left Right");
    paste::<Fifteen>(&mut player, NEARLY_SOLVED);
    player.keys("Up Left");
    player
        .app
        .world_mut()
        .trigger(Request::Kept(dropped).of::<Fifteen>());
    player.settle();
    player.keys("Left Right");
    let results = player.history::<Fifteen>().results(None);
    let outcomes = Vec::from_iter(results.iter().map(|result| result.outcome));
    assert_eq!(outcomes, [Outcome::Lost, Outcome::Won]);
}
