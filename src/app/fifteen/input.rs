//! Sliding tiles by a click, a drag, a hover or an arrow key, and marking the slide that is next.

use bevy::math::CompassQuadrant;
use rules::fifteen::{self, Board, Direction, Fifteen, Slide};

use super::geometry::Geometry;
use crate::app::table::{Confirm, MakeMove, Moved, Suggest, Table, at_table, table_scene};
use crate::app::ui::prelude::*;
use crate::games::fifteen::FifteenSettings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grip>()
        .init_resource::<Marked>()
        .add_observer(slide_by_mouse)
        .add_observer(slide_by_arrow)
        .add_observer(take_suggestion)
        .add_observer(play_suggested)
        .add_observer(drop_suggestion)
        .add_systems(OnEnter(table_scene::<Fifteen>()), reset)
        .add_systems(
            Update,
            (
                hover,
                mark_tiles.run_if(
                    resource_changed::<Marked>.or_eager(resource_exists_and_changed::<Geometry>),
                ),
            )
                .chain()
                .run_if(at_table::<Fifteen>)
                .in_set(Step::Arrange),
        );
}

/// The tile that the button went down on, while it stays down.
#[derive(Resource, Default)]
struct Grip {
    tile: Option<fifteen::Tile>,
    /// A press slides the tile at once, away from the pointer. It is dragged further only once
    /// the pointer has caught up with it, or the first twitch would pull it back.
    caught_up: bool,
}

#[derive(Resource, Default, PartialEq)]
struct Marked {
    suggested: Option<Slide>,
    hovered: Option<Slide>,
}

#[derive(Component, Default)]
struct Mark;

fn reset(mut grip: ResMut<Grip>, mut marked: ResMut<Marked>) {
    (*grip, *marked) = default();
}

fn slide_by_mouse(
    gesture: On<Gesture>,
    mut commands: Commands,
    mut grip: ResMut<Grip>,
    table: If<Res<Table<Fifteen>>>,
    geometry: If<Res<Geometry>>,
    (pointing, settings): (Res<Pointing>, Res<Preferences>),
) {
    let board = table.game().board();
    let slide = match (
        gesture.kind,
        geometry.cell_at(gesture.at).filter(|_| table.is_live()),
    ) {
        _ if *pointing != Pointing::Mouse => None,
        (GestureKind::Release(MouseButton::Left), _) => return grip.tile = None,
        (GestureKind::Press(MouseButton::Left), Some(cell)) => {
            *grip = Grip {
                tile: board.tile_at(cell),
                caught_up: false,
            };
            slide_tile(&mut commands, board, cell)
        }
        (GestureKind::Move, Some(cell)) if settings.of::<FifteenSettings>().hover => {
            board.slide_from(cell)
        }
        (GestureKind::Move, Some(cell)) => drag(&mut grip, board, cell),
        _ => None,
    };
    if let Some(slide) = slide {
        commands.trigger(MakeMove::<Fifteen>(slide));
    }
}

/// The slide of the tile in `cell`. If it has none, the player is told why.
pub(super) fn slide_tile(commands: &mut Commands, board: &Board, cell: usize) -> Option<Slide> {
    let slide = board.slide_from(cell);
    if slide.is_none() && board.tile_at(cell).is_some() {
        commands.trigger(Notice::refusal(msg!("fifteen-table-not-in-line")));
    }
    slide
}

/// The slide that takes the gripped tile toward the cell under the pointer, if there is one.
fn drag(grip: &mut Grip, board: &Board, pointer: usize) -> Option<Slide> {
    let cell = board.cell_of(grip.tile?)?;
    grip.caught_up |= cell == pointer;
    let ((column, row), (to_column, to_row)) =
        (board.size().position(cell), board.size().position(pointer));
    board.slide_from(cell).filter(|slide| {
        grip.caught_up
            && match slide.direction {
                Direction::Up => to_row < row,
                Direction::Down => to_row > row,
                Direction::Left => to_column < column,
                Direction::Right => to_column > column,
            }
    })
}

fn slide_by_arrow(
    action: On<Action>,
    mut commands: Commands,
    table: If<Res<Table<Fifteen>>>,
    preferences: Res<Preferences>,
    pages: Res<Pages>,
) {
    let Action::Arrow(way) = *action else {
        return;
    };
    let direction = match way {
        CompassQuadrant::North => Direction::Up,
        CompassQuadrant::South => Direction::Down,
        CompassQuadrant::West => Direction::Left,
        CompassQuadrant::East => Direction::Right,
    };
    let direction = match preferences.of::<FifteenSettings>().inverted {
        true => direction.opposite(),
        false => direction,
    };
    if table.is_live() && !pages.any_open() {
        commands.trigger(MakeMove::<Fifteen>(direction.into()));
    }
}

fn take_suggestion(suggestion: On<Suggest<Fifteen>>, mut marked: ResMut<Marked>) {
    marked.suggested = Some(suggestion.0);
}

fn play_suggested(
    _: On<Confirm>,
    mut commands: Commands,
    marked: Res<Marked>,
    _table: If<Res<Table<Fifteen>>>,
) {
    if let Some(slide) = marked.suggested {
        commands.trigger(MakeMove::<Fifteen>(slide));
    }
}

fn drop_suggestion(_: On<Moved<Fifteen>>, mut marked: ResMut<Marked>) {
    *marked = Marked::default();
}

fn hover(
    mut marked: ResMut<Marked>,
    cursor: Res<Cursor>,
    table: Res<Table<Fifteen>>,
    geometry: Res<Geometry>,
) {
    let cell = cursor
        .0
        .and_then(|point| geometry.cell_at(point))
        .filter(|_| table.is_live());
    let hovered = cell.and_then(|cell| table.game().board().slide_from(cell));
    marked.set_if_neq(Marked { hovered, ..*marked });
}

fn mark_tiles(
    mut panel: Panel<Mark>,
    marked: Res<Marked>,
    table: Res<Table<Fifteen>>,
    geometry: Res<Geometry>,
) {
    panel.clear();
    let board = table.game().board();
    let over = |cell: usize| {
        Spot {
            depth: 20.0,
            ..geometry.spot(cell)
        }
        .transform()
    };
    let cells = |slide: Option<Slide>| {
        slide
            .and_then(|slide| board.cells_of(slide))
            .unwrap_or_default()
    };
    for cell in cells(marked.hovered) {
        panel.spawn((
            Look::Shape(Shape::Slab).in_sprite(Vec2::splat(0.96)),
            Ink(Tone::Glow),
            over(cell),
        ));
    }
    for cell in cells(marked.suggested) {
        panel.spawn((
            Look::Shape(Shape::Ring).in_sprite(Vec2::ONE),
            Ink(Tone::Highlight),
            over(cell),
        ));
    }
    if let Some(slide) = marked.suggested {
        let arrow = match slide.direction {
            Direction::Up => Icon::Up,
            Direction::Down => Icon::Down,
            Direction::Left => Icon::Left,
            Direction::Right => Icon::Right,
        };
        panel.spawn((
            Look::Icon(arrow).in_sprite(Vec2::splat(0.6)),
            Ink(Tone::Highlight),
            over(board.gap()),
        ));
    }
}
