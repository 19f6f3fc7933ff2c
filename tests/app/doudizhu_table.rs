//! Dou Dizhu's company, its shows and its finale, and what there is to play for.

use std::time::Duration;

use bevy::prelude::*;
use rules::doudizhu::bot::Skill;
use rules::doudizhu::{Hand, Host};
use rules::{Game, Outcome};
use teahouse::app::doudizhu::{SeatView, Selection};
use teahouse::app::packs::{Figure, Look};
use teahouse::app::table::Request;
use teahouse::app::ui::flight::Flight;
use teahouse::app::ui::music::Music;
use teahouse::app::ui::scene::Overlay;
use teahouse::app::ui::sound::{Muted, Speaker};
use teahouse::games::doudizhu::{DoudizhuSettings, Opposition};
use teahouse::launch::Destination;

use crate::doudizhu::wait_for_turn;
use crate::doudizhu_hand::as_landlord;
use crate::layout::assert_fits;
use crate::player::{Player, UPRIGHT, write};

fn shown(player: &mut Player, figure: Figure) -> usize {
    let world = player.app.world_mut();
    (world
        .query::<&Look>()
        .iter(world)
        .filter(|look| **look == Look::Figure(figure)))
    .count()
}

fn raise(player: &mut Player, ranks: &str) {
    let cards = ranks
        .parse::<Hand>()
        .unwrap()
        .pick_from(player.get::<SeatView>().hand());
    player.app.world_mut().resource_mut::<Selection>().cards = cards;
}

/// With no help: the cheapest play, whenever there is one.
fn play_out(player: &mut Player) {
    while player.game::<Host>().outcome().is_none() {
        let is_bidding = player.get::<SeatView>().landlord().is_none();
        player.keys(if is_bidding { "3" } else { "t Enter" });
        wait_for_turn(player);
    }
    player.wait_for_page(Overlay::Result);
}

#[test]
fn the_company_keeps_its_names_wears_hats_and_takes_a_bomb_badly() {
    let mut player = as_landlord(
        "",
        |cards, _| cards.contains("2222".parse().unwrap()),
        |_| {},
    );
    assert!(player.reads("Old Wu") && player.reads("Xiaomei") && player.reads("×3"));
    let hats = [Figure::LandlordsHat, Figure::FarmersHat].map(|hat| shown(&mut player, hat));
    assert_eq!(hats, [1, 2]);
    raise(&mut player, "2222");
    player.keys("Enter");
    assert!(
        player.reads("My tea!")
            && player.reads("×6")
            && shown(&mut player, Figure::Guest2Upset) == 1
    );
    player.wait(Duration::from_secs(3));
    assert!(!player.reads("My tea!") && shown(&mut player, Figure::Guest2) == 1);

    player.press("doudizhu-table-tricks");
    assert!(player.reads("Trick 1"));
    assert_fits(&mut player);
}

#[test]
fn a_bomb_a_rocket_and_a_plane_fly_unless_animation_is_off() {
    for (ranks, title) in [
        ("3333", "Bomb ×2"),
        ("BR", "Rocket ×2"),
        ("555666", "Plane"),
    ] {
        for moves in [true, false] {
            let player = Player::playing::<Host>("333355566689BR/47");
            let mut player = if moves {
                player
            } else {
                player.without_animation()
            };
            raise(&mut player, ranks);
            player.send_chord("Enter");
            player.wait(Duration::from_millis(100));
            assert!(player.reads(title));
            assert_eq!(player.count::<With<Flight>>() > 5, moves);
            player.wait(Duration::from_secs(3));
            assert!(player.count::<With<Flight>>() == 0 && !player.reads(title));
            let world = player.app.world_mut();
            let camera = world
                .query_filtered::<&Transform, With<Camera2d>>()
                .single(world)
                .unwrap();
            assert_eq!(camera.translation.truncate(), Vec2::ZERO);
        }
    }
}

#[test]
fn a_match_keeps_its_own_score_over_a_restart_and_ends_in_a_sheet() {
    let mut player = Player::at_the_menu().without_animation();
    player.set(|own: &mut DoudizhuSettings| {
        (own.match_length, own.opponents) = (Some(3), Skill::Easy)
    });
    player.app.world_mut().trigger(Request::New.of::<Host>());
    for game in 1..=3 {
        player.settle();
        wait_for_turn(&mut player);
        assert!(player.reads(&format!("Game {game} of 3")));
        play_out(&mut player);
        assert!(player.reads("Newcomer") || player.reads("Guest"));
        if game == 1 {
            let destination = Destination::Game {
                name: Host::NAME,
                shared: None,
            };
            player = Player::open_in(player.crash(), destination);
        } else if game == 2 {
            player.press("doudizhu-table-sums");
            assert_fits(&mut player);
            player.keys("Esc");
            player.press("friends-next-game");
        }
    }
    let total: i64 = player
        .history::<Host>()
        .records()
        .iter()
        .map(|it| it.points)
        .sum();
    assert!(player.reads(&format!("Score {total}")));
    player.press("friends-final-scores");
    // The deals are random, and all three may end level.
    let is_decided = player.reads("Winner of the match") || total == 0 && player.reads("a draw");
    assert!(player.reads(&format!("{total:+}")) && is_decided, "{total}");
    assert_fits(&mut player);
    player.press("friends-play-again");
    assert!(player.reads("Game 1 of 3"));
}

#[test]
fn a_replay_is_dragged_says_what_a_move_cost_and_is_tried_again_from_there() {
    let mut player = Player::playing::<Host>("1")
        .without_animation()
        .sized(UPRIGHT);
    wait_for_turn(&mut player);
    play_out(&mut player);
    let moves = player.table::<Host>().playthrough().moves().to_vec();
    player.press("replay-watch");
    let world = player.app.world_mut();
    let (track, _) = (world.query::<(Entity, &Name)>().iter(world))
        .find(|it| it.1.as_str() == "scrub")
        .unwrap();
    let (track, at) = (player.area_of(track), |player: &Player| {
        player.table::<Host>().playthrough().moves().len()
    });
    player.swipe(&[track.center(), track.max + 30.0]);
    assert_eq!(at(&player), moves.len());
    player.click(track.center());
    assert!(at(&player).abs_diff(moves.len() / 2) <= 1);

    let cost_is_told = (0..20).any(|_| {
        player.press("doudizhu-table-review-next");
        player.reads("% · you ")
    });
    assert!(cost_is_told);
    let before = at(&player) - 1;
    assert_fits(&mut player);
    player.press("doudizhu-table-review-retry");
    let table = player.table::<Host>();
    assert_eq!(table.playthrough().moves(), &moves[..before]);
    assert!(table.is_live() && table.save.assisted && player.get::<SeatView>().is_choosing());
    let results = |player: &Player| {
        Vec::from_iter(player.history::<Host>().results(None).into_iter().cloned())
    };
    let before = results(&player);
    play_out(&mut player);
    assert_eq!((before.len(), results(&player)), (1, before));
}

#[test]
fn the_daily_endgame_is_won_by_the_expert_and_ticked_off() {
    let mut player = Player::at_the_menu().without_animation();
    player.press("levels-page-daily");
    player.press("daily-play");
    player.keys("a");
    player.wait_for_page(Overlay::Result);
    let record = &player.history::<Host>().records()[0];
    let today = jiff::ZonedDateTime::now().date().to_string();
    assert_eq!(
        (record.origin.category, record.origin.daily.as_ref()),
        (Opposition::Endgame, Some(&today))
    );
    assert_eq!(record.outcome, Outcome::Won);
    assert!(player.reads("Days in a row"));
}

#[test]
fn the_calendars_arrows_stay_where_they_are_all_year() {
    let mut player = Player::at_the_menu().without_animation().sized(UPRIGHT);
    player.press("levels-page-daily");
    let arrow = player.bring_into_reach("daily-earlier", 0);
    for _ in 0..12 {
        player.click(arrow);
        assert_eq!(player.bring_into_reach("daily-earlier", 0), arrow);
    }
}

#[test]
fn a_packs_music_plays_and_its_voice_speaks_the_closest_line() {
    let mut player = Player::playing::<Host>("355K/4").without_animation();
    let folder = player.home().join("packs/opera");
    write(
        &folder.join("a.ogg"),
        include_bytes!("../../assets/packs/teahouse/sounds/win.ogg"),
    );
    write(
        &folder.join("pack.ron"),
        r#"Pack(music: "a.ogg", voices: {"pair": "a.ogg", "solo_3": "a.ogg"})"#,
    );
    player.drop_file(folder);
    player.app.insert_resource(Muted(false));
    assert_eq!(player.count::<With<AudioPlayer<Music>>>(), 1);
    for (ranks, speakers) in [("K", 0), ("55", 1)] {
        raise(&mut player, ranks);
        player.keys("Enter");
        wait_for_turn(&mut player);
        assert_eq!(player.count::<With<Speaker>>(), speakers);
    }
    player.app.world_mut().trigger(Overlay::Settings);
    player.settle();
    assert!(player.reads("Music") && player.reads("Voices"));
    player.keys("Esc p");
    assert_eq!(player.count::<With<AudioPlayer<Music>>>(), 0);
}
