//! The tea room: a wall behind the table, the table's far edge, and the tea things.
//!
//! They lie over the pack's background, which stays as the table's cloth.

use rules::doudizhu::Host;

use super::geometry::Geometry;
use super::seat_view::SeatView;
use crate::app::table::table_scene;
use crate::app::ui::prelude::*;
use crate::app::ui::screen::to_world;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists::<SeatView>.and_eager(resource_exists_and_changed::<Geometry>);
    app.add_systems(Update, furnish.run_if(is_due).in_set(Step::Arrange));
}

/// Width over height. The wall's picture is repeated, and the edge's is stretched.
const WALL_SHAPE: f32 = 4.0;
const EDGE_SHAPE: f32 = 8.0;
/// On a lower wall, the lanterns would be specks. It then goes up behind the bar.
const LEAST_WALL: f32 = 96.0;
const DEPTH: f32 = -90.0;

#[derive(Component)]
struct Furniture;

fn furnish(
    mut commands: Commands,
    old: Query<Entity, With<Furniture>>,
    geometry: Res<Geometry>,
    screen: Res<Screen>,
) {
    old.iter()
        .for_each(|piece| commands.entity(piece).despawn());
    let mut depth = DEPTH;
    let mut put = |look: Look, area: Rect| {
        depth += 0.1;
        let place = Transform::from_translation(to_world(area.center(), depth));
        commands.spawn((
            Furniture,
            look.in_sprite(area.size()),
            place,
            DespawnOnExit(table_scene::<Host>()),
        ));
    };
    let (width, foot) = (screen.size.x, geometry.header.max.y + GAP / 2.0);
    let size = Vec2::new(WALL_SHAPE, 1.0) * (foot - screen.bar_height()).max(LEAST_WALL);
    let to_each_side = (width / size.x / 2.0).round() as i16;
    for column in -to_each_side..=to_each_side {
        let centre = Vec2::new(
            width / 2.0 + f32::from(column) * size.x,
            foot - size.y / 2.0,
        );
        // A hair's overlap leaves no seam.
        put(
            Look::scenery("wall", WALL_SHAPE),
            Rect::from_center_size(centre, size + Vec2::X),
        );
    }
    let curve = (width / 14.0).min(screen.size.y / 9.0).max(36.0);
    put(
        Look::scenery("edge", EDGE_SHAPE),
        Rect::new(0.0, foot - 1.0, width, foot + curve),
    );
    let cloth = Rect::new(0.0, foot + curve, width, geometry.controls.max.y);
    let side = Vec2::splat(0.8 * cloth.size().min_element());
    put(
        Look::scenery("medallion", 1.0),
        Rect::from_center_size(cloth.center(), side),
    );
    if let Some(area) = geometry.tea {
        put(Look::Figure(Figure::TeaSet), area);
    }
}
