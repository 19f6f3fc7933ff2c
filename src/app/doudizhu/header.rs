//! The hole cards and the wild rank once they are shown, the card counter (记牌器), and the multiplier.

use rules::doudizhu::{Card, Rank, View};

use super::faces::{CardFace, spawn_small_cards};
use super::fan::CARD_SHAPE;
use super::geometry::Geometry;
use super::seat_view::{GoingRound, SeatView};
use crate::app::ui::motion::PopIn;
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

fn spawn_header(
    mut panel: Panel<TopStrip>,
    mut last_multiplier: Local<i64>,
    view: Res<SeatView>,
    geometry: Res<Geometry>,
    preferences: Res<Preferences>,
    round: Option<Res<GoingRound>>,
) {
    panel.clear();
    if view.is_endgame() || view.is_replay || round.is_some() {
        return;
    }
    let (settings, height) = (
        preferences.of::<DoudizhuSettings>(),
        geometry.header.height(),
    );
    let strip = |area, justify_content| {
        let node = Node {
            align_items: AlignItems::Center,
            justify_content,
            column_gap: px(height / 8.0),
            ..node_at(area)
        };
        (node, Pickable::IGNORE)
    };
    let spawn_hole = |strip: &mut ChildSpawnerCommands| {
        let width = height / CARD_SHAPE.y;
        let wild = Card::all().rfind(|card| Some(card.rank()) == view.wild());
        if view.landlord().is_some() {
            let shown = if wild.is_some() { 0.55 } else { 1.06 };
            spawn_small_cards(
                strip,
                &CardFace::of_all(view.hole(), view.wild()),
                width,
                shown,
            );
        }
        if let Some(card) = wild {
            strip.spawn(Node::default()).with_children(|marker| {
                spawn_small_cards(marker, &[CardFace::of(card, view.wild())], width, 1.0);
                marker.spawn(wild_label());
            });
        }
    };
    if let Some(area) = geometry.hole {
        panel
            .spawn(strip(area, JustifyContent::End))
            .with_children(spawn_hole);
    }
    let has_risen = std::mem::replace(&mut *last_multiplier, view.multiplier()) < view.multiplier();
    panel
        .spawn(strip(geometry.header, JustifyContent::Center))
        .with_children(|strip| {
            if geometry.hole.is_none() {
                spawn_hole(strip);
            }
            if settings.card_counter {
                spawn_counter(strip, &view, settings);
            }
            let mut chip = strip.spawn(multiplier(view.multiplier().max(1), height));
            chip.insert_if(PopIn::from_scale(2.2), || has_risen);
        });
}

/// Or the wild rank would be taken for a fourth hole card.
fn wild_label() -> impl Bundle {
    let band = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::bottom(px(3)),
        ..default()
    };
    let word = text(msg!("doudizhu-table-wild-mark"), TEXT_TINY, Tone::AccentInk);
    (band, Fill(Tone::Accent), children![(word, one_line())])
}

fn multiplier(times: i64, height: f32) -> impl Bundle {
    let size = match (height > BUTTON_HEIGHT, times) {
        (true, _) => TEXT_TITLE,
        (false, ..100) => TEXT_HEADING,
        (false, _) => TEXT_BODY,
    };
    let node = Node {
        min_width: px(1.2 * height),
        height: percent(100),
        padding: UiRect::horizontal(px(height / 10.0)),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..row()
    };
    let words = text(
        Message::verbatim(format!("×{times}")),
        size,
        Tone::HighlightInk,
    );
    (node, Fill(Tone::Highlight), children![(words, one_line())])
}

fn spawn_counter(strip: &mut ChildSpawnerCommands, view: &View, settings: &DoudizhuSettings) {
    let board = Node {
        width: px(COUNTER_WIDTH),
        height: percent(100),
        min_width: px(0),
        flex_shrink: 1.0,
        flex_direction: if settings.high_cards_left {
            FlexDirection::RowReverse
        } else {
            FlexDirection::Row
        },
        padding: UiRect::horizontal(px(4)),
        column_gap: px(0),
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..row()
    };
    let unseen = view.unseen();
    strip
        .spawn((board, Fill(Tone::DarkWood)))
        .with_children(|board| {
            for rank in Rank::all() {
                let (ground, ink) = match Some(rank) == view.wild() {
                    true => (Tone::Accent, Tone::AccentInk),
                    false => (Tone::Clear, Tone::WoodInk),
                };
                let (count, tone) = match unseen.count(rank) {
                    0 => (Message::verbatim('·'), ink),
                    // All four may be somebody's bomb.
                    4 if ground == Tone::Clear => (Message::verbatim(4), Tone::Highlight),
                    count => (Message::verbatim(count), ink),
                };
                let cell = Node {
                    flex_grow: 1.0,
                    min_width: px(16),
                    align_items: AlignItems::Center,
                    row_gap: px(1),
                    border_radius: BorderRadius::all(px(4)),
                    ..column()
                };
                let name = (text(rank_name(rank), TEXT_TINY, ink), one_line());
                board.spawn((
                    cell,
                    Fill(ground),
                    children![name, text(count, TEXT_SMALL, tone)],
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
