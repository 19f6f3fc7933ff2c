//! Where the hands, the plays and the plaques lie in a window of any shape.
//!
//! The player sits at the bottom. Play goes anticlockwise, so the next seat is on the right.

use rules::doudizhu::Host;

use crate::app::table::at_table;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due = at_table::<Host>.and_eager(resource_changed::<Screen>);
    app.add_systems(Update, measure.run_if(is_due).in_set(Step::Mirror));
}

/// The player's side of the table. Hands, plays and plaques are listed by side.
pub const OWN: usize = 0;
/// A card one unit wide.
pub const CARD_SHAPE: Vec2 = Vec2::new(1.0, 1.4);
const PLAQUE: Vec2 = Vec2::new(112.0, 124.0);
const WIDE_PLAQUE: Vec2 = Vec2::new(168.0, 64.0);
const HEADER_HEIGHT: f32 = 56.0;
/// The stage for which the cards have the widths below.
const LEAST_STAGE: Vec2 = Vec2::new(800.0, 504.0);
const HAND_WIDTH: f32 = 100.0;
const PLAY_WIDTH: f32 = 60.0;
const OPPONENT_WIDTH: f32 = 48.0;
/// How far a selected card stands out, in card widths.
const LIFT: f32 = 0.2;

/// A row of overlapping cards.
#[derive(Clone, Copy, Default)]
pub struct Fan {
    pub(super) area: Rect,
    /// 0 keeps a short fan at the left of its area, 0.5 in the middle and 1 at the right.
    pub(super) align: f32,
    /// The most that shows of a covered card, in card widths.
    spread: f32,
    depth: f32,
}

impl Fan {
    fn card_width(&self) -> f32 {
        self.area.height() / CARD_SHAPE.y
    }

    pub fn spot(&self, slot: usize, count: usize) -> Spot {
        let width = self.card_width();
        let gaps = count.saturating_sub(1) as f32;
        let step = ((self.area.width() - width) / gaps.max(1.0)).min(self.spread * width);
        let left = self.area.min.x + (self.area.width() - width - step * gaps) * self.align;
        let centre = self
            .area
            .center()
            .with_x(left + width / 2.0 + step * slot as f32);
        Spot {
            centre,
            width,
            depth: self.depth + slot as f32,
        }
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

#[derive(Resource)]
pub struct Geometry {
    pub hands: [Fan; 3],
    pub(super) plays: [Fan; 3],
    pub(super) plaques: [Rect; 3],
    /// The hole cards and the card counter.
    pub(super) header: Rect,
    pub(super) controls: Rect,
    middle: Vec2,
}

pub(super) fn measure(mut commands: Commands, screen: Res<Screen>) {
    commands.insert_resource(Geometry::new(&screen));
}

impl Geometry {
    fn new(screen: &Screen) -> Self {
        let stage = screen.stage();
        let portrait = screen.is_portrait();
        let zoom = if portrait {
            stage.width() / 620.0
        } else {
            (stage.size() / LEAST_STAGE).min_element()
        }
        .min(1.4);
        let height = |width: f32| width * zoom * CARD_SHAPE.y;
        let (left, middle, right) = (stage.min.x + MARGIN, stage.center().x, stage.max.x - MARGIN);
        let band =
            |from: f32, to: f32, top: f32, height: f32| Rect::new(from, top, to, top + height);
        let mirrored = |area: Rect| {
            Rect::new(
                2.0 * middle - area.max.x,
                area.min.y,
                2.0 * middle - area.min.x,
                area.max.y,
            )
        };

        let header = band(left, right, stage.min.y, HEADER_HEIGHT);
        let hand = band(
            left,
            right,
            stage.max.y - 12.0 - height(HAND_WIDTH),
            height(HAND_WIDTH),
        );
        let above_hand = hand.min.y - LIFT * HAND_WIDTH * zoom - GAP;
        let top = header.max.y + 12.0;
        let (plaque, own_plaque, inner, cards_top, own_bottom) = if portrait {
            let plaque = band(left, left + WIDE_PLAQUE.x, top, WIDE_PLAQUE.y);
            let own = band(
                left,
                left + WIDE_PLAQUE.x,
                above_hand - WIDE_PLAQUE.y,
                WIDE_PLAQUE.y,
            );
            (plaque, own, left, plaque.max.y + GAP, own.min.y - GAP)
        } else {
            let plaque = band(left, left + PLAQUE.x, top, PLAQUE.y);
            let own = band(left, left + PLAQUE.x, above_hand - PLAQUE.y, PLAQUE.y);
            (plaque, own, plaque.max.x + 12.0, top, above_hand)
        };
        let their_hand = band(inner, middle - GAP, cards_top, height(OPPONENT_WIDTH));
        let (outer, plays_top) = (2.0 * middle - inner, their_hand.max.y + 10.0 * zoom);
        let (right_play, left_play) = if portrait {
            // There is height to spare, so each seat has a row, in the order of play.
            let pitch = (own_bottom - plays_top) / 3.0;
            let tall = (pitch - GAP).min(height(HAND_WIDTH));
            let row = |top: f32| band(inner, outer, top, tall);
            (row(plays_top), row(plays_top + pitch))
        } else {
            let left_play = band(inner, middle - GAP, plays_top, height(PLAY_WIDTH));
            (mirrored(left_play), left_play)
        };
        let own_play = band(
            inner,
            outer,
            own_bottom - left_play.height(),
            left_play.height(),
        );

        let fan = |area, align, spread, depth| Fan {
            area,
            align,
            spread,
            depth,
        };
        Self {
            hands: [
                fan(hand, 0.5, 0.44, 300.0),
                fan(mirrored(their_hand), 1.0, 0.38, 100.0),
                fan(their_hand, 0.0, 0.38, 100.0),
            ],
            plays: [
                fan(own_play, 0.5, 0.4, 200.0),
                fan(right_play, 1.0, 0.4, 200.0),
                fan(left_play, 0.0, 0.4, 200.0),
            ],
            plaques: [own_plaque, mirrored(plaque), plaque],
            header,
            controls: band(
                inner,
                outer,
                own_bottom - 2.0 * BUTTON_HEIGHT,
                2.0 * BUTTON_HEIGHT,
            ),
            middle: Vec2::new(middle, (plays_top + own_play.min.y) / 2.0),
        }
    }

    /// The pile in the middle, with the next card to deal on top.
    pub(super) fn in_deck(&self, place: usize) -> Spot {
        let rise = (54 - place) as f32;
        Spot {
            centre: self.middle - rise * Vec2::new(0.05, 0.2),
            width: self.plays[OWN].card_width(),
            depth: rise,
        }
    }

    pub(super) fn in_hole(&self, slot: usize) -> Spot {
        let width = self.plays[OWN].card_width();
        Spot {
            centre: self.middle + Vec2::X * (slot as f32 - 1.0) * width * 1.12,
            width,
            depth: 1.0,
        }
    }

    pub(super) fn out_of_play(&self) -> Spot {
        Spot {
            centre: self.middle,
            width: 0.0,
            depth: 0.0,
        }
    }

    pub(super) fn middle(&self) -> Vec2 {
        self.middle
    }
}
