//! Beside the board: the clock, the pace, the player's best times, and the whole picture.

use std::time::Duration;

use rules::Game;
use rules::fifteen::{Average, Fifteen, average_of};

use super::geometry::Geometry;
use super::picture::ShownPicture;
use super::tables::SolverTables;
use crate::app::table::{Clock, GameHistory, Table, at_table};
use crate::app::ui::prelude::*;
use crate::files::store::Statistics;

pub(super) fn plugin(app: &mut App) {
    let has_ended = |table: Option<Res<Table<Fifteen>>>| {
        table.is_some_and(|table| table.is_changed() && table.game().outcome().is_some())
    };
    let is_due = resource_exists_and_changed::<Geometry>
        .or_eager(resource_changed::<ShownPicture>)
        .or_eager(state_changed::<Overlay>)
        .or_eager(has_ended);
    app.add_systems(
        Update,
        (
            spawn_scoreboard.run_if(is_due),
            show_readings,
            show_table_building.run_if(resource_changed::<SolverTables>),
        )
            .chain()
            .run_if(at_table::<Fifteen>)
            .in_set(Step::Arrange),
    );
}

const TICK: Duration = Duration::from_millis(100);
/// Every tick costs a frame. So with nobody at the controls, the clock soon shows whole minutes.
const ATTENTION: Duration = Duration::from_secs(6);
const MINUTE_MS: u64 = 60_000;
const REFERENCE_SIDE: f32 = 130.0;

#[derive(Component, Default)]
struct Scoreboard;

#[derive(Component, Default)]
struct BuildingBar;

#[derive(Component, Clone, Copy)]
enum Readout {
    Time,
    Moves,
    Pace,
}

/// Best, ao5 and ao12.
pub(super) fn best_times(statistics: &Statistics) -> [(Message, Message); 3] {
    let shown = |average: Option<Average>| match average {
        Some(Average::Time(time)) => duration(time, true),
        Some(Average::Dnf) => msg!("fifteen-table-dnf"),
        None => msg!("statistics-no-figure"),
    };
    let average = |count| {
        (
            msg!("fifteen-table-average", count = count),
            shown(average_of(count, &statistics.times_ms)),
        )
    };
    let best = shown(statistics.best_time_ms.map(Average::Time));
    [
        (msg!("statistics-best-time"), best),
        average(5),
        average(12),
    ]
}

pub(super) fn moves_a_second(moves: usize, elapsed_ms: u64) -> Message {
    match elapsed_ms {
        0 => msg!("statistics-no-figure"),
        _ => Message::verbatim(format!("{:.2}", 1000.0 * moves as f64 / elapsed_ms as f64)),
    }
}

fn spawn_scoreboard(
    mut panel: Panel<Scoreboard>,
    geometry: Res<Geometry>,
    shown: Res<ShownPicture>,
    table: Res<Table<Fifteen>>,
    history: Res<GameHistory<Fifteen>>,
) {
    let (results, own) = (
        history.results(Some(table.save.id())),
        table.save.origin.category,
    );
    let statistics = Statistics::of(
        results
            .iter()
            .filter(|result| result.origin.category == own),
    );
    let upright = geometry.scoreboard.height() > geometry.scoreboard.width();
    let place = Node {
        align_items: AlignItems::Center,
        ..node_at(geometry.scoreboard)
    };
    let sheet = Node {
        flex_direction: if upright {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        flex_grow: 1.0,
        padding: UiRect::axes(px(MARGIN), px(if upright { MARGIN } else { 10.0 })),
        column_gap: px(1.5 * MARGIN),
        row_gap: px(MARGIN),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..default()
    };
    let group = || Node {
        flex_grow: 1.0,
        justify_content: JustifyContent::Center,
        row_gap: px(4),
        ..column()
    };
    let blank = || Message::verbatim("");
    panel.clear().spawn(place).with_children(|place| {
        place
            .spawn((sheet, Fill(Tone::Well)))
            .with_children(|sheet| {
                sheet.spawn((
                    group(),
                    children![
                        (
                            Readout::Time,
                            text(blank(), TEXT_HEADING, Tone::TableInk),
                            one_line()
                        ),
                        line(msg!("statistics-moves"), blank(), Readout::Moves),
                        line(msg!("fifteen-table-pace"), blank(), Readout::Pace),
                    ],
                ));
                sheet.spawn(group()).with_children(|group| {
                    for (name, value) in best_times(&statistics) {
                        group.spawn(line(name, value, ()));
                    }
                });
                if let Some(look) = shown.look.clone() {
                    let side = if upright {
                        geometry.scoreboard.width() - 2.0 * MARGIN
                    } else {
                        REFERENCE_SIDE
                    };
                    let size = geometry.board.size() * side / geometry.board.size().max_element();
                    sheet.spawn((
                        Node {
                            justify_content: JustifyContent::Center,
                            ..row()
                        },
                        children![picture(look, size)],
                    ));
                }
            });
    });
}

fn line(name: Message, value: Message, marker: impl Bundle) -> impl Bundle {
    (
        Node {
            justify_content: JustifyContent::SpaceBetween,
            ..row()
        },
        children![
            (text(name, TEXT_SMALL, Tone::TableInk), one_line()),
            (marker, text(value, TEXT_BODY, Tone::TableInk), one_line()),
        ],
    )
}

fn show_readings(
    mut readings: Query<(&Readout, &mut Words)>,
    mut tempo: Tempo,
    mut last_touched: Local<Duration>,
    table: Res<Table<Fifteen>>,
    clock: Res<Clock>,
    cursor: Res<Cursor>,
) {
    let now = tempo.now();
    if table.is_changed() || cursor.is_changed() || !clock.is_running() {
        *last_touched = now;
    }
    let (elapsed, moves) = (clock.elapsed_ms(&table, now), table.game().move_count());
    let (time, pace) = if !clock.is_running() {
        (duration(elapsed, true), moves_a_second(moves, elapsed))
    } else if now < *last_touched + ATTENTION {
        tempo.reached(now + TICK);
        (duration(elapsed, true), moves_a_second(moves, elapsed))
    } else {
        tempo.reached(now + Duration::from_millis(MINUTE_MS - elapsed % MINUTE_MS));
        (
            msg!("fifteen-table-minutes", count = elapsed / MINUTE_MS),
            msg!("statistics-no-figure"),
        )
    };
    for (reading, mut words) in &mut readings {
        words.set_if_neq(Words(match reading {
            Readout::Time => time.clone(),
            Readout::Moves => Message::verbatim(moves),
            Readout::Pace => pace.clone(),
        }));
    }
}

pub(super) fn progress_bar(percent_done: u8, ink: Tone) -> impl Bundle {
    let track = Node {
        height: px(6),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let done = Node {
        width: percent(percent_done),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (
        Node {
            flex_grow: 1.0,
            row_gap: px(4),
            flex_shrink: 1.0,
            ..column()
        },
        children![
            text(msg!("fifteen-table-building"), TEXT_TINY, ink),
            (
                track,
                Fill(Tone::Shadow),
                children![(done, Fill(Tone::Highlight))]
            ),
        ],
    )
}

fn show_table_building(
    mut panel: Panel<BuildingBar>,
    tables: Res<SolverTables>,
    geometry: Res<Geometry>,
) {
    panel.clear();
    if let Some(percent_done) = tables.percent {
        let foot = Vec2::new(geometry.board.center().x, geometry.frame().max.y - MARGIN);
        let node = Node {
            padding: UiRect::axes(px(MARGIN), px(GAP)),
            border_radius: BorderRadius::all(px(GAP)),
            ..node_at(Rect::from_center_size(foot, Vec2::new(300.0, 44.0)))
        };
        panel.spawn((
            node,
            Fill(Tone::Wood),
            Pickable::IGNORE,
            children![progress_bar(percent_done, Tone::WoodInk)],
        ));
    }
}
