//! Where the hands, the plays and the plaques lie in a window of any shape.

use super::fan::{CARD_SHAPE, Fan};
use super::layouts::{Layout, Sitting};
use super::seat_view::SeatView;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_changed::<Screen>.or_eager(is_for_another_sitting);
    let measure = measure.run_if(resource_exists::<SeatView>).run_if(is_due);
    app.add_systems(Update, measure.in_set(Step::Mirror));
}

/// The player's side of the table. Hands, plays and plaques are listed by side.
pub const OWN: usize = 0;
/// From one hole card to the next, in card widths.
const HOLE_PITCH: f32 = 1.12;

#[derive(Resource)]
pub struct Geometry {
    pub hands: [Fan; 3],
    pub plays: [Fan; 3],
    pub plaques: [Rect; 3],
    /// The card counter, or the review.
    pub header: Rect,
    /// Where the hole cards are shown, unless that is in the header.
    pub(super) hole: Option<Rect>,
    pub(super) controls: Rect,
    pub tools: Rect,
    pub(super) tea: Option<Rect>,
    pub(super) deck: Rect,
    sitting: Sitting,
}

fn sitting_of(view: &SeatView) -> Sitting {
    let others = [view.seat().next(), view.seat().previous()];
    match (view.is_replay, view.is_endgame()) {
        (true, _) => Sitting::Replay,
        (_, true) => Sitting::Endgame,
        _ if others.iter().any(|&seat| view.hand_of(seat).is_some()) => Sitting::OpenDeal,
        _ => Sitting::Deal,
    }
}

fn is_for_another_sitting(geometry: Option<Res<Geometry>>, view: Option<Res<SeatView>>) -> bool {
    (geometry.zip(view)).is_some_and(|(geometry, view)| geometry.sitting != sitting_of(&view))
}

pub(super) fn measure(mut commands: Commands, screen: Res<Screen>, view: Res<SeatView>) {
    commands.insert_resource(Geometry::new(&screen, sitting_of(&view)));
}

impl Geometry {
    fn new(screen: &Screen, sitting: Sitting) -> Self {
        const ALIGNS: [f32; 3] = [0.5, 1.0, 0.0];
        let layout = Layout::new(screen, sitting);
        let fans = |areas: [Rect; 3], spread, depth| {
            std::array::from_fn(|side| Fan {
                area: areas[side],
                align: ALIGNS[side],
                spread,
                depth,
                ..default()
            })
        };
        let mut hands: [Fan; 3] = fans(layout.hands, 0.38, 100.0);
        hands[OWN] = Fan {
            spread: if screen.is_small() { 0.56 } else { 0.44 },
            depth: 300.0,
            folds: screen.is_portrait(),
            ..hands[OWN]
        };
        Self {
            hands,
            plays: fans(layout.plays, 0.4, 200.0),
            plaques: layout.plaques,
            header: layout.header,
            hole: layout.hole,
            controls: layout.controls,
            tools: layout.tools,
            // Open hands need the room.
            tea: layout.tea.filter(|_| sitting == Sitting::Deal),
            deck: layout.deck,
            sitting,
        }
    }

    /// The pile, with the next card to deal on top.
    pub(super) fn in_deck(&self, place: usize) -> Spot {
        let rise = (54 - place) as f32;
        Spot {
            centre: self.deck.center() - rise * Vec2::new(0.05, 0.2),
            width: self.deck_card_width(),
            depth: rise,
        }
    }

    pub(super) fn in_hole(&self, slot: usize) -> Spot {
        let width = self.deck_card_width();
        Spot {
            centre: self.deck.center() + Vec2::X * (slot as f32 - 1.0) * width * HOLE_PITCH,
            width,
            depth: 1.0,
        }
    }

    pub(super) fn out_of_play(&self) -> Spot {
        Spot {
            centre: self.deck.center(),
            width: 0.0,
            depth: 0.0,
        }
    }

    fn deck_card_width(&self) -> f32 {
        (self.deck.size() / CARD_SHAPE.with_x(3.0 * HOLE_PITCH)).min_element()
    }
}
