use bevy::prelude::*;
use rules::doudizhu::{Bidding, Deal, Doudizhu, Hand, Options, Seat};
use rules::{Game, Outcome};
use teahouse::app::doudizhu::{FaceUp, HeldBy, InDeck, PlayingCard, Selection};
use teahouse::app::keeper::Keeper;
use teahouse::app::table::TableGame;
use teahouse::app::ui::scene::Overlay;

use crate::player::Player;

/// A point on the part of a card that the next one leaves uncovered.
fn card(player: &mut Player, slot: usize) -> Vec2 {
    let card = player.game::<Doudizhu>().hand(Seat::PERSON)[slot];
    let spot = player.spot_of(PlayingCard(card));
    spot.centre - Vec2::X * 0.4 * spot.width
}

fn hand(player: &Player) -> String {
    Hand::of_cards(player.game::<Doudizhu>().hand(Seat::PERSON)).to_string()
}

pub fn wait_for_turn(player: &mut Player) {
    player.wait_until("the player's turn", |player| {
        let game = player.game::<Doudizhu>();
        game.awaits_player() || game.outcome().is_some()
    });
    player.settle();
}

#[test]
fn the_cards_go_round_a_few_at_a_time_and_three_stay_face_down() {
    let mut player = Player::playing::<Doudizhu>("5");
    let deck = Deal::from_seed(5, Options::default()).deck;
    assert_eq!(player.game::<Doudizhu>().deck(), Some(&deck));

    player.keys("Esc");
    let controls = player.controls();
    let (restart, _) = controls.iter().find(|c| c.1 == "pause-restart").unwrap();
    player.stroke(MouseButton::Left, &[player.area_of(*restart).center()]);
    let mut dealt = Vec::new();
    player.wait_until("the deal to begin", |p| p.count::<With<HeldBy>>() == 0);
    player.wait_until("the deal to end", |player| {
        dealt.push(player.count::<With<HeldBy>>());
        dealt.last() == Some(&51)
    });
    dealt.dedup();
    assert_eq!(dealt, Vec::from_iter(0..=51));
    assert_eq!(player.count::<With<InDeck>>(), 3);
    assert_eq!(player.count::<With<FaceUp>>(), 17);
}

#[test]
fn whole_games_are_played_by_hints_and_by_autoplay_under_every_setting() {
    let mut player = Player::playing::<Doudizhu>("1").without_animation();
    while player.game::<Doudizhu>().outcome().is_none() {
        wait_for_turn(&mut player);
        if player.game::<Doudizhu>().outcome().is_none() {
            player.keys("h Enter");
        }
    }
    player.wait_for_page(Overlay::Result);

    player.set(|settings| {
        settings.doudizhu.bidding = Bidding::CallAndRob;
        (settings.doudizhu.doubling, settings.doudizhu.no_shuffle) = (true, true);
    });
    player.press("table-new-game");
    player.keys("a");
    player.wait_for_page(Overlay::Result);
    assert!(player.game::<Doudizhu>().options().doubling);

    let records = player.get::<Keeper>().records::<Doudizhu>();
    let sums: Vec<i64> = (records.iter().map(|r| r.seat_points.iter().sum())).collect();
    assert_eq!(sums, [0, 0]);
}

#[test]
fn a_drag_selects_and_a_right_click_plays() {
    let mut player = Player::playing::<Doudizhu>("34567K/8");
    let path = [card(&mut player, 0), card(&mut player, 3)];
    player.drag(&path);
    assert_eq!(player.get::<Selection>().cards.len(), 4);
    player.stroke(MouseButton::Right, &path[..1]);
    assert_eq!(hand(&player), "34567K");
    assert!(player.notice().starts_with("doudizhu-"));

    let fifth = card(&mut player, 4);
    player.click(fifth);
    player.stroke(MouseButton::Right, &[fifth]);
    assert_eq!(hand(&player), "K");

    wait_for_turn(&mut player);
    let last = card(&mut player, 0);
    player.stroke(MouseButton::Left, &[last]);
    player.stroke(MouseButton::Left, &[last]);
    assert_eq!(player.game::<Doudizhu>().outcome(), Some(Outcome::Won));
}

#[test]
fn the_hint_starts_with_the_best_play_and_goes_round_all_the_others() {
    let mut player = Player::playing::<Doudizhu>("JK/Q/3");
    let hints = [(); 3].map(|()| {
        player.keys("h");
        Hand::of_cards(&player.get::<Selection>().cards).to_string()
    });
    assert_eq!(hints, ["K", "J", "K"]);
}

#[test]
fn a_lost_endgame_is_taken_back_but_a_real_deal_has_no_undo() {
    let mut player = Player::playing::<Doudizhu>("JK/Q/3");
    player.keys("Space Enter");
    player.wait_for_page(Overlay::Result);
    assert_eq!(player.game::<Doudizhu>().outcome(), Some(Outcome::Lost));
    player.keys("Ctrl+z");
    assert_eq!(hand(&player), "JK");
    assert_eq!(player.page(), Overlay::None);

    let mut player = Player::playing::<Doudizhu>("1");
    assert!(!player.has_control("table-redo"));
    wait_for_turn(&mut player);
    player.keys("Backspace Ctrl+z");
    assert_eq!(player.notice(), "doudizhu-table-no-undo");
}

#[test]
fn the_replay_marks_where_the_expert_differs() {
    let mut player = Player::playing::<Doudizhu>("JK/Q/3");
    player.keys("Space Enter");
    player.wait_for_page(Overlay::Result);
    player.press("replay-watch");
    assert!(player.reads("The expert differs at one move"));
}

#[test]
fn the_tip_on_bidding_goes_with_the_bidding() {
    let mut player = Player::playing::<Doudizhu>("1");
    wait_for_turn(&mut player);
    assert_eq!(player.notice(), "doudizhu-table-tip-bid");
    player.keys("3");
    assert_eq!(player.notice(), "doudizhu-table-tip-select");
}

#[test]
fn a_deal_that_is_started_over_sets_no_record_but_an_endgame_does() {
    for (shared, keys, assisted) in [("1", "3 Esc", true), ("34K/Q", "Space Enter Esc", false)] {
        let mut player = Player::playing::<Doudizhu>(shared);
        wait_for_turn(&mut player);
        player.keys(keys);
        assert!(player.game::<Doudizhu>().move_count() > 0);
        player.press("pause-restart");
        assert_eq!(player.table::<Doudizhu>().save.assisted, assisted);
    }
}
