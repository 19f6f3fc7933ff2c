//! Where a game is chosen: its options, and the list of levels.

use super::card::{card_grid, corner, spawn_card};
use super::opening::{Browse, Edit};
use super::path::spawn_path;
use super::showcase::Showcase;
use crate::app::keeper::Keeper;
use crate::app::table::{GameHistory, Request};
use crate::app::ui::prelude::*;
use crate::app::ui::words::anywhere;
use crate::files::levels::{self, Entry};
use crate::files::store::{Mastery, Statistics};
use crate::games::WhichAreUnwinnable;
use crate::platform::{IS_A_BROWSER, Job, Jobs};

pub(super) fn of_game<G: Showcase>(app: &mut App) {
    let list = LevelList::<G> {
        entries: None,
        scan: None,
        unwinnable: Vec::new(),
        search: None,
        is_editing: false,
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
    /// A stop of the path then opens in the editor.
    is_editing: bool,
}

fn scan_levels<G: Showcase>(mut list: ResMut<LevelList<G>>, keeper: Res<Keeper>, jobs: Res<Jobs>) {
    list.is_editing = false;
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
    let Statistics {
        levels: progress,
        stars,
        ..
    } = Statistics::of(history.records());
    let width = page.inner_width(PageWidth::Wide);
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
            if G::HAS_A_PATH {
                page.spawn(section(progress));
                page.spawn(path_key::<G>(list.is_editing));
                spawn_path::<G>(page, width, (built_in, &stars), |entry| {
                    match list.is_editing {
                        true => OnPress::trigger(Edit::Level(entry.key.clone())),
                        false => open::<G>(entry),
                    }
                });
            } else {
                spawn_list(page, progress, built_in);
            }
            if !IS_A_BROWSER {
                page.spawn((remark(msg!("levels-page-how", folder = folder)), anywhere()));
            }
        },
        |footer| spawn_buttons::<G>(footer, is_small),
    );
}

fn spawn_buttons<G: Showcase>(footer: &mut ChildSpawnerCommands, is_small: bool) {
    let browse = button(msg!("levels-page-browse")).icon(Icon::Open);
    footer.spawn(browse.triggers(Browse::Level));
    let paste = match is_small {
        true => button(msg!("levels-page-paste")).icon(Icon::Paste),
        false => button(msg!("pause-paste")).icon_only(Icon::Paste),
    };
    footer.spawn(paste.triggers(Action::Paste));
    footer.spawn(spacer());
    if G::HAS_DAILY {
        let daily = button(msg!("levels-page-daily")).icon(Icon::Calendar);
        footer.spawn(daily.triggers(Overlay::Daily(G::NAME)));
    }
    let new = button(msg!("table-new-game")).icon(Icon::New);
    let new = new.face(Face::Accent).triggers(Request::New.of::<G>());
    footer.spawn((FirstFocus, new));
}

/// What the stars mean, beside the switch that has a stop open in the editor.
fn path_key<G: Showcase>(is_editing: bool) -> impl Bundle {
    let switch = OnPress::new(|world| {
        world.resource_mut::<LevelList<G>>().is_editing ^= true;
        world.write_message(RefreshPage);
    });
    let edit = button(msg!("levels-page-edit-copy"))
        .icon_only(Icon::Editor)
        .small();
    let words = if is_editing {
        msg!("levels-page-choose-to-edit")
    } else {
        msg!("levels-page-stars")
    };
    let edit = edit.face(Face::Inset.accent_if(is_editing)).does(switch);
    (row(), children![(lines(), children![remark(words)]), edit])
}

fn open<G: Showcase>(entry: &Entry<G::Level>) -> OnPress {
    match (&entry.level, entry.key.clone(), None) {
        (Ok(_), key, seed) => OnPress::trigger(Request::Level { key, seed }.of::<G>()),
        (Err(report), ..) => OnPress::trigger(ShowProblems(report.clone())),
    }
}

fn spawn_entry<G: Showcase>(
    grid: &mut ChildSpawnerCommands,
    entry: &Entry<G::Level>,
    progress: Option<&Mastery>,
    is_unwinnable: bool,
) {
    let key = || entry.key.clone();
    let draw = |felt: &mut ChildSpawnerCommands| match &entry.level {
        Ok(level) => G::thumbnail(felt, &level.content),
        Err(report) => {
            felt.spawn(icon(Icon::Warning, 48.0, Tone::Highlight));
            report.summary()
        }
    };
    let mut cell = spawn_card(grid, (key(), entry.title.clone()), open::<G>(entry), draw);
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
