//! Where the board, the tray, the holding row and the props lie in a window of any shape.

use bevy::platform::collections::HashMap;
use rules::sheep::{Place, Sheep, TILE};

use crate::app::table::at_table;
use crate::app::ui::prelude::*;
use crate::games::sheep::close_gaps;

pub(super) fn plugin(app: &mut App) {
    let is_due = at_table::<Sheep>.and_eager(resource_changed::<Screen>);
    app.add_systems(Update, measure.run_if(is_due).in_set(Step::Mirror));
}

/// A tile one unit wide, with its visible edge.
pub const TILE_SHAPE: Vec2 = Vec2::new(1.0, 1.125);
pub const TRAY_DEPTH: f32 = 70_000.0;
const WIDEST_TILE: f32 = 104.0;
const WIDEST_SLOT: f32 = 66.0;
const PROPS_SIZE: Vec2 = Vec2::new(216.0, 66.0);
const LAMP_HEIGHT: f32 = 38.0;
/// Tiles that lie exactly on one another are raised by this much each, so that the stack shows.
const STACK_RISE: f32 = 0.045;
const MOST_RISES: u8 = 3;

/// The places of the level being played, in the order by which moves name their tiles.
#[derive(Resource)]
pub struct CurrentLevel {
    pub places: Vec<Place>,
    pub tray: usize,
}

#[derive(Resource)]
pub struct Geometry {
    tiles: Vec<Spot>,
    slot_width: f32,
    slots: usize,
    pub(super) board: Rect,
    pub(super) tray: Rect,
    pub(super) holding: Rect,
    pub(super) props: Rect,
}

pub(super) fn measure(mut commands: Commands, level: Res<CurrentLevel>, screen: Res<Screen>) {
    commands.insert_resource(Geometry::new(&level, &screen));
}

impl Geometry {
    fn new(level: &CurrentLevel, screen: &Screen) -> Self {
        let stage = screen.stage();
        let (left, right, bottom) = (stage.min.x + GAP, stage.max.x - GAP, stage.max.y - GAP);
        let beside_tray = if screen.is_portrait() {
            GAP
        } else {
            PROPS_SIZE.x + GAP
        };
        let slot_width =
            ((right - left - 2.0 * (beside_tray + GAP)) / level.tray as f32).min(WIDEST_SLOT);
        let tray_size = Vec2::new(level.tray as f32, TILE_SHAPE.y) * slot_width + 2.0 * GAP;
        let row = tray_size.y.max(PROPS_SIZE.y);
        let centred =
            |size: Vec2, y: f32| Rect::from_center_size(Vec2::new(stage.center().x, y), size);
        let (tray, holding, props, top, board_bottom);
        if screen.is_portrait() {
            let lowest = bottom - PROPS_SIZE.y / 2.0;
            tray = centred(tray_size, bottom - PROPS_SIZE.y - GAP - tray_size.y / 2.0);
            props = Rect::from_center_size(
                Vec2::new(right - GAP - PROPS_SIZE.x / 2.0, lowest),
                PROPS_SIZE,
            );
            holding = Rect::new(left + GAP, props.min.y, props.min.x - MARGIN, props.max.y);
            (top, board_bottom) = (stage.min.y + LAMP_HEIGHT, tray.min.y);
        } else {
            tray = centred(tray_size, bottom - row / 2.0);
            props = Rect::from_center_size(
                Vec2::new(tray.max.x + GAP + PROPS_SIZE.x / 2.0, tray.center().y),
                PROPS_SIZE,
            );
            holding = Rect::new(
                props.min.x - tray_size.x - PROPS_SIZE.x - 2.0 * GAP,
                props.min.y,
                tray.min.x - GAP,
                props.max.y,
            );
            (top, board_bottom) = (stage.min.y, bottom - row);
        }
        let board = Rect::new(left + GAP, top + GAP, right - GAP, board_bottom - 12.0);
        Self {
            tiles: lay_out(&level.places, board),
            slot_width,
            slots: level.tray,
            board,
            tray,
            holding,
            props,
        }
    }

    pub fn on_table(&self, tile: usize) -> Spot {
        self.tiles[tile]
    }

    /// A match can briefly need more slots than there are; those tiles wait in the last.
    pub(super) fn in_tray(&self, slot: usize) -> Spot {
        let x = self.tray.min.x + GAP + (slot.min(self.slots - 1) as f32 + 0.5) * self.slot_width;
        Spot {
            centre: self.tray.center().with_x(x),
            width: self.slot_width,
            depth: TRAY_DEPTH + 1.0 + slot as f32,
        }
    }

    pub(super) fn in_holding(&self, slot: usize, held: usize) -> Spot {
        let width = (self.holding.width() / held.max(3) as f32)
            .min(self.holding.height() / TILE_SHAPE.y)
            .min(self.slot_width);
        let x = self.holding.center().x + (slot as f32 - (held - 1) as f32 / 2.0) * width;
        Spot {
            centre: self.holding.center().with_x(x),
            width,
            depth: TRAY_DEPTH + 1.0,
        }
    }

    /// Where a tile lies that could be picked: on the table, or in the holding row.
    pub fn of_free_tile(&self, game: &Sheep, tile: usize) -> Spot {
        match game.holding().iter().position(|&held| held == tile) {
            Some(slot) => self.in_holding(slot, game.holding().len()),
            None => self.on_table(tile),
        }
    }
}

/// The area that a tile takes up.
pub(super) fn footprint(spot: Spot) -> Rect {
    Rect::from_center_size(spot.centre, TILE_SHAPE * spot.width)
}

/// The places as large as they fit in `area`, centred.
pub(super) fn lay_out(places: &[Place], area: Rect) -> Vec<Spot> {
    let places = close_gaps(places);
    let corner = |place: &Place| IVec2::new(place.x, place.y).as_vec2() / TILE as f32 * TILE_SHAPE;
    let bounds = (places.iter().map(corner)).fold(Rect::EMPTY, |bounds, corner| {
        bounds.union_point(corner).union_point(corner + TILE_SHAPE)
    });
    let width = (area.size() / bounds.size()).min_element().min(WIDEST_TILE);
    let mut bottom_up: Vec<usize> = (0..places.len()).collect();
    bottom_up.sort_by_key(|&tile| places[tile].layer);
    let mut stacked: HashMap<(i32, i32), u8> = HashMap::new();
    let mut spots = vec![Spot::default(); places.len()];
    for tile in bottom_up {
        let place = &places[tile];
        let below = stacked.entry((place.x, place.y)).or_default();
        let rise = Vec2::Y * STACK_RISE * f32::from(*below);
        *below = MOST_RISES.min(*below + 1);
        let centre =
            area.center() + (corner(place) + TILE_SHAPE / 2.0 - rise - bounds.center()) * width;
        spots[tile] = Spot {
            centre,
            width,
            depth: place.layer.into(),
        };
    }
    spots
}
