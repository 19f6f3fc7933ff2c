//! The tiles as entities, each in the cell that the board says.

use rules::fifteen::{self, Board, Fifteen, GAP};

use super::geometry::Geometry;
use crate::app::table::{Clock, Moved, Table, at_table, table_changed, table_scene};
use crate::app::ui::motion::Glide;
use crate::app::ui::prelude::*;
use crate::app::ui::screen::slab;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(sound_slide)
        .add_systems(
            OnEnter(table_scene::<Fifteen>()),
            (super::geometry::measure, spawn_tiles, scramble_tiles).chain(),
        )
        .add_systems(
            Update,
            mirror_tiles
                .run_if(table_changed::<Fifteen>)
                .in_set(Step::Mirror),
        )
        .add_systems(
            Update,
            (
                spawn_frame.run_if(resource_exists_and_changed::<Geometry>),
                place_tiles,
                hide_while_paused,
            )
                .run_if(at_table::<Fifteen>)
                .in_set(Step::Arrange),
        );
}

/// The tile's number. Number 0 is the piece that is missing until the puzzle is solved.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Tile(pub fifteen::Tile);

/// Counted along the rows, from the top left.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Cell(pub usize);

/// The entities that are drawn on a tile.
#[derive(Component)]
pub(super) struct Markings {
    pub number: Entity,
    pub bevel: Entity,
}

#[derive(Component, Default)]
struct Frame;

/// The tiles start in order, and a new game is seen being scrambled.
fn spawn_tiles(mut commands: Commands, table: Res<Table<Fifteen>>, geometry: Res<Geometry>) {
    let board = table.game().board();
    for &number in board.tiles() {
        let home = board.home_of(number);
        let mut glide = Glide::lasting(QUICK);
        // The clock of a run does not wait for the show.
        if table.fresh && !table.save.is_touched() {
            glide = glide.entering(geometry.spot(home), 2 * QUICK);
        }
        let face = (
            Look::Shape(Shape::Slab).in_sprite(Vec2::ONE),
            Ink(Tone::Tile),
        );
        let tile = commands
            .spawn((
                Tile(number),
                Cell(home),
                geometry.spot(home),
                glide,
                face,
                DespawnOnExit(table_scene::<Fifteen>()),
            ))
            .id();
        let bevel = (
            Look::Shape(Shape::Bevel).in_sprite(Vec2::ONE),
            Transform::from_xyz(0.0, 0.0, 0.1),
        );
        let markings = Markings {
            bevel: commands.spawn((bevel, ChildOf(tile))).id(),
            number: commands
                .spawn((
                    Text2d::default(),
                    Words(Message::verbatim(number)),
                    Ink(Tone::TileInk),
                    ChildOf(tile),
                ))
                .id(),
        };
        commands.entity(tile).insert(markings);
    }
}

/// Moves each tile from its home to the cell that the scramble gave it.
fn scramble_tiles(table: Res<Table<Fifteen>>, tiles: Query<(&Tile, &mut Cell)>) {
    put_in_cells(table.playthrough().setup(), tiles);
}

/// Keeps each tile in the cell where the moves have left it.
fn mirror_tiles(table: Res<Table<Fifteen>>, tiles: Query<(&Tile, &mut Cell)>) {
    put_in_cells(table.game().board(), tiles);
}

fn put_in_cells(board: &Board, mut tiles: Query<(&Tile, &mut Cell)>) {
    let mut cells = vec![0; board.size().cells()];
    for (cell, &number) in board.tiles().iter().enumerate() {
        cells[usize::from(number)] = cell;
    }
    for (tile, mut cell) in &mut tiles {
        cell.set_if_neq(Cell(cells[usize::from(tile.0)]));
    }
}

fn place_tiles(mut tiles: Query<(Ref<Cell>, &mut Spot, &mut Transform)>, geometry: Res<Geometry>) {
    for (cell, mut spot, mut transform) in &mut tiles {
        if cell.is_changed() {
            spot.set_if_neq(geometry.spot(cell.0));
        } else if geometry.is_changed() && spot.set_if_neq(geometry.spot(cell.0)) {
            // The tiles keep to their frame, which does not glide.
            *transform = spot.transform();
        }
    }
}

fn spawn_frame(mut panel: Panel<Frame>, geometry: Res<Geometry>) {
    panel
        .clear()
        .spawn(slab(geometry.frame(), geometry.rim + 6.0, 1.0, Tone::Wood));
    panel.spawn(slab(
        geometry.board().inflate(3.0),
        10.0,
        2.0,
        Tone::DarkWood,
    ));
}

/// A stopped clock must not buy time to study the board.
fn hide_while_paused(
    mut tiles: Query<(&Tile, &mut Visibility)>,
    table: Res<Table<Fifteen>>,
    clock: Res<Clock>,
) {
    let is_paused = table.is_live()
        && table.save.is_touched()
        && !clock.is_running()
        && !table.save.origin.is_practice;
    let is_solved = table.game().board().is_solved();
    for (tile, mut visibility) in &mut tiles {
        visibility.set_if_neq(shown_if(if tile.0 == GAP { is_solved } else { !is_paused }));
    }
}

fn sound_slide(_: On<Moved<Fifteen>>, mut commands: Commands) {
    commands.trigger(Sound::Slide);
}
