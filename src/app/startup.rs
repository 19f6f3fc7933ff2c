//! From the launch to the first scene.

use bevy::prelude::*;
use rules::msg;

use super::frame::Step;
use super::keeper::Keeper;
use super::packs::{CurrentPack, FirstPack};
use super::pages::{Edit, Follow, files_left_out};
use super::table::{Request, Start, Unread};
use super::ui::input::Pointing;
use super::ui::notices::Notice;
use super::ui::preferences::{HostingOptions, Preferences};
use super::ui::scene::Scene;
use super::ui::sound::Muted;
use super::ui::words::Speech;
use crate::files::changes::empty_old_trash;
use crate::files::locale::Language;
use crate::files::packs;
use crate::files::reader::Report;
use crate::games::Registration;
use crate::launch::{Destination, Launch};
use crate::platform::{self, Jobs, WindowStands};

pub(super) fn plugin(app: &mut App) {
    let is_ready = resource_exists::<CurrentPack>.and_then(not(any_with_component::<Unread>));
    let is_due = resource_exists::<FirstScene>.and_then(is_ready);
    app.add_systems(Update, open_first_scene.run_if(is_due).in_set(Step::Input));
}

#[derive(Resource)]
struct FirstScene {
    destination: Destination,
    /// Why the saved pack is not in use, or what was left out of the one that was asked for.
    pack_trouble: Option<Notice>,
}

/// Reads the settings, which the window needs before it can open, and lays the launch over them.
pub(super) fn prepare(app: &mut App, launch: Launch) {
    let (home, jobs) = (&launch.home, Jobs::new(launch.home.cache.clone()));
    let keeper = Keeper::new(home, &launch.games, jobs.clone());
    let settings = (keeper.store).settings(&Registration::default_settings(&launch.games));
    keeper.write("tidying", false, |store| {
        packs::tidy(&store.home);
        empty_old_trash(&store.home, jiff::ZonedDateTime::now().date());
        store.tidy()
    });
    let warnings = (launch.pack.as_ref()).map(|(_, pack)| pack.warnings.clone());
    let mut pack_trouble = warnings.and_then(Report::gather).map(files_left_out);
    let saved_pack = || {
        let opened = packs::open(settings.pack.as_ref()?.as_ref(), home);
        let fall_back = |report: Report| msg!("packs-page-fell-back", reason = report.summary());
        (opened.map_err(|report| pack_trouble = Some(Notice::warning(fall_back(report))))).ok()
    };
    let (entry, pack) = launch.pack.or_else(saved_pack).unwrap_or_else(|| {
        packs::open(packs::BUILT_IN[0].as_ref(), home).expect("a test loads the default pack")
    });
    let language = launch.language.or(settings.language);
    app.insert_resource(Speech(language.unwrap_or_else(Language::of_system)))
        .insert_resource(match platform::is_touched_by_habit() {
            true => Pointing::Finger,
            false => Pointing::Mouse,
        })
        .insert_resource(Muted(launch.mute || settings.muted))
        .insert_resource(FirstPack { entry, pack })
        .insert_resource(FirstScene {
            destination: launch.destination,
            pack_trouble,
        })
        .insert_resource(HostingOptions(launch.hosting))
        .insert_resource(Preferences(settings))
        .insert_resource(keeper)
        .insert_resource(jobs);
}

fn open_first_scene(mut commands: Commands, first: Res<FirstScene>) {
    commands.remove_resource::<FirstScene>();
    commands.trigger(WindowStands);
    if let Some(notice) = first.pack_trouble.clone() {
        commands.trigger(notice);
    }
    match first.destination.clone() {
        Destination::Menu => commands.trigger(Scene::Menu),
        Destination::Game { name, shared } => commands.trigger(Start {
            game: name,
            request: shared.map_or(Request::Resume, Request::Shared),
        }),
        Destination::Level { game, key, seed } => commands.trigger(Start {
            game,
            request: Request::Level { key, seed },
        }),
        Destination::Link(link) => commands.trigger(Follow(link)),
        Destination::Editor(None) => commands.trigger(Edit::Latest),
        Destination::Editor(Some(file)) => commands.trigger(Edit::File(file)),
    }
}
