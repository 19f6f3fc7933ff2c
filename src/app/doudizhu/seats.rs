//! Each seat's plaque, with its role, its cards left and its score, and what the seat last said.

use bevy::prelude::*;

use super::cards::Dealing;
use super::geometry::Geometry;
use crate::app::frame::Step;
use crate::app::packs::{Figure, Icon, Look, Tone};
use crate::app::keeper::Keeper;
use crate::app::ui::screen::node_at;
use crate::app::table::{Table, TableGame, at_table, table_changed, table_scene};
use crate::app::ui::theme::{Fill, GAP, TEXT_BODY, TEXT_SMALL, TEXT_TINY};
use crate::app::ui::widgets::{Panel, column, icon, picture, pill, row};
use crate::app::ui::words::{one_line, text};
use crate::files::store::Statistics;
use rules::Message;
use rules::doudizhu::{Action, Doudizhu, Seat};
use rules::msg;

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Doudizhu>.or_eager(resource_exists_and_changed::<Geometry>);
    app.init_resource::<EarlierPoints>()
        .add_systems(OnEnter(table_scene::<Doudizhu>()), add_up_earlier_games)
        .add_systems(
            Update,
            (spawn_plaques, spawn_speech)
                .run_if(at_table::<Doudizhu>)
                .run_if(is_due)
                .in_set(Step::Arrange),
        );
}

/// A seat with this many cards or fewer may go out on its next turn.
const FEW_CARDS: usize = 2;

/// Each seat's running score before this game.
#[derive(Resource, Default)]
pub(super) struct EarlierPoints([i64; 3]);

impl EarlierPoints {
    pub fn with(&self, game: &Doudizhu, seat: Seat) -> i64 {
        self.0[seat] + game.score().points[seat]
    }
}

#[derive(Component, Default)]
struct Plaque;

#[derive(Component, Default)]
struct Speech;

pub(super) fn seat_name(seat: Seat) -> Message {
    match seat.index() {
        0 => msg!("doudizhu-table-you"),
        1 => msg!("doudizhu-table-right"),
        _ => msg!("doudizhu-table-left"),
    }
}

/// The seat's portrait, and its role once it has one.
pub(super) fn role(game: &Doudizhu, seat: Seat) -> (Figure, Option<Message>) {
    match game.landlord() {
        Some(landlord) if landlord == seat => {
            (Figure::Landlord, Some(msg!("doudizhu-table-landlord")))
        }
        Some(_) => (Figure::Farmer, Some(msg!("doudizhu-table-farmer"))),
        None => ([Figure::Guest0, Figure::Guest1, Figure::Guest2][seat], None),
    }
}

fn add_up_earlier_games(
    mut points: ResMut<EarlierPoints>,
    table: Res<Table<Doudizhu>>,
    keeper: Res<Keeper>,
) {
    let mut records = keeper.records::<Doudizhu>();
    records.truncate(
        records
            .iter()
            .position(|record| record.id == table.save.id)
            .unwrap_or(records.len()),
    );
    let totals = Statistics::of(&records, None).seat_points;
    points.0 = std::array::from_fn(|seat| totals.get(seat).copied().unwrap_or(0));
}

fn spawn_plaques(
    mut panel: Panel<Plaque>,
    table: Res<Table<Doudizhu>>,
    geometry: Res<Geometry>,
    points: Res<EarlierPoints>,
) {
    panel.clear();
    let game = table.game();
    for &seat in game.seats() {
        let area = geometry.plaques[seat];
        let upright = area.height() > area.width();
        let to_move = game.turn() == Some(seat);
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
        let (figure, role) = role(game, seat);
        let name = role.map_or(seat_name(seat), |role| match seat {
            Seat::PERSON => msg!("doudizhu-table-you-as", role = role),
            _ => role,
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
                lines.spawn(cards_left(game.hand(seat).len(), ink));
                if !game.is_endgame() {
                    lines.spawn(text(
                        msg!("doudizhu-table-score", points = points.with(game, seat)),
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
    mut panel: Panel<Speech>,
    table: Res<Table<Doudizhu>>,
    geometry: Res<Geometry>,
    dealing: Option<Res<Dealing>>,
) {
    panel.clear();
    let game = table.game();
    for &seat in game.seats().iter().filter(|_| dealing.is_none()) {
        let is_choosing = seat == Seat::PERSON && table.is_live() && game.awaits_player();
        let Some(action) = game.last_action(seat).filter(|_| !is_choosing) else {
            continue;
        };
        let fan = geometry.plays[seat];
        let justify_content = match fan.align {
            0.0 => JustifyContent::Start,
            1.0 => JustifyContent::End,
            _ => JustifyContent::Center,
        };
        match action {
            Action::Play(cards, play) if cards.len() > 3 || play.kind().is_explosive() => {
                let label = Node {
                    align_items: AlignItems::End,
                    padding: UiRect::all(px(4)),
                    justify_content,
                    ..node_at(fan.area)
                };
                let name = (
                    pill(Tone::Wood),
                    children![text(action.name(), TEXT_SMALL, Tone::WoodInk)],
                );
                panel.spawn((label, Pickable::IGNORE, children![name]));
            }
            Action::Play(..) => {}
            _ => {
                let place = Node {
                    align_items: AlignItems::Center,
                    justify_content,
                    ..node_at(fan.area)
                };
                let words = (
                    pill(Tone::Paper),
                    children![text(action.name(), TEXT_BODY, Tone::Ink)],
                );
                panel.spawn((place, Pickable::IGNORE, children![words]));
            }
        }
    }
}
