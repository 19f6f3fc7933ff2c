//! What each seat last said, the name of its play, and a computer's remarks.

use rules::doudizhu::Deed;

use super::fan::Fan;
use super::geometry::Geometry;
use super::reactions::Reactions;
use super::seat_view::{GoingRound, SeatView};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_new = || {
        resource_exists_and_changed::<SeatView>.or_eager(resource_exists_and_changed::<Geometry>)
    };
    app.add_systems(
        Update,
        (
            spawn_speech.run_if(is_new()),
            spawn_remarks.run_if(is_new().or_eager(resource_changed::<Reactions>)),
        )
            .run_if(resource_exists::<SeatView>)
            .in_set(Step::Arrange),
    );
}

/// On lower cards, the name of the play would hide their ranks.
const LABELLED_PLAY_HEIGHT: f32 = 72.0;
const REMARK_HEIGHT: f32 = 28.0;

#[derive(Component, Default)]
struct Saying;

#[derive(Component, Default)]
struct Remark;

fn toward_its_seat(fan: &Fan) -> JustifyContent {
    match fan.align {
        0.0 => JustifyContent::Start,
        1.0 => JustifyContent::End,
        _ => JustifyContent::Center,
    }
}

fn spawn_speech(
    mut panel: Panel<Saying>,
    view: Res<SeatView>,
    geometry: Res<Geometry>,
    round: Option<Res<GoingRound>>,
) {
    panel.clear();

    for &seat in view.seats().iter().filter(|_| round.is_none()) {
        let is_covered = seat == view.seat() && view.has_buttons();
        let Some(deed) = view.last_action(seat).filter(|_| !is_covered) else {
            continue;
        };
        let fan = geometry.plays[view.side_of(seat)];
        let justify_content = toward_its_seat(&fan);
        match deed {
            Deed::Play(..) if fan.area.height() < LABELLED_PLAY_HEIGHT => {}
            Deed::Play(cards, play) if cards.len() > 3 || play.kind().is_explosive() => {
                let label = Node {
                    align_items: AlignItems::End,
                    padding: UiRect::all(px(4)),
                    justify_content,
                    ..node_at(fan.area)
                };
                let name = (
                    pill(Tone::Wood),
                    children![text(deed.name(), TEXT_SMALL, Tone::WoodInk)],
                );
                panel.spawn((label, Pickable::IGNORE, children![name]));
            }
            Deed::Play(..) => {}
            _ => {
                let place = Node {
                    align_items: AlignItems::Center,
                    justify_content,
                    ..node_at(fan.area)
                };
                let words = (
                    pill(Tone::Paper),
                    children![text(deed.name(), TEXT_BODY, Tone::Ink)],
                );
                panel.spawn((place, Pickable::IGNORE, children![words]));
            }
        }
    }
}

/// A remark lies on the backs of the seat's cards, or else on the foot of its plaque. It never hides a face.
fn spawn_remarks(
    mut panel: Panel<Remark>,
    view: Res<SeatView>,
    geometry: Res<Geometry>,
    reactions: Res<Reactions>,
) {
    panel.clear();
    for &seat in view.seats() {
        let Some(phrase) = reactions.phrase_of(seat) else {
            continue;
        };
        let (backs, plaque) = (
            geometry.hands[view.side_of(seat)],
            geometry.plaques[view.side_of(seat)],
        );
        let place = match view.hand_of(seat).is_none() && backs.area.height() >= REMARK_HEIGHT {
            true => Node {
                align_items: AlignItems::Center,
                justify_content: toward_its_seat(&backs),
                ..node_at(backs.area)
            },
            false => Node {
                align_items: AlignItems::End,
                justify_content: JustifyContent::Center,
                ..node_at(Rect::from_corners(
                    plaque.min - 2.0,
                    plaque.max + Vec2::new(2.0, GAP),
                ))
            },
        };
        let bubble = Node {
            max_width: percent(100),
            padding: UiRect::axes(px(5), px(3)),
            border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
            ..default()
        };
        let words = (
            TextSize::SMALL.text(phrase.clone(), Tone::PastelInk),
            centred(),
        );
        let bubble = (
            bubble,
            Fill(Tone::Pastel(46)),
            Pickable::IGNORE,
            children![words],
        );
        panel.spawn((place, layer::BAR, Pickable::IGNORE, children![bubble]));
    }
}
