//! The meadow that the game lies in. A pack with a table of its own keeps that as the ground.

use rules::Rng;
use rules::sheep::Sheep;

use crate::app::packs::CurrentPack;
use crate::app::table::{Table, at_table};
use crate::app::ui::prelude::*;
use crate::app::ui::screen::to_world;
use crate::files::packs;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_added::<Table<Sheep>>
        .or_eager(resource_changed::<Screen>)
        .or_eager(resource_exists_and_changed::<CurrentPack>);
    app.add_systems(
        Update,
        (grow.run_if(at_table::<Sheep>).run_if(is_due)).in_set(Step::Arrange),
    );
}

/// Width over height.
const HORIZON_SHAPE: f32 = 8.0;
/// How far the horizon reaches below the strip for notices.
const HORIZON_OVERHANG: f32 = 14.0;
/// Each square of this side has one plant, somewhere.
const PLOT: f32 = 130.0;
const DEPTH: f32 = -90.0;

#[derive(Component, Default)]
struct Scenery;

fn grow(mut panel: Panel<Scenery>, screen: Res<Screen>, current: Res<CurrentPack>) {
    let at = |point, depth| Transform::from_translation(to_world(point, DEPTH + depth));
    let (stage, is_grassy) = (
        screen.stage(),
        current.pack.background == packs::default().background,
    );
    panel.clear();
    if is_grassy {
        panel.spawn((
            Sprite::sized(screen.size),
            Ink(Tone::Grass),
            at(screen.size / 2.0, 0.0),
        ));
    }
    if is_grassy && !screen.is_low() {
        let height = stage.min.y + HORIZON_OVERHANG - screen.bar_height();
        let size = Vec2::new(HORIZON_SHAPE, 1.0) * height;
        for strip in 0..(screen.size.x / size.x).ceil() as u16 {
            let centre = Vec2::new(f32::from(strip) * size.x, screen.bar_height()) + size / 2.0;
            // A hair's overlap leaves no seam.
            let horizon = Look::scenery("horizon", HORIZON_SHAPE).in_sprite(size + Vec2::X);
            panel.spawn((horizon, at(centre, 0.1)));
        }
    }
    // The same every time, so that nothing jumps when the window changes.
    let mut rng = Rng::new(1);
    let (plots, tint) = (
        (stage.size() / PLOT).ceil().as_uvec2(),
        if is_grassy {
            Tone::Undimmed
        } else {
            Tone::Dimmed
        },
    );
    for plot in 0..plots.element_product() {
        let within = Vec2::from_array([(); 2].map(|()| 0.2 + rng.below(70) as f32 / 100.0));
        let place =
            stage.min + (UVec2::new(plot % plots.x, plot / plots.x).as_vec2() + within) * PLOT;
        let (plant, side) = if rng.below(4) == 0 {
            (Figure::Daisy, 26.0)
        } else {
            (Figure::Tuft, 30.0)
        };
        panel.spawn((
            Look::Figure(plant).in_sprite(Vec2::splat(side)),
            Ink(tint),
            at(place, 0.2),
        ));
    }
}
