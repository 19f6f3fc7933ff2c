//! The three tables under a finger, on phones and on a desktop's touch screen.

use std::time::Duration;

use crate::layout::assert_fits;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use rules::doudizhu::Host;
use rules::fifteen::Fifteen;
use rules::sheep::Sheep;
use rules::{Game, Outcome};
use teahouse::app::doudizhu::{FaceUp, Geometry, SeatView, Selection};
use teahouse::app::sheep::{self, Viewport};
use teahouse::app::table::pack_picture_name;
use teahouse::app::ui::input::Pointing;
use teahouse::app::ui::lens::Lens;
use teahouse::app::ui::motion::Spot;
use teahouse::app::ui::scene::Overlay;
use teahouse::app::ui::screen::Screen;
use teahouse::files::levels;
use teahouse::games::fifteen::FifteenSettings;
use teahouse::games::sheep::SheepSettings;
use teahouse::launch::Destination;

use crate::doudizhu::{card, hand, selected, wait_for_turn};
use crate::fifteen::{board, tile};
use crate::player::{LYING, Player, UPRIGHT};

const DESKTOP: [f32; 2] = [1120.0, 720.0];
const SCREENS: [[f32; 2]; 13] = [
    [360.0, 560.0],
    [360.0, 600.0],
    [360.0, 640.0],
    UPRIGHT,
    [430.0, 932.0],
    [630.0, 570.0],
    [768.0, 1024.0],
    [640.0, 300.0],
    [640.0, 360.0],
    LYING,
    [932.0, 430.0],
    [780.0, 700.0],
    DESKTOP,
];
const GAP_IN_THE_MIDDLE: &str = "8 6 7/2 0 4/3 5 1";
const TWENTY_CARDS: &str = "33445566778899TTJJQQ/KKAA2/KKAA2";

fn fifteen(cells: &str) -> Player {
    Player::playing::<Fifteen>(cells).sized(UPRIGHT)
}

/// Thirty columns by twenty rows, of one layer.
fn huge_level() -> Player {
    let rows = vec![format!("\"{}\"", "#".repeat(30)); 20].join(", ");
    Player::on_level(&format!("Sheep(kinds: 2, layers: [(rows: [{rows}])])"), 1).sized(UPRIGHT)
}

fn lens(player: &Player) -> Lens {
    player.get::<Viewport>().lens.clone()
}

fn area_of(spot: Spot, height: f32) -> Rect {
    Rect::from_center_size(spot.centre, Vec2::new(1.0, height) * spot.width)
}

fn is_within(inner: Rect, outer: Rect) -> bool {
    let outer = outer.inflate(0.5);
    outer.contains(inner.min) && outer.contains(inner.max)
}

// Any table

#[test]
fn no_tap_is_lost_however_many_come_in_one_frame() {
    let mut player = fifteen(GAP_IN_THE_MIDDLE);
    let right = tile(&mut player, 4);
    let middle = right.midpoint(tile(&mut player, 2));
    for at in [right, middle].repeat(5) {
        player.touch(0, TouchPhase::Started, at);
        player.touch(0, TouchPhase::Ended, at);
    }
    player.frame();
    assert_eq!(player.game::<Fifteen>().move_count(), 10);
}

#[test]
fn a_cancelled_touch_does_nothing() {
    let cancel = |player: &mut Player, at| {
        for phase in [TouchPhase::Started, TouchPhase::Canceled] {
            player.touch(0, phase, at);
            player.frame();
        }
    };
    let mut player = fifteen(GAP_IN_THE_MIDDLE);
    let at = tile(&mut player, 4);
    cancel(&mut player, at);
    assert_eq!(board(&player), GAP_IN_THE_MIDDLE);

    let mut player = huge_level();
    let at = lens(&player).frame.center() + 10.0;
    cancel(&mut player, at);
    assert_eq!(player.game::<Sheep>().move_count(), 0);

    let mut player = Player::playing::<Host>("34567K/8").sized(UPRIGHT);
    let (first, second) = (card(&mut player, 0), card(&mut player, 1));
    player.tap(first);
    for at in [second, Vec2::new(200.0, 300.0)] {
        cancel(&mut player, at);
    }
    assert_eq!(selected(&player), "3");
}

#[test]
fn a_touch_that_begins_on_the_bar_or_under_a_page_reaches_no_piece() {
    let mut player = fifteen(GAP_IN_THE_MIDDLE);
    let at = tile(&mut player, 4);
    player.swipe(&[Vec2::new(90.0, 20.0), Vec2::new(90.0, 200.0), at]);
    player.keys("F1");
    player.swipe(&[at, at - Vec2::X * 100.0]);
    assert_eq!(board(&player), GAP_IN_THE_MIDDLE);
}

#[test]
fn a_finger_that_was_down_when_the_window_was_left_spoils_no_later_tap() {
    let mut player = huge_level();
    let at = lens(&player).frame.center() + 10.0;
    player.touch(7, TouchPhase::Started, at);
    player.go_to_the_back();
    player.come_to_the_front();
    player.tap(at);
    assert_eq!(player.game::<Sheep>().move_count(), 1);
}

#[test]
fn the_tips_speak_of_what_was_last_used() {
    let mut player = Player::playing::<Host>("34567K/8");
    let felt = Vec2::new(560.0, 300.0);
    player.tap(felt);
    assert!(player.reads("Tap cards") && !player.reads("right-click"));
    player.point(felt);
    assert!(player.reads("right-click"));

    // As X11 reports a touch.
    let (window, position) = (Entity::PLACEHOLDER, felt);
    player.touch(0, TouchPhase::Started, felt);
    player.frame();
    let delta = None;
    let echo = bevy::window::WindowEvent::from(CursorMoved {
        window,
        position,
        delta,
    });
    player.app.world_mut().write_message(echo);
    player.touch(0, TouchPhase::Ended, felt);
    player.frame();
    assert_eq!(*player.get::<Pointing>(), Pointing::Finger);
}

// Dou Dizhu

#[test]
fn each_of_twenty_cards_shows_a_fingers_width_and_answers_to_a_tap() {
    let mut player = Player::playing::<Host>(TWENTY_CARDS).without_animation();
    for size in SCREENS {
        player.send_chord("Down");
        player.resize(size[0], size[1]);
        let cards = player.get::<SeatView>().hand().to_vec();
        let spots = Vec::from_iter(cards.iter().map(|&card| player.spot_of(FaceUp(card))));
        let screen = *player.get::<Screen>();
        // One row of twenty needs this much.
        let least = if screen.is_portrait() || size[0] >= 700.0 {
            32.0
        } else {
            29.0
        };
        for pair in spots.windows(2) {
            let step = pair[0].centre - pair[1].centre;
            assert!(step.x > least - 0.01 || step.y >= 56.0, "{size:?}: {step}");
        }
        for slot in 0..cards.len() {
            let at = card(&mut player, slot);
            assert!(screen.stage().contains(at), "{size:?}");
            player.touch(0, TouchPhase::Started, at);
            player.touch(0, TouchPhase::Ended, at);
        }
        player.frame();
        assert_eq!(player.get::<Selection>().cards, cards, "{size:?}");
    }
}

#[test]
fn hands_plays_and_plaques_keep_clear_of_one_another_with_twenty_cards_each() {
    let mut replay = Player::playing::<Host>("K/Q/3");
    replay.keys("t Enter");
    replay.wait_for_page(Overlay::Result);
    replay.press("replay-watch");
    let (deal, endgame) = (
        Player::playing::<Host>("1"),
        Player::playing::<Host>(TWENTY_CARDS),
    );
    for (mut player, has_header) in [(deal, true), (endgame, false), (replay, true)] {
        for size in SCREENS {
            player.resize(size[0], size[1]);
            let (geometry, stage) = (player.get::<Geometry>(), player.get::<Screen>().stage());
            let fans = geometry.hands.iter().chain(&geometry.plays).map(|fan| {
                let cards = (0..20).map(|slot| area_of(fan.spot(slot, 20), 1.4));
                cards.fold(Rect::EMPTY, |all, card| all.union(card))
            });
            let header = has_header.then_some(geometry.header);
            let areas = Vec::from_iter(
                fans.chain(geometry.plaques)
                    .chain(header)
                    .chain([geometry.tools]),
            );
            for (index, &area) in areas.iter().enumerate() {
                // Lying, the player's own hand may reach over the lower edge.
                assert!(index == 0 || is_within(area, stage), "{size:?}: {index}");
                for (other, &before) in areas[..index].iter().enumerate() {
                    assert!(
                        area.intersect(before).is_empty(),
                        "{size:?}: {index} on {other}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_sweep_runs_on_into_the_second_row_and_a_button_plays_it() {
    let mut player = Player::playing::<Host>(TWENTY_CARDS).sized(UPRIGHT);
    let path = [13, 10, 9, 6].map(|slot| card(&mut player, slot));
    assert!(path[2].y > path[1].y);
    player.swipe(&path);
    assert_eq!(selected(&player), "66778899");
    player.tap_on("doudizhu-table-play");
    assert_eq!(hand(&player), "334455TTJJQQ");
}

#[test]
fn a_slip_across_the_edge_of_a_row_sweeps_nothing_more() {
    let mut player = Player::playing::<Host>(TWENTY_CARDS).sized(UPRIGHT);
    let (upper, lower) = (card(&mut player, 17), card(&mut player, 7));
    let mut selections = Vec::new();
    // Wherever between the rows it begins, it takes one card.
    for step in 0..8 {
        let from = upper.lerp(lower, step as f32 / 8.0);
        player.swipe(&[from, from + Vec2::Y * 22.0]);
        selections.push(selected(&player).len());
        player.tap(Vec2::new(195.0, 420.0));
    }
    assert_eq!(selections, [1; 8]);
}

#[test]
fn a_second_tap_on_a_card_or_one_on_the_table_puts_back_and_plays_nothing() {
    let mut player = Player::playing::<Host>("34567K/8").sized(LYING);
    let (first, last) = (card(&mut player, 0), card(&mut player, 5));
    for at in [last, first, first] {
        player.trace(&[at]);
    }
    assert_eq!(
        (hand(&player), selected(&player)),
        ("34567K".into(), "K".into())
    );
    player.tap(Vec2::new(420.0, 100.0));
    assert_eq!(selected(&player), "");
}

#[test]
fn a_whole_deal_is_played_by_touch() {
    let mut player = Player::playing::<Host>("1")
        .without_animation()
        .sized(UPRIGHT);
    wait_for_turn(&mut player);
    player.tap_on("doudizhu-say-no-bid");
    wait_for_turn(&mut player);
    while player.game::<Host>().outcome().is_none() {
        let has_cards = player.get::<SeatView>().can_play();
        if has_cards {
            player.tap_on("doudizhu-table-next-play");
        }
        player.tap_on(if has_cards {
            "doudizhu-table-play"
        } else {
            "doudizhu-say-pass"
        });
        wait_for_turn(&mut player);
    }
    player.wait_for_page(Overlay::Result);
    let records = player.history::<Host>().records();
    assert_eq!((records.len(), records[0].assisted), (1, false));
}

// Sheep

#[test]
fn the_first_level_is_won_by_taps_on_any_screen() {
    for size in [UPRIGHT, LYING, DESKTOP] {
        let mut player = Player::playing::<Sheep>("1")
            .without_animation()
            .sized(size);
        for tile in player.game::<Sheep>().deal().solution().unwrap().to_vec() {
            let at = player.spot_of(sheep::Tile(tile)).centre;
            // A hasty finger skids.
            player.trace(&[at, at + Vec2::X * (tile % 2 * 15) as f32]);
        }
        assert_eq!(player.game::<Sheep>().outcome(), Some(Outcome::Won));
    }
}

#[test]
fn the_campaigns_widest_and_tallest_level_fits_a_phone_at_a_fingers_size() {
    let key = levels::built_in_keys(Sheep::NAME).swap_remove(29);
    let (game, seed) = (Sheep::NAME, Some(1));
    let mut player = Player::open(Destination::Level { game, key, seed });
    for (size, least) in [([360.0, 640.0], 39.0), (UPRIGHT, 42.0), (LYING, 35.5)] {
        player.resize(size[0], size[1]);
        let lens = lens(&player);
        assert!(
            lens.shows_all() && lens.scale() >= least,
            "{size:?}: {lens:?}"
        );
    }
}

#[test]
fn a_huge_level_starts_at_a_fingers_size_and_a_pan_is_no_pick() {
    let mut player = huge_level();
    let before = player.spot_of(sheep::Tile(0));
    assert!((before.width - 40.0).abs() < 0.01);
    let (from, by) = (lens(&player).frame.center() + 10.0, Vec2::new(60.0, 30.0));
    player.swipe(&[from, from + by]);
    player.drag(&[from, from + by]);
    let moved = player.spot_of(sheep::Tile(0)).centre - before.centre;
    assert!(moved.abs_diff_eq(2.0 * by, 0.01), "{moved}");
    assert_eq!(player.game::<Sheep>().move_count(), 0);

    player.tap(from);
    player.click(from + 40.0);
    assert_eq!(player.game::<Sheep>().move_count(), 2);
}

#[test]
fn a_pinch_and_the_wheel_zoom_about_their_place_and_leave_the_tray_alone() {
    let mut player = huge_level();
    let at = lens(&player).frame.center() + 30.0;
    player.tap(at);
    let picked = player.game::<Sheep>().tray()[0];
    let (in_tray, held) = (
        player.spot_of(sheep::Tile(picked)),
        lens(&player).in_content(at),
    );

    let apart = |by: f32| [at - Vec2::X * by, at + Vec2::X * by];
    player.pinch(apart(40.0), apart(80.0));
    assert!((lens(&player).scale() - 80.0).abs() < 0.01);
    player.point(at);
    player.turn_wheel(-1.0);
    assert!((lens(&player).scale() - 80.0 / 1.2).abs() < 0.01);
    assert!(lens(&player).in_content(at).abs_diff_eq(held, 0.01));
    assert_eq!(player.spot_of(sheep::Tile(picked)), in_tray);
    assert_eq!(player.game::<Sheep>().move_count(), 1);

    // The board has slid under the tray.
    player.tap(in_tray.centre + Vec2::X * 100.0);
    assert_eq!(player.game::<Sheep>().move_count(), 1);
    player.pinch(apart(150.0), apart(5.0));
    assert!(lens(&player).shows_all());
}

#[test]
fn the_board_cannot_be_dragged_away_and_a_hint_brings_its_tile_back() {
    let mut player = huge_level();
    let from = lens(&player).frame.center();
    for _ in 0..10 {
        player.trace(&[from, from - 150.0]);
    }
    assert!(
        lens(&player)
            .extent()
            .max
            .abs_diff_eq(lens(&player).frame.max, 0.01)
    );

    player.keys("Left");
    for keys in ["Left ".repeat(20) + "Up", "h".into()] {
        player.keys(&keys);
        let frame = lens(&player).frame;
        let spots = Vec::from_iter((0..600).map(|tile| player.spot_of(sheep::Tile(tile))));
        player.keys("Enter");
        let mut gone = (0..600)
            .filter(|&tile| player.spot_of(sheep::Tile(tile)).depth > spots[tile].depth + 100.0);
        assert!(is_within(
            area_of(spots[gone.next().unwrap()], 1.125),
            frame
        ));
    }
}

#[test]
fn six_tiles_that_are_set_aside_can_each_be_hit() {
    let rows = r#"["abcdef", "abcdef", "abcdef"]"#;
    let level = format!("Sheep(kinds: 6, props: (set_aside: 2), layers: [(rows: {rows})])");
    for size in [[360.0, 560.0], [640.0, 300.0]] {
        let mut player = Player::on_level(&level, 1).without_animation().sized(size);
        for tile in 0..6 {
            let at = player.spot_of(sheep::Tile(tile)).centre;
            player.tap(at);
        }
        player.tap_on("sheep-table-set-aside");
        player.tap_on("sheep-table-set-aside");
        assert_eq!(player.game::<Sheep>().holding().len(), 6);
        for tile in 0..6 {
            let spot = player.spot_of(sheep::Tile(tile));
            assert!(spot.width >= 40.0, "{size:?}: {spot:?}");
            player.tap(spot.centre);
        }
        assert_eq!(player.game::<Sheep>().tray(), [0, 1, 2, 3, 4, 5]);
    }
}

#[test]
fn the_lamp_the_ways_out_of_a_full_tray_and_the_loss_fit_every_phone() {
    let level = r#"Sheep(kinds: 4, tray: 4, layers: [(rows: ["abcd", "abcd", "abcd"])])"#;
    let mut player = Player::on_level(level, 1).without_animation();
    player.set(|own: &mut SheepSettings| own.lamp = true);
    crate::sheep::pick(&mut player, 0..4);
    assert_fits(&mut player);
    player.tap_on("sheep-table-give-up");
    assert_fits(&mut player);
    player.tap_on("sheep-table-give-up");
    player.wait_for_page(Overlay::Result);
    assert_fits(&mut player);
}

// Fifteen

#[test]
fn a_picture_and_a_resting_clock_fit_every_phone() {
    let mut player = fifteen("5x4 1").without_animation();
    player.set(|own: &mut FifteenSettings| own.picture = Some(pack_picture_name(0)));
    player.keys("h Enter");
    player.wait(Duration::from_secs(7));
    assert!(player.reads("0:07"));
    assert_fits(&mut player);
}

#[test]
fn a_swipe_anywhere_slides_one_tile_however_long_it_is() {
    let mut player = fifteen("1 2 3/4 5 6/0 7 8");
    let from = tile(&mut player, 3);
    player.swipe(&[0.0, 30.0, 130.0, 260.0].map(|by| from - Vec2::X * by));
    assert_eq!(board(&player), "1 2 3/4 5 6/7 0 8");
}

#[test]
fn a_tile_that_is_pushed_takes_its_row_along() {
    let mut player = fifteen("1 2 3/4 5 6/0 7 8");
    let from = tile(&mut player, 8);
    player.swipe(&[from, from - Vec2::X * 40.0]);
    assert_eq!(player.game::<Fifteen>().outcome(), Some(Outcome::Won));
}

#[test]
fn a_stroke_slides_at_each_turn_but_not_at_the_hook_of_a_flick() {
    let mut player = fifteen(GAP_IN_THE_MIDDLE);
    let from = tile(&mut player, 7);
    let path = [(0, 0), (-50, 0), (-50, 50), (0, 50), (4, 30)];
    player.swipe(&path.map(|(x, y)| from + IVec2::new(x, y).as_vec2()));
    assert_eq!(board(&player), "8 0 6/2 4 7/3 5 1");
}

#[test]
fn the_taps_of_two_thumbs_both_count_when_they_overlap() {
    let mut player = fifteen(GAP_IN_THE_MIDDLE);
    let thumbs = [tile(&mut player, 4), tile(&mut player, 7)];
    player.pinch(thumbs, thumbs);
    assert_eq!(board(&player), "8 6 0/2 4 7/3 5 1");
}

#[test]
fn the_gap_follows_a_finger_when_that_is_switched_on() {
    let mut player = fifteen(GAP_IN_THE_MIDDLE);
    player.set(|own: &mut FifteenSettings| own.hover = true);
    let [right, corner, top] = [4, 7, 6].map(|number| tile(&mut player, number));
    player.swipe(&[top.with_y(right.y), right, corner, top]);
    assert_eq!(board(&player), "8 0 6/2 4 7/3 5 1");
}

#[test]
fn the_largest_board_starts_legible_and_keeps_its_gap_in_sight() {
    let mut player = fifteen("20x20 1").without_animation();
    for key in ["Left", "Right"] {
        for _ in 0..20 {
            player.send_chord(key);
        }
        player.frame();
        let gap = player.spot_of(teahouse::app::fifteen::Tile(0));
        assert!(gap.width > 29.0);
        assert!(is_within(area_of(gap, 1.0), player.get::<Screen>().stage()));
    }
}
