//! The three ways to share the table out: on a desktop, upright, and on a lying phone.
//!
//! The player sits at the bottom. Play goes anticlockwise, so the next seat is on the right.

use super::fan::{CARD_SHAPE, FINGER_STRIP, LIFT, ROW_PITCH};
use crate::app::ui::prelude::*;

const LARGEST_HAND: f32 = 20.0;
const PLAQUE: Vec2 = Vec2::new(112.0, 124.0);
const SLIM_PLAQUE: Vec2 = Vec2::new(76.0, 80.0);
const FLAT_PLAQUE: Vec2 = Vec2::new(144.0, BUTTON_HEIGHT);
const HEADER_HEIGHT: f32 = 56.0;
/// A row of buttons, and a line or two above it.
const CONTROLS_HEIGHT: f32 = 2.0 * BUTTON_HEIGHT;
const SMALLEST_CARD: f32 = 64.0;
/// Between things on a phone, and along its edge.
const CHINK: f32 = 4.0;

/// What the game needs room for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sitting {
    /// The card counter, the buttons, and the backs of the others' cards.
    Deal,
    /// The same, with hands that are shown.
    OpenDeal,
    /// The buttons, and open hands.
    Endgame,
    /// The review, and open hands.
    Replay,
}

impl Sitting {
    /// Parts a seat's room into its hand and its play. Where that is tight, the backs of the cards
    /// are left out, and a play comes from the plaque.
    fn share_out(self, room: Rect, plaque: Rect) -> [Rect; 2] {
        const LEAST_HEIGHT_WITH_BACKS: f32 = 104.0;
        let share = match self {
            Self::Deal if room.height() < LEAST_HEIGHT_WITH_BACKS => {
                return [Rect::from_center_size(plaque.center(), Vec2::ZERO), room];
            }
            Self::Deal => 0.3,
            Self::OpenDeal | Self::Endgame | Self::Replay => 0.48,
        };
        let between = room.min.y + room.height() * share;
        [
            Rect::from_corners(room.min, room.max.with_y(between)),
            Rect::from_corners(room.min.with_y(between + CHINK), room.max),
        ]
    }

    fn header_height(self) -> f32 {
        if self == Self::Endgame {
            0.0
        } else {
            BUTTON_HEIGHT
        }
    }
}

/// Hands, plays and plaques are listed by side.
pub(super) struct Layout {
    pub hands: [Rect; 3],
    pub plays: [Rect; 3],
    pub plaques: [Rect; 3],
    /// The card counter, or the review.
    pub header: Rect,
    /// Where the hole cards are shown, unless that is in the header.
    pub hole: Option<Rect>,
    pub controls: Rect,
    /// Two buttons, beside or above each other.
    pub tools: Rect,
    /// Where the table has room for a pot and cups.
    pub tea: Option<Rect>,
    /// The deck, and then the hole cards while they lie face down.
    pub deck: Rect,
}

impl Layout {
    pub(super) fn new(screen: &Screen, sitting: Sitting) -> Self {
        if screen.is_portrait() {
            upright(screen.stage(), sitting)
        } else if screen.is_low() {
            low(screen.stage(), sitting)
        } else {
            roomy(screen.stage())
        }
    }
}

/// The stretch from `left` to its mirror image.
fn across(stage: Rect, left: f32, top: f32, height: f32) -> Rect {
    Rect::new(left, top, stage.max.x - left, top + height)
}

fn left_half(area: Rect) -> Rect {
    Rect::from_corners(area.min, area.max.with_x(area.center().x - GAP))
}

fn mirrored(stage: Rect, area: Rect) -> Rect {
    let (left, right) = (stage.max.x - area.max.x, stage.max.x - area.min.x);
    Rect::new(left, area.min.y, right, area.max.y)
}

fn at(left: f32, top: f32, size: Vec2) -> Rect {
    Rect::new(left, top, left + size.x, top + size.y)
}

/// The others' cards lie beside their plaques, in the top corners.
fn roomy(stage: Rect) -> Layout {
    /// The stage for which the cards have the widths below.
    const LEAST_STAGE: Vec2 = Vec2::new(800.0, 500.0);
    const WIDTHS: [f32; 3] = [100.0, 60.0, 48.0];
    let zoom = (stage.size() / LEAST_STAGE).min_element().min(1.4);
    let [own, played, theirs] = WIDTHS.map(|width| width * zoom * CARD_SHAPE.y);

    let header = across(stage, MARGIN, stage.min.y, HEADER_HEIGHT);
    let hand = across(stage, MARGIN, stage.max.y - 12.0 - own, own);
    let above_hand = hand.min.y - LIFT * own / CARD_SHAPE.y - GAP;
    let plaque = at(MARGIN, header.max.y + 12.0, PLAQUE);
    let row = |top, height| across(stage, plaque.max.x + 12.0, top, height);
    let left_hand = left_half(row(plaque.min.y, theirs));
    let left_play = left_half(row(left_hand.max.y + 10.0 * zoom, played));
    let own_play = row(above_hand - played, played);
    let own_plaque = at(MARGIN, above_hand - PLAQUE.y, PLAQUE);
    Layout {
        hands: [hand, mirrored(stage, left_hand), left_hand],
        plays: [own_play, mirrored(stage, left_play), left_play],
        plaques: [own_plaque, mirrored(stage, plaque), plaque],
        header,
        hole: None,
        controls: row(above_hand - CONTROLS_HEIGHT, CONTROLS_HEIGHT),
        tools: mirrored(stage, own_plaque),
        tea: Some(Rect::from_center_size(
            row(plaque.min.y + 2.0 * GAP, theirs).center(),
            Vec2::splat(1.6 * theirs),
        )),
        deck: row(
            left_play.min.y.midpoint(own_play.min.y) - played / 2.0,
            played,
        ),
    }
}

/// Each seat has a row, in the order of play, like the turns of a conversation.
fn upright(stage: Rect, sitting: Sitting) -> Layout {
    const CARD_TO_STAGE: f32 = 0.11;
    const WIDEST_CARD: f32 = 116.0;
    let strips = FINGER_STRIP * (LARGEST_HAND / 2.0 - 1.0);
    let card = (stage.width() - 2.0 * GAP - strips)
        .min(stage.height() * CARD_TO_STAGE)
        .clamp(SMALLEST_CARD, WIDEST_CARD);
    let edge = ((stage.width() - strips - card) / 2.0).min(GAP);
    let tall = card * CARD_SHAPE.y;

    let header = across(stage, GAP, stage.min.y + CHINK, sitting.header_height());
    let foot = across(
        stage,
        GAP,
        stage.max.y - CHINK - FLAT_PLAQUE.y,
        FLAT_PLAQUE.y,
    );
    let hand = across(stage, edge, foot.min.y - GAP - tall, tall);
    let above_hand = hand.min.y - (ROW_PITCH + LIFT) * card - CHINK;
    let top = header.max.y + CHINK;
    let own_row = ((above_hand - top) * 0.29).max(CONTROLS_HEIGHT - GAP);
    let pitch = (above_hand - top - own_row) / 2.0;

    let seat = (pitch - CHINK - (pitch - PLAQUE.y).max(0.0) / 4.0).min(1.5 * tall);

    let plaque = match seat >= PLAQUE.y {
        true => PLAQUE.with_x(card.clamp(SLIM_PLAQUE.x, PLAQUE.x)),
        false => SLIM_PLAQUE.with_y(seat),
    };
    let left_seat = |row: f32| {
        let top = top + row * pitch + (pitch - seat) / 2.0;
        let plaque = at(GAP, top, plaque);
        let room = Rect::new(plaque.max.x + GAP, top, stage.max.x - GAP, top + seat);
        let [hand, play] = sitting.share_out(room, plaque);
        [hand, play, plaque]
    };
    let (right, left) = (left_seat(0.0), left_seat(1.0));
    let right = right.map(|area| mirrored(stage, area));
    let own_played = left[1].height().min(own_row - GAP);
    let own_play = across(stage, GAP, above_hand - CHINK - own_played, own_played);
    Layout {
        hands: [hand, right[0], left[0]],
        plays: [own_play, right[1], left[1]],
        plaques: [at(GAP, foot.min.y, FLAT_PLAQUE), right[2], left[2]],
        header,
        hole: Some(Rect::from_corners(
            foot.min + Vec2::X * (FLAT_PLAQUE.x + 2.0 * BUTTON_HEIGHT),
            foot.max,
        )),
        controls: across(stage, GAP, above_hand - CONTROLS_HEIGHT, CONTROLS_HEIGHT),
        tools: at(
            GAP + FLAT_PLAQUE.x,
            foot.min.y,
            Vec2::new(2.0, 1.0) * BUTTON_HEIGHT,
        ),
        tea: None,
        // Across from what the left seat says.
        deck: Rect::from_corners(left[1].min.with_x(stage.center().x + MARGIN), left[1].max),
    }
}

/// The hand reaches over the edge of the screen, and backs are left out where plays need the room.
fn low(stage: Rect, sitting: Sitting) -> Layout {
    const CARD_TO_STAGE: f32 = 0.24;
    const WIDEST_CARD: f32 = 104.0;

    let card = (stage.width() - 2.0 * GAP - FINGER_STRIP * (LARGEST_HAND - 1.0))
        .max(stage.width() / 10.0)
        .min(stage.height() * CARD_TO_STAGE)
        .clamp(SMALLEST_CARD, WIDEST_CARD);
    let tall = card * CARD_SHAPE.y;
    let shown = (stage.height() * CARD_TO_STAGE * 1.3 - 2.5 * GAP).min(tall + GAP);

    let top = stage.min.y + CHINK;
    let hand = across(stage, GAP, stage.max.y - shown, tall);
    let above_hand = hand.min.y - LIFT * card - CHINK;
    let size = match above_hand - top >= 2.0 * PLAQUE.y + GAP {
        true => PLAQUE.with_x(SLIM_PLAQUE.x),
        false => SLIM_PLAQUE,
    };
    let plaque = at(GAP, top, size);
    let row = |top, height| across(stage, plaque.max.x + GAP, top, height);
    let header = row(top, sitting.header_height());
    let room = above_hand - header.max.y - 2.0 * CHINK;
    let own_row = match sitting {
        Sitting::Replay => room / 3.0,
        _ => (room / 3.0).max(CONTROLS_HEIGHT - 1.5 * GAP),
    };
    let seat = (room - own_row).min(1.3 * tall);
    let [left_hand, left_play] =
        sitting.share_out(left_half(row(header.max.y + CHINK, seat)), plaque);
    let own_played = own_row.min(left_play.height());
    Layout {
        hands: [hand, mirrored(stage, left_hand), left_hand],
        plays: [
            row(above_hand - own_played, own_played),
            mirrored(stage, left_play),
            left_play,
        ],
        plaques: [
            at(GAP, above_hand - size.y, size),
            mirrored(stage, plaque),
            plaque,
        ],
        header,
        hole: None,
        controls: row(above_hand - CONTROLS_HEIGHT, CONTROLS_HEIGHT),
        tools: mirrored(
            stage,
            at(
                GAP,
                above_hand - CONTROLS_HEIGHT,
                Vec2::new(size.x, CONTROLS_HEIGHT),
            ),
        ),
        tea: None,
        deck: row(left_play.min.y, left_play.height()),
    }
}
