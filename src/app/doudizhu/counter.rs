//! The strip above the table: the hole cards once they are shown, and the card counter (记牌器).

use rules::doudizhu::{Card, Hand, Rank};

use super::geometry::{CARD_SHAPE, Geometry};
use super::seat_view::{GoingRound, SeatView};
use crate::app::ui::prelude::*;
use crate::games::doudizhu::DoudizhuSettings;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists_and_changed::<SeatView>
        .or_eager(resource_changed::<Preferences>)
        .or_eager(resource_exists_and_changed::<Geometry>);
    app.add_systems(
        Update,
        spawn_header
            .run_if(resource_exists::<SeatView>)
            .run_if(is_due)
            .in_set(Step::Arrange),
    );
}

#[derive(Component, Default)]
struct TopStrip;

/// Small overlapping cards, for a panel or a page.
pub(super) fn spawn_small_cards(
    parent: &mut ChildSpawnerCommands,
    cards: &[Card],
    width: f32,
    shown: f32,
) {
    parent
        .spawn((
            Node {
                flex_shrink: 0.0,
                padding: UiRect::right(px(width * (1.0 - shown))),
                ..default()
            },
            Pickable::IGNORE,
        ))
        .with_children(|fan| {
            for card in cards {
                let strip = Node {
                    width: px(width * shown),
                    ..default()
                };
                fan.spawn((
                    strip,
                    Pickable::IGNORE,
                    children![picture(Look::Card(card.index()), CARD_SHAPE * width)],
                ));
            }
        });
}

fn spawn_header(
    mut panel: Panel<TopStrip>,
    view: Res<SeatView>,
    geometry: Res<Geometry>,
    settings: Res<Preferences>,
    round: Option<Res<GoingRound>>,
) {
    panel.clear();

    if view.is_endgame() || view.is_replay || round.is_some() {
        return;
    }
    let strip = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(MARGIN),
        ..node_at(geometry.header)
    };
    panel
        .spawn((strip, Pickable::IGNORE))
        .with_children(|strip| {
            if !view.hole().is_empty() {
                spawn_small_cards(strip, view.hole(), 40.0, 1.06);
            }
            if settings.of::<DoudizhuSettings>().card_counter {
                spawn_counter(strip, view.unseen());
            }
        });
}

fn spawn_counter(strip: &mut ChildSpawnerCommands, unseen: Hand) {
    let board = Node {
        padding: UiRect::axes(px(GAP), px(6)),
        column_gap: px(0),
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..row()
    };
    strip
        .spawn((board, Fill(Tone::Well)))
        .with_children(|board| {
            for rank in Rank::all() {
                let (count, tone) = match unseen.count(rank) {
                    0 => (Message::verbatim('·'), Tone::TableInk),
                    // All four may be somebody's bomb.
                    4 => (Message::verbatim(4), Tone::Highlight),
                    count => (Message::verbatim(count), Tone::TableInk),
                };
                let cell = Node {
                    min_width: px(24),
                    padding: UiRect::horizontal(px(3)),
                    align_items: AlignItems::Center,
                    row_gap: px(2),
                    ..column()
                };
                board.spawn((
                    cell,
                    children![
                        (text(rank_name(rank), TEXT_TINY, Tone::TableInk), one_line()),
                        text(count, TEXT_SMALL, tone)
                    ],
                ));
            }
        });
}

fn rank_name(rank: Rank) -> Message {
    match rank {
        Rank::TEN => Message::verbatim(10),
        Rank::SMALL_JOKER => msg!("doudizhu-table-small-joker"),
        Rank::BIG_JOKER => msg!("doudizhu-table-big-joker"),
        _ => Message::verbatim(rank.letter()),
    }
}
