use bevy::prelude::*;
use rules::doudizhu::{Bidding, Deal, Hand, Host, Options, Seat, Setup};
use rules::{Game, Outcome};
use teahouse::app::doudizhu::{FaceUp, HeldBy, InDeck, SeatView, Selection};
use teahouse::app::table::{SitDown, Table, TableGame};
use teahouse::app::ui::scene::Overlay;
use teahouse::files::store::Save;
use teahouse::games::doudizhu::DoudizhuSettings;

use crate::player::Player;

/// A point on the part of a card that the next one leaves uncovered.
pub fn card(player: &mut Player, slot: usize) -> Vec2 {
    let card = player.get::<SeatView>().hand()[slot];
    let spot = player.spot_of(FaceUp(card));
    spot.centre - Vec2::new(0.4, 0.3) * spot.width
}

pub fn hand(player: &Player) -> String {
    Hand::of_cards(player.get::<SeatView>().hand()).to_string()
}

pub fn selected(player: &Player) -> String {
    Hand::of_cards(&player.get::<Selection>().cards).to_string()
}

pub fn wait_for_turn(player: &mut Player) {
    player.wait_until("the player's turn", |player| {
        let game = player.game::<Host>();
        game.awaits_player() || game.outcome().is_some()
    });
    player.settle();
}

#[test]
fn the_cards_go_round_a_few_at_a_time_and_three_stay_face_down() {
    let mut player = Player::playing::<Host>("5");
    let deal = Setup::Deal(Deal::from_seed(5, Options::default()));
    assert_eq!(player.table::<Host>().playthrough().setup(), &deal);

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
    let mut player = Player::playing::<Host>("1").without_animation();
    while player.game::<Host>().outcome().is_none() {
        wait_for_turn(&mut player);
        if player.game::<Host>().outcome().is_none() {
            player.keys("h Enter");
        }
    }
    player.wait_for_page(Overlay::Result);

    player.set(|settings: &mut DoudizhuSettings| {
        settings.bidding = Bidding::CallAndRob;
        (settings.doubling, settings.no_shuffle) = (true, true);
        (settings.wild_cards, settings.open_hands) = (true, true);
    });
    player.press("table-new-game");
    player.keys("a");
    player.wait_for_page(Overlay::Result);
    assert!(player.get::<SeatView>().options().doubling);

    let records = player.history::<Host>().records();
    let sums: Vec<i64> = (records.iter().map(|r| r.seat_points.iter().sum())).collect();
    assert_eq!(sums, [0, 0]);
}

#[test]
fn a_drag_selects_and_a_right_click_plays() {
    let mut player = Player::playing::<Host>("34567K/8");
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
    assert_eq!(player.game::<Host>().outcome(), Some(Outcome::Won));
}

#[test]
fn the_hint_starts_with_the_best_play_and_goes_round_all_the_others() {
    let mut player = Player::playing::<Host>("JK/Q/3");
    let hints = [(); 3].map(|()| {
        player.keys("h");
        selected(&player)
    });
    assert_eq!(hints, ["K", "J", "K"]);
}

#[test]
fn a_lost_endgame_is_taken_back_but_a_real_deal_has_no_undo() {
    let mut player = Player::playing::<Host>("JK/Q/3");
    player.keys("Left Space Enter");
    player.wait_for_page(Overlay::Result);
    assert_eq!(player.game::<Host>().outcome(), Some(Outcome::Lost));
    player.keys("Ctrl+z");
    assert_eq!(hand(&player), "JK");
    assert_eq!(player.page(), Overlay::None);

    let mut player = Player::playing::<Host>("1");
    assert!(!player.has_control("table-redo"));
    wait_for_turn(&mut player);
    player.keys("Backspace Ctrl+z");
    assert_eq!(player.notice(), "doudizhu-table-no-undo");
}

#[test]
fn the_replay_marks_where_the_expert_differs() {
    let mut player = Player::playing::<Host>("JK/Q/3");
    player.keys("Left Space Enter");
    player.wait_for_page(Overlay::Result);
    player.press("replay-watch");
    assert!(player.reads("The expert differs at one move"));
}

#[test]
fn the_tip_on_bidding_goes_with_the_bidding() {
    let mut player = Player::playing::<Host>("1");
    wait_for_turn(&mut player);
    assert_eq!(player.notice(), "doudizhu-table-tip-bid");
    player.keys("3");
    assert_eq!(player.notice(), "doudizhu-table-tip-select");
}

#[test]
fn a_deal_that_is_started_over_sets_no_record_but_an_endgame_does() {
    for (shared, keys, assisted) in [
        ("1", "3 Esc", true),
        ("34K/Q", "Left Space Enter Esc", false),
    ] {
        let mut player = Player::playing::<Host>(shared);
        wait_for_turn(&mut player);
        player.keys(keys);
        assert!(player.game::<Host>().move_count() > 0);
        player.press("pause-restart");
        assert_eq!(player.table::<Host>().save.assisted, assisted);
    }
}

#[test]
fn the_player_sits_at_the_bottom_in_any_seat() {
    for person in Seat::ALL {
        let mut player = Player::playing::<Host>("1").without_animation();
        let deal = Deal {
            person,
            ..Deal::from_seed(3, Options::default())
        };
        let origin = player.table::<Host>().save.origin.clone();
        let save = Save::<Host>::new(Setup::Deal(deal), origin);
        player
            .app
            .world_mut()
            .trigger(SitDown(Table::resumed(save)));
        player.settle();
        wait_for_turn(&mut player);
        assert_eq!(player.get::<SeatView>().seat(), person);
        assert!(card(&mut player, 0).y > 550.0);
        player.keys("a");
        player.wait_for_page(Overlay::Result);
        let record = &player.history::<Host>().records()[0];
        assert_eq!(
            record.points,
            player.get::<SeatView>().score().points[person]
        );
        assert_eq!(record.outcome == Outcome::Won, record.points > 0);
    }
}
