//! A shower of paper for a win.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;

use super::motion::Tempo;
use super::screen::{Screen, to_world};
use super::theme::Ink;
use crate::app::frame::Step;
use crate::app::packs::Tone;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(throw_confetti)
        .add_systems(Update, let_confetti_fall.in_set(Step::Show));
}

const SCRAPS: usize = 90;
const FLIGHT: Duration = Duration::from_millis(1900);
const TONES: [Tone; 3] = [Tone::Accent, Tone::Highlight, Tone::Paper];
const DEPTH: f32 = 90_000.0;
/// In screens a flight squared.
const GRAVITY: f32 = 3.6;

#[derive(Event)]
pub struct Celebrate;

/// Its place and speed are in screens, so that the shower fills a window of any size.
#[derive(Component)]
struct Scrap {
    thrown: Duration,
    from: Vec2,
    speed: Vec2,
    turns: f32,
}

fn throw_confetti(_: On<Celebrate>, mut commands: Commands, tempo: Tempo) {
    let mut chance = rand::rng();
    for (index, tone) in TONES.into_iter().cycle().take(SCRAPS).enumerate() {
        let (side, inward) = if index % 2 == 0 {
            (0.0, 1.0)
        } else {
            (1.0, -1.0)
        };
        let scrap = Scrap {
            thrown: tempo.now(),
            from: Vec2::new(side, 1.02),
            speed: Vec2::new(
                inward * chance.random_range(0.1..0.9),
                -chance.random_range(2.2..3.6),
            ),
            turns: chance.random_range(-4.0..4.0),
        };
        commands.spawn((
            scrap,
            Sprite::sized(Vec2::new(15.0, 9.0)),
            Ink(tone),
            Transform::from_scale(Vec3::ZERO),
        ));
    }
}

fn let_confetti_fall(
    mut commands: Commands,
    mut tempo: Tempo,
    screen: Res<Screen>,
    mut scraps: Query<(Entity, &Scrap, &mut Transform)>,
) {
    for (entity, scrap, mut transform) in &mut scraps {
        let time = tempo.progress(scrap.thrown, FLIGHT);
        let place = scrap.from + scrap.speed * time + Vec2::Y * GRAVITY * time * time;
        let angle = scrap.turns * time * TAU;
        *transform = Transform::from_translation(to_world(place * screen.size, DEPTH))
            .with_rotation(Quat::from_rotation_z(angle))
            .with_scale(Vec3::new(1.0, (angle * 1.7).cos(), 1.0));
        if time >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
