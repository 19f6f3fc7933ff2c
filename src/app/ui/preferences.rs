//! The player's settings and files, as resources. A changed setting is saved at once.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, OnceLock};

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::notices::Notice;
use super::sound::Muted;
use super::startup::FirstScene;
use super::words::Speech;
use crate::app::frame::Step;
use crate::platform::Jobs;
use crate::app::packs::FirstPack;
use crate::files::Home;
use crate::files::locale::Language;
use crate::files::packs;
use crate::files::reader::Report;
use crate::files::store::{Save, Settings, Store};
use crate::launch::Launch;
use rules::msg;
use rules::{Game, Message};

pub(super) fn plugin(app: &mut App) {
    let jobs = app.world().resource::<Jobs>().clone();
    app.world()
        .resource::<StoreNotices>()
        .jobs
        .get_or_init(|| jobs);
    let closing = (Closing::Save, Closing::Flush).chain().after(ExitSystems);
    app.configure_sets(Last, closing.run_if(on_message::<AppExit>))
        .add_systems(Update, relay_store_notices.in_set(Step::Decide))
        .add_systems(
            Last,
            save_settings
                .run_if(resource_changed::<Preferences>)
                .before(Closing::Save),
        )
        .add_systems(Last, flush.in_set(Closing::Flush));
}

/// The last things done before the program ends.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Closing {
    Save,
    Flush,
}

#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

#[derive(Resource, Deref, Clone)]
pub struct Keeper {
    #[deref]
    pub store: Store,
    pub home: Home,
}

impl Keeper {
    pub fn unfinished<G: Game>(&self) -> Option<Save<G>> {
        self.load::<G>()
            .filter(|save| save.playthrough.game().outcome().is_none())
    }
}

/// What the store has to say about damaged files and failed writes, from any thread.
#[derive(Resource)]
struct StoreNotices {
    messages: Mutex<Receiver<Message>>,
    /// The settings are read before there is an event loop to wake.
    jobs: Arc<OnceLock<Jobs>>,
}

/// Reads the settings, which the window needs before it can open, and lays the launch over them.
pub fn load(app: &mut App, launch: Launch) {
    let (sender, messages) = mpsc::channel();
    let jobs = Arc::new(OnceLock::<Jobs>::new());
    let to_wake = jobs.clone();
    let tell = move |message| {
        if let (Ok(()), Some(jobs)) = (sender.send(message), to_wake.get()) {
            jobs.wake();
        }
    };
    let home = launch.home;
    let store = Store::open(&home, tell.clone());
    let settings = store.settings();
    let saved_pack = |id: &String| {
        let refuse = |report: Report| tell(msg!("packs-page-fell-back", reason = report.summary()));
        packs::open(id.as_ref(), &home).map_err(refuse).ok()
    };
    let (listing, pack) = (launch
        .pack
        .or_else(|| settings.pack.as_ref().and_then(saved_pack)))
    .unwrap_or_else(|| {
        packs::open(packs::BUILT_IN[0].as_ref(), &home).expect("a test loads the default pack")
    });
    app.insert_resource(Speech(
        launch
            .language
            .or(settings.language)
            .unwrap_or_else(Language::of_system),
    ))
    .insert_resource(Muted(launch.mute || settings.muted))
    .insert_resource(FirstScene(launch.destination))
    .insert_resource(FirstPack {
        home: home.clone(),
        listing,
        pack,
    })
    .insert_resource(StoreNotices {
        messages: Mutex::new(messages),
        jobs,
    })
    .insert_resource(Preferences(settings))
    .insert_resource(Keeper { store, home });
}

fn relay_store_notices(mut commands: Commands, notices: Res<StoreNotices>) {
    for message in notices
        .messages
        .lock()
        .iter()
        .flat_map(|messages| messages.try_iter())
    {
        commands.trigger(Notice::warning(message));
    }
}

fn save_settings(preferences: Res<Preferences>, keeper: Res<Keeper>) {
    if !preferences.is_added() {
        keeper.save_settings(&preferences);
    }
}

fn flush(keeper: Res<Keeper>) {
    keeper.flush();
}
