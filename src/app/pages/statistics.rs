//! A game's records: its figures, a chart of recent results, and the games that can be replayed.

use std::collections::BTreeSet;

use super::chart::{marks_of, spawn_chart};
use super::showcase::Showcase;
use crate::app::keeper::Keeper;
use crate::app::table::{ChosenFrom, GameHistory, Mode, Request, Table, title_of, watch};
use crate::app::ui::prelude::*;
use crate::app::ui::words::anywhere;
use crate::files::store::{Record, Save, Statistics};
use crate::platform::{Job, Jobs};

pub(super) fn of_game<G: Showcase>(app: &mut App) {
    let page = Overlay::Statistics(G::NAME);
    app.add_systems(OnEnter(page), choose_latest_category::<G>)
        .insert_resource(WantedReplay::<G>(None))
        .add_systems(Update, watch_replay::<G>.in_set(Step::Decide))
        .add_page(page, statistics_page::<G>);
}

const LISTED_GAMES: usize = 30;
const CHARTED_GAMES: usize = 20;
const CHARTED_ON_A_PHONE: usize = 16;

#[derive(Resource)]
struct Viewing<G: Showcase> {
    /// `None` is the total.
    category: Option<G::Category>,
}

#[derive(Resource)]
struct WantedReplay<G: Showcase>(Option<Job<Option<Save<G>>>>);

/// The game on the table has not been left, and so is no loss.
fn results<'a, G: Showcase>(
    history: &'a GameHistory<G>,
    table: Option<Res<Table<G>>>,
) -> Vec<&'a Record<G::Category>> {
    let table = table.filter(|table| matches!(table.mode, Mode::Play));
    history.results(table.map(|table| table.save.id()))
}

fn choose_latest_category<G: Showcase>(
    mut commands: Commands,
    history: Res<GameHistory<G>>,
    table: Option<Res<Table<G>>>,
) {
    let latest = (results(&history, table).pop()).map(|record| record.origin.category);
    commands.insert_resource(Viewing::<G> {
        category: latest.filter(|&category| G::total_of(category).is_none()),
    });
}

fn statistics_page<G: Showcase>(
    mut page: Page,
    viewing: Res<Viewing<G>>,
    history: Res<GameHistory<G>>,
    table: Option<Res<Table<G>>>,
) {
    let results = results(&history, table);
    let categories = BTreeSet::from_iter(results.iter().map(|record| record.origin.category));
    let total = categories.iter().find_map(|&own| G::total_of(own));
    let each = (categories.iter()).map(|&own| (Some(own), G::category_name(own)));
    let choices = Vec::from_iter(total.map(|name| (None, name)).into_iter().chain(each));
    let chosen = Vec::from_iter(
        results
            .iter()
            .copied()
            .filter(|record| match viewing.category {
                Some(category) => record.origin.category == category,
                None => G::total_of(record.origin.category).is_some(),
            }),
    );
    let statistics = Statistics::of(chosen.iter().copied());
    let is_narrow = page.screen().is_upright_phone();
    let (columns, charted) = if is_narrow {
        (3, CHARTED_ON_A_PHONE)
    } else {
        (4, CHARTED_GAMES)
    };
    page.write(
        msg!("statistics-of", game = G::title()),
        PageWidth::Medium,
        |page| {
            if results.is_empty() {
                page.spawn(body(msg!("statistics-none")));
                return;
            }
            page.spawn(choice(choices, viewing.category, show_category::<G>));
            page.spawn(grid(columns)).with_children(|grid| {
                let own = G::figures(viewing.category, &statistics, &chosen);
                for (name, value) in common_figures(&statistics).into_iter().chain(own) {
                    grid.spawn(stat(name, value));
                }
            });
            page.spawn(section(msg!("statistics-recent")));
            spawn_chart(page, &chosen[chosen.len().saturating_sub(charted)..]);
            for record in chosen.iter().rev().take(LISTED_GAMES) {
                let is_kept = history.left(None).any(|save| save.id() == record.id);
                page.spawn(record_row::<G>(
                    record,
                    record.is_forfeit && is_kept,
                    is_narrow,
                ));
            }
        },
        |_| {},
    );
}

fn show_category<G: Showcase>(category: Option<G::Category>) -> OnPress {
    OnPress::new(move |world| {
        world.resource_mut::<Viewing<G>>().category = category;
        world.write_message(RefreshPage);
    })
}

fn common_figures(statistics: &Statistics) -> [(Message, Message); 4] {
    let share = 100 * statistics.won / statistics.played.max(1);
    [
        (msg!("statistics-played"), statistics.played),
        (msg!("statistics-won", share = share), statistics.won),
        (msg!("statistics-streak"), statistics.streak),
        (msg!("statistics-best-streak"), statistics.best_streak),
    ]
    .map(|(name, count)| (name, Message::verbatim(count)))
}

fn record_row<G: Showcase>(
    record: &Record<G::Category>,
    can_go_on: bool,
    is_narrow: bool,
) -> impl Bundle + use<G> {
    let (tone, mark) = marks_of(record.outcome);
    let title = msg!(
        "statistics-game",
        title = match G::run_title(record.origin.category) {
            // The category names the run.
            Some(_) => G::title(),
            None => title_of::<G>(&record.origin),
        },
        category = G::category_name(record.origin.category),
        left = u8::from(record.is_forfeit),
    );
    let details = msg!(
        "statistics-details",
        when = match record.finished_at {
            0 => msg!("unfinished-undated"),
            at => Message::verbatim(date(at)),
        },
        moves = record.moves,
        time = duration(record.elapsed_ms, G::IS_A_RACE),
        assisted = u8::from(record.assisted),
    );
    let points = match record.points {
        0 => String::new(),
        points => format!("{points:+}"),
    };
    let (label, action) = match (can_go_on, record.id) {
        (true, id) => (
            msg!("menu-continue"),
            OnPress::trigger(Request::Kept(id).of::<G>()),
        ),
        (false, id) => (msg!("replay-watch"), fetch_replay::<G>(id)),
    };
    let words = children![
        (text(title, TEXT_SMALL, Tone::Ink), anywhere()),
        remark(details)
    ];
    let control = button(label).icon(Icon::Play).label_shown(!is_narrow);
    (
        inset(row()),
        children![
            icon(mark, 20.0, tone),
            (lines(), words),
            body(Message::verbatim(points)),
            control.face(Face::Paper).small().does(action),
        ],
    )
}

pub fn fetch_replay<G: Showcase>(id: u64) -> OnPress {
    OnPress::new(move |world| {
        let keeper = world.resource::<Keeper>().clone();
        let job = world.resource::<Jobs>().spawn(move |_| {
            keeper.flush();
            keeper.store.replay(id)
        });
        world.insert_resource(WantedReplay::<G>(Some(job)));
    })
}

fn watch_replay<G: Showcase>(
    mut commands: Commands,
    mut wanted: ResMut<WantedReplay<G>>,
    pages: Res<Pages>,
) {
    // Whoever has closed the page meanwhile is left where they are.
    match Job::finish(&mut wanted.0).filter(|_| pages.any_open()) {
        Some(Some(save)) => {
            commands.queue(move |world: &mut World| watch(save, 0).run(world));
            commands.insert_resource(ChosenFrom(pages.top()));
        }
        Some(None) => commands.trigger(Notice::refusal(msg!("statistics-replay-gone"))),
        None => {}
    }
}
