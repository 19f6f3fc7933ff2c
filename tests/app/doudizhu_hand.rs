//! Dou Dizhu's hand: its order, smart selection, and the buttons above it.

use std::time::Duration;

use bevy::prelude::*;
use rules::Game;
use rules::doudizhu::bot::{Skill, decide};
use rules::doudizhu::{Deal, Hand, Host, HostMove, Move, Options, Phase, Seat};
use teahouse::app::doudizhu::{FaceUp, SeatView, Selection};
use teahouse::app::table::Request;
use teahouse::app::ui::scene::Overlay;
use teahouse::games::doudizhu::DoudizhuSettings;
use teahouse::launch::Destination;

use crate::doudizhu::{card, hand, selected, wait_for_turn};
use crate::layout::assert_fits;
use crate::player::{Player, UPRIGHT};

/// The ranks as they lie, from the left.
fn lying(player: &mut Player) -> String {
    let mut cards = player.get::<SeatView>().hand().to_vec();
    cards.sort_by_cached_key(|&card| player.spot_of(FaceUp(card)).centre.x as i32);
    cards.iter().map(|card| card.rank().letter()).collect()
}

fn tap_card(player: &mut Player, slot: usize) -> String {
    let at = card(player, slot);
    player.tap(at);
    selected(player)
}

/// The player has bid 3 on the first seed that lets them, and gives them such cards and wild rank.
pub fn as_landlord(
    rule: &str,
    fits: impl Fn(Hand, &Deal) -> bool,
    set: fn(&mut DoudizhuSettings),
) -> Player {
    let suits = |&seed: &u64| {
        let deal = Deal::from_seed(seed, Options::default());
        let cards = [deal.deck.hand(Seat::LANDLORD), deal.deck.hole()].concat();
        deal.first_bidder == Seat::LANDLORD && fits(Hand::of_cards(&cards), &deal)
    };
    let mut player = Player::at_the_menu().without_animation();
    player.set(set);
    let code = format!("{} {rule}", (0..).find(suits).unwrap());
    (player.app.world_mut()).trigger(Request::Shared(code).of::<Host>());
    player.settle();
    wait_for_turn(&mut player);
    player.keys("3");
    player
}

#[test]
fn big_cards_lie_on_the_left_unless_the_hand_is_grouped_or_turned() {
    let mut player = Player::playing::<Host>("345677KKK2/8").without_animation();
    assert_eq!(lying(&mut player), "2KKK776543");
    player.press("doudizhu-table-group");
    assert_eq!(lying(&mut player), "76543KKK27");
    let [four, three, king] = [1, 0, 8].map(|slot| card(&mut player, slot).x);
    assert!(king - three > 2.0 * (three - four));
    player.set(|own: &mut DoudizhuSettings| own.high_cards_left = false);
    assert_eq!(lying(&mut player), "72KKK34567");
    player.keys("g");
    assert_eq!(lying(&mut player), "345677KKK2");
}

#[test]
fn a_sweep_raises_the_straight_unless_that_is_switched_off() {
    for (is_smart, raised) in [(true, "56789T"), (false, "55677889T")] {
        let mut player = Player::playing::<Host>("55677889TK/3");
        player.set(|own: &mut DoudizhuSettings| own.smart_selection = is_smart);
        let path = [0, 8].map(|slot| card(&mut player, slot));
        player.drag(&path);
        assert_eq!(selected(&player), raised);
    }
}

#[test]
fn against_a_pair_one_tap_raises_two_and_the_next_corrects_it() {
    let mut player = Player::playing::<Host>("3399KKA/445").without_animation();
    player.app.world_mut().resource_mut::<Selection>().cards =
        player.get::<SeatView>().hand()[..2].to_vec();
    player.keys("Enter");
    wait_for_turn(&mut player);
    assert_eq!(
        player
            .get::<SeatView>()
            .to_beat()
            .unwrap()
            .1
            .cards()
            .to_string(),
        "44"
    );
    let taps = [0, 2, 3, 2, 4].map(|slot| tap_card(&mut player, slot));
    assert_eq!(taps, ["99", "KK", "K", "", "A"]);
}

#[test]
fn the_tables_hint_steps_through_the_plays_for_free_and_the_expert_asks_first() {
    let mut player = Player::playing::<Host>("355K/4");
    let raised = [(); 5].map(|()| {
        player.press("doudizhu-table-next-play");
        selected(&player)
    });
    assert_eq!(raised, ["3", "55", "K", "5", "3"]);
    assert!(player.reads("H asks the expert"));
    player.press("doudizhu-table-expert");
    player.press("cancel");
    assert!(!player.table::<Host>().save.assisted);
    player.press("doudizhu-table-expert");
    player.press("table-help-accept");
    assert!(player.table::<Host>().save.assisted && selected(&player) != "3");
    assert!(!player.reads("H asks the expert"));
}

#[test]
fn no_button_appears_where_the_last_phases_were() {
    let rules: [fn(&mut DoudizhuSettings); 4] = [
        |_| {},
        |own| own.doubling = true,
        |own| own.open_hands = true,
        |own| (own.doubling, own.open_hands) = (true, true),
    ];
    let buttons = |player: &mut Player| {
        let own = |name: &str| name.starts_with("doudizhu-say") || name.ends_with("-play");
        let controls = player.controls().into_iter().filter(|(_, name)| own(name));
        Vec::from_iter(controls.map(|(button, _)| player.area_of(button).inflate(-1.0)))
    };
    for set in rules {
        let mut player = Player::playing::<Host>("1")
            .without_animation()
            .sized(UPRIGHT);
        player.set(set);
        (player.app.world_mut()).trigger(Request::Shared("1".into()).of::<Host>());
        player.settle();
        wait_for_turn(&mut player);
        while player.get::<SeatView>().phase() != Phase::Playing {
            let before = buttons(&mut player);
            player.keys(if player.get::<SeatView>().phase() == Phase::Bidding {
                "3"
            } else {
                "Backspace"
            });
            wait_for_turn(&mut player);
            let now = buttons(&mut player);
            assert!(!before.is_empty() && !now.is_empty());
            assert!(
                before
                    .iter()
                    .all(|old| now.iter().all(|new| old.intersect(*new).is_empty()))
            );
        }
    }
}

#[test]
fn a_forced_last_play_goes_by_itself() {
    let is_strong = |cards: Hand, _: &Deal| cards.contains("222BR".parse().unwrap());
    let mut player = as_landlord("", is_strong, |own| own.opponents = Skill::Easy);
    let mut was_forced = false;
    while player.game::<Host>().outcome().is_none() {
        let view = player.get::<SeatView>().view.clone();
        assert_eq!(view.forced_last_play(), None, "it waits for the player");
        let mv = decide(&view, Skill::Expert, 0, &|| false);
        player.app.world_mut().resource_mut::<Selection>().cards = mv.cards().to_vec();
        was_forced = mv.cards().len() < view.hand().len();
        player.keys(if mv == Move::Pass {
            "Backspace"
        } else {
            "Enter"
        });
        wait_for_turn(&mut player);
    }
    assert!(was_forced && hand(&player).is_empty());
}

#[test]
fn wild_cards_lie_first_and_the_player_chooses_their_reading() {
    let has_a_choice = |cards: Hand, deal: &Deal| {
        let wild = deal.deck.wild();
        wild.letter() == 'K' && cards.count(wild) == 1 && cards.contains("4567".parse().unwrap())
    };
    let mut player = as_landlord("wild", has_a_choice, |_| {});
    assert!(lying(&mut player).starts_with('K'));
    assert_fits(&mut player);
    let cards = "4567K"
        .parse::<Hand>()
        .unwrap()
        .pick_from(player.get::<SeatView>().hand());
    player.app.world_mut().resource_mut::<Selection>().cards = cards.clone();
    player.settle();
    assert!(player.reads("2 ways"));
    player.press("doudizhu-table-play");
    assert_fits(&mut player);
    player.keys("Esc");
    assert_eq!(
        (player.page(), selected(&player)),
        (Overlay::None, "4567K".into())
    );

    let mut player = player.sized([390.0, 620.0]);
    let play = player.bring_into_reach("doudizhu-table-play", 0);
    player.trace(&[play]);
    player.wait(Duration::from_millis(200));
    player.tap(play);
    assert!(
        player.has_control("reading"),
        "the second tap of two has answered"
    );
    player.wait(Duration::from_secs(1));
    let lower = player.bring_into_reach("reading", 1);
    player.tap(lower);
    let made = &player.table::<Host>().playthrough().moves()[1];
    assert_eq!(
        *made,
        HostMove::Move(
            Seat::LANDLORD,
            Move::PlayAs(cards, "34567".parse().unwrap())
        )
    );

    wait_for_turn(&mut player);
    let before = player.game::<Host>().clone();
    let destination = Destination::Game {
        name: Host::NAME,
        shared: None,
    };
    assert_eq!(
        *Player::open_in(player.crash(), destination).game::<Host>(),
        before
    );
}
