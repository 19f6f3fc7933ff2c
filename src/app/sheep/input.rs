//! Picking tiles, by the pointer and by the keyboard's cursor.

use super::viewport::Viewport;
use bevy::ecs::system::SystemParam;
use rules::sheep::{Move, Sheep};

use super::geometry::{Geometry, footprint};
use crate::app::table::{
    Confirm, MakeMove, Moved, Suggest, Table, at_table, table_changed, table_scene,
};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Sheep>
        .or_eager(resource_changed::<Cursor>)
        .or_eager(resource_exists_and_changed::<Viewport>);
    app.init_resource::<Pointed>()
        .add_observer(pick_by_pointer)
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
    /// The tile that a press began on, until that turns out to be a pick or a pan.
    pressed: Option<usize>,
    /// The release of that press has picked nothing, so its tap still may.
    may_tap: bool,
}

/// The tiles that can be picked, where they lie.
#[derive(SystemParam)]
struct FreeTiles<'w> {
    table: Res<'w, Table<Sheep>>,
    geometry: Res<'w, Geometry>,
    viewport: ResMut<'w, Viewport>,
}

impl FreeTiles<'_> {
    fn spot(&self, tile: usize) -> Spot {
        (self.viewport).of_free_tile(self.table.game(), &self.geometry, tile)
    }

    fn all(&self) -> impl Iterator<Item = (usize, Spot)> {
        (self.table.game().pickable()).map(|tile| (tile, self.spot(tile)))
    }

    fn at(&self, point: Vec2) -> Option<usize> {
        let is_held = |tile| self.table.game().holding().contains(&tile);
        let is_in_dock = self.geometry.is_in_dock(point) && !self.viewport.lens.shows_all();
        let under = self.all().filter(|&(tile, spot)| {
            self.table.is_live()
                && footprint(spot).contains(point)
                && (!is_in_dock || is_held(tile))
        });
        (under.max_by(|a, b| a.1.depth.total_cmp(&b.1.depth))).map(|(tile, _)| tile)
    }

    fn nearest(&self, point: Vec2) -> Option<usize> {
        let distance = |spot: Spot| spot.centre.distance_squared(point);
        (self
            .all()
            .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))))
        .map(|(tile, _)| tile)
    }

    fn reveal(&mut self, mv: Option<&Move>) {
        self.viewport.reveal(self.table.game(), mv);
    }
}

fn reset(mut pointed: ResMut<Pointed>) {
    *pointed = Pointed::default();
}

fn hover(mut pointed: ResMut<Pointed>, cursor: Res<Cursor>, tiles: FreeTiles) {
    let hovered = cursor
        .0
        .and_then(|point| tiles.at(point))
        .or(pointed.pressed);
    if pointed.hovered != hovered {
        pointed.hovered = hovered;
    }
}

/// A mouse picks as it presses, unless the press might begin a pan. A finger picks as it lifts,
/// since a second one may yet make it a pinch.
fn pick_by_pointer(
    gesture: On<Gesture>,
    mut commands: Commands,
    mut pointed: ResMut<Pointed>,
    tiles: If<FreeTiles>,
    pointing: Res<Pointing>,
) {
    let (tile, is_fixed) = (|| tiles.at(gesture.at), tiles.viewport.lens.shows_all());
    let picked = match gesture.kind {
        GestureKind::Press(MouseButton::Left) if is_fixed && *pointing == Pointing::Mouse => tile(),
        GestureKind::Press(MouseButton::Left) => {
            return (pointed.pressed, pointed.hovered) = (tile(), tile());
        }
        // Where nothing can pan, a hasty tap may skid as far as the tile's edge.
        GestureKind::Release(MouseButton::Left) => {
            let pressed = pointed
                .pressed
                .filter(|&own| is_fixed && tile() == Some(own));
            pointed.may_tap = pointed.pressed.is_some() && pressed.is_none();
            pressed
        }
        GestureKind::Tap if std::mem::take(&mut pointed.may_tap) => tile(),
        GestureKind::Cancel => None,
        _ => return,
    };
    if pointed.pressed.take().is_some() {
        pointed.hovered = None;
    }
    if let Some(tile) = picked {
        pointed.by_keyboard = false;
        commands.trigger(MakeMove::<Sheep>(Move::Pick(tile)));
    }
}

fn move_cursor(
    action: On<Action>,
    mut commands: Commands,
    mut pointed: ResMut<Pointed>,
    mut tiles: If<FreeTiles>,
    pages: Res<Pages>,
) {
    let tile = match (*action, &pointed.chosen) {
        _ if pages.any_open() || !tiles.table.is_live() => return,
        (Action::Select, _) => return commands.trigger(Confirm),
        (Action::Arrow(direction), &Some(Move::Pick(current))) => {
            let others = tiles.all().map(|(tile, spot)| (tile, spot.centre));
            nearest_toward(tiles.spot(current).centre, direction, others).or(Some(current))
        }
        (Action::Arrow(_), _) => tiles.nearest(tiles.geometry.board.center()),
        _ => return,
    };
    (pointed.chosen, pointed.by_keyboard) = (tile.map(Move::Pick), true);
    tiles.reveal(pointed.chosen.as_ref());
}

fn take_suggestion(
    suggestion: On<Suggest<Sheep>>,
    mut pointed: ResMut<Pointed>,
    mut tiles: FreeTiles,
) {
    (pointed.chosen, pointed.by_keyboard) = (Some(suggestion.0.clone()), false);
    tiles.reveal(pointed.chosen.as_ref());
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

fn follow_move(_: On<Moved<Sheep>>, mut pointed: ResMut<Pointed>, mut tiles: FreeTiles) {
    pointed.chosen = match pointed.chosen {
        Some(Move::Pick(tile)) if pointed.by_keyboard && tiles.table.is_live() => {
            (tiles.nearest(tiles.viewport.on_table(tile).centre)).map(Move::Pick)
        }
        _ => None,
    };
    tiles.reveal(pointed.chosen.as_ref());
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
