//! Picking tiles, by the pointer and by the keyboard's cursor.

use rules::sheep::{Move, Sheep};

use super::geometry::{Geometry, footprint};
use crate::app::table::{
    Confirm, MakeMove, Moved, Suggest, Table, at_table, table_changed, table_scene,
};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Sheep>.or_eager(resource_changed::<Cursor>);
    app.init_resource::<Pointed>()
        .add_observer(pick_by_click)
        .add_observer(move_cursor)
        .add_observer(take_suggestion)
        .add_observer(play_chosen)
        .add_observer(follow_move)
        .add_systems(OnEnter(table_scene::<Sheep>()), reset)
        .add_systems(
            Update,
            hover
                .run_if(at_table::<Sheep>)
                .run_if(is_due)
                .in_set(Step::Mirror),
        );
}

#[derive(Resource, Default)]
pub(super) struct Pointed {
    /// The tile under the pointer, if it can be picked.
    pub hovered: Option<usize>,
    /// What Enter would do: a hint, or the tile under the keyboard's cursor.
    pub chosen: Option<Move>,
    /// The arrows chose it, so the cursor goes on to a neighbour after the pick.
    by_keyboard: bool,
}

fn free_tiles<'a>(
    game: &'a Sheep,
    geometry: &'a Geometry,
) -> impl Iterator<Item = (usize, Spot)> + 'a {
    game.pickable()
        .map(|tile| (tile, geometry.of_free_tile(game, tile)))
}

fn free_tile_at(table: &Table<Sheep>, geometry: &Geometry, point: Vec2) -> Option<usize> {
    let under = free_tiles(table.game(), geometry)
        .filter(|&(_, spot)| table.is_live() && footprint(spot).contains(point));
    under
        .max_by(|a, b| a.1.depth.total_cmp(&b.1.depth))
        .map(|(tile, _)| tile)
}

fn free_tile_nearest(game: &Sheep, geometry: &Geometry, point: Vec2) -> Option<usize> {
    let distance = |spot: Spot| spot.centre.distance_squared(point);
    free_tiles(game, geometry)
        .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
        .map(|(tile, _)| tile)
}

fn reset(mut pointed: ResMut<Pointed>) {
    *pointed = Pointed::default();
}

fn hover(
    mut pointed: ResMut<Pointed>,
    cursor: Res<Cursor>,
    table: Res<Table<Sheep>>,
    geometry: Res<Geometry>,
) {
    let hovered = cursor
        .0
        .and_then(|point| free_tile_at(&table, &geometry, point));
    if pointed.hovered != hovered {
        pointed.hovered = hovered;
    }
}

fn pick_by_click(
    gesture: On<Gesture>,
    mut commands: Commands,
    mut pointed: ResMut<Pointed>,
    table: If<Res<Table<Sheep>>>,
    geometry: If<Res<Geometry>>,
) {
    if gesture.kind == GestureKind::Press(MouseButton::Left)
        && let Some(tile) = free_tile_at(&table, &geometry, gesture.at)
    {
        pointed.by_keyboard = false;
        commands.trigger(MakeMove::<Sheep>(Move::Pick(tile)));
    }
}

fn move_cursor(
    action: On<Action>,
    mut commands: Commands,
    mut pointed: ResMut<Pointed>,
    table: If<Res<Table<Sheep>>>,
    geometry: If<Res<Geometry>>,
    pages: Res<Pages>,
) {
    let game = table.game();
    let tile = match (*action, &pointed.chosen) {
        _ if pages.any_open() || !table.is_live() => return,
        (Action::Select, _) => return commands.trigger(Confirm),
        (Action::Arrow(direction), &Some(Move::Pick(current))) => {
            let others = free_tiles(game, &geometry).map(|(tile, spot)| (tile, spot.centre));
            nearest_toward(
                geometry.of_free_tile(game, current).centre,
                direction,
                others,
            )
            .or(Some(current))
        }
        (Action::Arrow(_), _) => free_tile_nearest(game, &geometry, geometry.board.center()),
        _ => return,
    };
    (pointed.chosen, pointed.by_keyboard) = (tile.map(Move::Pick), true);
}

fn take_suggestion(suggestion: On<Suggest<Sheep>>, mut pointed: ResMut<Pointed>) {
    (pointed.chosen, pointed.by_keyboard) = (Some(suggestion.0.clone()), false);
}

fn play_chosen(
    _: On<Confirm>,
    mut commands: Commands,
    pointed: Res<Pointed>,
    _table: If<Res<Table<Sheep>>>,
) {
    if let Some(mv) = pointed.chosen.clone() {
        commands.trigger(MakeMove::<Sheep>(mv));
    }
}

fn follow_move(
    _: On<Moved<Sheep>>,
    mut pointed: ResMut<Pointed>,
    table: Res<Table<Sheep>>,
    geometry: Res<Geometry>,
) {
    pointed.chosen = match pointed.chosen {
        Some(Move::Pick(tile)) if pointed.by_keyboard && table.is_live() => {
            free_tile_nearest(table.game(), &geometry, geometry.on_table(tile).centre)
                .map(Move::Pick)
        }
        _ => None,
    };
}

/// Of the points that lie `toward` from `from`, the one that an arrow key should go to.
fn nearest_toward<T>(
    from: Vec2,
    toward: bevy::math::CompassQuadrant,
    points: impl Iterator<Item = (T, Vec2)>,
) -> Option<T> {
    /// Staying in line matters more than staying near.
    const SIDEWAYS_COST: f32 = 2.5;
    let forward = *Dir2::from(toward) * Vec2::new(1.0, -1.0);
    points
        .filter_map(|(item, point)| {
            let (ahead, aside) = (
                (point - from).dot(forward),
                (point - from).perp_dot(forward),
            );
            (ahead > 1.0).then_some((item, ahead + SIDEWAYS_COST * aside.abs()))
        })
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(item, _)| item)
}
