//! Each seat's plaque: its portrait with the hat of its role, its name, its cards left and its score.

use rules::doudizhu::Seat;

use super::characters::Mood;
use super::geometry::Geometry;
use super::reactions::{FEW_CARDS, Reactions};
use super::seat_view::{Companion, SeatView};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists_and_changed::<SeatView>
        .or_eager(resource_exists_and_changed::<Geometry>)
        .or_eager(resource_changed::<Reactions>);
    app.add_systems(
        Update,
        spawn_plaques
            .run_if(resource_exists::<SeatView>)
            .run_if(is_due)
            .in_set(Step::Arrange),
    );
}

/// A lower plaque has no line for the cards left, and wears their number on its portrait.
const FULL_PLAQUE_HEIGHT: f32 = 120.0;
/// On a lower one still, there is one line only.
const NAMED_PLAQUE_HEIGHT: f32 = 74.0;
/// A narrower plaque leaves the player's role to the hat.
const WIDE_PLAQUE: f32 = 110.0;

#[derive(Component, Default)]
struct Plaque;

/// The seat's face, with the hat of its role set on it at a slant.
pub(super) fn spawn_portrait<'a>(
    parent: &'a mut ChildSpawnerCommands,
    view: &SeatView,
    seat: Seat,
    mood: Mood,
    side: f32,
) -> EntityCommands<'a> {
    let face = view.company[seat].character.face(mood);
    let mut portrait = parent.spawn(picture(face, Vec2::splat(side)));
    if let Some((_, hat)) = view.role_of(seat) {
        let (corner, size) = (Vec2::new(-0.2, -0.26) * side, Vec2::splat(0.74 * side));
        portrait.with_child(picture_at(Look::Figure(hat), corner, size));
    }
    portrait
}

fn spawn_plaques(
    mut panel: Panel<Plaque>,
    view: Res<SeatView>,
    geometry: Res<Geometry>,
    reactions: Res<Reactions>,
) {
    panel.clear();

    for &seat in view.seats() {
        let area = geometry.plaques[view.side_of(seat)];
        let upright = 2.0 * area.height() > area.width();
        let has_both = !upright || area.height() >= NAMED_PLAQUE_HEIGHT;
        let presence = presence(&view.company[seat]);
        let has_name = has_both || presence.is_none();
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
            padding: UiRect::left(px(if upright { 0 } else { 4 })),
            column_gap: px(MARGIN + GAP),
            row_gap: px(if is_full { 2 } else { 0 }),
            border_radius: BorderRadius::all(px(14)),
            ..node_at(area)
        };
        let (ground, ink) = if to_move {
            (Tone::Paper, Tone::Ink)
        } else {
            (Tone::Wood, Tone::WoodInk)
        };
        let name = match view.role_of(seat) {
            Some((role, _)) if seat == view.seat() && upright && area.width() >= WIDE_PLAQUE => {
                msg!("doudizhu-table-you-as", role = role)
            }
            _ => view.name_of(seat),
        };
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
            let mut portrait =
                spawn_portrait(plaque, &view, seat, reactions.mood_of(&view, seat), side);
            if !is_full {
                portrait.with_child(badge(view.count(seat)));
            }
            portrait.with_children(|portrait| spawn_wagers(portrait, &view, seat, side));
            plaque.spawn(lines).with_children(|lines| {
                if has_name {
                    lines.spawn(clipped(text(name, TEXT_TINY, ink)));
                }
                if is_full {
                    lines.spawn(cards_left(view.count(seat), ink));
                }
                if let Some(presence) = presence {
                    lines.spawn(tag(presence));
                } else if !view.is_endgame() && has_both {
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

/// A double and an open hand stay marked on the portrait for the whole game.
fn spawn_wagers(portrait: &mut ChildSpawnerCommands, view: &SeatView, seat: Seat, side: f32) {
    let mark = |corner: Vec2| Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    if view.score().doubled[seat] {
        portrait.spawn((
            mark(Vec2::new(0.86 * side, -7.0)),
            children![tag(Message::verbatim("×2"))],
        ));
    }
    if view.score().shown[seat] {
        let eye = children![icon(Icon::Eye, 18.0, Tone::HighlightInk)];
        portrait.spawn((
            mark(Vec2::new(-4.0, side - 18.0)),
            Fill(Tone::Highlight),
            eye,
        ));
    }
}

/// The cards left, as a little card.
fn badge(count: usize) -> impl Bundle {
    let (ground, ink) = match (1..=FEW_CARDS).contains(&count) {
        true => (Tone::Accent, Tone::AccentInk),
        false => (Tone::DarkWood, Tone::WoodInk),
    };
    let node = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(5)),
        ..node_at(Rect::new(33.0, 12.0, 55.0, 36.0))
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
