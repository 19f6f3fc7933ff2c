//! The tiles as entities, and the components that say where each one is.

use rules::sheep::{self, Sheep};

use super::geometry::{TILE_SHAPE, measure};
use super::viewport::{CurrentLevel, Viewport, open_viewport};
use crate::app::table::{MirrorComponent, Table, table_changed, table_scene};
use crate::app::ui::motion::Glide;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(table_scene::<Sheep>()),
        (take_level, measure, open_viewport, spawn_layout).chain(),
    )
    .add_systems(
        Update,
        mirror_tiles
            .run_if(table_changed::<Sheep>)
            .in_set(Step::Mirror),
    );
}

/// A hair of felt shows between neighbours.
pub const FACE_WIDTH: f32 = 0.975;
pub const ANIMAL_WIDTH: f32 = 0.74;

/// Its index among the level's places.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Tile(pub usize);

/// The tile's kind.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Animal(pub u8);

#[derive(Component, PartialEq)]
pub struct OnTable;

#[derive(Component, PartialEq)]
pub struct Covered;

#[derive(Component, PartialEq)]
pub struct FaceDown;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct InTray(pub usize);

/// Its slot in the holding row.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct SetAside(pub usize);

/// The sprite of a tile's animal.
#[derive(Component)]
pub(super) struct Portrait(pub Entity);

/// The level comes from the deal, which a save holds whole, so that a game outlives its level's file.
fn take_level(mut commands: Commands, table: Res<Table<Sheep>>) {
    let deal = table.playthrough().setup();
    commands.insert_resource(CurrentLevel {
        places: deal.tiles().iter().map(sheep::Tile::place).collect(),
    });
}

fn spawn_layout(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    viewport: Res<Viewport>,
    table: Res<Table<Sheep>>,
) {
    let top_layer = level
        .places
        .iter()
        .map(|place| place.layer)
        .max()
        .unwrap_or(0)
        .max(1);
    for (index, place) in level.places.iter().enumerate() {
        let spot = viewport.on_table(index);
        let mut glide = Glide::default();
        if table.fresh {
            let above = Spot {
                centre: spot.centre.with_y(-spot.width),
                ..spot
            };
            glide = glide.entering(above, GLIDE * u32::from(place.layer) / u32::from(top_layer));
        }
        let face = (
            Look::Tile.in_sprite(TILE_SHAPE * FACE_WIDTH),
            Ink(Tone::Undimmed),
        );
        let tile = commands
            .spawn((
                Tile(index),
                spot,
                glide,
                face,
                DespawnOnExit(table_scene::<Sheep>()),
            ))
            .id();
        // The face is the square above the tile's visible edge.
        let face_centre = Transform::from_xyz(0.0, (TILE_SHAPE.y - 1.0) / 2.0, 0.3);
        let animal = commands
            .spawn((
                Look::Animal(0).in_sprite(Vec2::splat(ANIMAL_WIDTH)),
                face_centre,
                Ink(Tone::Undimmed),
                ChildOf(tile),
            ))
            .id();
        let shadow = Look::Shape(Shape::Shadow).in_sprite(TILE_SHAPE * Shape::SHADOW_SPREAD * 0.97);
        commands.entity(tile).insert(Portrait(animal)).with_child((
            shadow,
            Ink(Tone::Shadow),
            Transform::from_xyz(0.0, -0.04, -0.3),
        ));
    }
}

type Facts = (
    Option<&'static Animal>,
    Option<&'static OnTable>,
    Option<&'static Covered>,
    Option<&'static FaceDown>,
    Option<&'static InTray>,
    Option<&'static SetAside>,
);

fn mirror_tiles(
    mut commands: Commands,
    table: Res<Table<Sheep>>,
    tiles: Query<(Entity, &Tile, Facts)>,
) {
    let game = table.game();
    for (entity, &Tile(tile), (animal, on_table, covered, face_down, in_tray, set_aside)) in &tiles
    {
        let (lies, tray_slot, holding_slot) = match game.zone(tile) {
            sheep::Zone::Table => (true, None, None),
            sheep::Zone::Tray(slot) => (false, Some(slot), None),
            sheep::Zone::Holding(slot) => (false, None, Some(slot)),
            sheep::Zone::Gone => (false, None, None),
        };
        commands.mirror(entity, animal, Some(Animal(game.kind(tile))));
        commands.mirror(entity, on_table, lies.then_some(OnTable));
        commands.mirror(
            entity,
            covered,
            (lies && game.is_covered(tile)).then_some(Covered),
        );
        commands.mirror(
            entity,
            face_down,
            (lies && game.is_face_down(tile)).then_some(FaceDown),
        );
        commands.mirror(entity, in_tray, tray_slot.map(InTray));
        commands.mirror(entity, set_aside, holding_slot.map(SetAside));
    }
}
