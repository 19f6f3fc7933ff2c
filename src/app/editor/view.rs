//! Where the panels and the board lie, and which part of the level the board shows.

use rules::sheep::TILE;
use rules::sheep::drawing::{Area, Point};

use super::work::{Editing, Work};
use crate::app::sheep::geometry::TILE_SHAPE;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .add_observer(zoom)
        .add_systems(Update, follow_screen.in_set(Editing::Check));
}

pub(super) const RAIL_WIDTH: f32 = BUTTON_HEIGHT + 12.0;
const CARD_WIDTH: f32 = 272.0;
/// In an upright window the card lies below the board.
const CARD_HEIGHT: f32 = 256.0;
/// Along the foot of the board, for the buttons of the grid and the zoom.
const FOOT_HEIGHT: f32 = 38.0;

const NARROWEST_TILE: f32 = 4.0;
const WIDEST_TILE: f32 = 160.0;
/// A small level is shown with room around it to grow into.
const WIDEST_FITTED_TILE: f32 = 64.0;
const ZOOM_STEP: f32 = 1.2;

#[derive(Event, Clone, Copy)]
pub(super) enum Zoom {
    /// In by so many steps, about the middle of the board.
    By(f32),
    ToFit,
}

#[derive(Resource, Default)]
pub struct Viewport {
    /// The part of the window that no panel covers.
    pub board: Rect,
    pub(super) card: Rect,
    /// The point of the level in the middle of the board, in eighths.
    middle: Vec2,
    /// In interface units; `None` until the level has been fitted to the board.
    tile_width: Option<f32>,
}

impl Viewport {
    /// The size on screen of a square eighth.
    pub(super) fn eighth(&self) -> Vec2 {
        TILE_SHAPE * self.tile_width.unwrap_or(WIDEST_FITTED_TILE) / TILE as f32
    }

    pub(super) fn point_at(&self, on_screen: Vec2) -> Point {
        let point = self.in_eighths(on_screen).floor().as_ivec2();
        Point::new(point.x, point.y)
    }

    fn in_eighths(&self, on_screen: Vec2) -> Vec2 {
        self.middle + (on_screen - self.board.center()) / self.eighth()
    }

    pub fn on_screen(&self, area: Area) -> Rect {
        let place = |point: Vec2| self.board.center() + (point - self.middle) * self.eighth();
        let area = to_rect(area);
        Rect::from_corners(place(area.min), place(area.max))
    }

    pub(super) fn pan(&mut self, by: Vec2) {
        self.middle -= by / self.eighth();
    }

    /// What lies at `anchor` stays there.
    pub(super) fn zoom(&mut self, steps: f32, anchor: Vec2) {
        let anchored = self.in_eighths(anchor);
        self.tile_width = (self.tile_width)
            .map(|width| (width * ZOOM_STEP.powf(steps)).clamp(NARROWEST_TILE, WIDEST_TILE));
        self.middle += anchored - self.in_eighths(anchor);
    }

    /// Pans no further than it takes to have `area` on the board.
    pub(super) fn reveal(&mut self, area: Area) {
        let area = self.on_screen(area);
        let (before, beyond) = (self.board.min - area.min, self.board.max - area.max);
        self.pan(before.max(Vec2::ZERO) + beyond.min(Vec2::ZERO));
    }

    fn fit(&mut self, extent: Area) {
        let extent = to_rect(extent);
        let with_margin = (extent.size() / TILE as f32 + 1.0) * TILE_SHAPE;
        let width = (self.board.size() / with_margin).min_element();
        self.tile_width = Some(width.clamp(NARROWEST_TILE, WIDEST_FITTED_TILE));
        self.middle = extent.center();
    }

    /// The board, and the card.
    fn share_out(screen: &Screen) -> (Rect, Rect) {
        let stage = screen.stage();
        let (first, last) = (stage.min + Vec2::X * GAP, stage.max - GAP);
        let (card, board_end) = if screen.is_portrait() {
            let top = last.y - CARD_HEIGHT;
            (first.with_y(top), last.with_y(top - GAP))
        } else {
            let left = last.x - CARD_WIDTH;
            (first.with_x(left), last.with_x(left - GAP))
        };
        let board = Rect::from_corners(
            first + Vec2::X * (RAIL_WIDTH + GAP),
            board_end - Vec2::Y * FOOT_HEIGHT,
        );
        (board, Rect::from_corners(card, last))
    }

    /// The board with the strip at its foot.
    pub(super) fn board_and_foot(&self) -> Rect {
        Rect::from_corners(self.board.min, self.board.max + Vec2::Y * FOOT_HEIGHT)
    }
}

fn to_rect(area: Area) -> Rect {
    let corner = |point: Point| IVec2::new(point.x, point.y).as_vec2();
    Rect::from_corners(corner(area.first), corner(area.last) + 1.0)
}

/// A new level, and a window of a new size, start with everything in sight.
fn follow_screen(mut view: ResMut<Viewport>, screen: Res<Screen>, work: Res<Work>) {
    let parts = Viewport::share_out(&screen);
    if parts != (view.board, view.card) || view.tile_width.is_none() {
        (view.board, view.card) = parts;
        view.fit(work.drawing().extent());
    }
}

fn zoom(zoom: On<Zoom>, mut view: ResMut<Viewport>, work: Res<Work>) {
    let middle = view.board.center();
    match *zoom {
        Zoom::By(steps) => view.zoom(steps, middle),
        Zoom::ToFit => view.fit(work.drawing().extent()),
    }
}
