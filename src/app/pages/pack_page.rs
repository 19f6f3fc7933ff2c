//! One of the player's packs: what its images were taken for, its levels, and handing it on.

use bevy::text::{EditableText, TextEditChange};

use super::course::start_of;
use super::offering::Offer;
use super::way_back::{FilesChanged, note_change};
use crate::app::keeper::Keeper;
use crate::app::packs::{CurrentPack, Fit, SwitchPack};
use crate::app::table::Start;
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;
use crate::app::ui::widgets::text_field;
use crate::files::changes::Change;
use crate::files::packs::{self, Group, Location, PackEntry, Revision, Role, Survey};
use crate::files::reader::Report;
use crate::files::{levels, parcel};
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    let is_open = || resource_exists::<Shown>;
    app.add_observer(show_pack)
        .add_observer(revise)
        .add_observer(take_name)
        .add_systems(Update, take_reading.run_if(is_open()).in_set(Step::Decide))
        .add_systems(OnExit(PACK_PAGE), keep_name.run_if(is_open()))
        .add_page(PACK_PAGE, pack_page.run_if(is_open()));
}

const PACK_PAGE: Overlay = Overlay::Own("pack");
const PICTURE_SIDE: f32 = 52.0;
const SHOWN_AT_FIRST: usize = 18;
const SHOWN_AT_A_PRESS: usize = 60;
const LONGEST_NAME: usize = 60;

/// With what was left out of it as it was added.
#[derive(Event, Clone)]
pub(super) struct ShowPack(pub PackEntry, pub Option<Report>);

#[derive(Event, Clone)]
struct Revise(Revision);

#[derive(Resource)]
struct Shown {
    entry: PackEntry,
    name: String,
    warnings: Option<Report>,
    contents: Option<Contents>,
    reading: Option<Job<Result<Contents, Report>>>,
    /// The images that a new role would go to, in the place of their whole group.
    chosen: Vec<(Role, String)>,
    /// Of each group.
    most_shown: usize,
}

struct Contents {
    survey: Survey,
    levels: usize,
    first_level: Option<Start>,
    was_revised: bool,
}

#[derive(Component)]
struct NameField;

pub(super) fn export(entry: PackEntry, keeper: &Keeper, speech: Speech) -> Offer {
    let (keeper, name) = (
        keeper.clone(),
        levels::named_file(&keeper.home().root, &speech.say(&entry.title), "zip"),
    );
    Offer::new(name.name().into(), move || {
        parcel::export(&entry, keeper.home(), &keeper.formats).map_err(|report| {
            msg!(
                "packs-page-not-exported",
                file = report.problems()[0].file.as_str(),
                reason = report.summary()
            )
        })
    })
}

impl Shown {
    fn read(&mut self, revision: Option<Revision>, keeper: &Keeper, jobs: &Jobs) {
        let (entry, keeper, was_revised) = (self.entry.clone(), keeper.clone(), revision.is_some());
        let most_shown = self.most_shown;
        self.reading = Some(jobs.spawn(move |_| {
            revision
                .map(|revision| packs::revise(&entry.location, revision))
                .transpose()?;
            let mut all = levels::levels_of_pack(&entry.location, &keeper.formats);
            all.extend(parcel::levels_that_name(
                &entry,
                keeper.home(),
                &keeper.formats,
            ));
            let first_level = all.iter().find_map(|level| start_of(level, &keeper));
            Ok(Contents {
                survey: packs::survey(&entry.location, most_shown)?,
                levels: all.len(),
                first_level,
                was_revised,
            })
        }));
    }
}

fn show_pack(
    show: On<ShowPack>,
    mut commands: Commands,
    (keeper, jobs, speech): (Res<Keeper>, Res<Jobs>, Res<Speech>),
) {
    let ShowPack(entry, warnings) = show.clone();
    let name = speech.say(&entry.title);
    let mut shown = Shown {
        entry,
        name,
        warnings,
        contents: None,
        reading: None,
        chosen: Vec::new(),
        most_shown: SHOWN_AT_FIRST,
    };
    shown.read(None, &keeper, &jobs);
    commands.insert_resource(shown);
    commands.trigger(PACK_PAGE);
}

fn revise(
    revise: On<Revise>,
    mut commands: Commands,
    mut shown: If<ResMut<Shown>>,
    keeper: Res<Keeper>,
    jobs: Res<Jobs>,
) {
    if shown.reading.is_none() {
        shown.chosen.clear();
        // They may have gone out of sight.
        if let Revision::Recast { paths, from, to } = revise.0.clone() {
            let back = OnPress::trigger(Revise(Revision::Recast {
                paths,
                from: to,
                to: from,
            }));
            commands.trigger(
                Notice::news(msg!("packs-page-recast", role = role_name(to)))
                    .offering(msg!("undo"), back),
            );
        }
        shown.read(Some(revise.0.clone()), &keeper, &jobs);
    }
}

fn show_more(mut shown: ResMut<Shown>, keeper: Res<Keeper>, jobs: Res<Jobs>) {
    if shown.reading.is_none() {
        shown.most_shown += SHOWN_AT_A_PRESS;
        shown.read(None, &keeper, &jobs);
    }
}

fn take_reading(mut commands: Commands, mut shown: ResMut<Shown>, current: If<Res<CurrentPack>>) {
    match Job::finish(&mut shown.reading) {
        Some(Ok(contents)) => {
            if contents.was_revised && current.entry.id == shown.entry.id {
                commands.trigger(SwitchPack::Again);
            }
            shown.contents = Some(contents);
            commands.write_message(RefreshPage);
        }
        Some(Err(report)) => commands.trigger(ShowProblems(report)),
        None => {}
    }
}

fn take_name(
    change: On<TextEditChange>,
    mut shown: If<ResMut<Shown>>,
    fields: Query<&EditableText, With<NameField>>,
) {
    if let Ok(text) = fields.get(change.event_target()) {
        shown.name = text.value().to_string();
    }
}

fn keep_name(mut commands: Commands, mut shown: ResMut<Shown>, speech: Res<Speech>) {
    if shown.name.trim() != speech.say(&shown.entry.title) {
        match packs::revise(&shown.entry.location, Revision::Name(shown.name.clone())) {
            Ok(()) => {
                shown.entry = shown
                    .entry
                    .location
                    .file()
                    .cloned()
                    .map_or(shown.entry.clone(), PackEntry::at)
            }
            Err(report) => commands.trigger(Notice::refusal(report.summary())),
        }
    }
    commands.write_message(FilesChanged);
}

fn export_shown(world: &mut World) {
    let _ = world.run_system_cached(keep_name);
    let offer = export(
        world.resource::<Shown>().entry.clone(),
        world.resource(),
        *world.resource(),
    );
    world.trigger(offer);
}

fn remove(world: &mut World) {
    let Some(Shown { entry, .. }) = world.remove_resource() else {
        return;
    };
    let Some(pack) = entry.location.file() else {
        return;
    };
    if world.resource::<CurrentPack>().entry.id == entry.id {
        world.trigger(SwitchPack::Named(Location::default().stem()));
    }
    let change = Change::discard(pack, world.resource::<Keeper>().home());
    world.trigger(ClosePage);
    note_change(
        world,
        change,
        Some(msg!("packs-removed", title = entry.title)),
    );
}

fn pack_page(mut page: Page, shown: Res<Shown>) {
    if shown.contents.is_none() && shown.reading.is_some() {
        return;
    }
    page.write(
        msg!("packs-page-inside"),
        PageWidth::Wide,
        |page| {
            // One that cannot be read can still be removed.
            let Some(contents) = &shown.contents else {
                return;
            };
            page.spawn(text_field(
                msg!("packs-page-name"),
                (&shown.name, LONGEST_NAME),
                NameField,
            ));
            page.spawn(section(msg!("packs-page-levels", count = contents.levels)));
            page.spawn(remark(msg!("packs-page-levels-how")));
            for groups in contents
                .survey
                .groups
                .chunk_by(|one, other| one.role == other.role)
            {
                let count: usize = groups.iter().map(|group| group.paths.len()).sum();
                page.spawn(section(msg!(
                    "packs-page-count",
                    role = role_name(groups[0].role),
                    count = count
                )));
                groups
                    .iter()
                    .for_each(|group| spawn_group(page, group, &shown.chosen));
                spawn_options(page, groups[0].role, &contents.survey);
            }
            if let Some(warnings) = shown.warnings.clone() {
                page.spawn(
                    button(msg!("packs-page-warnings"))
                        .icon(Icon::Warning)
                        .triggers(ShowProblems(warnings)),
                );
            }
        },
        |footer| {
            footer.spawn(
                button(msg!("packs-page-remove"))
                    .icon(Icon::Trash)
                    .does(OnPress::new(remove)),
            );
            footer.spawn(
                button(msg!("packs-page-export"))
                    .icon(Icon::Share)
                    .does(OnPress::new(export_shown)),
            );
            footer.spawn(spacer());
            if let Some(start) = shown
                .contents
                .as_ref()
                .and_then(|it| it.first_level.clone())
            {
                footer.spawn(button(msg!("menu-play")).icon(Icon::Play).triggers(start));
            }
            footer.spawn((
                FirstFocus,
                button(msg!("bench-done"))
                    .icon(Icon::Check)
                    .face(Face::Accent)
                    .triggers(ClosePage),
            ));
        },
    );
}

fn role_name(role: Role) -> Message {
    match role {
        Role::Animal => msg!("packs-page-animals"),
        Role::Card => msg!("packs-page-cards"),
        Role::Picture => msg!("packs-page-pictures"),
        Role::Spare => msg!("packs-page-spare"),
    }
}

fn spawn_group(page: &mut ChildSpawnerCommands, group: &Group, chosen: &[(Role, String)]) {
    let is_chosen = |path: &String| chosen.contains(&(group.role, path.clone()));
    if !group.folder.is_empty() {
        page.spawn(clipped(remark(Message::verbatim(format!(
            "{}/",
            group.folder
        )))));
    }
    let pictures = Node {
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(4),
        row_gap: px(4),
        ..row()
    };
    page.spawn(pictures).with_children(|pictures| {
        for (path, (file, card)) in group.paths.iter().zip(&group.shown) {
            let image = (group.role, path.clone());
            let toggle = OnPress::new(move |world| {
                let chosen = &mut world.resource_mut::<Shown>().chosen;
                match chosen.iter().position(|other| *other == image) {
                    Some(at) => _ = chosen.remove(at),
                    None => chosen.push(image.clone()),
                }
                world.write_message(RefreshPage);
            });
            let frame = Node {
                flex_direction: FlexDirection::Column,
                padding: UiRect::all(px(5)),
                border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
                ..default()
            };
            let look = Look::Sketch(Sketch::of_file(file.clone(), 128, Fit::Inside(1.0)));
            let face = Face::Inset.accent_if(is_chosen(path));
            pictures
                .spawn((
                    frame,
                    Name::new(path.clone()),
                    pressable(face, toggle),
                    children![picture(look, Vec2::splat(PICTURE_SIDE))],
                ))
                .with_children(|frame| {
                    let ink = if is_chosen(path) {
                        Tone::AccentInk
                    } else {
                        Tone::Ink
                    };
                    card.iter().for_each(|name| {
                        _ = frame.spawn((text(Message::verbatim(name), TEXT_TINY, ink), centred()))
                    });
                });
        }
        if let more @ 1.. = group.paths.len() - group.shown.len() {
            let show = OnPress::new(|world| _ = world.run_system_cached(show_more));
            pictures.spawn(
                button(msg!("packs-page-more", count = more))
                    .small()
                    .does(show),
            );
        }
    });
    let some = Vec::from_iter(group.paths.iter().filter(|path| is_chosen(path)).cloned());
    let (label, paths) = (
        msg!("packs-page-use-as", count = some.len()),
        if some.is_empty() {
            group.paths.clone()
        } else {
            some
        },
    );
    let (from, roles) = (group.role, Role::ALL.map(|role| (role, role_name(role))));
    let recast = |to| match to == from {
        true => OnPress::nothing(),
        false => OnPress::trigger(Revise(Revision::Recast {
            paths: paths.clone(),
            from,
            to,
        })),
    };
    page.spawn(setting(label, choice(roles, from, recast)));
}

fn spawn_options(page: &mut ChildSpawnerCommands, role: Role, survey: &Survey) {
    if role == Role::Animal {
        let choose = |flag| OnPress::trigger(Revise(Revision::OnlyOwnAnimals(flag)));
        let flags = [(false, msg!("off")), (true, msg!("on"))];
        page.spawn(setting(
            msg!("packs-page-only-own"),
            choice(flags, survey.only_own_animals, choose),
        ));
    } else if role == Role::Card {
        let choose = |flag| OnPress::trigger(Revise(Revision::FrameCards(flag)));
        let flags = [
            (None, msg!("packs-page-as-needed")),
            (Some(false), msg!("off")),
            (Some(true), msg!("on")),
        ];
        page.spawn(setting(
            msg!("packs-page-frame"),
            choice(flags, survey.frame_cards, choose),
        ));
        if let Some(missing) = survey.missing_cards.clone() {
            page.spawn(remark(missing));
        }
    }
}
