//! The asset packs with their previews, and what the player is told when the pack changes.

use super::card::corner;
use super::opening::Browse;
use super::pack_page::ShowPack;
use super::way_back::{Changes, FilesChanged};
use crate::app::keeper::Keeper;
use crate::app::packs::{CurrentPack, Fit, PackRefused, PackSwitched, SwitchPack, to_color};
use crate::app::ui::prelude::*;
use crate::files::packs::{self, Bytes, PackEntry, Preview};
use crate::files::reader::Report;
use crate::platform::{IS_A_BROWSER, Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>()
        .add_observer(next_pack_by_key)
        .add_observer(remember_pack)
        .add_observer(report_refusal)
        .add_systems(OnEnter(Overlay::Packs), list_packs)
        .add_systems(
            Update,
            (
                list_packs.run_if(on_message::<FilesChanged>.and_then(in_state(Overlay::Packs))),
                take_list,
            )
                .in_set(Step::Decide),
        )
        .add_page(Overlay::Packs, gallery_page);
}

const ENTRY_WIDTH: f32 = 250.0;
const CARD_SIZE: Vec2 = Vec2::new(65.0, 91.0);

type Entries = Vec<(PackEntry, Result<Preview, Report>)>;

#[derive(Resource, Default)]
struct Gallery {
    entries: Entries,
    reading: Option<Job<Entries>>,
}

fn next_pack_by_key(action: On<Action>, mut commands: Commands) {
    if *action == Action::NextPack {
        commands.trigger(SwitchPack::Next);
    }
}

fn remember_pack(
    switched: On<PackSwitched>,
    mut commands: Commands,
    current: Res<CurrentPack>,
    mut preferences: ResMut<Preferences>,
    mut last: Local<Option<String>>,
    pages: Res<Pages>,
) {
    let id = &current.entry.id;
    // What a page writes into the pack has it read again, and that page's own news must stay.
    let is_an_echo = last.as_ref() == Some(id) && pages.any_open();
    // The first pack came from the settings or from `--pack`, and changes neither.
    if last.replace(id.clone()).is_some_and(|last| last != *id) {
        preferences.pack = Some(id.clone());
        if pages.is_open(Overlay::Packs) {
            commands.run_system_cached(list_packs);
        }
    }
    if switched.announce && !is_an_echo {
        let mut notice = Notice::news(msg!("packs-page-worn", name = current.pack.title.clone()));
        if let Some(warnings) = Report::gather(current.pack.warnings.clone()) {
            notice = notice.offering(
                msg!("packs-page-warnings"),
                OnPress::trigger(ShowProblems(warnings)),
            );
        }
        commands.trigger(notice);
    }
}

fn report_refusal(refused: On<PackRefused>, mut commands: Commands) {
    let file = refused.0.problems()[0]
        .file
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or_default();
    let notice = Notice::refusal(msg!(
        "packs-page-refused",
        file = file,
        reason = refused.0.summary()
    ));
    commands.trigger(notice.offering(
        msg!("packs-page-details"),
        OnPress::trigger(ShowProblems(refused.0.clone())),
    ));
}

fn list_packs(mut gallery: ResMut<Gallery>, keeper: Res<Keeper>, jobs: Res<Jobs>) {
    let home = keeper.home().clone();
    jobs.replace(&mut gallery.reading, move |stop| {
        let previewed = |entry: PackEntry| {
            let preview = entry
                .problem
                .clone()
                .map_or_else(|| packs::preview(&entry.location, stop), Err);
            (entry, preview)
        };
        packs::list(&home)
            .into_iter()
            .take_while(|_| !stop())
            .map(previewed)
            .collect()
    });
}

fn take_list(mut gallery: ResMut<Gallery>, mut refresh: MessageWriter<RefreshPage>) {
    if let Some(entries) = Job::finish(&mut gallery.reading) {
        gallery.entries = entries;
        refresh.write_default();
    }
}

fn gallery_page(
    mut page: Page,
    gallery: Res<Gallery>,
    current: Res<CurrentPack>,
    changes: Res<Changes>,
) {
    if gallery.entries.is_empty() {
        return;
    }
    let columns = (page.inner_width(PageWidth::Wide) / ENTRY_WIDTH) as u16;
    page.write(
        msg!("packs-page-title"),
        PageWidth::Wide,
        |page| {
            page.spawn(grid(columns)).with_children(|grid| {
                for (entry, preview) in &gallery.entries {
                    spawn_entry(grid, entry, preview, entry.id == current.entry.id);
                }
            });
            changes.spawn_button(page);
            page.spawn(remark(msg!("packs-page-how")));
        },
        |footer| {
            footer.spawn(
                button(msg!("packs-page-add-folder"))
                    .icon(Icon::Open)
                    .triggers(Browse::PackFolder),
            );
            footer.spawn(
                button(if IS_A_BROWSER {
                    msg!("packs-page-add-files")
                } else {
                    msg!("packs-page-add-zip")
                })
                .icon(Icon::Add)
                .triggers(Browse::PackFile),
            );
        },
    );
}

fn spawn_entry(
    grid: &mut ChildSpawnerCommands,
    entry: &PackEntry,
    preview: &Result<Preview, Report>,
    in_use: bool,
) {
    let (action, note) = match preview {
        Ok(preview) => (
            OnPress::trigger(SwitchPack::This(entry.clone())),
            preview.author.as_ref().map(Message::verbatim),
        ),
        Err(report) => (
            OnPress::trigger(ShowProblems(report.clone())),
            Some(report.summary()),
        ),
    };
    let ink = if in_use { Tone::AccentInk } else { Tone::Ink };
    let node = Node {
        flex_grow: 1.0,
        padding: UiRect::all(px(GAP)),
        row_gap: px(4),
        min_width: px(0),
        overflow: Overflow::clip(),
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..column()
    };
    let mut cell = grid.spawn(Node {
        min_width: px(0),
        ..column()
    });
    let (holder, mut commands) = (cell.id(), cell.commands());
    let mut card = commands.spawn((
        ChildOf(holder),
        node,
        Name::new(entry.id.clone()),
        pressable(Face::Inset.accent_if(in_use), action),
    ));
    card.insert_if(FirstFocus, || in_use).with_children(|card| {
        if let Ok(preview) = preview {
            spawn_preview(card, preview);
        }
        card.spawn((row(), Pickable::IGNORE))
            .with_children(|title| {
                if in_use || preview.is_err() {
                    title.spawn(icon(
                        if in_use { Icon::Check } else { Icon::Warning },
                        20.0,
                        ink,
                    ));
                }
                title.spawn(text(entry.title.clone(), TEXT_BODY, ink));
            });
        if let Some(note) = note {
            card.spawn(text(note, TEXT_SMALL, ink));
        }
    });
    if entry.location.file().is_some() {
        let open = button(msg!("packs-page-inside"))
            .icon_only(Icon::Editor)
            .face(Face::Wood)
            .small();
        cell.with_child((
            corner(true),
            children![open.triggers(ShowPack(entry.clone(), None))],
        ));
    }
}

fn spawn_preview(card: &mut ChildSpawnerCommands, preview: &Preview) {
    let look = |file: &Bytes, fit| Look::Sketch(Sketch::of_file(file.clone(), 256, fit));
    let felt = Node {
        padding: UiRect::vertical(px(12)),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(6)),
        ..column()
    };
    card.spawn((
        felt,
        BackgroundColor(to_color(preview.colors.table)),
        Pickable::IGNORE,
    ))
    .with_children(|felt| {
        felt.spawn((row(), Pickable::IGNORE))
            .with_children(|cards| {
                for card in &preview.cards {
                    cards.spawn(picture(look(card, Fit::Inside(5.0 / 7.0)), CARD_SIZE));
                }
                let last = preview.picture.as_ref().unwrap_or(&preview.card_back);
                cards.spawn(picture(look(last, Fit::Fill(5.0 / 7.0)), CARD_SIZE));
            });
        felt.spawn((
            Node {
                column_gap: px(4),
                ..row()
            },
            Pickable::IGNORE,
        ))
        .with_children(|tiles| {
            for animal in &preview.animals {
                let face = Node {
                    margin: UiRect::all(px(6)),
                    width: px(38),
                    height: px(38),
                    ..default()
                };
                let animal = (face, look(animal, Fit::Tile).in_node());
                tiles.spawn((
                    picture(
                        look(&preview.tile, Fit::Fill(8.0 / 9.0)),
                        Vec2::new(50.0, 56.0),
                    ),
                    children![animal],
                ));
            }
        });
    });
}
