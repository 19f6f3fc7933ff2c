//! The hole cards once they are shown, and the card counter (记牌器).

use rules::doudizhu::{Card, Hand, Rank};

use super::fan::CARD_SHAPE;
use super::geometry::Geometry;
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

const COUNTER_WIDTH: f32 = 392.0;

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
    let strip = |area, justify_content| Node {
        align_items: AlignItems::Center,
        justify_content,
        column_gap: px(geometry.header.height() / 4.0),
        ..node_at(area)
    };
    let spawn_hole = |strip: &mut ChildSpawnerCommands| {
        if !view.hole().is_empty() {
            spawn_small_cards(
                strip,
                view.hole(),
                geometry.header.height() / CARD_SHAPE.y,
                1.06,
            );
        }
    };
    if let Some(area) = geometry.hole {
        (panel.spawn((strip(area, JustifyContent::End), Pickable::IGNORE)))
            .with_children(spawn_hole);
    }
    panel
        .spawn((
            strip(geometry.header, JustifyContent::Center),
            Pickable::IGNORE,
        ))
        .with_children(|strip| {
            if geometry.hole.is_none() {
                spawn_hole(strip);
            }
            if settings.of::<DoudizhuSettings>().card_counter {
                spawn_counter(strip, view.unseen());
            }
        });
}

fn spawn_counter(strip: &mut ChildSpawnerCommands, unseen: Hand) {
    let board = Node {
        width: px(COUNTER_WIDTH),
        max_height: percent(100),
        min_width: px(0),
        flex_shrink: 1.0,
        padding: UiRect::all(px(6)),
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
                    flex_grow: 1.0,
                    min_width: px(16),
                    align_items: AlignItems::Center,
                    row_gap: px(1),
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
