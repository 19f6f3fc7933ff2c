//! What Sheep has beyond one game: stars, the flock, the daily game, and what a loss tells.

use bevy::prelude::*;
use rules::Game;
use rules::sheep::{Move, Sheep};
use teahouse::app::packs::Tone;
use teahouse::app::sheep::{Flock, PileCount, StreakBanner, Tile};
use teahouse::app::table::MakeMove;
use teahouse::app::ui::scene::Overlay;
use teahouse::app::ui::theme::Ink;
use teahouse::files::store::Statistics;
use teahouse::launch::Destination;
use teahouse::link::Link;

use crate::player::{LYING, Player, UPRIGHT};
use crate::sheep::{FOUR_KINDS, pick, win};

fn make(player: &mut Player, tiles: impl IntoIterator<Item = usize>) {
    for tile in tiles {
        player
            .app
            .world_mut()
            .trigger(MakeMove::<Sheep>(Move::Pick(tile)));
        player.frame();
    }
    player.settle();
}

fn proof(player: &Player) -> Vec<usize> {
    player.game::<Sheep>().deal().solution().unwrap().to_vec()
}

pub fn fill_the_tray(player: &mut Player) {
    while !player.game::<Sheep>().is_tray_full() {
        let game = player.game::<Sheep>();
        let held = |&tile: &usize| {
            game.tray()
                .iter()
                .filter(|&&t| game.kind(t) == game.kind(tile))
                .count()
        };
        let tile = game.pickable().min_by_key(held);
        make(player, tile);
    }
}

#[test]
fn a_level_keeps_the_stars_of_its_best_game_and_brings_one_sheep() {
    let mut player = Player::playing::<Sheep>("1").without_animation();
    let stars = |player: &Player| Statistics::of(player.history::<Sheep>().records()).stars["built-in:sheep/01-tea-tray"];
    assert_eq!(player.count::<With<Flock>>(), 1);
    for (keys, expected) in [("h 2", 1), ("2", 2), ("", 3), ("h", 3)] {
        if !keys.is_empty() {
            let first = proof(&player)[0];
            pick(&mut player, [first]);
            player.keys(if keys == "h" { "h 2" } else { keys });
        }
        win(&mut player);
        assert_eq!(
            (stars(&player), player.count::<With<Flock>>()),
            (expected, 2)
        );
        player.press("table-new-game");
    }
    player.keys("Esc");
    player.press("pause-main-menu");
    assert!(player.reads("Campaign 1/32 · ★ 3"));
}

#[test]
fn the_daily_game_has_two_rounds_and_only_the_second_wins_the_day() {
    let mut player = Player::at_the_menu().without_animation();
    let today = jiff::ZonedDateTime::now().date();
    let day = today.max(jiff::civil::date(2026, 12, 31));
    let request = teahouse::app::table::Request::Daily(day).of::<Sheep>();
    player.app.world_mut().trigger(request.clone());
    player.settle();
    assert_eq!(player.game::<Sheep>().tiles_left(), 18);
    let line = proof(&player);
    make(&mut player, line);
    assert!(player.game::<Sheep>().tiles_left() > 200 && player.page() == Overlay::None);
    assert_eq!(player.notice(), "sheep-table-round-two");
    assert!(player.history::<Sheep>().results(None).is_empty());

    // Coming back leads past the first round, to where the second was left.
    let line = proof(&player);
    make(&mut player, line[..5].to_vec());
    let mut player = Player::open_in(player.crash(), Destination::Menu).without_animation();
    player.app.world_mut().trigger(request);
    player.settle();
    assert_eq!(player.game::<Sheep>().move_count(), 5);
    make(&mut player, line[5..].to_vec());
    player.wait_for_page(Overlay::Result);
    assert!(player.has_control("sheep-table-share"));
    assert_eq!(player.count::<With<Flock>>(), 2);
    player.press("pause-main-menu");
    assert_eq!(player.reads("Streak 1"), day == today);
}

#[test]
fn a_shared_result_opens_its_day_and_says_how_the_sender_did() {
    let link = Link::read("#play=sheep&code=2026-01-31&won=192");
    let mut player = Player::open(Destination::Link(link));
    assert!(player.reads("cleared this in 3:12"));
    let origin = &player.table::<Sheep>().save.origin;
    assert_eq!(
        (origin.daily.as_deref(), origin.leg),
        (Some("2026-01-31"), None)
    );
    assert_eq!(player.count::<With<PileCount>>(), 2);
}

#[test]
fn a_loss_says_how_far_it_got_and_which_pick_lost_it() {
    let mut player = Player::on_level(FOUR_KINDS, 1);
    pick(&mut player, [0, 4, 8, 1, 5, 2, 3]);
    player.press("sheep-table-give-up");
    player.keys("Enter");
    assert!(player.table::<Sheep>().is_live(), "it asks first");
    player.press("sheep-table-give-up");
    player.press("sheep-table-give-up");
    player.wait_for_page(Overlay::Result);
    assert!(player.reads("You cleared 3 of 12 tiles (25%)") && player.reads("Pick 7 lost it"));
}

#[test]
fn the_ways_out_of_a_full_tray_cover_no_tile() {
    for size in [UPRIGHT, LYING, [360.0, 560.0], [1120.0, 720.0]] {
        let mut player = Player::playing::<Sheep>("2026-01-31")
            .without_animation()
            .sized(size);
        fill_the_tray(&mut player);
        let world = player.app.world_mut();
        let mut named = world.query::<(Entity, &Name)>();
        let panel = named
            .iter(world)
            .find(|it| it.1.as_str() == "rescue")
            .unwrap()
            .0;
        let panel = player.area_of(panel);
        for tile in 0..player.game::<Sheep>().deal().tiles().len() {
            let spot = player.spot_of(Tile(tile));
            assert!(
                !panel.inflate(spot.width / 2.0 - 1.0).contains(spot.centre),
                "{size:?}"
            );
        }
    }
}

#[test]
fn deeper_tiles_are_darker_and_matches_in_a_row_make_a_streak() {
    let column = r#"Sheep(kinds: 2, layers: [(rows: ["bb"]), (rows: ["ab"]), (rows: ["aa"])])"#;
    let mut player = Player::on_level(&column.replace("\"bb\"", "\"bb.bbb\""), 1);
    let world = player.app.world_mut();
    let mut tiles = world.query::<(&Tile, &Ink)>();
    let mut shade = |tile| {
        tiles
            .iter(world)
            .find(|it| *it.0 == Tile(tile))
            .unwrap()
            .1
            .0
    };
    assert_eq!(
        [7, 5, 0].map(&mut shade),
        [Tone::Undimmed, Tone::Buried(1), Tone::Buried(2)]
    );
    make(&mut player, [7, 8, 5]);
    assert_eq!(player.count::<With<StreakBanner>>(), 0);
    make(&mut player, [2, 3, 4]);
    assert!(player.reads("Combo ×2"));
}
