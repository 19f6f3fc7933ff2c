//! Each seat's plaque, with its role, its cards left and its score, and what the seat last said.

use rules::doudizhu::{Deed, Seat};

use super::geometry::Geometry;
use super::seat_view::{GoingRound, SeatView};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due =
        resource_exists_and_changed::<SeatView>.or_eager(resource_exists_and_changed::<Geometry>);
    app.add_systems(
        Update,
        (spawn_plaques, spawn_speech)
            .run_if(resource_exists::<SeatView>)
            .run_if(is_due)
            .in_set(Step::Arrange),
    );
}

/// A seat with this many cards or fewer may go out on its next turn.
const FEW_CARDS: usize = 2;

#[derive(Component, Default)]
struct Plaque;

#[derive(Component, Default)]
struct Saying;

pub(super) fn seat_name(view: &SeatView, seat: Seat) -> Message {
    match view.side_of(seat) {
        0 => msg!("doudizhu-table-you"),
        1 => msg!("doudizhu-table-right"),
        _ => msg!("doudizhu-table-left"),
    }
}

/// The seat's portrait, and its role once it has one.
pub(super) fn role(view: &SeatView, seat: Seat) -> (Figure, Option<Message>) {
    match view.landlord() {
        Some(landlord) if landlord == seat => {
            (Figure::Landlord, Some(msg!("doudizhu-table-landlord")))
        }
        Some(_) => (Figure::Farmer, Some(msg!("doudizhu-table-farmer"))),
        None => (
            [Figure::Guest0, Figure::Guest1, Figure::Guest2][view.side_of(seat)],
            None,
        ),
    }
}

fn spawn_plaques(mut panel: Panel<Plaque>, view: Res<SeatView>, geometry: Res<Geometry>) {
    panel.clear();

    for &seat in view.seats() {
        let area = geometry.plaques[view.side_of(seat)];
        let upright = area.height() > area.width();
        let to_move = view.turn() == Some(seat);
        let node = Node {
            flex_direction: if upright {
                FlexDirection::Column
            } else {
                FlexDirection::Row
            },
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            column_gap: px(GAP),
            row_gap: px(2),
            border_radius: BorderRadius::all(px(14)),
            ..node_at(area)
        };
        let (ground, ink) = if to_move {
            (Tone::Paper, Tone::Ink)
        } else {
            (Tone::Well, Tone::TableInk)
        };
        let (figure, role) = role(&view, seat);
        let name = role.map_or(seat_name(&view, seat), |role| match seat == view.seat() {
            true => msg!("doudizhu-table-you-as", role = role),
            false => role,
        });
        let lines = Node {
            align_items: AlignItems::Center,
            row_gap: px(1),
            ..column()
        };
        panel.spawn((node, Fill(ground))).with_children(|plaque| {
            plaque.spawn(picture(
                Look::Figure(figure),
                Vec2::splat(if upright { 54.0 } else { 48.0 }),
            ));
            plaque.spawn(lines).with_children(|lines| {
                lines.spawn((text(name, TEXT_TINY, ink), one_line()));
                lines.spawn(cards_left(view.count(seat), ink));
                if !view.is_endgame() {
                    lines.spawn(text(
                        msg!("doudizhu-table-score", points = view.total(seat)),
                        TEXT_TINY,
                        ink,
                    ));
                }
            });
        });
    }
}

fn cards_left(count: usize, ink: Tone) -> impl Bundle {
    let is_warning = (1..=FEW_CARDS).contains(&count);
    let (symbol, ink, ground) = if is_warning {
        (Icon::Warning, Tone::AccentInk, Tone::Accent)
    } else {
        (Icon::Cards, ink, Tone::Clear)
    };
    let node = Node {
        padding: UiRect::horizontal(px(GAP)),
        column_gap: px(4),
        border_radius: BorderRadius::MAX,
        ..row()
    };
    (
        node,
        Fill(ground),
        children![
            icon(symbol, 16.0, ink),
            text(Message::verbatim(count), TEXT_BODY, ink)
        ],
    )
}

fn spawn_speech(
    mut panel: Panel<Saying>,
    view: Res<SeatView>,
    geometry: Res<Geometry>,
    round: Option<Res<GoingRound>>,
) {
    panel.clear();

    for &seat in view.seats().iter().filter(|_| round.is_none()) {
        let is_choosing = seat == view.seat() && view.is_choosing();
        let Some(deed) = view.last_action(seat).filter(|_| !is_choosing) else {
            continue;
        };
        let fan = geometry.plays[view.side_of(seat)];
        let justify_content = match fan.align {
            0.0 => JustifyContent::Start,
            1.0 => JustifyContent::End,
            _ => JustifyContent::Center,
        };
        match deed {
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
