//! Pictures that cross the screen and are gone, and a jolt of the table. With animation off, there
//! is neither.

use std::time::Duration;

use bevy::prelude::*;

use super::motion::Tempo;
use super::screen::node_at;
use super::theme::layer;
use crate::app::frame::Step;
use crate::app::packs::Look;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fly, shake.run_if(resource_exists::<Jolt>)).in_set(Step::Show),
    );
}

const JOLT_TIME: Duration = Duration::from_millis(380);
/// In interface units.
const JOLT_REACH: f32 = 9.0;
/// The last share of a flight, in which it fades away.
const FADING: f32 = 0.3;

#[derive(Component, Clone, Copy)]
pub struct Flight {
    pub start: Duration,
    pub length: Duration,
    /// It curves toward the middle point without reaching it.
    pub path: [Vec2; 3],
    /// At the start and at the end, as the next.
    pub scale: [f32; 2],
    /// Clockwise, in degrees.
    pub turn: [f32; 2],
    pub pace: EaseFunction,
    pub fades: bool,
}

impl Flight {
    pub fn along(path: [Vec2; 3], start: Duration, length: Duration) -> Self {
        Self {
            start,
            length,
            path,
            scale: [1.0; 2],
            turn: [0.0; 2],
            pace: EaseFunction::Linear,
            fades: false,
        }
    }

    pub fn of(self, look: Look, side: f32) -> impl Bundle {
        let node = node_at(Rect::from_center_size(Vec2::ZERO, Vec2::splat(side)));
        (
            self,
            node,
            look.in_node(),
            UiTransform::from_scale(Vec2::ZERO),
            layer::BAR,
        )
    }
}

fn fly(
    mut commands: Commands,
    mut tempo: Tempo,
    mut flights: Query<(Entity, &Flight, &mut UiTransform, &mut ImageNode)>,
) {
    for (entity, flight, mut transform, mut image) in &mut flights {
        let progress = tempo.progress(flight.start, flight.length);
        if progress >= 1.0 {
            commands.entity(entity).try_despawn();
        } else if tempo.now() >= flight.start {
            let (eased, [from, bend, to]) = (flight.pace.sample_clamped(progress), flight.path);
            let place = from.lerp(bend, eased).lerp(bend.lerp(to, eased), eased);
            *transform = UiTransform {
                translation: Val2::px(place.x, place.y),
                scale: Vec2::splat(flight.scale[0].lerp(flight.scale[1], eased)),
                rotation: Rot2::degrees(flight.turn[0].lerp(flight.turn[1], eased)),
            };
            if flight.fades {
                image.color.set_alpha(((1.0 - progress) / FADING).min(1.0));
            }
        }
    }
}

/// Shakes the pieces from this moment on. The interface stays still, and so do the places to tap.
#[derive(Resource)]
pub struct Jolt(pub Duration);

fn shake(
    mut commands: Commands,
    mut tempo: Tempo,
    mut camera: Single<&mut Transform, With<Camera2d>>,
    jolt: Res<Jolt>,
) {
    let progress = tempo.progress(jolt.0, JOLT_TIME);
    let swing = Vec2::new((progress * 31.0).sin(), (progress * 43.0).sin());
    camera.translation = (swing * JOLT_REACH * (1.0 - progress)).extend(camera.translation.z);
    if progress >= 1.0 {
        commands.remove_resource::<Jolt>();
    }
}
