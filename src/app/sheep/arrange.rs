//! Sends each tile to the spot that its components call for.

use std::time::Duration;

use super::viewport::{CurrentLevel, Viewport};
use crate::app::ui::theme::ICON_SIZE;
use rules::sheep::{Change, Move, Sheep};

use super::buried::find_buried;
use super::geometry::{Geometry, TILE_SHAPE, TRAY_DEPTH};
use super::input::Pointed;
use super::tiles::{InTray, OnTable, SetAside, Tile};
use crate::app::table::{Moved, Table, at_table, table_changed, table_scene};
use crate::app::ui::prelude::*;
use crate::app::ui::screen::{slab, to_world};

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Sheep>
        .or_eager(resource_exists_and_changed::<Geometry>)
        .or_eager(resource_exists_and_changed::<Viewport>)
        .or_eager(resource_changed::<FreshMatch>)
        .or_eager(resource_changed::<Pointed>);
    app.init_resource::<FreshMatch>()
        .add_observer(note_match)
        .add_systems(OnEnter(table_scene::<Sheep>()), spawn_ring)
        .add_systems(
            Update,
            (
                spawn_tray.run_if(resource_exists_and_changed::<Geometry>),
                show_docks,
                let_match_vanish,
                (place_tiles, place_ring).run_if(is_due),
                hide_buried_tiles.run_if(table_changed::<Sheep>),
            )
                .chain()
                .run_if(at_table::<Sheep>)
                .in_set(Step::Arrange),
        );
}

const HOVER_GROWTH: f32 = 1.07;
const DOCK_DEPTH: f32 = TRAY_DEPTH - 2.0;

/// Three tiles that are gone by the rules, but are shown side by side in the tray for a moment.
#[derive(Resource, Default)]
struct FreshMatch(Option<Match>);

struct Match {
    tiles: [usize; 3],
    first_slot: usize,
    until: Duration,
}

#[derive(Component, Default)]
struct Tray;

#[derive(Component)]
struct Dock;

/// Marks the tile that Enter would pick.
#[derive(Component)]
struct Ring;

fn note_match(
    moved: On<Moved<Sheep>>,
    mut commands: Commands,
    mut fresh: ResMut<FreshMatch>,
    tempo: Tempo,
) {
    let mut last_slot = 0;
    fresh.0 = None;
    for change in &moved.changes {
        match *change {
            Change::Picked { slot, .. } => last_slot = slot,
            Change::Matched(tiles) => {
                fresh.0 = Some(Match {
                    tiles,
                    first_slot: last_slot.saturating_sub(2),
                    until: tempo.after(GLIDE),
                });
            }
            _ => {}
        }
    }
    commands.trigger(match moved.changes.first() {
        _ if fresh.0.is_some() => Sound::Match,
        Some(Change::Picked { .. }) => Sound::Select,
        Some(Change::Shuffled) => Sound::Deal,
        _ => Sound::Slide,
    });
}

fn let_match_vanish(mut fresh: ResMut<FreshMatch>, mut tempo: Tempo) {
    if fresh
        .0
        .as_ref()
        .is_some_and(|shown| tempo.reached(shown.until))
    {
        fresh.0 = None;
    }
}

fn spawn_tray(mut panel: Panel<Tray>, geometry: Res<Geometry>, table: Res<Table<Sheep>>) {
    let wood = geometry.tray.area.inflate(geometry.rim);
    (panel.clear()).spawn(slab(wood, geometry.rim + 6.0, TRAY_DEPTH - 1.0, Tone::Wood));
    let shelf = geometry.holding.area;
    panel.spawn(slab(shelf, BUTTON_RADIUS, TRAY_DEPTH - 1.0, Tone::Well));
    panel.spawn((
        Look::Icon(Icon::SetAside).in_sprite(Vec2::splat(ICON_SIZE)),
        Ink(Tone::FaintWoodInk),
        Transform::from_translation(to_world(shelf.center(), TRAY_DEPTH)),
    ));
    for &dock in &geometry.docks {
        let ground = Sprite::sized(dock.size());
        let place = Transform::from_translation(to_world(dock.center(), DOCK_DEPTH));
        panel.spawn((Dock, ground, Ink(Tone::DarkWood), place));
    }
    for slot in 0..table.playthrough().setup().tray() {
        let spot = geometry.tray.spot(slot.into());
        let hollow = Rect::from_center_size(spot.centre, TILE_SHAPE * spot.width * 0.92);
        panel.spawn(slab(hollow, spot.width * 0.14, TRAY_DEPTH, Tone::DarkWood));
    }
}

/// A board that fits needs nothing to slide under.
fn show_docks(mut docks: Query<&mut Visibility, With<Dock>>, viewport: Res<Viewport>) {
    for mut visibility in &mut docks {
        visibility.set_if_neq(shown_if(!viewport.lens.shows_all()));
    }
}

fn spawn_ring(mut commands: Commands, mut fresh: ResMut<FreshMatch>) {
    fresh.0 = None;
    let ring = Look::Shape(Shape::Ring).in_sprite(TILE_SHAPE * 1.14);
    commands.spawn((
        Ring,
        ring,
        Ink(Tone::Highlight),
        Visibility::Hidden,
        DespawnOnExit(table_scene::<Sheep>()),
    ));
}

type Whereabouts = (
    Has<OnTable>,
    Option<&'static InTray>,
    Option<&'static SetAside>,
);

fn place_tiles(
    mut tiles: Query<(&Tile, Whereabouts, &mut Spot, &mut Transform)>,
    geometry: Res<Geometry>,
    viewport: Res<Viewport>,
    fresh: Res<FreshMatch>,
    pointed: Res<Pointed>,
) {
    let is_steered = viewport.is_changed() && viewport.is_steered;
    for (&Tile(tile), whereabouts, mut spot, mut transform) in &mut tiles {
        let in_match = fresh.0.as_ref().and_then(|shown| {
            Some(shown.first_slot + shown.tiles.iter().position(|&other| other == tile)?)
        });
        let mut wanted = match (whereabouts, in_match) {
            ((true, ..), _) => viewport.on_table(tile),
            ((_, Some(&InTray(slot)), _), _) => {
                let after_match = fresh
                    .0
                    .as_ref()
                    .is_some_and(|shown| slot >= shown.first_slot);
                geometry
                    .tray
                    .spot(if after_match { slot + 3 } else { slot })
            }
            ((.., Some(&SetAside(slot))), _) => geometry.holding.spot(slot),
            (_, Some(slot)) => geometry.tray.spot(slot),
            (_, None) => Spot {
                width: 0.0,
                ..*spot
            },
        };
        if pointed.hovered == Some(tile) {
            (wanted.width, wanted.depth) = (
                wanted.width * HOVER_GROWTH,
                wanted.depth.max(DOCK_DEPTH - 2.0),
            );
        }
        if is_steered && whereabouts.0 {
            (*spot.bypass_change_detection(), *transform) = (wanted, wanted.transform());
        } else {
            spot.set_if_neq(wanted);
        }
    }
}

fn place_ring(
    ring: Single<(&mut Transform, &mut Visibility), With<Ring>>,
    geometry: Res<Geometry>,
    viewport: Res<Viewport>,
    pointed: Res<Pointed>,
    table: Res<Table<Sheep>>,
) {
    let (mut transform, mut visibility) = ring.into_inner();
    *visibility = shown_if(matches!(pointed.chosen, Some(Move::Pick(_))));
    if let Some(Move::Pick(tile)) = pointed.chosen {
        let spot = viewport.of_free_tile(table.game(), &geometry, tile);
        let depth = (spot.depth + 0.5).max(DOCK_DEPTH - 1.0);
        *transform = Spot { depth, ..spot }.transform();
    }
}

fn hide_buried_tiles(
    mut tiles: Query<(&Tile, &mut Visibility)>,
    level: Res<CurrentLevel>,
    table: Res<Table<Sheep>>,
) {
    let buried = find_buried(&level.places, table.game().table());
    for (tile, mut visibility) in &mut tiles {
        visibility.set_if_neq(shown_if(!buried[tile.0]));
    }
}
