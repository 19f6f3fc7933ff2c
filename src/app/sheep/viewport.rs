//! Where each tile of the level lies on screen, as the player pans and zooms.

use bevy::platform::collections::HashMap;
use rules::sheep::{Move, Place, Sheep, TILE};

use super::geometry::{FINGER_TILE, Geometry, TILE_SHAPE, footprint, measure};
use crate::app::table::{Table, at_table};
use crate::app::ui::gesture::SLOP;
use crate::app::ui::lens::{Lens, ZOOM_STEP};
use crate::app::ui::prelude::*;
use crate::games::sheep::close_gaps;

pub(super) fn plugin(app: &mut App) {
    let is_due = at_table::<Sheep>.and_eager(resource_exists_and_changed::<Geometry>);
    app.add_observer(steer_by_pointer)
        .add_observer(zoom_by_key)
        .add_systems(
            Update,
            (follow_geometry.run_if(is_due).after(measure)).in_set(Step::Mirror),
        );
}

const WIDEST_TILE: f32 = 116.0;
/// To see all of a level is worth tiles this little under a finger's size.
const NARROWEST_FITTED_TILE: f32 = 35.0;
/// Tiles that lie exactly on one another are raised by this much each, so that the stack shows.
const STACK_RISE: f32 = 0.045;
const MOST_RISES: u8 = 3;

/// The places of the level being played, in the order by which moves name their tiles.
#[derive(Resource)]
pub struct CurrentLevel {
    pub places: Vec<Place>,
}

#[derive(Resource)]
pub struct Viewport {
    /// In tiles' widths.
    tiles: Vec<Spot>,
    pub lens: Lens,
    /// The point of the screen by which the board is held, and whether it has begun to follow.
    grip: Option<(Vec2, bool)>,
    /// The last change came from the hand, which the tiles must not lag behind.
    pub(super) is_steered: bool,
}

impl Viewport {
    pub(super) fn on_table(&self, tile: usize) -> Spot {
        seen_through(&self.lens, self.tiles[tile])
    }

    /// Where a tile lies that could be picked: on the table, or in the holding row.
    pub(super) fn of_free_tile(&self, game: &Sheep, geometry: &Geometry, tile: usize) -> Spot {
        match game.holding().iter().position(|&held| held == tile) {
            Some(slot) => geometry.holding.spot(slot),
            None => self.on_table(tile),
        }
    }

    /// Brings the tile that a move picks into sight, with a little of what lies round it.
    pub(super) fn reveal(&mut self, game: &Sheep, mv: Option<&Move>) {
        if let Some(&Move::Pick(tile)) = mv
            && !game.holding().contains(&tile)
        {
            let spot = self.on_table(tile);
            self.lens.reveal(footprint(spot).inflate(spot.width / 2.0));
        }
        self.is_steered = false;
    }

    /// The whole level if a finger can then hit its tiles, or else a part that has a free tile.
    fn fit(&mut self, board: Rect, game: &Sheep) {
        let content = self.lens.content;
        let fitting = Lens::new(board, content, 0.0..=WIDEST_TILE).scale();
        self.lens = Lens::new(board, content, fitting.min(FINGER_TILE)..=WIDEST_TILE);
        // With a full tray nothing can be picked, and what counts is to see it all.
        if fitting < NARROWEST_FITTED_TILE && !game.is_tray_full() {
            self.lens.zoom(FINGER_TILE / fitting, board.center());
            let off_centre = |&tile: &usize| self.on_table(tile).centre.distance(board.center());
            let free = game.table().filter(|&tile| !game.is_covered(tile));
            let nearest = free.min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)));
            self.reveal(game, nearest.map(Move::Pick).as_ref());
        }
    }
}

pub(super) fn open_viewport(
    mut commands: Commands,
    level: Res<CurrentLevel>,
    geometry: Res<Geometry>,
    table: Res<Table<Sheep>>,
) {
    let (tiles, bounds) = stack_up(&level.places);
    let mut viewport = Viewport {
        tiles,
        lens: Lens::new(geometry.board, bounds, 0.0..=WIDEST_TILE),
        grip: None,
        is_steered: false,
    };
    viewport.fit(geometry.board, table.game());
    if table.fresh && !viewport.lens.shows_all() {
        commands.trigger(Notice::news(msg!("sheep-table-more-to-see")));
    }
    commands.insert_resource(viewport);
}

/// A new screen starts afresh, but a holding row that grows leaves the player's zoom alone.
fn follow_geometry(
    mut viewport: ResMut<Viewport>,
    geometry: Res<Geometry>,
    table: Res<Table<Sheep>>,
    screen: Res<Screen>,
) {
    if viewport.lens.frame == geometry.board {
        return;
    }
    viewport.is_steered = false;
    if screen.is_changed() || viewport.lens.shows_all() || table.game().is_tray_full() {
        viewport.fit(geometry.board, table.game());
    } else {
        viewport.lens.frame = geometry.board;
        viewport.lens.pan(Vec2::ZERO);
    }
}

fn steer_by_pointer(
    gesture: On<Gesture>,
    mut viewport: If<ResMut<Viewport>>,
    geometry: If<Res<Geometry>>,
    _table: If<Res<Table<Sheep>>>,
) {
    let (at, mut lens) = (gesture.at, viewport.lens.clone());
    let grip = &mut viewport.0.bypass_change_detection().grip;
    match (gesture.kind, *grip) {
        (GestureKind::Press(_), _) => *grip = (!geometry.is_in_dock(at)).then_some((at, false)),
        (GestureKind::Move, Some((from, follows))) if follows || at.distance(from) > SLOP => {
            lens.pan(at - from);
            *grip = Some((at, true));
        }
        (GestureKind::Release(_) | GestureKind::Cancel, _) => *grip = None,
        _ => lens.follow(&gesture),
    }
    if lens != viewport.lens {
        (viewport.lens, viewport.is_steered) = (lens, true);
    }
}

fn zoom_by_key(
    action: On<Action>,
    mut viewport: If<ResMut<Viewport>>,
    _table: If<Res<Table<Sheep>>>,
    pages: Res<Pages>,
) {
    let factor = match *action {
        _ if pages.any_open() => return,
        Action::Character('+' | '=') => ZOOM_STEP,
        Action::Character('-') => ZOOM_STEP.recip(),
        _ => return,
    };
    let middle = viewport.lens.frame.center();
    viewport.lens.zoom(factor, middle);
    viewport.is_steered = false;
}

fn seen_through(lens: &Lens, spot: Spot) -> Spot {
    Spot {
        centre: lens.on_screen(spot.centre),
        width: lens.scale(),
        ..spot
    }
}

/// The places as large as they fit in `area`, centred.
pub(super) fn lay_out(places: &[Place], area: Rect) -> Vec<Spot> {
    let (spots, bounds) = stack_up(places);
    let lens = Lens::new(area, bounds, 0.0..=WIDEST_TILE);
    Vec::from_iter(spots.into_iter().map(|spot| seen_through(&lens, spot)))
}

/// The places as tiles one unit wide, and the area that they take up.
fn stack_up(places: &[Place]) -> (Vec<Spot>, Rect) {
    let places = close_gaps(places);
    let mut bottom_up: Vec<usize> = (0..places.len()).collect();
    bottom_up.sort_by_key(|&tile| places[tile].layer);
    let mut stacked: HashMap<(i32, i32), u8> = HashMap::new();
    let (mut spots, mut bounds) = (vec![Spot::default(); places.len()], Rect::EMPTY);
    for tile in bottom_up {
        let place = &places[tile];
        let below = stacked.entry((place.x, place.y)).or_default();
        let rise = Vec2::Y * STACK_RISE * f32::from(*below);
        *below = MOST_RISES.min(*below + 1);
        let corner = IVec2::new(place.x, place.y).as_vec2() / TILE as f32;
        spots[tile] = Spot {
            centre: (corner + 0.5) * TILE_SHAPE - rise,
            width: 1.0,
            depth: place.layer.into(),
        };
        bounds = bounds.union(footprint(spots[tile]));
    }
    (spots, bounds)
}
