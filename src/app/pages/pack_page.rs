//! One of the player's packs: what its images were taken for, its levels, and handing it on.

use bevy::text::{EditableText, TextEditChange};

use super::course::{description, start_of};
use super::offering::Offer;
use super::pack_pictures::{Choose, Revise, ShowMore, role_name, spawn_group, spawn_options};
use super::way_back::{FilesChanged, TakenBack, note_change};
use crate::app::keeper::Keeper;
use crate::app::packs::{CurrentPack, PackEdited, SwitchPack};
use crate::app::table::Start;
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;
use crate::app::ui::widgets::text_field;
use crate::files::changes::Change;
use crate::files::packs::{self, Location, PackEntry, Revision, Role, Survey};
use crate::files::reader::Report;
use crate::files::{levels, parcel};
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    let is_open = || resource_exists::<Shown>;
    app.add_observer(show_pack)
        .add_observer(revise)
        .add_observer(choose)
        .add_observer(show_more)
        .add_observer(follow_undo)
        .add_observer(take_name)
        .add_systems(Update, take_reading.run_if(is_open()).in_set(Step::Decide))
        .add_systems(OnExit(PACK_PAGE), keep_name.run_if(is_open()))
        .add_page(PACK_PAGE, pack_page.run_if(is_open()));
}

const PACK_PAGE: Overlay = Overlay::Own("pack");
const SHOWN_AT_FIRST: usize = 18;
const SHOWN_AT_A_PRESS: usize = 60;
const LONGEST_NAME: usize = 60;

/// With what was left out of it as it was added.
#[derive(Event, Clone)]
pub(super) struct ShowPack(pub PackEntry, pub Option<Report>);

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
    level_count: usize,
    /// Of the first few.
    level_names: Vec<String>,
    first_level: Option<Start>,
    /// What was just done to it, with the news of that.
    change: Option<(Change, Option<Message>)>,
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
        let (entry, keeper, most_shown) = (self.entry.clone(), keeper.clone(), self.most_shown);
        let spare_before = (self.contents.as_ref()).map_or(0, |it| it.survey.count(Role::Spare));
        self.reading = Some(jobs.spawn(move |_| {
            let change = revision
                .clone()
                .map(|revision| packs::revise(&entry.location, revision))
                .transpose()?;
            let mut all = levels::levels_of_pack(&entry.location, &keeper.formats);
            all.extend(parcel::levels_that_name(
                &entry,
                keeper.home(),
                &keeper.formats,
            ));
            let first_level = all.iter().find_map(|level| start_of(level, &keeper));
            let survey = packs::survey(&entry.location, most_shown)?;
            let displaced = survey.count(Role::Spare).saturating_sub(spare_before);
            let news = revision.and_then(|revision| news_of(&revision, displaced));
            Ok(Contents {
                survey,
                level_count: all.len(),
                level_names: all
                    .iter()
                    .take(SHOWN_AT_FIRST)
                    .map(|level| levels::text_of(level, "name").unwrap_or(level.stem().into()))
                    .collect(),
                first_level,
                change: change.map(|change| (change, news)),
            })
        }));
    }
}

/// Images may go out of sight, and `displaced` ones to the unused.
fn news_of(revision: &Revision, displaced: usize) -> Option<Message> {
    match *revision {
        Revision::Recast { to, .. } if to != Role::Spare && displaced > 0 => Some(msg!(
            "packs-page-no-room",
            role = role_name(to),
            count = displaced,
            spare = role_name(Role::Spare)
        )),
        Revision::Recast { to, .. } => Some(msg!("packs-page-recast", role = role_name(to))),
        Revision::SwapRanks(..) => Some(msg!("packs-page-ranks-swapped")),
        _ => None,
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

fn revise(revise: On<Revise>, mut shown: If<ResMut<Shown>>, keeper: Res<Keeper>, jobs: Res<Jobs>) {
    if shown.reading.is_none() {
        // With none chosen, the next change would go to the whole group.
        if !matches!(revise.0, Revision::SwapRanks(..)) {
            shown.chosen.clear();
        }
        shown.read(Some(revise.0.clone()), &keeper, &jobs);
    }
}

fn follow_undo(
    undone: On<TakenBack>,
    mut commands: Commands,
    shown: Option<ResMut<Shown>>,
    current: Res<CurrentPack>,
    (keeper, jobs, pages): (Res<Keeper>, Res<Jobs>, Res<Pages>),
) {
    let Change::Written { file, .. } = &undone.0 else {
        return;
    };
    if current.entry.location.file() == Some(&file.parent()) {
        commands.trigger(PackEdited);
    }
    if let Some(mut shown) = shown.filter(|_| pages.is_open(PACK_PAGE)) {
        shown.read(None, &keeper, &jobs);
    }
}

fn choose(
    image: On<Choose>,
    mut shown: If<ResMut<Shown>>,
    mut refresh: MessageWriter<RefreshPage>,
) {
    match shown.chosen.iter().position(|other| *other == image.0) {
        Some(at) => _ = shown.chosen.remove(at),
        None => shown.chosen.push(image.0.clone()),
    }
    refresh.write_default();
}

fn show_more(_: On<ShowMore>, mut shown: If<ResMut<Shown>>, keeper: Res<Keeper>, jobs: Res<Jobs>) {
    if shown.reading.is_none() {
        shown.most_shown += SHOWN_AT_A_PRESS;
        shown.read(None, &keeper, &jobs);
    }
}

fn take_reading(mut commands: Commands, mut shown: ResMut<Shown>, current: If<Res<CurrentPack>>) {
    match Job::finish(&mut shown.reading) {
        Some(Ok(mut contents)) => {
            if let Some((change, news)) = contents.change.take() {
                commands.queue(|world: &mut World| _ = note_change(world, Ok(change), news));
                if current.entry.id == shown.entry.id {
                    commands.trigger(PackEdited);
                }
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
            Ok(_) => {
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
            page.spawn(section(msg!(
                "packs-page-levels",
                count = contents.level_count
            )));
            for name in &contents.level_names {
                page.spawn(clipped(body(description(name))));
            }
            if let more @ 1.. = contents.level_count - contents.level_names.len() {
                page.spawn(remark(msg!("packs-page-more", count = more)));
            }
            page.spawn(remark(msg!("packs-page-levels-how")));
            for groups in contents
                .survey
                .groups
                .chunk_by(|one, other| one.role == other.role)
            {
                let count = contents.survey.count(groups[0].role);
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
