//! The flock: one sheep to begin with, and one more for each level and each daily game that is won.

use std::f32::consts::PI;
use std::time::Duration;

use jiff::civil::Date;
use rules::sheep::Sheep;
use rules::{Game, Rng};

use super::geometry::Geometry;
use crate::app::pages::dailies;
use crate::app::table::{GameHistory, Table, at_table};
use crate::app::ui::prelude::*;
use crate::app::ui::screen::to_world;
use crate::files::levels;
use crate::files::store::Statistics;

pub(super) fn plugin(app: &mut App) {
    let has_ended =
        |table: Res<Table<Sheep>>| table.is_changed() && !table.is_live() && !table.is_replay();
    let is_due = resource_exists_and_changed::<Geometry>.or_eager(has_ended);
    app.add_systems(
        Update,
        (
            spawn_flock
                .run_if(at_table::<Sheep>.and_then(is_due))
                .in_set(Step::Arrange),
            leap.run_if(resource_exists::<Leap>).in_set(Step::Show),
        ),
    );
}

/// The flock grows smaller to fit its pasture, down to the last of these.
const SIDES: [f32; 5] = [96.0, 76.0, 60.0, 48.0, 36.0];
const HOP: Duration = Duration::from_millis(360);
/// Over the ground under which a large board slides, and below the tray.
const DEPTH: f32 = super::geometry::TRAY_DEPTH - 1.9;

#[derive(Component, Default)]
pub struct Flock;

#[derive(Component)]
struct Grazer {
    home: Vec3,
    side: f32,
    /// By which share of a hop it is behind the others.
    lag: f32,
}

/// The flock jumps for joy, so many times.
#[derive(Resource)]
pub(super) struct Leap {
    pub since: Duration,
    pub hops: u32,
}

/// A day's sheep is golden if its game was won without help.
pub(super) fn sheep_of_the_day(date: Date, is_unhelped: bool) -> Figure {
    match date.day() % 2 {
        _ if is_unhelped => Figure::SheepGolden,
        0 => Figure::SheepDark,
        _ => Figure::SheepFlower,
    }
}

/// The latest days' come first, since a pasture may not hold them all.
pub(super) fn flock_of(history: &GameHistory<Sheep>) -> Vec<Figure> {
    let won = Statistics::of(history.records()).levels;
    let campaign = levels::built_in_keys(Sheep::NAME);
    let of_levels = campaign.iter().filter(|&key| won.contains_key(key)).count();
    let days = dailies(history).won.into_iter().rev();
    (days.map(|(date, is_unhelped)| sheep_of_the_day(date, is_unhelped)))
        .chain(std::iter::repeat_n(Figure::Sheep, 1 + of_levels))
        .collect()
}

fn spawn_flock(mut panel: Panel<Flock>, geometry: Res<Geometry>, history: Res<GameHistory<Sheep>>) {
    let (flock, pasture, mut rng) = (flock_of(&history), geometry.pasture, Rng::new(2));
    let stalls = |side: f32| (pasture.size() / side).floor().as_uvec2();
    let holds_all = |&side: &f32| stalls(side).element_product() as usize >= flock.len();
    let side = SIDES
        .into_iter()
        .find(holds_all)
        .unwrap_or(SIDES[SIDES.len() - 1]);
    let stalls = stalls(side);
    let mut order = Vec::from_iter(0..stalls.element_product());
    rng.shuffle(&mut order);
    panel.clear();
    for (figure, stall) in flock.into_iter().zip(order) {
        let stall = UVec2::new(stall % stalls.x, stall / stalls.x).as_vec2();
        let stray = Vec2::from_array([(); 2].map(|()| rng.below(21) as f32 / 100.0 - 0.1));
        let place = pasture.min + (stall + 0.5) * pasture.size() / stalls.as_vec2() + stray * side;
        let sprite = Sprite {
            flip_x: rng.below(2) == 0,
            ..Sprite::sized(Vec2::splat(side))
        };
        let (home, lag) = (
            to_world(place, DEPTH + stall.y / 100.0),
            rng.below(40) as f32 / 100.0,
        );
        panel.spawn((
            Grazer { home, side, lag },
            Look::Figure(figure),
            sprite,
            Transform::from_translation(home),
        ));
    }
}

fn leap(
    mut commands: Commands,
    mut tempo: Tempo,
    mut flock: Query<(&Grazer, &mut Transform)>,
    leap: Res<Leap>,
) {
    let progress = tempo.progress(leap.since, HOP * leap.hops + HOP / 2);
    for (grazer, mut transform) in &mut flock {
        let hops = (progress * (leap.hops as f32 + 0.5) - grazer.lag).clamp(0.0, leap.hops as f32);
        transform.translation = grazer.home + Vec3::Y * (hops * PI).sin().abs() * grazer.side * 0.3;
    }
    if progress >= 1.0 {
        commands.remove_resource::<Leap>();
    }
}
