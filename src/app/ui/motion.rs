//! Easing. A game says where a piece belongs, and the piece glides there; nothing waits for it.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::preferences::Preferences;
use super::screen::{Screen, to_world};
use super::theme::GLIDE;
use crate::app::frame::{Awake, Step};
use crate::files::store::Animation;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((set_off, glide).chain(), pop_in, fade_in, expire).in_set(Step::Show),
    );
}

/// Time as the animation setting stretches it, for a system that paces something.
#[derive(SystemParam)]
pub struct Tempo<'w> {
    time: Res<'w, Time<Real>>,
    preferences: Res<'w, Preferences>,
    awake: ResMut<'w, Awake>,
}

impl Tempo<'_> {
    pub fn now(&self) -> Duration {
        self.time.elapsed()
    }

    pub fn stretch(&self, length: Duration) -> Duration {
        match self.preferences.animation {
            Animation::Off => Duration::ZERO,
            Animation::Fast => length / 2,
            Animation::Normal => length,
            Animation::Slow => length * 7 / 4,
        }
    }

    /// The moment when a pause of `length`, begun now, is over.
    pub fn after(&self, length: Duration) -> Duration {
        self.now() + self.stretch(length)
    }

    /// Whether `deadline` has come. If not, a frame will run when it does.
    pub fn reached(&mut self, deadline: Duration) -> bool {
        self.awake.reached(deadline, &self.time)
    }

    /// From 0 to 1 over an animation, during which frames keep coming.
    pub fn progress(&mut self, start: Duration, length: Duration) -> f32 {
        let length = self.stretch(length);
        if length.is_zero() || self.now() >= start + length {
            return 1.0;
        }
        self.awake.stay();
        self.now().saturating_sub(start).div_duration_f32(length)
    }
}

/// Where a piece belongs, in interface units.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Transform, Glide)]
pub struct Spot {
    pub centre: Vec2,
    /// Pieces are drawn one unit wide, so this is their scale too.
    pub width: f32,
    /// Greater is nearer.
    pub depth: f32,
}

impl Spot {
    pub fn transform(self) -> Transform {
        Transform::from_translation(to_world(self.centre, self.depth))
            .with_scale(Vec3::new(self.width, self.width, 1.0))
    }
}

/// How a piece travels. Without a `from`, it appears in its first spot at once.
#[derive(Component)]
pub struct Glide {
    length: Duration,
    delay: Duration,
    from: Option<Transform>,
    started: Option<Duration>,
}

impl Default for Glide {
    fn default() -> Self {
        Self::lasting(GLIDE)
    }
}

impl Glide {
    pub fn lasting(length: Duration) -> Self {
        Self {
            length,
            delay: Duration::ZERO,
            from: None,
            started: None,
        }
    }

    /// Has a new piece wait at `spot` for `delay`, and glide from there to its first spot.
    pub fn entering(self, spot: Spot, delay: Duration) -> Self {
        Self {
            from: Some(spot.transform()),
            delay,
            ..self
        }
    }
}

fn set_off(
    tempo: Tempo,
    screen: Res<Screen>,
    mut pieces: Query<(Ref<Spot>, &mut Transform, &mut Glide), Changed<Spot>>,
) {
    for (spot, mut transform, mut glide) in &mut pieces {
        if !spot.is_added() {
            glide.from = (!screen.is_changed()).then_some(*transform);
        }
        let delay = std::mem::take(&mut glide.delay);
        glide.started = glide.from.map(|_| tempo.after(delay));
        *transform = glide.from.unwrap_or(spot.transform());
    }
}

fn glide(mut tempo: Tempo, mut pieces: Query<(&Spot, &mut Transform, &mut Glide)>) {
    /// A head start, so that the very frame of a click already shows movement.
    const FIRST_STEP: f32 = 0.08;
    for (spot, mut transform, mut glide) in &mut pieces {
        let (Some(from), Some(started)) = (glide.from, glide.started) else {
            continue;
        };
        let progress = tempo.progress(started, glide.length);
        let to = spot.transform();
        if progress >= 1.0 {
            (*transform, glide.started) = (to, None);
        } else if tempo.now() >= started {
            let eased = EaseFunction::CubicOut.sample_clamped(progress.max(FIRST_STEP));
            let depth = from.translation.z.max(to.translation.z);
            transform.translation = from.translation.lerp(to.translation, eased).with_z(depth);
            transform.scale = from.scale.lerp(to.scale, eased);
        }
    }
}

/// A node that swells to its size, or rises to its place, when it appears.
#[derive(Component)]
#[require(UiTransform)]
pub struct PopIn {
    from_scale: f32,
    from_below: f32,
    started: Option<Duration>,
}

impl PopIn {
    pub fn from_scale(from_scale: f32) -> Self {
        Self {
            from_scale,
            from_below: 0.0,
            started: None,
        }
    }

    pub fn from_below(from_below: f32) -> Self {
        Self {
            from_below,
            ..Self::from_scale(1.0)
        }
    }
}

fn pop_in(
    mut commands: Commands,
    mut tempo: Tempo,
    mut nodes: Query<(Entity, &mut PopIn, &mut UiTransform)>,
) {
    for (entity, mut pop, mut transform) in &mut nodes {
        let progress = tempo.progress(*pop.started.get_or_insert(tempo.now()), GLIDE);
        let eased = EaseFunction::BackOut.sample_clamped(progress);
        transform.scale = Vec2::splat(pop.from_scale.lerp(1.0, eased));
        let risen = EaseFunction::CubicOut.sample_clamped(progress);
        transform.translation.y = px(pop.from_below * (1.0 - risen));
        if progress >= 1.0 {
            commands.entity(entity).try_remove::<PopIn>();
        }
    }
}

/// A sprite that turns from clear to opaque, from this moment on.
#[derive(Component)]
pub struct FadeIn(pub Duration);

fn fade_in(
    mut commands: Commands,
    mut tempo: Tempo,
    mut sprites: Query<(Entity, &FadeIn, &mut Sprite)>,
) {
    for (entity, fade, mut sprite) in &mut sprites {
        let progress = tempo.progress(fade.0, GLIDE * 3);
        sprite.color.set_alpha(progress);
        if progress >= 1.0 {
            commands.entity(entity).try_remove::<FadeIn>();
        }
    }
}

/// An entity that is despawned at this moment.
#[derive(Component)]
pub struct Expires(pub Duration);

fn expire(mut commands: Commands, mut tempo: Tempo, entities: Query<(Entity, &Expires)>) {
    for (entity, expires) in &entities {
        if tempo.reached(expires.0) {
            commands.entity(entity).try_despawn();
        }
    }
}
