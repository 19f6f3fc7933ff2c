//! Where a game is chosen: its options, and the list of levels.

use std::collections::HashSet;
use std::sync::Arc;

use super::bench::OpenBench;
use super::card::{USUAL_CARD_HEIGHT, card_columns};
use super::level_card::{open, spawn_entry};
use super::opening::{Browse, Edit};
use super::pack_page::export;
use super::path::spawn_path;
use super::showcase::Showcase;
use super::way_back::{Changes, FilesChanged};
use crate::app::keeper::Keeper;
use crate::app::packs::CurrentPack;
use crate::app::table::{GameHistory, Request};
use crate::app::ui::prelude::*;
use crate::app::ui::words::anywhere;
use crate::files::levels::{self, Entry};
use crate::files::packs::{self, PackEntry};
use crate::files::parcel;
use crate::files::store::Statistics;
use crate::games::WhichAreUnwinnable;
use crate::platform::{FilePath, IS_A_BROWSER, Job, Jobs};

pub(super) fn of_game<G: Showcase>(app: &mut App) {
    let list = LevelList::<G> {
        campaigns: None,
        scan: None,
        unwinnable: Arc::default(),
        search: None,
        is_editing: false,
    };
    let stop_searching = |mut list: ResMut<LevelList<G>>| list.search = None;
    let has_changed = on_message::<FilesChanged>.and_then(in_state(Overlay::Levels(G::NAME)));
    app.insert_resource(list)
        .add_systems(OnEnter(Overlay::Levels(G::NAME)), scan_levels::<G>)
        .add_systems(OnExit(Overlay::Levels(G::NAME)), stop_searching)
        .add_systems(
            Update,
            (scan_levels::<G>.run_if(has_changed), take_answers::<G>).in_set(Step::Decide),
        )
        .add_page(Overlay::Levels(G::NAME), levels_page::<G>);
}

/// The levels as last read. They are read again whenever the list is opened.
#[derive(Resource)]
struct LevelList<G: Showcase> {
    campaigns: Option<Vec<Campaign<G::Level>>>,
    scan: Option<Job<Vec<Campaign<G::Level>>>>,
    /// By their keys.
    unwinnable: Arc<HashSet<String>>,
    search: Option<Job<Vec<String>>>,
    /// A stop of the path then opens in the editor.
    is_editing: bool,
}

/// The levels of one folder.
struct Campaign<C> {
    title: Message,
    /// What exporting it writes. `None` for the built-in levels, which come last.
    source: Option<PackEntry>,
    entries: Arc<[Entry<C>]>,
}

fn scan_levels<G: Showcase>(
    mut list: ResMut<LevelList<G>>,
    keeper: Res<Keeper>,
    current: Option<Res<CurrentPack>>,
    jobs: Res<Jobs>,
) {
    list.is_editing = false;
    let (keeper, jobs) = (keeper.clone(), jobs.needing(format!("levels/{}", G::NAME)));
    let worn = current.map(|current| current.entry.clone());
    jobs.replace(&mut list.scan, move |_| {
        let (home, all, mut campaigns) = (keeper.home(), &keeper.formats, Vec::new());
        let mut add = |files, describe: &dyn Fn(FilePath) -> (Message, PackEntry)| {
            let folder = |entry: &Entry<G::Level>| entry.file.as_ref().map(FilePath::parent);
            for entries in levels::entries::<G::Level>(home, files, all)
                .chunk_by(|one, other| folder(one) == folder(other))
            {
                let (title, source) = describe(folder(&entries[0]).unwrap_or(home.levels()));
                campaigns.push(Campaign {
                    title,
                    source: Some(source),
                    entries: entries.into(),
                });
            }
        };
        add(levels::levels_below(&home.levels(), all), &|folder| {
            let title = if folder == home.levels() {
                msg!("levels-page-own")
            } else {
                Message::verbatim(folder.name())
            };
            (title, parcel::home_of(folder, home, all))
        });
        let mut packs = packs::list(home);
        packs.extend(worn.filter(|worn| packs.iter().all(|pack| pack.id != worn.id)));
        for pack in packs {
            add(levels::levels_of_pack(&pack.location, all), &|folder| {
                let is_whole = pack.location.file() == Some(&folder)
                    || folder.name().eq_ignore_ascii_case("levels");
                let part = msg!(
                    "levels-page-part",
                    pack = pack.title.clone(),
                    part = &*folder.name()
                );
                (
                    if is_whole { pack.title.clone() } else { part },
                    pack.clone(),
                )
            });
        }
        campaigns.push(Campaign {
            title: G::levels_title(),
            source: None,
            entries: levels::built_in().into(),
        });
        campaigns
    });
}

fn take_answers<G: Showcase>(
    mut list: ResMut<LevelList<G>>,
    mut refresh: MessageWriter<RefreshPage>,
    jobs: Res<Jobs>,
) {
    if let Some(campaigns) = Job::finish(&mut list.scan) {
        let own = (campaigns
            .iter()
            .filter(|it| it.source.is_some())
            .flat_map(|it| it.entries.iter()))
        .filter_map(|entry| Some((entry.key.clone(), entry.level.clone().ok()?.content)));
        list.search = Some(jobs.search(WhichAreUnwinnable(own.collect())));
        list.campaigns = Some(campaigns);
        refresh.write_default();
    }
    let proved = Job::finish(&mut list.search).map(HashSet::from_iter);
    if let Some(keys) = proved.filter(|keys| *keys != *list.unwinnable) {
        list.unwinnable = Arc::new(keys);
        refresh.write_default();
    }
}

fn levels_page<G: Showcase>(
    mut page: Page,
    list: Res<LevelList<G>>,
    settings: Res<Preferences>,
    history: Res<GameHistory<G>>,
    (keeper, speech, changes): (Res<Keeper>, Res<Speech>, Res<Changes>),
) {
    let Some(campaigns) = &list.campaigns else {
        return;
    };
    let progress = Arc::new(Statistics::of(history.records()));
    let (width, columns) = (page.inner_width(PageWidth::Wide), card_columns(&page));
    let (is_small, mut rows) = (page.screen().is_small(), Vec::new());
    for campaign in campaigns {
        let export = (campaign.source.clone())
            .map(|source| OnPress::trigger(export(source, &keeper, *speech)));
        rows.push(heading_row(campaign, &progress, export));
        match campaign.source.is_none() && G::HAS_A_PATH {
            true => rows.push(path_row(&list, campaign, progress.clone(), width)),
            false => rows.extend(card_rows(&list, campaign, &progress, columns)),
        }
    }
    page.write(
        G::title(),
        PageWidth::Wide,
        |page| {
            let folder = keeper.home().levels().to_string();
            page.spawn(setting_list())
                .with_children(|list| G::new_game_options(list, settings.of()));
            page.spawn(Node {
                flex_wrap: FlexWrap::Wrap,
                ..row()
            })
            .with_children(|line| {
                spawn_make_button::<G>(line);
                changes.spawn_button(line);
            });
            spawn_long_list(page, rows);
            if !IS_A_BROWSER {
                page.spawn((remark(msg!("levels-page-how", folder = folder)), anywhere()));
            }
        },
        |footer| spawn_buttons::<G>(footer, is_small),
    );
}

fn heading_row<C>(campaign: &Campaign<C>, progress: &Statistics, export: Option<OnPress>) -> Row {
    let (name, entries) = (campaign.title.clone(), &campaign.entries);
    let is_won = |entry: &&Entry<C>| progress.levels.contains_key(&entry.key);
    let won = entries.iter().filter(is_won).count();
    let title = msg!(
        "levels-page-progress",
        name = name,
        won = won,
        total = entries.len()
    );
    Row::new(BUTTON_HEIGHT, move |page| {
        let mut line = page.spawn((
            row(),
            children![(lines(), children![section(title.clone())])],
        ));
        if let Some(export) = export.clone() {
            line.with_child(
                button(msg!("packs-page-export"))
                    .icon(Icon::Share)
                    .small()
                    .does(export),
            );
        }
    })
}

fn path_row<G: Showcase>(
    list: &LevelList<G>,
    campaign: &Campaign<G::Level>,
    progress: Arc<Statistics>,
    width: f32,
) -> Row {
    let (entries, is_editing) = (campaign.entries.clone(), list.is_editing);
    Row::new(USUAL_CARD_HEIGHT, move |page| {
        page.spawn(path_key::<G>(is_editing));
        spawn_path::<G>(
            page,
            width,
            (&entries, &progress.stars),
            |entry| match is_editing {
                true => OnPress::trigger(Edit::Level(entry.key.clone())),
                false => open::<G>(entry),
            },
        );
    })
}

fn card_rows<G: Showcase>(
    list: &LevelList<G>,
    campaign: &Campaign<G::Level>,
    progress: &Arc<Statistics>,
    columns: u16,
) -> impl Iterator<Item = Row> {
    (0..campaign.entries.len())
        .step_by(columns.into())
        .map(move |first| {
            let (entries, progress, unwinnable) = (
                campaign.entries.clone(),
                progress.clone(),
                list.unwinnable.clone(),
            );
            Row::new(USUAL_CARD_HEIGHT, move |page| {
                page.spawn(grid(columns)).with_children(|grid| {
                    for entry in entries[first..].iter().take(columns.into()) {
                        spawn_entry::<G>(
                            grid,
                            entry,
                            progress.levels.get(&entry.key),
                            unwinnable.contains(&entry.key),
                        );
                    }
                });
            })
        })
}

fn spawn_make_button<G: Showcase>(line: &mut ChildSpawnerCommands) {
    let action = match G::first_draft() {
        Some(_) => OnPress::trigger(OpenBench {
            game: G::NAME,
            key: None,
        }),
        None if G::EDITABLE => OnPress::trigger(Edit::Latest),
        None => return,
    };
    line.spawn(
        button(msg!("levels-page-make"))
            .icon(Icon::Editor)
            .small()
            .does(action),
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
