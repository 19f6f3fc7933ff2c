//! Draws the board: the grid, the layers, the tiles at fault, and what the tool is about to do.

use std::cmp::Ordering;
use std::collections::HashSet;

use rules::sheep::drawing::{Area, Grid, Piece, Point, Tool};
use rules::sheep::{MAX_KINDS, TILE};

use super::canvas::{Canvas, Mark};
use super::checks::Checks;
use super::input::{Grip, Pen};
use super::view::Viewport;
use super::work::{Editing, Work};
use crate::app::packs::Palette;
use crate::app::sheep::find_buried;
use crate::app::sheep::tiles::{ANIMAL_WIDTH, FACE_WIDTH};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_stale = || {
        resource_changed::<Work>
            .or_eager(resource_changed::<Viewport>)
            .or_eager(resource_changed::<Palette>)
    };
    let has_moved = resource_changed::<Cursor>.or_eager(resource_changed::<Pen>);
    app.add_systems(
        Update,
        (
            (draw_grid, draw_tiles).run_if(is_stale()),
            draw_aim.run_if(is_stale().or_eager(has_moved)),
        )
            .in_set(Editing::Fill),
    );
}

/// A layer lies at its number; these lie under and over all layers.
const GRID_DEPTH: f32 = -2.0;
const MARK_DEPTH: f32 = 70_000.0;
/// Lines that would lie closer than this are left out.
const CLOSEST_LINES: f32 = 6.0;

#[derive(Component, Default)]
struct GridLines;

#[derive(Component, Default)]
struct Tiles;

#[derive(Component, Default)]
struct Aim;

fn draw_grid(mut canvas: Canvas<GridLines>, work: Res<Work>) {
    let (window, view) = (canvas.window(), &canvas.view);
    let line = |axis: Vec2, through: Vec2, thickness: f32| {
        let across = Vec2::ONE - axis;
        Rect::from_center_size(
            through * axis + window.center() * across,
            thickness * axis + window.size() * across,
        )
    };
    let first = canvas.tile_at(Grid::Whole.corner_for(view.point_at(window.min)));
    let step = work.easel.grid.step();
    let mut marks = Vec::new();
    for axis in Vec2::AXES {
        let eighth = view.eighth().dot(axis);
        let eighths = (window.size().dot(axis) / eighth) as i32 + TILE;
        for at in (0..eighths).step_by(step as usize) {
            let (gap, opacity) = if at % TILE == 0 {
                (TILE, 0.1)
            } else {
                (step, 0.025)
            };
            if gap as f32 * eighth >= CLOSEST_LINES {
                let area = line(axis, first.min + at as f32 * eighth, canvas.hair());
                marks.push(Mark::plain(area, GRID_DEPTH, Tone::TableInk).faded(opacity));
            }
        }
    }
    let mirror = work.easel.mirror();
    for (axis, is_up) in [(Vec2::X, mirror.left_right), (Vec2::Y, mirror.up_down)] {
        let area = line(axis, view.on_screen(mirror.about).center(), 2.0);
        marks.extend(is_up.then(|| Mark::plain(area, MARK_DEPTH, Tone::Highlight).faded(0.8)));
    }
    canvas.show(marks);
}

/// Lower layers are dimmed, and upper ones are outlines, so that they hide nothing.
fn draw_tiles(mut canvas: Canvas<Tiles>, work: Res<Work>, checks: Res<Checks>) {
    let (drawing, mut marks) = (work.drawing(), Vec::new());
    let places = drawing.layout().places;
    let layer_of = |at: usize| usize::from(places[at].layer);
    let shown = (0..places.len()).filter(|&at| drawing.layers()[layer_of(at)].is_shown);
    // Thousands of layers on one spot would take seconds to draw, and look no different.
    let buried = find_buried(
        &places,
        shown
            .clone()
            .filter(|&at| layer_of(at) <= drawing.current()),
    );
    let mut outlined = HashSet::new();
    for at in shown.filter(|&at| !buried[at]) {
        let (piece, depth) = (Piece::from(places[at]), layer_of(at) as f32);
        let area = shrunk(canvas.tile_at(piece.corner));
        match layer_of(at).cmp(&drawing.current()) {
            Ordering::Less => marks.extend(tile(piece, area, depth, Tone::Dimmed)),
            Ordering::Equal => marks.extend(tile(piece, area, depth, Tone::Undimmed)),
            Ordering::Greater if outlined.insert((places[at].x, places[at].y)) => {
                marks.push(Mark::ring(area, depth, Tone::Dimmed).faded(0.45))
            }
            Ordering::Greater => {}
        }
    }
    for piece in work.easel.selected() {
        let area = canvas.tile_at(piece.corner);
        marks.push(wash(area, Tone::Glow));
        marks.push(Mark::ring(area, MARK_DEPTH + 1.0, Tone::Highlight));
    }
    for place in checks.places_at_fault() {
        let area = canvas.tile_at(Piece::from(place).corner);
        let sign = Rect::from_corners(area.min, area.min + area.width() * 0.45);
        let warning = Look::Icon(Icon::Warning);
        marks.extend([
            Mark::ring(area, MARK_DEPTH + 2.0, Tone::Accent),
            Mark::picture(
                Look::Shape(Shape::Slab),
                sign,
                MARK_DEPTH + 3.0,
                Tone::Accent,
            ),
            Mark::picture(
                warning,
                scaled(sign, 0.8),
                MARK_DEPTH + 4.0,
                Tone::AccentInk,
            ),
        ]);
    }
    canvas.show(marks);
}

fn tile(piece: Piece, area: Rect, depth: f32, tone: Tone) -> impl Iterator<Item = Mark> {
    let (side, animal_width) = if piece.is_face_down {
        (Look::TileBack, ANIMAL_WIDTH * 0.7)
    } else {
        (Look::Tile, ANIMAL_WIDTH)
    };
    let face = Rect::from_corners(area.min, area.min + area.width());
    let animal = piece.kind.filter(|&kind| kind < MAX_KINDS).map(|kind| {
        let look = Look::Animal(kind.into());
        Mark::picture(look, scaled(face, animal_width), depth + 0.3, tone)
    });
    let shadow = Look::Shape(Shape::Shadow);
    let shade = scaled(area, Shape::SHADOW_SPREAD);
    [
        Mark::picture(shadow, shade, depth - 0.3, Tone::Shadow),
        Mark::picture(side, area, depth, tone),
    ]
    .into_iter()
    .chain(animal)
}

/// The ghost tile, or a ring round the tile that would be changed.
fn draw_aim(mut canvas: Canvas<Aim>, work: Res<Work>, pen: Res<Pen>, pointer: Res<Cursor>) {
    let easel = &work.easel;
    let at = (pen.cursor).or_else(|| pointer.0.map(|at| canvas.view.point_at(at)));
    let mut marks = Vec::new();
    if let Some(band) = easel.band() {
        marks.push(Mark::plain(
            canvas.view.on_screen(band),
            MARK_DEPTH,
            Tone::Glow,
        ));
    }
    if let (Some(at), Grip::Tool(tool), false) = (at, pen.grip, easel.is_in_stroke()) {
        for corner in easel.aim(tool, at) {
            let area = canvas.tile_at(corner);
            marks.push(match tool {
                Tool::Brush | Tool::Rectangle => {
                    Mark::picture(Look::Tile, shrunk(area), MARK_DEPTH, Tone::Undimmed).faded(0.55)
                }
                Tool::Eraser => wash(area, Tone::Accent).faded(0.45),
                _ => wash(area, Tone::Highlight).faded(0.45),
            });
        }
    }
    if let Some(cursor) = pen.cursor {
        let area = canvas
            .view
            .on_screen(Area::of_tile(cursor - Point::TO_MIDDLE));
        marks.push(Mark::ring(
            scaled(area, 1.14),
            MARK_DEPTH + 5.0,
            Tone::Highlight,
        ));
    }
    canvas.show(marks);
}

fn wash(area: Rect, tone: Tone) -> Mark {
    Mark::picture(Look::Shape(Shape::Slab), area, MARK_DEPTH, tone)
}

fn shrunk(area: Rect) -> Rect {
    scaled(area, FACE_WIDTH)
}

fn scaled(area: Rect, factor: f32) -> Rect {
    Rect::from_center_size(area.center(), area.size() * factor)
}
