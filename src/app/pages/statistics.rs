//! A game's records: its figures, a chart of recent results, and the games that can be replayed.

use bevy::prelude::*;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::app::packs::{Icon, Tone};
use crate::app::ui::levels::title_of;
use crate::app::ui::notices::Notice;
use crate::app::keeper::Keeper;
use crate::app::ui::scene::Overlay;
use crate::app::table::{TableGame, watch};
use crate::app::ui::theme::{Fill, TEXT_SMALL};
use crate::app::ui::widgets::{
    AddPage, Face, OnPress, Page, PageWidth, RefreshPage, button, choice, column, grid, icon,
    inset, lines, row, section, stat,
};
use crate::app::ui::words::{body, duration, one_line, remark, text};
use crate::files::store::{Record, Statistics};
use rules::msg;
use rules::{Message, Outcome};

pub(super) fn of_game<G: TableGame>(app: &mut App) {
    app.init_resource::<Category>()
        .add_systems(
            OnEnter(Overlay::Statistics(G::NAME)),
            choose_latest_category::<G>,
        )
        .add_page(Overlay::Statistics(G::NAME), statistics_page::<G>);
}

const CHART_HEIGHT: f32 = 72.0;
const CHART_GAMES: usize = 20;

/// The group of records on show; `None` is all of them.
#[derive(Resource, Default)]
struct Category(Option<String>);

/// Times on boards of different sizes cannot be compared, so a race opens on one of them.
fn choose_latest_category<G: TableGame>(mut category: ResMut<Category>, keeper: Res<Keeper>) {
    category.0 = keeper
        .records::<G>()
        .pop()
        .filter(|_| G::IS_A_RACE)
        .map(|record| record.origin.category);
}

fn statistics_page<G: TableGame>(mut page: Page, category: Res<Category>, keeper: Res<Keeper>) {
    let records = keeper.records::<G>();
    let statistics = Statistics::of(&records, category.0.as_deref());
    let mut categories: Vec<&str> = records
        .iter()
        .map(|record| record.origin.category.as_str())
        .collect();
    categories.sort_by(|one, other| natord::compare(one, other));
    categories.dedup();
    page.write(
        msg!("statistics-of", game = G::title()),
        PageWidth::Medium,
        |page| {
            if records.is_empty() {
                page.spawn(body(msg!("statistics-none")));
                return;
            }
            let all = (!G::IS_A_RACE).then(|| (None, msg!("statistics-all")));
            let each = categories
                .iter()
                .map(|&name| (Some(name.to_owned()), G::category_name(name)));
            page.spawn(choice(
                all.into_iter().chain(each).collect::<Vec<_>>(),
                category.0.clone(),
                show_category,
            ));
            page.spawn(grid(4)).with_children(|grid| {
                for (name, value) in common_figures(&statistics)
                    .into_iter()
                    .chain(G::figures(&statistics))
                {
                    grid.spawn(stat(name, value));
                }
            });
            page.spawn(section(msg!("statistics-recent")));
            spawn_chart(
                page,
                &statistics.recent[statistics.recent.len().saturating_sub(CHART_GAMES)..],
            );
            for record in statistics.recent.iter().rev() {
                page.spawn(record_row::<G>(record));
            }
        },
        |_| {},
    );
}

fn show_category(category: Option<String>) -> OnPress {
    OnPress::new(move |world| {
        world.resource_mut::<Category>().0.clone_from(&category);
        world.write_message(RefreshPage);
    })
}

fn common_figures(statistics: &Statistics) -> [(Message, Message); 4] {
    let share = 100 * statistics.won / statistics.played.max(1);
    [
        (
            msg!("statistics-played"),
            Message::verbatim(statistics.played),
        ),
        (
            msg!("statistics-won", share = share),
            Message::verbatim(statistics.won),
        ),
        (
            msg!("statistics-streak"),
            Message::verbatim(statistics.streak),
        ),
        (
            msg!("statistics-best-streak"),
            Message::verbatim(statistics.best_streak),
        ),
    ]
}

/// A bar a game: as tall as its score where games have one, else as its time, with a tick or a cross.
fn spawn_chart(page: &mut ChildSpawnerCommands, records: &[Record]) {
    let scored = records.iter().any(|record| record.points != 0);
    let measure = |record: &Record| {
        if scored {
            record.points.unsigned_abs()
        } else {
            record.elapsed_ms
        }
    };
    let tallest = records.iter().map(measure).max().unwrap_or(0).max(1);
    page.spawn(inset(column())).with_children(|chart| {
        chart.spawn(remark(if scored {
            msg!("statistics-chart-points")
        } else {
            msg!("statistics-chart-time")
        }));
        chart
            .spawn(Node {
                align_items: AlignItems::End,
                column_gap: px(4),
                ..row()
            })
            .with_children(|bars| {
                for record in records {
                    let (tone, mark) = outcome_marks(record);
                    let bar = Node {
                        width: percent(100),
                        height: px(3.0 + CHART_HEIGHT * measure(record) as f32 / tallest as f32),
                        border_radius: BorderRadius::top(px(4)),
                        ..default()
                    };
                    let slot = Node {
                        flex_grow: 1.0,
                        flex_basis: px(0),
                        max_width: px(36),
                        align_items: AlignItems::Center,
                        row_gap: px(2),
                        ..column()
                    };
                    bars.spawn((slot, children![(bar, Fill(tone)), icon(mark, 14.0, tone)]));
                }
            });
    });
}

fn outcome_marks(record: &Record) -> (Tone, Icon) {
    match record.outcome {
        Outcome::Won => (Tone::AccentOnPaper, Icon::Check),
        Outcome::Lost => (Tone::FaintInk, Icon::Close),
    }
}

fn record_row<G: TableGame>(record: &Record) -> impl Bundle + use<G> {
    let (tone, mark) = outcome_marks(record);
    let when = Timestamp::from_second(record.finished_at)
        .unwrap_or_default()
        .to_zoned_datetime(TimeZone::system());
    let title = msg!(
        "statistics-game",
        title = title_of::<G>(&record.origin),
        category = G::category_name(&record.origin.category)
    );
    let details = msg!(
        "statistics-details",
        when = when.strftime("%Y-%m-%d %H:%M").to_string(),
        moves = record.moves,
        time = duration(record.elapsed_ms, G::IS_A_RACE),
        assisted = u8::from(record.assisted),
    );
    let points = if record.points == 0 {
        String::new()
    } else {
        format!("{:+}", record.points)
    };
    (
        inset(row()),
        children![
            icon(mark, 20.0, tone),
            (
                lines(),
                children![
                    (text(title, TEXT_SMALL, Tone::Ink), one_line()),
                    (remark(details), one_line())
                ]
            ),
            body(Message::verbatim(points)),
            button(msg!("replay-watch"))
                .icon(Icon::Play)
                .face(Face::Paper)
                .small()
                .does(replay::<G>(record.id)),
        ],
    )
}

fn replay<G: TableGame>(id: u64) -> OnPress {
    OnPress::new(
        move |world| match world.resource::<Keeper>().replay::<G>(id) {
            Some(save) => watch(save, 0).run(world),
            None => world.trigger(Notice::refusal(msg!("statistics-replay-gone"))),
        },
    )
}
