//! A speed-solver's session: the averages and the list of solves, beside the board or on a page.

use jiff::{Timestamp, tz::TimeZone};
use rules::Game;
use rules::fifteen::{Average, Fifteen};

use super::geometry::Geometry;
use super::readings::solve_time;
use crate::app::pages::{Offer, fetch_replay};
use crate::app::table::{GameHistory, Request, Table, at_table};
use crate::app::ui::input::Solid;
use crate::app::ui::prelude::*;
use crate::games::fifteen::{FifteenSettings, Session};

pub(super) fn plugin(app: &mut App) {
    let has_ended =
        |table: Res<Table<Fifteen>>| table.is_changed() && table.game().outcome().is_some();
    let is_due = resource_exists_and_changed::<Geometry>
        .or_eager(has_ended)
        .or_eager(on_message::<RefreshPage>);
    app.add_observer(scramble_by_key)
        .add_systems(
            Update,
            (spawn_aside.run_if(at_table::<Fifteen>.and_then(is_due))).in_set(Step::Arrange),
        )
        .add_page(SESSION, session_page.run_if(at_table::<Fifteen>));
}

pub(super) const SESSION: Overlay = Overlay::Own("session");
/// What the averages and the buttons take of a column.
const HEAD_HEIGHT: f32 = 290.0;
const LINE_HEIGHT: f32 = 22.0;
const LISTED_ON_THE_PAGE: usize = 100;

#[derive(Component, Default)]
struct SessionPanel;

pub(super) fn session_of<'a>(
    table: &Table<Fifteen>,
    history: &'a GameHistory<Fifteen>,
    settings: &FifteenSettings,
) -> Session<'a> {
    let results = history.results(Some(table.save.id()));
    Session::of(
        results,
        table.save.origin.category,
        settings.session_since.as_deref(),
    )
}

fn scramble_by_key(
    action: On<Action>,
    mut commands: Commands,
    table: If<Res<Table<Fifteen>>>,
    preferences: Res<Preferences>,
    pages: Res<Pages>,
) {
    let is_on = preferences
        .of::<FifteenSettings>()
        .is_in_session(&table.save.origin);
    if *action == Action::Select && is_on && !table.is_replay() && !pages.any_open() {
        commands.trigger(Request::Another.of::<Fifteen>());
    }
}

/// The latest first, each with its number.
fn latest(session: &Session) -> impl Iterator<Item = (usize, Message)> {
    let times = session.times_ms.iter().enumerate().rev();
    times.map(|(index, time)| {
        (
            index + 1,
            solve_time(Some(time.map_or(Average::Dnf, Average::Time))),
        )
    })
}

fn spawn_aside(
    mut panel: Panel<SessionPanel>,
    geometry: Res<Geometry>,
    table: Res<Table<Fifteen>>,
    history: Res<GameHistory<Fifteen>>,
    preferences: Res<Preferences>,
) {
    panel.clear();
    let Some(area) = geometry.aside.filter(|_| !table.is_replay()) else {
        return;
    };
    let session = session_of(&table, &history, preferences.of());
    let (is_column, is_tall) = (
        area.height() > area.width(),
        area.height() > HEAD_HEIGHT + 4.0 * LINE_HEIGHT,
    );
    let sheet = Node {
        flex_direction: if is_column {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        padding: if is_column {
            UiRect::all(px(if is_tall { 12.0 } else { 4.0 }))
        } else {
            UiRect::axes(px(2), px(2))
        },
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..node_at(area)
    };
    let open =
        button(msg!("fifteen-session-solves", count = session.solves.len())).icon(Icon::List);
    let scramble = button(msg!("fifteen-session-scramble")).caveat(msg!("fifteen-session-space"));
    panel
        .spawn((sheet, Fill(Tone::Well), Solid))
        .with_children(|sheet| {
            if is_tall {
                spawn_averages(sheet, &session, Tone::TableInk);
            }
            let list = Node {
                padding: UiRect::axes(
                    px(if is_tall { 0.0 } else { GAP }),
                    px(if is_tall { GAP } else { 0.0 }),
                ),
                justify_content: if is_column {
                    JustifyContent::Start
                } else {
                    JustifyContent::Center
                },
                ..lines()
            };
            let taken = if is_tall {
                HEAD_HEIGHT
            } else if is_column {
                2.0 * BUTTON_HEIGHT + GAP
            } else {
                0.0
            };
            sheet.spawn(list).with_children(|list| {
                for (number, time) in
                    latest(&session).take(((area.height() - taken) / LINE_HEIGHT) as usize)
                {
                    let moves = is_tall.then_some(session.solves[number - 1].moves);
                    spawn_solve(list, number, time, moves);
                }
            });
            sheet.spawn(open.face(Face::Wood).small().triggers(SESSION));
            let face = Face::Wood.accent_if(!table.is_live());
            sheet.spawn(
                scramble
                    .face(face)
                    .small()
                    .triggers(Request::Another.of::<Fifteen>()),
            );
        });
}

/// With its moves, it stands in three columns.
fn spawn_solve(
    list: &mut ChildSpawnerCommands,
    number: usize,
    time: Message,
    moves: Option<usize>,
) {
    let cell = |words| (text(words, TEXT_SMALL, Tone::TableInk), one_line());
    let line = Node {
        height: px(LINE_HEIGHT),
        ..row()
    };
    let Some(moves) = moves else {
        list.spawn((
            line,
            cell(msg!("fifteen-session-line", number = number, time = time)),
        ));
        return;
    };
    let to_the_right = |width| Node {
        width: percent(width),
        justify_content: JustifyContent::End,
        ..row()
    };
    list.spawn((
        Node {
            column_gap: px(0),
            ..line
        },
        children![
            cell(Message::verbatim(format!("#{number}"))),
            spacer(),
            (to_the_right(34), children![cell(time)]),
            (
                to_the_right(44),
                children![cell(msg!("fifteen-session-moves", moves = moves))]
            ),
        ],
    ));
}

fn spawn_averages(parent: &mut ChildSpawnerCommands, session: &Session, ink: Tone) {
    let table = Node {
        grid_template_columns: vec![
            GridTrack::auto(),
            GridTrack::flex(1.0),
            GridTrack::flex(1.0),
        ],
        justify_items: JustifyItems::End,
        column_gap: px(4),
        row_gap: px(6),
        ..grid(3)
    };
    let heads = [
        Message::verbatim(""),
        msg!("fifteen-session-current"),
        msg!("statistics-best-time"),
    ];
    let averages = Session::AVERAGES.map(|count| {
        (
            msg!("fifteen-table-average", count = count),
            session.averages(count),
        )
    });
    parent.spawn(table).with_children(|table| {
        let rows = [(msg!("fifteen-session-single"), session.singles())]
            .into_iter()
            .chain(averages);
        let rows =
            rows.map(|(name, [current, best])| [name, solve_time(current), solve_time(best)]);
        for cell in [heads].into_iter().chain(rows).flatten() {
            table.spawn((text(cell, TEXT_SMALL, ink), one_line()));
        }
    });
}

fn session_page(
    mut page: Page,
    table: Res<Table<Fifteen>>,
    history: Res<GameHistory<Fifteen>>,
    preferences: Res<Preferences>,
) {
    let session = session_of(&table, &history, preferences.of());
    let columns = (page.inner_width(PageWidth::Medium) / 150.0) as u16;
    let csv = OnPress::new(|world| _ = world.run_system_cached(export));
    page.write(
        msg!("fifteen-session"),
        PageWidth::Medium,
        |page| {
            page.spawn(inset(column()))
                .with_children(|sheet| spawn_averages(sheet, &session, Tone::Ink));
            page.spawn(remark(msg!(
                "fifteen-session-how",
                most = LISTED_ON_THE_PAGE
            )));
            page.spawn(Node {
                column_gap: px(0),
                row_gap: px(0),
                ..grid(columns)
            })
            .with_children(|list| {
                for (number, time) in latest(&session).take(LISTED_ON_THE_PAGE) {
                    let solve = &session.solves[number - 1];
                    let line = msg!("fifteen-session-line", number = number, time = time);
                    let is_kept = history.left(None).any(|save| save.id() == solve.id);
                    list.spawn(button(line).small().unpadded().does(match is_kept {
                        true => offer_to_go_on(solve.id),
                        false => fetch_replay::<Fifteen>(solve.id),
                    }));
                }
            });
        },
        |footer| {
            let has_solves = !session.solves.is_empty();
            footer.spawn(
                button(msg!("fifteen-session-export"))
                    .icon(Icon::Save)
                    .enabled(has_solves)
                    .does(csv),
            );
            let afresh = button(msg!("fifteen-session-new"))
                .icon(Icon::Restart)
                .enabled(has_solves);
            footer.spawn(afresh.does(OnPress::new(begin_afresh)));
        },
    );
}

/// A solve that is unfinished has no replay yet, which would show the way.
fn offer_to_go_on(id: u64) -> OnPress {
    let question = Question::new(
        msg!("fifteen-table-dnf"),
        msg!("fifteen-session-unfinished"),
    );
    let go_on = OnPress::trigger(Request::Kept(id).of::<Fifteen>());
    OnPress::trigger(question.answer(msg!("menu-continue"), go_on).or_cancel())
}

fn begin_afresh(world: &mut World) {
    let mut preferences = world.resource_mut::<Preferences>();
    let now = Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
    let before = preferences
        .of_mut::<FifteenSettings>()
        .session_since
        .replace(now);
    let back = OnPress::set(move |own: &mut FifteenSettings| own.session_since.clone_from(&before));
    world.trigger(Notice::news(msg!("fifteen-session-begun")).offering(msg!("undo"), back));
}

fn export(
    mut commands: Commands,
    table: Res<Table<Fifteen>>,
    history: Res<GameHistory<Fifteen>>,
    preferences: Res<Preferences>,
) {
    let csv = session_of(&table, &history, preferences.of()).to_csv(&TimeZone::system());
    let name = format!("fifteen-{}.csv", jiff::ZonedDateTime::now().date());
    commands.trigger(Offer::new(name, move || Ok(csv.clone().into_bytes())));
}
