//! Which part of the level the board shows, and how large.

use std::ops::RangeInclusive;

use rules::sheep::TILE;
use rules::sheep::drawing::{Area, Grid, Point};

use super::plan::Plan;
use super::work::{Editing, Work};
use crate::app::sheep::geometry::TILE_SHAPE;
use crate::app::ui::lens::{Lens, ZOOM_STEP};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .add_observer(zoom)
        .add_systems(Update, follow_plan.in_set(Editing::Check));
}

/// In widths of a tile.
const EIGHTH: Vec2 = Vec2::new(TILE_SHAPE.x / TILE as f32, TILE_SHAPE.y / TILE as f32);
const TILE_WIDTHS: RangeInclusive<f32> = 4.0..=160.0;
/// A small level is shown with room around it to grow into.
const WIDEST_FITTED_TILE: f32 = 64.0;
/// The level may be pushed out of sight, to draw beside it, but not so far as to be lost.
const SLACK: f32 = 1.5;

#[derive(Event, Clone, Copy)]
pub(super) enum Zoom {
    /// In by so many steps, about the middle of the board.
    By(f32),
    ToFit,
}

#[derive(Resource)]
pub struct Viewport {
    /// Its content is measured in widths of a tile.
    lens: Lens,
    /// The size of the screen that the level was last fitted to.
    fitted_to: Option<Vec2>,
}

impl Default for Viewport {
    fn default() -> Self {
        let unit = Rect::from_corners(Vec2::ZERO, Vec2::ONE);
        Self {
            lens: Lens::new(unit, unit, TILE_WIDTHS),
            fitted_to: None,
        }
    }
}

impl Viewport {
    /// The part of the window that no panel covers.
    pub fn board(&self) -> Rect {
        self.lens.frame
    }

    /// The size on screen of a square eighth.
    pub(super) fn eighth(&self) -> Vec2 {
        EIGHTH * self.lens.scale()
    }

    pub(super) fn point_at(&self, on_screen: Vec2) -> Point {
        let point = (self.lens.in_content(on_screen) / EIGHTH)
            .floor()
            .as_ivec2();
        Point::new(point.x, point.y)
    }

    pub fn on_screen(&self, area: Area) -> Rect {
        let Rect { min, max } = in_tiles(area);
        Rect::from_corners(self.lens.on_screen(min), self.lens.on_screen(max))
    }

    pub(super) fn pan(&mut self, by: Vec2) {
        self.lens.pan(by);
    }

    /// Answers a pinch or the wheel.
    pub(super) fn follow(&mut self, gesture: &Gesture) {
        self.lens.follow(gesture);
    }

    /// Pans no further than it takes to have `area` on the board.
    pub(super) fn reveal(&mut self, area: Area) {
        self.lens.content = self.lens.content.union(in_tiles(area));
        self.lens.reveal(self.on_screen(area));
    }

    /// Shows all of `extent`, unless its tiles would be narrower than this.
    fn fit(&mut self, extent: Area, narrowest: f32) {
        let (board, content) = (self.board(), in_tiles(extent).inflate(0.5));
        self.lens = Lens::new(board, content, TILE_WIDTHS);
        self.lens.slack = SLACK;
        let fitting = self.lens.scale();
        let wanted = fitting.clamp(narrowest, WIDEST_FITTED_TILE);
        self.lens.zoom(wanted / fitting, board.center());
    }
}

fn in_tiles(area: Area) -> Rect {
    let corner = |point: Point| IVec2::new(point.x, point.y).as_vec2();
    Rect::from_corners(
        corner(area.first) * EIGHTH,
        (corner(area.last) + 1.0) * EIGHTH,
    )
}

/// A new level, and a window of a new size, start with everything in sight, or for a finger with
/// tiles that it can hit.
fn follow_plan(
    mut view: ResMut<Viewport>,
    mut work: ResMut<Work>,
    (plan, screen, pointing): (Res<Plan>, Res<Screen>, Res<Pointing>),
) {
    if view.board() != plan.board {
        view.lens.frame = plan.board;
        // A card that opens must not push a small drawing out of sight.
        let extent = work.drawing().extent();
        let fits = view.on_screen(extent).size().cmple(plan.board.size()).all();
        if fits && work.drawing().tile_count() > 0 {
            view.reveal(extent);
        }
    }
    if view.fitted_to != Some(screen.size) {
        view.fitted_to = Some(screen.size);
        let is_for_a_finger = plan.is_phone() || *pointing == Pointing::Finger;
        let narrowest = if is_for_a_finger { BUTTON_HEIGHT } else { 0.0 };
        view.fit(work.drawing().extent(), narrowest);
        if is_for_a_finger && work.drawing().tile_count() == 0 && !work.easel.can_undo() {
            work.easel.grid = Grid::Whole;
        }
    } else if work.is_changed() {
        view.lens.content = view.lens.content.union(in_tiles(work.drawing().extent()));
    }
}

fn zoom(zoom: On<Zoom>, mut view: ResMut<Viewport>, work: Res<Work>) {
    let middle = view.board().center();
    match *zoom {
        Zoom::By(steps) => view.lens.zoom(ZOOM_STEP.powf(steps), middle),
        Zoom::ToFit => view.fit(work.drawing().extent(), 0.0),
    }
}
