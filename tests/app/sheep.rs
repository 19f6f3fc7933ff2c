use bevy::prelude::*;
use rules::sheep::{Refusal, Sheep};
use rules::{Explain, Game, Outcome};
use teahouse::app::sheep::{Covered, CurrentLevel, Tile};
use teahouse::app::ui::scene::Overlay;
use teahouse::games::sheep::SheepSettings;

use crate::player::Player;

/// Three tiles of each of four kinds, side by side, and a tray that any four different ones fill.
pub const FOUR_KINDS: &str =
    r#"Sheep(kinds: 4, tray: 4, layers: [(rows: ["abcd", "abcd", "abcd"])])"#;

pub fn pick(player: &mut Player, tiles: impl IntoIterator<Item = usize>) {
    for tile in tiles {
        let at = player.spot_of(Tile(tile)).centre;
        player.click(at);
    }
}

pub fn win(player: &mut Player) {
    let solution = player.game::<Sheep>().deal().solution().unwrap().to_vec();
    pick(player, solution);
    player.wait_for_page(Overlay::Result);
}

#[test]
fn the_first_level_is_won_by_its_proof_and_leads_to_the_second() {
    let mut player = Player::playing::<Sheep>("1");
    assert_eq!(player.get::<CurrentLevel>().places.len(), 27);
    assert_eq!(player.count::<With<Covered>>(), 15);
    win(&mut player);
    assert_eq!(player.game::<Sheep>().outcome(), Some(Outcome::Won));

    player.press("result-next-level");
    let level = player.table::<Sheep>().save.origin.level.clone();
    assert_eq!(level.as_deref(), Some("built-in:sheep/02-mooncake"));
}

#[test]
fn a_covered_tile_ignores_a_click() {
    let mut player = Player::playing::<Sheep>("1");
    let spot = player.spot_of(Tile(0));
    player.click(spot.centre - 0.3 * spot.width);
    assert_eq!(player.game::<Sheep>().move_count(), 0);
}

#[test]
fn the_game_is_not_over_while_a_prop_can_save_it() {
    let mut player = Player::on_level(FOUR_KINDS, 1);
    pick(&mut player, [0]);
    player.press("sheep-table-shuffle");
    player.press("sheep-table-shuffle");
    assert_eq!(player.game::<Sheep>().move_count(), 2);

    let fill_the_tray = |player: &mut Player| {
        while !player.game::<Sheep>().is_tray_full() {
            let game = player.game::<Sheep>();
            let is_new =
                |&tile: &usize| (game.tray().iter()).all(|&t| game.kind(t) != game.kind(tile));
            let tile = game
                .holding()
                .iter()
                .copied()
                .chain(game.table())
                .find(is_new);
            pick(player, tile);
        }
    };
    for prop in [
        "sheep-table-undo",
        "sheep-table-set-aside",
        "sheep-table-revive",
    ] {
        fill_the_tray(&mut player);
        assert_eq!(player.game::<Sheep>().outcome(), None);
        player.press(prop);
        assert!(!player.game::<Sheep>().is_tray_full(), "{prop}");
    }
    fill_the_tray(&mut player);
    assert_eq!(player.game::<Sheep>().outcome(), Some(Outcome::Lost));

    player.wait_for_page(Overlay::Result);
    let deal = player.game::<Sheep>().deal().clone();
    player.press("pause-restart");
    assert_eq!(*player.game::<Sheep>().deal(), deal);
    assert_eq!(player.game::<Sheep>().move_count(), 0);
}

#[test]
fn the_lamp_tells_a_lost_position_and_leads_back_to_the_last_winnable_one() {
    let mut player = Player::on_level(FOUR_KINDS, 1);
    player.set(|own: &mut SheepSettings| own.lamp = true);
    pick(&mut player, [0, 1]);
    assert!(player.reads("Still winnable"));
    pick(&mut player, [2]);
    assert!(player.reads("Not without a prop"));
    player.press("sheep-table-way-back");
    assert_eq!(player.game::<Sheep>().tray(), [0, 1]);
}

#[test]
fn hints_win_from_a_position_that_has_left_the_proof() {
    let mut player = Player::on_level(FOUR_KINDS, 1).without_animation();
    pick(&mut player, [3, 9]);
    while player.game::<Sheep>().outcome().is_none() {
        player.keys("h Enter");
    }
    assert_eq!(player.game::<Sheep>().outcome(), Some(Outcome::Won));
    assert_eq!(player.game::<Sheep>().move_count(), 12);
}

#[test]
fn the_solution_is_played_back_without_touching_the_game() {
    let mut player = Player::playing::<Sheep>("1");
    player.keys("Esc");
    player.press("sheep-table-solution");
    player.press("table-help-accept");
    player.keys("Down");
    assert_eq!(player.game::<Sheep>().tiles_left(), 0);
    player.keys("Esc");
    assert_eq!(player.game::<Sheep>().tiles_left(), 27);
    assert!(player.table::<Sheep>().save.assisted);
}

#[test]
fn the_keyboard_alone_picks_tiles() {
    let mut player = Player::on_level(FOUR_KINDS, 1);
    player.keys("Left Left Left Up Up Enter");
    assert_eq!(player.game::<Sheep>().tray(), [0]);
}

#[test]
fn a_full_tray_leaves_the_keyboard_no_tile_to_choose() {
    let mut player = Player::on_level(FOUR_KINDS, 1);
    pick(&mut player, [0, 1, 2, 3]);
    assert_eq!(player.game::<Sheep>().pickable().count(), 0);
    player.keys("Left Space");
    assert_ne!(player.notice(), Refusal::TrayFull.explain().id);
}

#[test]
fn tiles_that_lie_far_apart_are_still_large_enough_to_pick() {
    let tiles = "(x: 0, y: 0), (x: 1, y: 0), (x: 10000, y: 10000)";
    let mut player = Player::on_level(&format!("Sheep(kinds: 1, layers: [(tiles: [{tiles}])])"), 1);
    let spot = player.spot_of(teahouse::app::sheep::Tile(2));
    assert!(spot.width > 60.0);
    player.click(spot.centre);
    assert_eq!(player.game::<Sheep>().tray(), [2]);
}
