//! Where a game is chosen: its options, the daily game, and the list of levels.

use rules::Outcome;

use super::card::{card_grid, corner, spawn_card};
use super::opening::{Browse, Edit};
use super::showcase::Showcase;
use crate::app::keeper::Keeper;
use crate::app::table::{GameHistory, Request};
use crate::app::ui::prelude::*;
use crate::app::ui::words::anywhere;
use crate::files::levels::{self, Entry};
use crate::files::store::{Mastery, Record, Statistics};
use crate::games::WhichAreUnwinnable;
use crate::platform::{IS_A_BROWSER, Job, Jobs};

pub(super) fn of_game<G: Showcase>(app: &mut App) {
    let list = LevelList::<G> {
        entries: None,
        scan: None,
        unwinnable: Vec::new(),
        search: None,
    };
    let stop_searching = |mut list: ResMut<LevelList<G>>| list.search = None;
    app.insert_resource(list)
        .add_systems(OnEnter(Overlay::Levels(G::NAME)), scan_levels::<G>)
        .add_systems(OnExit(Overlay::Levels(G::NAME)), stop_searching)
        .add_systems(Update, take_answers::<G>.in_set(Step::Decide))
        .add_page(Overlay::Levels(G::NAME), levels_page::<G>);
}

/// The levels as last read. They are read again whenever the list is opened.
#[derive(Resource)]
struct LevelList<G: Showcase> {
    entries: Option<Vec<Entry<G::Level>>>,
    scan: Option<Job<Vec<Entry<G::Level>>>>,
    /// By their keys.
    unwinnable: Vec<String>,
    search: Option<Job<Vec<String>>>,
}

fn scan_levels<G: Showcase>(mut list: ResMut<LevelList<G>>, keeper: Res<Keeper>, jobs: Res<Jobs>) {
    let (keeper, jobs) = (keeper.clone(), jobs.needing(format!("levels/{}", G::NAME)));
    jobs.replace(&mut list.scan, move |_| {
        let mut entries = levels::own(keeper.home(), &keeper.formats);
        entries.extend(levels::built_in());
        entries
    });
}

fn take_answers<G: Showcase>(
    mut list: ResMut<LevelList<G>>,
    mut refresh: MessageWriter<RefreshPage>,
    jobs: Res<Jobs>,
) {
    if let Some(entries) = Job::finish(&mut list.scan) {
        let own = (entries.iter().filter(|entry| entry.file.is_some()))
            .filter_map(|entry| Some((entry.key.clone(), entry.level.clone().ok()?.content)));
        list.search = Some(jobs.search(WhichAreUnwinnable(own.collect())));
        list.entries = Some(entries);
        refresh.write_default();
    }
    if let Some(keys) = Job::finish(&mut list.search).filter(|keys| *keys != list.unwinnable) {
        list.unwinnable = keys;
        refresh.write_default();
    }
}

fn levels_page<G: Showcase>(
    mut page: Page,
    list: Res<LevelList<G>>,
    settings: Res<Preferences>,
    history: Res<GameHistory<G>>,
    keeper: Res<Keeper>,
) {
    let Some(entries) = &list.entries else {
        return;
    };
    let progress = Statistics::of(history.records()).levels;
    let (own, built_in) = entries.split_at(entries.partition_point(|entry| entry.file.is_some()));
    let is_won = |entry: &&Entry<G::Level>| progress.contains_key(&entry.key);
    let (won, total) = (built_in.iter().filter(is_won).count(), built_in.len());
    let (grid, is_small) = (card_grid(&page), page.screen().is_small());
    let spawn_list = |page: &mut ChildSpawnerCommands, heading, entries: &[Entry<G::Level>]| {
        if !entries.is_empty() {
            page.spawn(section(heading));
            page.spawn(grid.clone()).with_children(|grid| {
                for entry in entries {
                    let is_unwinnable = list.unwinnable.contains(&entry.key);
                    spawn_entry::<G>(grid, entry, progress.get(&entry.key), is_unwinnable);
                }
            });
        }
    };
    page.write(
        G::title(),
        PageWidth::Wide,
        |page| {
            let (name, folder) = (G::levels_title(), keeper.home().levels().to_string());
            let progress = msg!(
                "levels-page-progress",
                name = name,
                won = won,
                total = total
            );
            page.spawn(setting_list())
                .with_children(|list| G::new_game_options(list, settings.of()));
            spawn_list(page, msg!("levels-page-own"), own);
            spawn_list(page, progress, built_in);
            if !IS_A_BROWSER {
                page.spawn((remark(msg!("levels-page-how", folder = folder)), anywhere()));
            }
        },
        |footer| spawn_buttons::<G>(footer, history.records(), is_small),
    );
}

fn spawn_buttons<G: Showcase>(
    footer: &mut ChildSpawnerCommands,
    records: &[Record<G::Category>],
    is_small: bool,
) {
    let browse = button(msg!("levels-page-browse")).icon(Icon::Open);
    footer.spawn(browse.triggers(Browse::Level));
    let paste = match is_small {
        true => button(msg!("levels-page-paste")).icon(Icon::Paste),
        false => button(msg!("pause-paste")).icon_only(Icon::Paste),
    };
    footer.spawn(paste.triggers(Action::Paste));
    footer.spawn(spacer());
    if G::HAS_DAILY {
        let today = Some(jiff::ZonedDateTime::now().date().to_string());
        let is_won = (records.iter())
            .any(|record| record.origin.daily == today && record.outcome == Outcome::Won);
        let symbol = if is_won { Icon::Check } else { Icon::Calendar };
        let daily = button(msg!("levels-page-daily")).icon(symbol);
        footer.spawn(daily.triggers(Request::Daily.of::<G>()));
    }
    let new = button(msg!("table-new-game")).icon(Icon::New);
    let new = new.face(Face::Accent).triggers(Request::New.of::<G>());
    footer.spawn((FirstFocus, new));
}

fn spawn_entry<G: Showcase>(
    grid: &mut ChildSpawnerCommands,
    entry: &Entry<G::Level>,
    progress: Option<&Mastery>,
    is_unwinnable: bool,
) {
    let key = || entry.key.clone();
    let action = match (&entry.level, key(), None) {
        (Ok(_), key, seed) => OnPress::trigger(Request::Level { key, seed }.of::<G>()),
        (Err(report), ..) => OnPress::trigger(ShowProblems(report.clone())),
    };
    let draw = |felt: &mut ChildSpawnerCommands| match &entry.level {
        Ok(level) => G::thumbnail(felt, &level.content),
        Err(report) => {
            felt.spawn(icon(Icon::Warning, 48.0, Tone::Highlight));
            report.summary()
        }
    };
    let mut cell = spawn_card(grid, (key(), entry.title.clone()), action, draw);
    if is_unwinnable {
        let words = text(msg!("levels-page-unwinnable"), TEXT_TINY, Tone::AccentInk);
        let mark = children![(pill(Tone::Accent), children![words])];
        cell.with_child((corner(false), Pickable::IGNORE, mark));
    } else if let Some(progress) = progress {
        let mark = match progress {
            Mastery::WonUnassisted => Icon::Star,
            Mastery::WonAssisted => Icon::Check,
        };
        let badge = Node {
            padding: UiRect::all(px(4)),
            border_radius: BorderRadius::MAX,
            ..corner(false)
        };
        let mark = children![icon(mark, 18.0, Tone::AccentInk)];
        cell.with_child((badge, Fill(Tone::Accent), Pickable::IGNORE, mark));
    }
    if G::EDITABLE {
        let edit = button(msg!("levels-page-edit")).icon_only(Icon::Editor);
        let edit = edit.face(Face::Wood).small().triggers(Edit::Level(key()));
        cell.with_child((corner(true), children![edit]));
    }
}
