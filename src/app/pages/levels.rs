//! Where a game is chosen: its options, the daily game, and the list of levels.

use bevy::prelude::*;

use super::ShowProblems;
use crate::app::frame::Step;
use crate::platform::{Job, Jobs};
use crate::app::packs::{Icon, Tone};
use crate::app::ui::focus::FirstFocus;
use crate::app::ui::keys::Action;
use crate::app::ui::levels::{OpenLevel, kind_of};
use crate::app::pages::opening::{Browse, Edit};
use crate::app::ui::preferences::{Preferences, Keeper};
use crate::app::ui::scene::Overlay;
use crate::app::table::{Request, TableGame};
use crate::app::ui::theme::{BUTTON_RADIUS, Fill, TEXT_SMALL, TEXT_TINY};
use crate::app::ui::widgets::{
    AddPage, Face, OnPress, Page, PageWidth, RefreshPage, button, column, grid, icon, pressable,
    section, spacer,
};
use crate::app::ui::words::{centred, remark, text};
use crate::files::levels::{Catalogue, Entry};
use crate::files::store::{Progress, Statistics};
use rules::Outcome;
use rules::msg;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_systems(Update, take_catalogue.in_set(Step::Decide));
}

pub(super) fn of_game<G: TableGame>(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Levels(G::NAME)), scan_levels)
        .add_page(Overlay::Levels(G::NAME), levels_page::<G>);
}

/// The size of a level's picture.
pub const THUMBNAIL: Vec2 = Vec2::new(140.0, 100.0);
const ENTRY_WIDTH: f32 = THUMBNAIL.x + 26.0;

/// The levels as last read from the disk. They are read again whenever a list is opened.
#[derive(Resource, Default)]
struct Shelf {
    catalogue: Option<Catalogue>,
    scan: Option<Job<Catalogue>>,
}

fn scan_levels(mut shelf: ResMut<Shelf>, keeper: Res<Keeper>, jobs: Res<Jobs>) {
    let home = keeper.home.clone();
    shelf.scan = Some(jobs.spawn(move |_| Catalogue::scan(&home)));
}

fn take_catalogue(mut shelf: ResMut<Shelf>, mut refresh: MessageWriter<RefreshPage>) {
    if let Some(catalogue) = Job::finish(&mut shelf.scan) {
        shelf.catalogue = Some(catalogue);
        refresh.write_default();
    }
}

fn levels_page<G: TableGame>(
    mut page: Page,
    shelf: Res<Shelf>,
    settings: Res<Preferences>,
    keeper: Res<Keeper>,
) {
    let Some(catalogue) = &shelf.catalogue else {
        return;
    };
    let records = keeper.records::<G>();
    let progress = Statistics::of(&records, None).levels;
    let (own, built_in): (Vec<&Entry>, Vec<&Entry>) = (kind_of::<G>()
        .into_iter()
        .flat_map(|game| catalogue.of(game)))
    .partition(|entry| entry.path.is_some());
    let won = built_in
        .iter()
        .filter(|entry| progress.contains_key(&entry.key))
        .count();
    let columns = (page.inner_width(PageWidth::Wide) / ENTRY_WIDTH) as u16;
    let spawn_list = |page: &mut ChildSpawnerCommands, entries: &[&Entry]| {
        page.spawn(grid(columns)).with_children(|grid| {
            for entry in entries {
                spawn_entry::<G>(grid, entry, progress.get(&entry.key));
            }
        });
    };
    page.write(
        G::title(),
        PageWidth::Wide,
        |page| {
            G::new_game_options(page, &settings);
            if !own.is_empty() {
                page.spawn(section(msg!("levels-page-own")));
                spawn_list(page, &own);
            }
            page.spawn(section(msg!(
                "levels-page-progress",
                name = G::levels_title(),
                won = won,
                total = built_in.len()
            )));
            spawn_list(page, &built_in);
            page.spawn(remark(msg!(
                "levels-page-how",
                folder = keeper.home.levels().key().display().to_string()
            )));
        },
        |footer| {
            footer.spawn(
                button(msg!("levels-page-browse"))
                    .icon(Icon::Open)
                    .triggers(Browse::Level),
            );
            footer.spawn(
                button(msg!("pause-paste"))
                    .icon_only(Icon::Paste)
                    .triggers(Action::Paste),
            );
            footer.spawn(spacer());
            if G::HAS_DAILY {
                let today = jiff::ZonedDateTime::now().date().to_string();
                let done = (records.iter()).any(|record| {
                    record.origin.daily.as_ref() == Some(&today) && record.outcome == Outcome::Won
                });
                let daily = button(msg!("levels-page-daily")).icon(if done {
                    Icon::Check
                } else {
                    Icon::Calendar
                });
                footer.spawn(daily.triggers(Request::Daily.of::<G>()));
            }
            let new = button(msg!("table-new-game"))
                .icon(Icon::New)
                .face(Face::Accent);
            footer.spawn((FirstFocus, new.triggers(Request::New.of::<G>())));
        },
    );
}

fn spawn_entry<G: TableGame>(
    grid: &mut ChildSpawnerCommands,
    entry: &Entry,
    progress: Option<&Progress>,
) {
    let action = match &entry.level {
        Ok(_) => OnPress::trigger(OpenLevel {
            key: entry.key.clone(),
            seed: None,
        }),
        Err(report) => OnPress::trigger(ShowProblems(report.clone())),
    };
    let card = Node {
        flex_grow: 1.0,
        padding: UiRect::all(px(6)),
        row_gap: px(2),
        overflow: Overflow::clip(),
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..column()
    };
    let felt = Node {
        height: px(THUMBNAIL.y + 8.0),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    let corner = |right: bool| Node {
        position_type: PositionType::Absolute,
        top: px(9),
        left: if right { Val::Auto } else { px(9) },
        right: if right { px(9) } else { Val::Auto },
        ..default()
    };
    grid.spawn(Node {
        min_width: px(0),
        ..column()
    })
    .with_children(|cell| {
        cell.spawn((
            card,
            Name::new(entry.key.clone()),
            pressable(Face::Inset, action),
        ))
        .with_children(|card| {
            let mut note = None;
            card.spawn((felt, Fill(Tone::Table), Pickable::IGNORE))
                .with_children(|felt| {
                    note = Some(match &entry.level {
                        Ok(level) => G::thumbnail(felt, level),
                        Err(report) => {
                            felt.spawn(icon(Icon::Warning, 48.0, Tone::Highlight));
                            report.summary()
                        }
                    });
                });
            card.spawn((text(entry.title.clone(), TEXT_SMALL, Tone::Ink), centred()));
            card.spawn((
                text(note.unwrap_or_else(G::title), TEXT_TINY, Tone::FaintInk),
                centred(),
            ));
        });
        if let Some(progress) = progress {
            let mark = if *progress == Progress::WonUnassisted {
                Icon::Star
            } else {
                Icon::Check
            };
            let badge = Node {
                padding: UiRect::all(px(4)),
                border_radius: BorderRadius::MAX,
                ..corner(false)
            };
            cell.spawn((
                badge,
                Fill(Tone::Accent),
                Pickable::IGNORE,
                children![icon(mark, 18.0, Tone::AccentInk)],
            ));
        }
        if G::EDITABLE {
            let edit = button(msg!("levels-page-edit"))
                .icon_only(Icon::Editor)
                .face(Face::Wood)
                .small();
            cell.spawn((
                corner(true),
                children![edit.triggers(Edit::Level(entry.key.clone()))],
            ));
        }
    });
}
