//! Fifteen for a speed-solver, for a beginner, and with a photo.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::prelude::*;
use rules::fifteen::{Direction, Fifteen, Size, next_task, quick_solution};
use rules::{Explain, Game};
use teahouse::app::fifteen::{CUTTING, Tile};
use teahouse::app::keeper::Keeper;
use teahouse::app::table::{Autoplay, Marks, Request, watch};
use teahouse::app::ui::input::Pad;
use teahouse::app::ui::preferences::Preferences;
use teahouse::app::ui::scene::Overlay;
use teahouse::games::fifteen::{FifteenSettings, HintStyle, Keys, Run};
use teahouse::launch::Destination;
use teahouse::platform::Pasted;

use crate::fifteen::board;
use crate::player::{LYING, Player, UPRIGHT};

const SCRAMBLED: &str = "8 6 7/2 0 4/3 5 1";

/// A step every tenth of a second.
fn solve(player: &mut Player) {
    for step in quick_solution(player.game::<Fifteen>().board(), &|| false)
        .unwrap()
        .moves
    {
        player.wait(Duration::from_millis(100));
        player.send_chord(match step {
            Direction::Up => "Up",
            Direction::Down => "Down",
            Direction::Left => "Left",
            Direction::Right => "Right",
        });
    }
    player.settle();
}

fn paste(player: &mut Player, text: &str) {
    player.app.world_mut().trigger(Pasted(text.into()));
    player.settle();
}

pub fn open_a_photo(player: &mut Player) {
    let path = player.home().join("wide.png");
    image::RgbImage::from_fn(400, 200, |x, y| image::Rgb([x as u8, y as u8, 9]))
        .save(&path)
        .unwrap();
    player.drop_file(path);
    player.wait_for_page(CUTTING);
}

#[test]
fn a_session_goes_on_by_space_with_no_page_and_a_solve_that_is_left_is_a_dnf() {
    let mut player = Player::playing::<Fifteen>("3x3 1").without_animation();
    player.set(|own: &mut FifteenSettings| own.session = true);
    for _ in 0..4 {
        solve(&mut player);
        player.wait(Duration::from_secs(2));
        assert_eq!(player.page(), Overlay::None);
        player.keys("Space");
        assert_eq!(player.game::<Fifteen>().move_count(), 0);
    }
    player.keys("Left Right Space");
    assert!(player.reads("#5") && player.reads("DNF") && player.reads("5 solves"));

    player.press("fifteen-session-solves");
    player.press("fifteen-session-new");
    assert!(player.reads("0 solves"));
    player.press("undo");
    assert!(player.reads("5 solves"));
    player.press("fifteen-session-line");
    assert!(player.reads("left unfinished"));
    player.keys("Enter");
    player.press_nth("fifteen-session-line", 1);
    assert!(player.table::<Fifteen>().is_replay());
}

#[test]
fn letters_steer_and_start_no_autoplay_without_shift() {
    for (keys, inverted, typed, expected) in [
        (Keys::Wasd, false, "a w", "8 6 7/2 4 1/3 5 0"),
        (Keys::Ijkl, false, "j i a h", "8 6 7/2 4 1/3 5 0"),
        (Keys::Wasd, true, "d s", "8 6 7/2 4 1/3 5 0"),
        (Keys::Arrows, true, "Up a", "8 0 7/2 6 4/3 5 1"),
    ] {
        let mut player = Player::playing::<Fifteen>(SCRAMBLED);
        player.set(|own: &mut FifteenSettings| (own.keys, own.inverted) = (keys, inverted));
        player.keys(typed);
        assert_eq!(board(&player), expected, "{typed}");
        assert!(!player.table::<Fifteen>().save.assisted);
        player.send_chord("Shift+a");
        player.frame();
        assert!(player.get::<Autoplay>().on);
    }
}

#[test]
fn the_board_shrinks_by_a_key() {
    let mut player = Player::playing::<Fifteen>(SCRAMBLED);
    let whole = player.spot_of(Tile(1)).width;
    player.keys("- - - - -");
    assert!((player.spot_of(Tile(1)).width - whole / 2.0).abs() < 0.01);
}

#[test]
fn a_relay_is_one_result_on_one_clock_and_leaving_it_between_boards_is_a_dnf() {
    let mut player = Player::playing::<Fifteen>("3x3 1").without_animation();
    player.set(|own: &mut FifteenSettings| (own.size, own.run) = ((3, 3), Some(Run::Relay)));
    player.keys("Ctrl+n");
    solve(&mut player);
    let so_far = player.table::<Fifteen>().save.clone();
    assert_eq!(so_far.game().board().size(), Size::new(2, 2).unwrap());
    assert!(so_far.elapsed_ms > 500 && so_far.move_count() > 5);
    let results = player.history::<Fifteen>().results(None);
    assert!(results.len() == 1 && results[0].is_forfeit);

    solve(&mut player);
    player.wait_for_page(Overlay::Result);
    let results = player.history::<Fifteen>().results(None);
    assert!(results.len() == 1 && !results[0].is_forfeit && !results[0].assisted);
    assert!(results[0].elapsed_ms > so_far.elapsed_ms && results[0].moves > so_far.move_count());
    player.press("table-new-game");
    assert_eq!(player.game::<Fifteen>().board().size().width(), 3);

    solve(&mut player);
    player
        .app
        .world_mut()
        .trigger(Request::Restart.of::<Fifteen>());
    player.settle();
    player.keys("Ctrl+n");
    assert!(player.reads("Relay · 1/2"));
}

#[test]
fn a_relays_replay_has_every_board_also_after_a_crash_between_them() {
    let mut player = Player::playing::<Fifteen>("3x3 1").without_animation();
    player.set(|own: &mut FifteenSettings| (own.size, own.run) = ((3, 3), Some(Run::Relay)));
    player.keys("Ctrl+n");
    let first = board(&player);
    solve(&mut player);
    let (second, so_far) = (board(&player), player.table::<Fifteen>().save.move_count());
    player.get::<Keeper>().flush();
    let again = Destination::Game {
        name: Fifteen::NAME,
        shared: None,
    };
    let mut player = Player::open_in(player.crash(), again).without_animation();
    solve(&mut player);
    player.wait_for_page(Overlay::Result);
    let in_all = player.table::<Fifteen>().save.move_count();

    player.press("replay-watch");
    assert!(board(&player) == first && player.reads("Relay · 1/2"));
    player.keys(&["Right"].repeat(so_far + 1).join(" "));
    assert!(board(&player) == second && player.reads("Relay · 2/2"));
    player.keys("Left");
    assert_eq!(board(&player), "1 2 3/4 5 6/7 8 0");
    player.keys("Up Space");
    player.wait_until("the replay's end", |player| !player.get::<Autoplay>().on);
    assert_eq!(board(&player), "1 2/3 0");
    assert_eq!(player.table::<Fifteen>().save.move_count(), in_all);
    player.keys("Esc");
    player.wait_for_page(Overlay::Result);
}

#[test]
fn a_replay_keeps_the_real_pace_and_marks_the_wasted_move() {
    let mut player = Player::playing::<Fifteen>("1 2 3/4 5 6/7 0 8").without_animation();
    for (key, pause) in [("Down", 2000), ("Up", 100), ("Left", 0)] {
        player.send_chord(key);
        player.wait(Duration::from_millis(pause));
    }
    player.wait_for_page(Overlay::Result);
    assert!(player.reads("Rows: 0.00 · 2.10"));
    player.press("replay-watch");
    assert_eq!(player.get::<Marks>().0, [1]);
    player.send_chord("Space");
    player.wait(Duration::from_millis(1800));
    assert!(player.reads("2 to go · wasted 2") && player.reads("0:01.7"));
    player.wait(Duration::from_millis(500));
    assert!(player.game::<Fifteen>().board().is_solved());
}

#[test]
fn a_pasted_scramble_is_dealt_and_a_pasted_solution_is_replayed_at_a_price() {
    let mut player = Player::playing::<Fifteen>("1");
    paste(&mut player, "D2 R3 U");
    assert_eq!(board(&player), "1 2 3 4/9 5 6 7/0 10 11 8/13 14 15 12");
    paste(&mut player, "D L3 U2");
    player.press("table-help-accept");
    player.keys("Down");
    assert!(player.game::<Fifteen>().board().is_solved() && player.reads("move 6 of 6"));
    player.keys("Esc");
    assert!(player.table::<Fifteen>().is_live() && player.table::<Fifteen>().save.assisted);
}

#[test]
fn a_solution_that_is_nearly_right_says_where_it_fails_and_replaces_nothing_unasked() {
    let mut player = Player::playing::<Fifteen>("4 1 3/7 2 6/0 5 8");
    player.keys("Down");
    let (id, reached) = (player.table::<Fifteen>().save.id(), board(&player));
    for (moves, fault) in [
        ("D2 L U2", "one tile is still out of place"),
        ("D3 L U2 L", "Move 3 cannot be made"),
        ("D2 L U2 L R", "solved at move 6"),
    ] {
        paste(&mut player, moves);
        assert!(player.reads(fault), "{moves}");
        player.keys("Enter");
        assert_eq!(
            (player.table::<Fifteen>().save.id(), board(&player)),
            (id, reached.clone())
        );
    }
    paste(&mut player, "L U2 L");
    player.press("table-no-solution-deal");
    assert_ne!(player.table::<Fifteen>().save.id(), id);
    player.press("table-take-back");
    assert_eq!(board(&player), reached);
}

#[test]
fn the_moves_of_a_solve_that_was_left_are_not_copied_as_a_solution() {
    let mut player = Player::playing::<Fifteen>(SCRAMBLED).without_animation();
    player.keys("Left");
    watch(player.table::<Fifteen>().save.clone(), 0).run(player.app.world_mut());
    player.settle();
    player.press("fifteen-table-copy-solution");
    assert_eq!(player.notice(), "fifteen-table-no-solution");
}

#[test]
fn an_unattended_clock_goes_on_in_seconds() {
    let mut player = Player::playing::<Fifteen>(SCRAMBLED).without_animation();
    player.send_chord("Left");
    player.wait(Duration::from_millis(8500));
    assert!(player.reads("0:08") && !player.reads("0:08."));
}

#[test]
fn the_lessons_explain_every_part_of_the_method_and_count_in_no_figure() {
    let mut player = Player::playing::<Fifteen>("1").without_animation();
    player.keys("F1");
    for button in ["fifteen-lesson", "fifteen-lesson-next"] {
        player.press(button);
        let mut taught = BTreeSet::new();
        while let Some(task) = next_task(player.game::<Fifteen>().board()) {
            assert!(player.reads(&teahouse::files::locale::Language::English.say(&task.explain())));
            taught.insert(task.explain().id);
            player.keys("Enter");
        }
        assert!(taught.len() >= 5, "{taught:?}");
        player.wait_for_page(Overlay::Result);
    }
    assert!(player.history::<Fifteen>().results(None).is_empty());
}

#[test]
fn a_hint_can_follow_the_method() {
    let mut player = Player::playing::<Fifteen>(SCRAMBLED).without_animation();
    player.set(|own: &mut FifteenSettings| own.hints = HintStyle::RowByRow);
    player.keys("h");
    assert!(player.reads("Bring 1 home"));
    player.keys("a");
    player.wait_for_page(Overlay::Result);
}

#[test]
fn the_result_covers_no_tile() {
    for size in [UPRIGHT, LYING, [360.0, 560.0], [1120.0, 720.0]] {
        let mut player = Player::playing::<Fifteen>("1 2 3/4 5 6/7 0 8")
            .without_animation()
            .sized(size);
        player.keys("Left");
        player.wait_for_page(Overlay::Result);
        let close = player
            .controls()
            .into_iter()
            .find(|it| it.1 == "close")
            .unwrap()
            .0;
        let parent = |node| player.app.world().get::<ChildOf>(node).unwrap().parent();
        let paper = player.area_of(parent(parent(close)));
        for tile in 0..9 {
            let spot = player.spot_of(Tile(tile));
            assert!(
                spot.width > 40.0 && !paper.inflate(spot.width / 2.0).contains(spot.centre),
                "{size:?}"
            );
        }
    }
}

#[test]
fn a_photo_is_moved_and_zoomed_and_gives_the_board_its_shape() {
    let mut player = Player::at_the_menu().without_animation();
    open_a_photo(&mut player);
    player.keys("Esc");
    assert_eq!(
        player.get::<Preferences>().of::<FifteenSettings>().picture,
        None
    );

    open_a_photo(&mut player);
    let world = player.app.world_mut();
    let pad = world
        .query_filtered::<Entity, With<Pad>>()
        .single(world)
        .unwrap();
    let pad = player.area_of(pad);
    player.point(pad.center());
    player.turn_wheel(2.0);
    player.drag(&[pad.center(), pad.center() + Vec2::X * 200.0]);
    player.press("fifteen-cutting-done");
    let save = &player.table::<Fifteen>().save;
    assert_eq!(save.game().board().size(), Size::new(6, 3).unwrap());
    let crop = save.origin.crop;
    assert_eq!((crop.across, crop.down, crop.share), (0, 50, 69));
}
