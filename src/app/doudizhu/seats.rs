//! Each seat's plaque, with its role, its cards left and its score, and what the seat last said.

use rules::doudizhu::{Deed, Seat};

use super::geometry::Geometry;
use super::seat_view::{Companion, GoingRound, SeatView};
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
/// A lower plaque has no line for the cards left, and wears their number on its portrait.
const FULL_PLAQUE_HEIGHT: f32 = 120.0;
/// On a lower one still, the portrait stands for the name.
const NAMED_PLAQUE_HEIGHT: f32 = 74.0;
/// A narrower plaque leaves the player's role to the portrait.
const WIDE_PLAQUE: f32 = 110.0;
/// On lower cards, the name of the play would hide their ranks.
const LABELLED_PLAY_HEIGHT: f32 = 72.0;

#[derive(Component, Default)]
struct Plaque;

#[derive(Component, Default)]
struct Saying;

pub(super) fn seat_name(view: &SeatView, seat: Seat) -> Message {
    match (view.side_of(seat), view.companion(seat)) {
        (0, _) => msg!("doudizhu-table-you"),
        (_, Some(companion)) => companion.name.clone(),
        (1, _) => msg!("doudizhu-table-right"),
        _ => msg!("doudizhu-table-left"),
    }
}

/// The seat's portrait, and its role once it has one.
pub(super) fn role(view: &SeatView, seat: Seat) -> (Figure, Option<Message>) {
    let (figure, role) = match view.landlord() {
        Some(landlord) if landlord == seat => {
            (Figure::Landlord, Some(msg!("doudizhu-table-landlord")))
        }
        Some(_) => (Figure::Farmer, Some(msg!("doudizhu-table-farmer"))),
        None => (
            [Figure::Guest0, Figure::Guest1, Figure::Guest2][view.side_of(seat)],
            None,
        ),
    };
    (view.companion(seat).map_or(figure, |it| it.portrait), role)
}

fn spawn_plaques(mut panel: Panel<Plaque>, view: Res<SeatView>, geometry: Res<Geometry>) {
    panel.clear();

    for &seat in view.seats() {
        let area = geometry.plaques[view.side_of(seat)];
        let upright = 2.0 * area.height() > area.width();
        let has_both = !upright || area.height() >= NAMED_PLAQUE_HEIGHT;
        let companion = view.companion(seat);
        let presence = companion.and_then(presence);
        // Where there is one line only, a friend's name matters more than the score.
        let has_name = has_both || view.is_endgame() || companion.is_some() && presence.is_none();
        let is_full = area.height() >= FULL_PLAQUE_HEIGHT;
        let to_move = view.turn() == Some(seat);
        let node = Node {
            flex_direction: if upright {
                FlexDirection::Column
            } else {
                FlexDirection::Row
            },
            align_items: AlignItems::Center,
            justify_content: if upright {
                JustifyContent::Center
            } else {
                JustifyContent::Start
            },
            padding: UiRect::left(px(if upright { 0 } else { 6 })),
            column_gap: px(MARGIN + 4.0),
            row_gap: px(if is_full { 2 } else { 0 }),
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
            true if area.width() < WIDE_PLAQUE => seat_name(&view, seat),
            true => msg!("doudizhu-table-you-as", role = role),
            false if companion.is_some() => seat_name(&view, seat),
            false => role,
        });
        let lines = Node {
            align_items: if upright {
                AlignItems::Center
            } else {
                AlignItems::Start
            },
            row_gap: px(u8::from(is_full)),
            max_width: percent(94),
            ..column()
        };
        panel.spawn((node, Fill(ground))).with_children(|plaque| {
            let side = if is_full { 54.0 } else { 36.0 };
            let mut portrait = plaque.spawn(picture(Look::Figure(figure), Vec2::splat(side)));
            if !is_full {
                portrait.with_child(badge(view.count(seat)));
            }
            if companion.is_some() && view.landlord() == Some(seat) {
                portrait.with_child(crown());
            }
            plaque.spawn(lines).with_children(|lines| {
                if has_name {
                    lines.spawn(clipped(text(name, TEXT_TINY, ink)));
                }
                if is_full {
                    lines.spawn(cards_left(view.count(seat), ink));
                }
                if let Some(presence) = presence {
                    lines.spawn(tag(presence));
                } else if !view.is_endgame() && (has_both || !has_name) {
                    let score = msg!("doudizhu-table-score", points = view.total(seat));
                    lines.spawn((text(score, TEXT_TINY, ink), one_line()));
                }
            });
        });
    }
}

fn presence(companion: &Companion) -> Option<Message> {
    match (companion.has_stand_in, companion.is_away) {
        (true, _) => Some(msg!("friends-stand-in")),
        (_, true) => Some(msg!("friends-away")),
        _ => None,
    }
}

fn tag(words: Message) -> impl Bundle {
    let node = Node {
        padding: UiRect::horizontal(px(3)),
        border_radius: BorderRadius::all(px(5)),
        ..default()
    };
    let words = (text(words, TEXT_TINY, Tone::HighlightInk), one_line());
    (node, Fill(Tone::Highlight), children![words])
}

/// Marks the landlord among friends, who keep their own portraits.
fn crown() -> impl Bundle {
    let node = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::MAX,
        ..node_at(Rect::new(-14.0, -2.0, 10.0, 22.0))
    };
    let symbol = icon(Icon::Crown, 18.0, Tone::AccentInk);
    (node, Fill(Tone::Accent), children![symbol])
}

/// The cards left, as a little card.
fn badge(count: usize) -> impl Bundle {
    let (ground, ink) = match (1..=FEW_CARDS).contains(&count) {
        true => (Tone::Accent, Tone::AccentInk),
        false => (Tone::Wood, Tone::WoodInk),
    };
    let node = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(5)),
        ..node_at(Rect::new(28.0, 11.0, 50.0, 36.0))
    };
    let number = text(Message::verbatim(count), TEXT_SMALL, ink);
    (node, Fill(ground), children![(number, one_line())])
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
        let is_choosing = seat == view.seat() && view.has_buttons();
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
