//! Overlapping cards in a row, or in two.

use crate::app::ui::prelude::*;

/// A card one unit wide.
pub const CARD_SHAPE: Vec2 = Vec2::new(1.0, 1.4);
/// How far a selected card stands out, in card widths.
pub(super) const LIFT: f32 = 0.2;
/// How much a finger needs to see of a card, in interface units.
pub(super) const FINGER_STRIP: f32 = 32.0;
/// From the top of the back row to the top of the front row, in card widths. A lifted card of the
/// front row leaves the rank and the suit behind it in sight.
pub(super) const ROW_PITCH: f32 = 0.88 + LIFT;
/// The strip of a card that holds its rank, in card widths. Cards shrink rather than hide it.
const INDEX: f32 = 0.3;
/// The most that lies between two groups, in card widths, and the share of its strip that a card
/// gives up for that where the row is full.
const GROUP_GAP: f32 = 0.7;
const SQUEEZE: f32 = 0.14;
/// By how many cards the rows may be parted off the middle, to keep a group whole.
const LEEWAY: usize = 2;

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
    /// A bit for each slot at which another group of cards begins.
    pub(super) breaks: u64,
}

impl Fan {
    fn card_width(&self) -> f32 {
        self.area.height() / CARD_SHAPE.y
    }

    fn in_back_row(&self, count: usize) -> usize {
        let one_row = self.card_width() + FINGER_STRIP * count.saturating_sub(1) as f32;
        match self.folds && one_row > self.area.width() {
            true => {
                let half = count.div_ceil(2);
                let near = (half.saturating_sub(LEEWAY)..=half + LEEWAY)
                    .filter(|&slot| self.breaks >> slot & 1 == 1);
                near.min_by_key(|slot| slot.abs_diff(half)).unwrap_or(half)
            }
            false => 0,
        }
    }

    /// With a gap between each two of these groups.
    pub(super) fn parted<T>(mut self, groups: &[Vec<T>]) -> Self {
        let mut slot = 0;
        for group in groups.split_last().map_or(groups, |(_, before)| before) {
            slot += group.len();
            self.breaks |= 1 << slot;
        }
        self
    }

    /// The gaps among the cards from slot `first` to slot `last`.
    fn gaps_among(&self, first: usize, last: usize) -> f32 {
        (first + 1..=last)
            .filter(|slot| self.breaks >> slot & 1 == 1)
            .count() as f32
    }

    pub fn spot(&self, slot: usize, count: usize) -> Spot {
        let behind = self.in_back_row(count);
        let steps = behind.max(count - behind).saturating_sub(1) as f32;
        let legible = self.area.width() / (1.0 + steps * INDEX.min(self.spread));
        let width = self.card_width().min(legible);
        let room = self.area.width() - width;
        let gaps = (self.gaps_among(0, behind.saturating_sub(1)))
            .max(self.gaps_among(behind, count.saturating_sub(1)));
        let whole_step = (room / steps.max(1.0)).min(self.spread * width);
        let least_step = (whole_step * (1.0 - SQUEEZE)).max(whole_step.min(INDEX * width));
        let gap = ((room - least_step * steps) / gaps.max(1.0)).min(GROUP_GAP * width);
        let step = ((room - gap * gaps) / steps.max(1.0)).min(whole_step);
        let left = self.area.min.x + (room - step * steps - gap * gaps) * self.align;
        let (first, rise) = match slot >= behind {
            true if self.folds && behind == 0 => (behind, ROW_PITCH * width / 2.0),
            true => (behind, 0.0),
            false => (0, ROW_PITCH * width),
        };
        let along = step * (slot - first) as f32 + gap * self.gaps_among(first, slot);
        Spot {
            centre: Vec2::new(left + width / 2.0 + along, self.area.center().y - rise),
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
