//! Overlapping cards in a row, or in two.

use crate::app::ui::prelude::*;

/// A card one unit wide.
pub const CARD_SHAPE: Vec2 = Vec2::new(1.0, 1.4);
/// How far a selected card stands out, in card widths.
pub(super) const LIFT: f32 = 0.2;
/// How much a finger needs to see of a card, in interface units.
pub(super) const FINGER_STRIP: f32 = 32.0;
/// From the top of the back row to the top of the front row, in card widths.
pub(super) const ROW_PITCH: f32 = 0.96;
/// The strip of a card that holds its rank, in card widths. Cards shrink rather than hide it.
const INDEX: f32 = 0.3;

#[derive(Clone, Copy, Default)]
pub struct Fan {
    /// Of the front row, whose cards are as tall as this.
    pub(super) area: Rect,
    /// 0 keeps a short fan at the left of its area, 0.5 in the middle and 1 at the right.
    pub(super) align: f32,
    /// The most that shows of a covered card, in card widths.
    pub(super) spread: f32,
    pub(super) depth: f32,
    /// Whether the lower half of the cards goes to a row behind, when a finger needs the room.
    pub(super) folds: bool,
}

impl Fan {
    fn card_width(&self) -> f32 {
        self.area.height() / CARD_SHAPE.y
    }

    fn in_back_row(&self, count: usize) -> usize {
        let one_row = self.card_width() + FINGER_STRIP * count.saturating_sub(1) as f32;
        match self.folds && one_row > self.area.width() {
            true => count.div_ceil(2),
            false => 0,
        }
    }

    pub fn spot(&self, slot: usize, count: usize) -> Spot {
        let behind = self.in_back_row(count);
        let gaps = behind.max(count - behind).saturating_sub(1) as f32;
        let legible = self.area.width() / (1.0 + gaps * INDEX.min(self.spread));
        let width = self.card_width().min(legible);
        let step = ((self.area.width() - width) / gaps.max(1.0)).min(self.spread * width);
        let left = self.area.min.x + (self.area.width() - width - step * gaps) * self.align;
        let (column, rise) = match slot.checked_sub(behind) {
            Some(column) if self.folds && behind == 0 => (column, ROW_PITCH * width / 2.0),
            Some(column) => (column, 0.0),
            None => (slot, ROW_PITCH * width),
        };
        Spot {
            centre: Vec2::new(
                left + width / 2.0 + step * column as f32,
                self.area.center().y - rise,
            ),
            width,
            depth: self.depth + slot as f32,
        }
    }

    /// The slot that a sweep has reached, however far it has strayed from the cards.
    pub(super) fn slot_nearest(&self, point: Vec2, count: usize) -> usize {
        let behind = self.in_back_row(count);
        let row = match behind > 0 && point.y < self.area.min.y {
            true => 0..behind,
            false => behind..count,
        };
        let starts_before = |&slot: &usize| {
            let spot = self.spot(slot, count);
            spot.centre.x - spot.width / 2.0 <= point.x
        };
        row.clone().rfind(starts_before).unwrap_or(row.start)
    }

    pub(super) fn lift(&self) -> Vec2 {
        Vec2::NEG_Y * LIFT * self.card_width()
    }

    pub(super) fn closed(self) -> Self {
        Self {
            spread: 0.2,
            ..self
        }
    }
}
