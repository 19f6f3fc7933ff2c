//! Seeded random input in every scene. Each frame checks the components against the rules, and that
//! the scene has kept its controls.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use rules::Rng;
use rules::doudizhu::Host;
use rules::fifteen::Fifteen;
use rules::sheep::Sheep;
use teahouse::app::ui::scene::{Overlay, Scene};
use teahouse::app::ui::screen::Screen;
use teahouse::launch::Destination;

use crate::friends::in_a_game_with_computers;
use crate::player::{LYING, Player, UPRIGHT};

const KEYS: &str = "h h h Enter Enter Enter a Space Space Up Down Left Right Up Down Left Right \
    Tab Shift+Tab Shift+Left Esc F1 Backspace Ctrl+z Ctrl+z Ctrl+y Ctrl+n Ctrl+s Ctrl+o \
    1 2 3 4 b c e r s k f v g x y n d t , . - = 0";
const SIZES: [[f32; 2]; 8] = [
    [640.0, 480.0],
    [1120.0, 720.0],
    [600.0, 900.0],
    [1.0, 1.0],
    [360.0, 560.0],
    [640.0, 300.0],
    UPRIGHT,
    LYING,
];
const ROUNDS: u64 = 6;
const INPUTS_A_ROUND: usize = 150;

fn anywhere(player: &Player, rng: &mut Rng) -> Vec2 {
    // The sum of two draws favours the middle, where the pieces are.
    let mut share = || (rng.below(500) + rng.below(500)) as f32 / 1000.0;
    player.get::<Screen>().size * Vec2::new(share(), share())
}

/// Up to three fingers come, go and are cancelled, within one frame or over several.
fn touch_at_random(player: &mut Player, rng: &mut Rng) {
    let mut down = [false; 3];
    for _ in 0..8 {
        let (finger, at) = (rng.below(3), anywhere(player, rng));
        let phases = [
            TouchPhase::Moved,
            TouchPhase::Moved,
            TouchPhase::Ended,
            TouchPhase::Canceled,
        ];
        let phase = match down[finger] {
            true => *rng.choose(&phases).unwrap(),
            false => TouchPhase::Started,
        };
        down[finger] = matches!(phase, TouchPhase::Started | TouchPhase::Moved);
        player.touch(finger as u64, phase, at);
        if rng.below(2) == 0 {
            player.frame();
        }
    }
    for finger in (0..3).filter(|&finger| down[finger]) {
        player.touch(finger as u64, TouchPhase::Ended, anywhere(player, rng));
    }
    player.frame();
}

fn do_something(player: &mut Player, rng: &mut Rng) {
    match rng.below(100) {
        0..30 => {
            let keys: Vec<&str> = KEYS.split_whitespace().collect();
            for _ in 0..=rng.below(2) {
                player.send_chord(rng.choose(&keys).unwrap());
            }
            player.frame();
        }
        30..45 => {
            let path: Vec<Vec2> = (0..=rng.below(3)).map(|_| anywhere(player, rng)).collect();
            player.trace(&path);
        }
        45..55 => touch_at_random(player, rng),
        55..80 => {
            let path: Vec<Vec2> = (0..=rng.below(3)).map(|_| anywhere(player, rng)).collect();
            let buttons = [MouseButton::Left, MouseButton::Left, MouseButton::Right];
            player.stroke(*rng.choose(&buttons).unwrap(), &path);
        }
        80..95 => {
            if let Some(&(control, _)) = rng.choose(&player.controls()) {
                player.stroke(MouseButton::Left, &[player.area_of(control).center()]);
            }
        }
        95..99 => player.turn_wheel(rng.below(7) as f32 - 3.0),
        _ => {
            let [width, height] = *rng.choose(&SIZES).unwrap();
            player.resize(width, height);
        }
    }
}

fn find_the_way_to_the_menu(player: &mut Player) {
    player.resize(1120.0, 720.0);
    for _ in 0..20 {
        player.send_chord("Esc");
        for _ in 0..20 {
            player.frame();
        }
        let controls = player.controls();
        if (player.scene(), player.page()) == (Scene::Menu, Overlay::None) {
            return;
        } else if let Some(&(way, _)) = controls.iter().find(|c| c.1 == "pause-main-menu") {
            player.stroke(MouseButton::Left, &[player.area_of(way).center()]);
        }
    }
    panic!("stuck at {:?}, {:?}", player.scene(), player.page());
}

/// `MONKEY_SEED` draws other input.
fn let_loose(open: impl Fn() -> Player) {
    let seed = std::env::var("MONKEY_SEED").map_or(1, |seed| seed.parse().unwrap());
    for round in 0..ROUNDS {
        let (mut player, mut rng) = (open(), Rng::stream(seed, round));
        if round % 2 == 0 {
            player = player.without_animation();
        }
        if let Some(&phone) = [UPRIGHT, LYING].get(round as usize % 3) {
            player = player.sized(phone);
        }
        for _ in 0..INPUTS_A_ROUND {
            do_something(&mut player, &mut rng);
        }
        find_the_way_to_the_menu(&mut player);
    }
}

#[test]
fn in_the_menu() {
    let_loose(Player::at_the_menu);
}

#[test]
fn in_doudizhu() {
    let_loose(|| Player::playing::<Host>("1"));
}

#[test]
fn at_a_table_over_the_network() {
    let_loose(in_a_game_with_computers);
}

#[test]
fn in_an_endgame() {
    let_loose(|| Player::playing::<Host>("34AA2/QQK"));
}

#[test]
fn in_sheep() {
    let_loose(|| Player::playing::<Sheep>("1"));
}

#[test]
fn in_fifteen() {
    let_loose(|| Player::playing::<Fifteen>("3x2 1"));
}

#[test]
fn in_a_fifteen_that_is_larger_than_a_phone() {
    let_loose(|| Player::playing::<Fifteen>("20x2 1"));
}

#[test]
fn in_the_editor() {
    let_loose(|| Player::open(Destination::Editor(None)));
}
