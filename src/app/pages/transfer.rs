//! "Export" and "Import", which move all of a player's files between browsers and desktops.

use rules::Explain;

use super::offering::Offer;
use crate::app::keeper::Keeper;
use crate::app::packs::{CurrentPack, SwitchPack};
use crate::app::table::StoreChanged;
use crate::app::ui::prelude::*;
use crate::app::ui::sound::Muted;
use crate::files::packs::{self, PackEntry};
use crate::files::store::Settings;
use crate::games::{self, Registration};
use crate::platform::{FilePath, Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transfers>()
        .add_observer(export)
        .add_observer(import)
        .add_systems(Update, take_import.in_set(Step::Decide));
}

#[derive(Event, Clone)]
pub struct Export;

/// Merges this exported file into the home.
#[derive(Event)]
pub struct Import(pub FilePath);

#[derive(Resource, Default)]
struct Transfers {
    imports: Vec<Job<Result<Imported, Message>>>,
}

struct Imported {
    summary: Message,
    settings: Settings,
    pack: Option<PackEntry>,
}

fn export(_: On<Export>, mut commands: Commands, keeper: Res<Keeper>) {
    let (keeper, today) = (keeper.clone(), jiff::ZonedDateTime::now().date());
    commands.trigger(Offer::new(format!("teahouse-{today}.zip"), move || {
        keeper.flush();
        games::export(&keeper.store, &keeper.games)
    }));
}

fn import(
    import: On<Import>,
    mut transfers: ResMut<Transfers>,
    keeper: Res<Keeper>,
    jobs: Res<Jobs>,
) {
    let (file, keeper) = (import.0.clone(), keeper.clone());
    transfers.imports.push(jobs.spawn(move |_| {
        keeper.flush();
        let summary = games::import(&keeper.store, &keeper.games, &file)?.explain();
        let settings = (keeper.store).settings(&Registration::default_settings(&keeper.games));
        let find = |pack: &String| packs::find(pack.as_ref(), keeper.home()).ok();
        Ok(Imported {
            summary,
            pack: settings.pack.as_ref().and_then(find),
            settings,
        })
    }));
}

fn take_import(
    mut commands: Commands,
    mut transfers: ResMut<Transfers>,
    preferences: Res<Preferences>,
    current: If<Res<CurrentPack>>,
) {
    transfers.imports.retain(|job| {
        let imported = match job.take() {
            None => return true,
            Some(Ok(imported)) => imported,
            Some(Err(why)) => {
                commands.trigger(Notice::warning(why));
                return false;
            }
        };
        // What was asked for on the command line holds, unless the import has changed that setting.
        let settings = imported.settings;
        if let Some(language) = settings.language.filter(|_| preferences.language.is_none()) {
            commands.insert_resource(Speech(language));
        }
        if settings.muted != preferences.muted {
            commands.insert_resource(Muted(settings.muted));
        }
        let is_new =
            |pack: &PackEntry| settings.pack != preferences.pack && pack.id != current.entry.id;
        if let Some(pack) = imported.pack.filter(is_new) {
            commands.trigger(SwitchPack::This(pack));
        }
        commands.insert_resource(Preferences(settings));
        commands.write_message(StoreChanged);
        commands.write_message(RefreshPage);
        commands.trigger(Notice::warning(imported.summary));
        false
    });
}
