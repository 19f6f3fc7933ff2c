//! The tiles of one layer.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Area, Point};
use crate::sheep::{Place, TILE};

/// A [`Place`] without its layer's number, which changes as layers come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub corner: Point,
    pub kind: Option<u8>,
    pub is_face_down: bool,
}

impl From<Place> for Piece {
    fn from(place: Place) -> Self {
        Self {
            corner: Point::new(place.x, place.y),
            kind: place.kind,
            is_face_down: place.hidden,
        }
    }
}

impl Piece {
    pub(super) fn on(self, layer: u16) -> Place {
        Place {
            kind: self.kind,
            hidden: self.is_face_down,
            ..Place::at(self.corner.x, self.corner.y, layer)
        }
    }

    pub fn area(self) -> Area {
        Area::of_tile(self.corner)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    pieces: Arc<Vec<Piece>>,
    pub is_shown: bool,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            pieces: Arc::default(),
            is_shown: true,
        }
    }
}

impl Layer {
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub(super) fn pieces_mut(&mut self) -> &mut Vec<Piece> {
        Arc::make_mut(&mut self.pieces)
    }

    /// The index of the piece over a point; where several overlap, of the last.
    pub(super) fn piece_at(&self, point: Point) -> Option<usize> {
        (self.pieces.iter()).rposition(|piece| piece.area().contains(point))
    }

    /// Of these corners, those at which tiles can be laid one after another without an overlap.
    pub(super) fn vacancies(
        &self,
        corners: impl Iterator<Item = Point>,
    ) -> impl Iterator<Item = Point> {
        let square = |corner: Point| corner.map(|value| value.div_euclid(TILE));
        let mut taken = FxHashMap::<Point, Vec<Area>>::default();
        for piece in self.pieces() {
            (taken.entry(square(piece.corner)).or_default()).push(piece.area());
        }
        corners.filter(move |&corner| {
            let area = Area::of_tile(corner);
            let is_vacant = corner.is_in_range()
                && !(-1..=1)
                    .flat_map(|y| (-1..=1).map(move |x| square(corner) + Point::new(x, y)))
                    .filter_map(|near| taken.get(&near))
                    .any(|others| others.iter().any(|other| other.touches(area)));
            if is_vacant {
                taken.entry(square(corner)).or_default().push(area);
            }
            is_vacant
        })
    }

    pub(super) fn shift(&mut self, chosen: impl IntoIterator<Item = usize>, by: Point) {
        let pieces = self.pieces_mut();
        for index in chosen {
            pieces[index].corner = pieces[index].corner + by;
        }
    }
}
