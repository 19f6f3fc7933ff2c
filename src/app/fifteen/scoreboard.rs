//! Beside the board: the clock, the pace, the player's best times, and the whole picture.

use rules::Game;
use rules::fifteen::{Average, Fifteen, average_of};

use super::geometry::{Geometry, Stand};
use super::picture::ShownPicture;
use super::readings::{Readout, show_readings, solve_time};
use super::session::session_of;
use super::tables::SolverTables;
use crate::app::table::{GameHistory, Table, at_table};
use crate::app::ui::input::Solid;
use crate::app::ui::prelude::*;
use crate::files::store::Statistics;
use crate::games::fifteen::FifteenSettings;

pub(super) fn plugin(app: &mut App) {
    let has_ended = |table: Option<Res<Table<Fifteen>>>| {
        table.is_some_and(|table| table.is_changed() && table.game().outcome().is_some())
    };
    let is_due = resource_exists_and_changed::<Geometry>
        .or_eager(resource_changed::<ShownPicture>)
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

const PADDING: f32 = 10.0;
const LARGE_CLOCK: f32 = 30.0;
/// What the clock needs for its longest reading.
const CLOCK_WIDTH: f32 = 156.0;
/// A name over a figure.
const FIGURE_HEIGHT: f32 = 42.0;
const SPLITS_HEIGHT: f32 = 26.0;

#[derive(Component, Default)]
struct Scoreboard;

#[derive(Component, Default)]
struct BuildingBar;

/// Best, ao5 and ao12.
pub(super) fn best_times(times_ms: &[Option<u64>]) -> [(Message, Message); 3] {
    let average = |count| {
        (
            msg!("fifteen-table-average", count = count),
            solve_time(average_of(count, times_ms)),
        )
    };
    let best = solve_time(times_ms.iter().flatten().min().copied().map(Average::Time));
    [
        (msg!("statistics-best-time"), best),
        average(5),
        average(12),
    ]
}

fn spawn_scoreboard(
    mut panel: Panel<Scoreboard>,
    geometry: Res<Geometry>,
    shown: Res<ShownPicture>,
    table: Res<Table<Fifteen>>,
    history: Res<GameHistory<Fifteen>>,
    preferences: Res<Preferences>,
) {
    let (area, stand, origin) = (geometry.scoreboard, geometry.stand, &table.save.origin);
    panel.clear();
    // A lesson has its words there.
    if stand == Stand::Nowhere || origin.is_practice && !table.is_replay() {
        return;
    }
    let settings = preferences.of::<FifteenSettings>();
    let bests = best_times(&if settings.is_in_session(origin) {
        session_of(&table, &history, settings).times_ms
    } else {
        let results = history.results(Some(table.save.id()));
        Statistics::of(
            results
                .into_iter()
                .filter(|it| it.origin.category == origin.category),
        )
        .times_ms
    });
    let has_splits = geometry.aside.is_some();
    let reference = |side: f32| {
        let board = geometry.board().size();
        (shown.look.clone()).map(|look| {
            let frame = Node {
                justify_content: JustifyContent::Center,
                ..row()
            };
            (
                frame,
                children![picture(look, board * side / board.max_element())],
            )
        })
    };
    let centred_in = |area| Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..node_at(area)
    };
    let (flex_direction, padding, gap) = match stand {
        Stand::Beside => (FlexDirection::Column, Vec2::splat(MARGIN), MARGIN),
        Stand::Below => (FlexDirection::Row, Vec2::new(MARGIN, PADDING), 1.5 * MARGIN),
        Stand::Above => (FlexDirection::Column, Vec2::new(MARGIN, PADDING), GAP),
        Stand::InTheWings(_) | Stand::Nowhere => (FlexDirection::Column, Vec2::splat(PADDING), GAP),
    };
    let sheet = Node {
        flex_direction,
        flex_grow: 1.0,
        padding: UiRect::axes(px(padding.x), px(padding.y)),
        column_gap: px(gap),
        row_gap: px(gap),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..default()
    };
    let inner = area.size() - 2.0 * padding;
    // A board that is larger than its room slides under the figures.
    let is_over_board = !geometry.lens.shows_all();
    let ground = Fill(if is_over_board {
        Tone::Wood
    } else {
        Tone::Well
    });

    let fill = |sheet: &mut ChildSpawnerCommands| {
        if stand == Stand::Above {
            let below = FIGURE_HEIGHT + gap + if has_splits { SPLITS_HEIGHT } else { 0.0 };
            spawn_head(
                sheet,
                reference((inner.y - below).min(inner.x - MARGIN - CLOCK_WIDTH)),
                bests,
            );
            if has_splits {
                sheet.spawn(clipped(splits_line()));
            }
            return;
        }
        sheet.spawn(group()).with_children(|group| {
            group.spawn(clock(TEXT_HEADING));
            spawn_pace(group);
            if has_splits {
                group.spawn(splits_line());
            }
        });
        sheet.spawn(group()).with_children(|group| {
            for (name, value) in bests {
                group.spawn(line(name, value, ()));
            }
        });
        if let Stand::Beside | Stand::Below = stand
            && let Some(picture) = reference(inner.min_element())
        {
            sheet.spawn(picture);
        }
    };
    (panel.spawn(centred_in(area))).with_children(|place| {
        _ = place
            .spawn((sheet, ground))
            .insert_if(Solid, || is_over_board)
            .with_children(fill)
    });
    if let (Stand::InTheWings(wing), None) = (stand, geometry.aside)
        && let Some(picture) = reference(wing.size().min_element())
    {
        panel.spawn((centred_in(wing), children![picture]));
    }
}

/// On an upright phone: the picture and the clock, over a row of the best times.
fn spawn_head(
    sheet: &mut ChildSpawnerCommands,
    picture: Option<impl Bundle>,
    bests: [(Message, Message); 3],
) {
    let top = Node {
        column_gap: px(MARGIN),
        ..row()
    };
    sheet.spawn(top).with_children(|top| match picture {
        Some(picture) => {
            top.spawn(picture);
            top.spawn(group()).with_children(|group| {
                group.spawn(clock(TEXT_HEADING));
                spawn_pace(group);
            });
        }
        None => {
            let dial = Node {
                width: percent(58),
                ..row()
            };
            top.spawn((dial, children![clock(LARGE_CLOCK)]));
            top.spawn(group()).with_children(spawn_pace);
        }
    });
    sheet.spawn(grid(3)).with_children(|grid| {
        for (name, value) in bests {
            let figure = Node {
                align_items: AlignItems::Center,
                row_gap: px(0),
                ..column()
            };
            grid.spawn((
                figure,
                children![
                    (text(name, TEXT_TINY, Tone::TableInk), one_line()),
                    (text(value, TEXT_BODY, Tone::TableInk), one_line()),
                ],
            ));
        }
    });
}

fn group() -> Node {
    Node {
        flex_grow: 1.0,
        justify_content: JustifyContent::Center,
        row_gap: px(4),
        ..column()
    }
}

fn clock(size: f32) -> impl Bundle {
    let blank = text(Message::verbatim(""), size, Tone::TableInk);
    (Readout::Time, blank, one_line())
}

fn splits_line() -> impl Bundle {
    (
        Readout::Splits,
        text(Message::verbatim(""), TEXT_TINY, Tone::TableInk),
    )
}

fn spawn_pace(group: &mut ChildSpawnerCommands) {
    let blank = || Message::verbatim("");
    group.spawn(line(msg!("statistics-moves"), blank(), Readout::Moves));
    group.spawn(line(msg!("fifteen-table-pace"), blank(), Readout::Pace));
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
        let board = geometry.lens.frame;
        let foot = board.center().with_y(board.max.y - GAP);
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
