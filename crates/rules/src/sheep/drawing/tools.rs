//! What each tool does between a press and a release.

use super::stroke::{Effect, Stroke};
use super::{Area, Easel, Grid, Piece, Point};
use crate::sheep::{MAX_COORDINATE, TILE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Eraser,
    Rectangle,
    /// Selects with a band, or moves the selection when pressed on a tile.
    Select,
    /// Fixes tiles to [`Easel::animal`], or frees them if the first has it already.
    Pin,
    /// Turns tiles face down, or up if the first is down already.
    Flip,
}

impl Easel {
    pub fn press(&mut self, tool: Tool, at: Point) {
        self.release();
        let (before, selected_before) = (self.drawing.clone(), self.selection.clone());
        let index = before.layer().piece_at(at);
        let piece = index.map(|index| before.layer().pieces()[index]);
        let effect = match tool {
            Tool::Brush => Effect::Paint,
            Tool::Eraser => Effect::Erase,
            Tool::Rectangle => Effect::Fill,
            Tool::Select if index.is_some() => Effect::Move,
            Tool::Select => Effect::Band,
            Tool::Pin => Effect::Fix(
                Some(self.animal).filter(|&kind| piece.and_then(|piece| piece.kind) != Some(kind)),
            ),
            Tool::Flip => Effect::Turn {
                down: !piece.is_some_and(|piece| piece.is_face_down),
            },
        };
        match index.filter(|_| effect == Effect::Move) {
            Some(index) if self.selection.contains(&index) => {}
            index => self.selection = index.into_iter().collect(),
        }
        self.stroke = Some(Stroke {
            before,
            selected_before,
            effect,
            start: at,
            last: at,
        });
        self.drag(at);
    }

    pub fn drag(&mut self, to: Point) {
        let Some(mut stroke) = self.stroke.take() else {
            return;
        };
        let (start, path) = (stroke.start, stroke.last.line_to(to));
        // A stroke keeps to the rows and columns of its first tile, however the hand wavers.
        let first = self.grid.corner_for(start);
        let in_line = move |point: Point| first + Grid::Whole.corner_for(point - first);
        match stroke.effect {
            Effect::Paint => self.lay(path.map(in_line)),
            Effect::Fill => {
                self.drawing = stroke.before.clone();
                self.lay(corners_within(Area::between(first, in_line(to))));
            }
            Effect::Erase => self.touch(path, |_| None),
            Effect::Fix(kind) => self.touch(path, |piece| Some(Piece { kind, ..piece })),
            Effect::Turn { down } => self.touch(path, |piece| {
                Some(Piece {
                    is_face_down: down,
                    ..piece
                })
            }),
            Effect::Band => self.select(|piece| piece.area().touches(Area::between(start, to))),
            Effect::Move => {
                self.drawing = stroke.before.clone();
                let by = self.grid.round(to - start);
                (self.drawing.layer_mut()).shift(self.selection.iter().copied(), by);
            }
        }
        stroke.last = to;
        self.stroke = Some(stroke);
    }

    pub fn is_in_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    /// The band with which tiles are being selected.
    pub fn band(&self) -> Option<Area> {
        let stroke = self.stroke.as_ref()?;
        (stroke.effect == Effect::Band).then(|| Area::between(stroke.start, stroke.last))
    }

    /// The corners of the tiles that a press here would lay, or else act on.
    pub fn aim(&self, tool: Tool, at: Point) -> Vec<Point> {
        let layer = self.drawing.layer();
        let corner_over = |point| Some(layer.pieces()[layer.piece_at(point)?].corner);
        match tool {
            Tool::Brush | Tool::Rectangle => self.vacancies([self.grid.corner_for(at)].into_iter()),
            Tool::Select => corner_over(at).into_iter().collect(),
            _ => self.mirror.points(at).filter_map(corner_over).collect(),
        }
    }

    fn vacancies(&self, corners: impl Iterator<Item = Point>) -> Vec<Point> {
        let mirrored = corners.flat_map(|corner| self.mirror.corners(corner));
        let vacancies = self.drawing.layer().vacancies(mirrored);
        vacancies.take(self.drawing.room()).collect()
    }

    fn lay(&mut self, corners: impl Iterator<Item = Point>) {
        let new = self.vacancies(corners).into_iter().map(|corner| Piece {
            corner,
            kind: None,
            is_face_down: false,
        });
        self.drawing.layer_mut().pieces_mut().extend(new);
    }

    /// Replaces or removes the pieces along a path and its mirror images.
    fn touch(
        &mut self,
        path: impl Iterator<Item = Point>,
        change: impl Fn(Piece) -> Option<Piece>,
    ) {
        let (mirror, layer) = (self.mirror, self.drawing.layer_mut());
        for point in path {
            let hit = mirror.points(point).filter_map(|at| layer.piece_at(at));
            let mut hit: Vec<usize> = hit.collect();
            hit.sort_unstable();
            hit.dedup();
            let pieces = layer.pieces_mut();
            for index in hit.into_iter().rev() {
                match change(pieces[index]) {
                    Some(piece) => pieces[index] = piece,
                    None => _ = pieces.remove(index),
                }
            }
        }
    }
}

/// The corners of tiles side by side, as far as tiles may lie.
fn corners_within(area: Area) -> impl Iterator<Item = Point> {
    let along = |first: i32, last: i32| {
        (first.max(-MAX_COORDINATE)..=last.min(MAX_COORDINATE)).step_by(TILE as usize)
    };
    let row = move |y| along(area.first.x, area.last.x).map(move |x| Point::new(x, y));
    along(area.first.y, area.last.y).flat_map(row)
}
