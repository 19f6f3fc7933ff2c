//! The page at the end of a level: the stars and the flock, or how far it got and where it was lost.

use rules::Game;
use rules::sheep::{Sheep, TurningPoint};

use super::advice::{situation, spawn_solver_buttons};
use super::flock::{flock_of, sheep_of_the_day};
use crate::app::pages::{ResultPage, dailies, spawn_stars};
use crate::app::table::{KnownLine, Request, Table, at_table, table_changed};
use crate::app::ui::prelude::*;
use crate::files::store::{Record, Save};
use crate::games::sheep::Inquest;
use crate::link::{Feat, Link};
use crate::platform::{self, Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Finding>()
        .add_systems(
            Update,
            (
                ask_where_it_was_lost.run_if(table_changed::<Sheep>),
                take_finding,
            )
                .chain()
                .in_set(Step::Mirror),
        )
        .add_page(Overlay::Result, result_page.run_if(at_table::<Sheep>));
}

#[derive(Resource, Default)]
struct Finding {
    search: Option<Job<TurningPoint>>,
    point: Option<TurningPoint>,
}

fn ask_where_it_was_lost(
    mut finding: ResMut<Finding>,
    table: Res<Table<Sheep>>,
    known: Res<KnownLine<Sheep>>,
    jobs: Res<Jobs>,
) {
    let is_lost = !table.is_live() && !table.is_replay() && table.game().tiles_left() > 0;
    finding.search = is_lost.then(|| jobs.search(Inquest(situation(&table, &known))));
    finding.point = None;
}

fn take_finding(mut finding: ResMut<Finding>, mut refresh: MessageWriter<RefreshPage>) {
    if let Some(point) = Job::finish(&mut finding.search) {
        finding.point = Some(point);
        refresh.write_default();
    }
}

fn result_page(result: ResultPage<Sheep>, finding: Res<Finding>) {
    match result.table.game().tiles_left() {
        0 => write_win(result),
        _ => write_loss(result, finding.point),
    }
}

fn percent_cleared(game: &Sheep) -> u8 {
    let all = game.deal().tiles().len();
    (100 * (all - game.tiles_left()) / all) as u8
}

fn write_loss(mut result: ResultPage<Sheep>, point: Option<TurningPoint>) {
    let table = result.table.clone();
    let (all, percent) = (
        table.game().deal().tiles().len(),
        percent_cleared(table.game()),
    );
    let cleared = all - table.game().tiles_left();
    let summary = msg!(
        "sheep-table-lost-text",
        cleared = cleared,
        all = all,
        percent = percent
    );
    let finding = match point {
        None => msg!("sheep-table-lost-searching"),
        Some(TurningPoint::LostAt(pick)) => msg!("sheep-table-lost-at", pick = pick),
        Some(TurningPoint::OpenAfter(pick)) => msg!("sheep-table-open-after", pick = pick),
        Some(TurningPoint::Hopeless) => msg!("sheep-table-hopeless"),
        Some(TurningPoint::Unknown) => msg!("sheep-table-no-way-known"),
    };
    result.write(msg!("sheep-table-lost"), summary, |page| {
        // Two lines' room, so that the buttons stay where they are when the finding comes.
        let room = Node {
            min_height: px(62),
            ..row()
        };
        page.spawn((inset(room), children![(lines(), children![body(finding)])]));
        page.spawn(grid(2)).with_children(|grid| {
            // A daily game has that as its main button.
            if table.save.origin.daily.is_none() {
                let again = button(msg!("pause-restart")).icon(Icon::Restart);
                grid.spawn(again.triggers(Request::Restart.of::<Sheep>()));
            }
            grid.spawn(
                button(msg!("table-undo"))
                    .icon(Icon::Undo)
                    .triggers(Action::Undo),
            );
            spawn_solver_buttons(grid, &table);
        });
        spawn_share_button(page, &table.save);
    });
}

fn write_win(mut result: ResultPage<Sheep>) {
    let (save, flock) = (result.table.save.clone(), flock_of(&result.history).len());
    let record = Record::of_finished(&save);
    let day = save
        .origin
        .daily
        .as_ref()
        .and_then(|date| date.parse().ok());
    let sheep = day.map_or(Figure::Sheep, |day| {
        sheep_of_the_day(day, dailies(&result.history).won.get(&day) == Some(&true))
    });
    let streak = result.daily_streak().unwrap_or_else(|| {
        let wins = result.statistics(false).streak;
        (msg!("statistics-streak"), Message::verbatim(wins))
    });
    let summary = msg!(
        "sheep-table-won-text",
        count = save.game().deal().tiles().len()
    );
    let why = msg!(
        "sheep-table-stars",
        props = u8::from(save.game().has_used_a_prop()),
        help = u8::from(save.assisted)
    );
    result.write(msg!("sheep-table-won"), summary, |page| {
        page.spawn(inset(row()))
            .insert(Fill(Tone::Table))
            .with_children(|prize| {
                spawn_stars(
                    prize,
                    record.map_or(0, |record| record.stars()),
                    34.0,
                    Tone::Shadow,
                );
                prize.spawn((
                    lines(),
                    children![TextSize::SMALL.text(why, Tone::TableInk)],
                ));
                prize.spawn(picture(Look::Figure(sheep), Vec2::splat(56.0)));
            });
        page.spawn(grid(3)).with_children(|grid| {
            grid.spawn(stat(
                msg!("statistics-time"),
                duration(save.elapsed_ms, false),
            ));
            grid.spawn(stat(streak.0, streak.1));
            grid.spawn(stat(msg!("sheep-table-flock"), Message::verbatim(flock)));
        });
        spawn_share_button(page, &save);
    });
}

/// For a daily game: a link to it, which tells how the sender did.
fn spawn_share_button(page: &mut ChildSpawnerCommands, save: &Save<Sheep>) {
    let Some(date) = save.origin.daily.clone() else {
        return;
    };
    let (seconds, percent) = (
        (save.elapsed_ms / 1000) as u32,
        percent_cleared(save.game()),
    );
    let (feat, words) = match save.game().tiles_left() {
        0 => {
            let (time, help) = (duration(save.elapsed_ms, false), u8::from(save.assisted));
            (
                Feat::Won { seconds },
                msg!(
                    "sheep-table-share-won",
                    date = date.as_str(),
                    time = time,
                    help = help
                ),
            )
        }
        _ => (
            Feat::Reached { percent },
            msg!(
                "sheep-table-share-lost",
                date = date.as_str(),
                percent = percent
            ),
        ),
    };
    // A time that help has made is no challenge.
    let feat = Some(feat).filter(|_| !save.assisted);
    let link = Link {
        feat,
        ..Link::to(Sheep::NAME, Some(date))
    }
    .to_string();
    let share = OnPress::new(move |world| {
        // A desktop knows no site to link to. Its text works wherever it is pasted into the game.
        let pasted = msg!("sheep-table-share-paste", result = words.clone());
        let text = format!(
            "{} {link}",
            world.resource::<Speech>().say(if platform::IS_A_BROWSER {
                &words
            } else {
                &pasted
            })
        );
        platform::share(world, &text, &link);
    });
    page.spawn(
        button(msg!("sheep-table-share"))
            .icon(Icon::Share)
            .does(share),
    );
}
