//! Follows the file of the level on the table, so that its author sees each edit at once.

use super::level_assets::{LevelAsset, load_level};
use super::saving::SaveChanged;
use super::seating::{Mode, Table, at_table, table_scene};
use super::starting::Request;
use crate::app::frame::Awake;
use crate::app::keeper::Keeper;
use crate::app::ui::prelude::*;
use crate::app::ui::problems::ProblemsMended;
use crate::app::watch::Watch;
use crate::files::levels;
use crate::games::Dealer;
use crate::platform::Jobs;

pub(super) fn plugin<G: Dealer>(app: &mut App) {
    let is_followed = at_table::<G>.and_then(resource_exists::<LiveLevel<G>>);
    let stop = |mut commands: Commands| commands.remove_resource::<LiveLevel<G>>();
    app.add_systems(OnEnter(table_scene::<G>()), start_following::<G>)
        .add_systems(OnExit(table_scene::<G>()), stop)
        .add_systems(
            Update,
            (reload_when_edited::<G>, apply_edit::<G>)
                .chain()
                .run_if(is_followed)
                .in_set(Step::Decide),
        );
}

#[derive(Resource)]
struct LiveLevel<G: Dealer> {
    key: String,
    watch: Watch,
    loading: Option<Handle<LevelAsset<G::Level>>>,
    was_edited: bool,
    /// What is played of the level, as its file stood when the player sat down.
    content: Option<G::Level>,
}

fn start_following<G: Dealer>(
    mut commands: Commands,
    table: If<Res<Table<G>>>,
    keeper: Res<Keeper>,
    server: Res<AssetServer>,
    jobs: Res<Jobs>,
) {
    if let (Some(key), Mode::Play) = (table.save.origin.level.clone(), &table.mode)
        && let Some(file) = levels::file_of(keeper.home(), &key)
    {
        let mut watch = Watch::default();
        watch.aim(Some(&file), &jobs);
        commands.insert_resource(LiveLevel::<G> {
            loading: Some(load_level(&server, &key)),
            key,
            watch,
            was_edited: false,
            content: None,
        });
    }
}

fn reload_when_edited<G: Dealer>(
    mut live: ResMut<LiveLevel<G>>,
    mut awake: ResMut<Awake>,
    server: Res<AssetServer>,
    time: Res<Time<Real>>,
) {
    if live.watch.was_edited(&mut awake, &time) {
        (live.loading, live.was_edited) = (Some(load_level(&server, &live.key)), true);
    }
    if live.loading.is_some() {
        awake.stay();
    }
}

fn apply_edit<G: Dealer>(
    mut commands: Commands,
    mut live: ResMut<LiveLevel<G>>,
    mut table: ResMut<Table<G>>,
    assets: Res<Assets<LevelAsset<G::Level>>>,
) {
    let Some(LevelAsset(entry)) = live.loading.as_ref().and_then(|handle| assets.get(handle))
    else {
        return;
    };
    live.loading = None;
    let Some(entry) = entry else { return };
    match &entry.level {
        level if !live.was_edited => live.content = level.clone().ok().map(|level| level.content),
        Err(report) => commands.trigger(ShowProblems(report.clone())),
        // A new name or author is no reason to start again.
        Ok(level) if live.content.as_ref() == Some(&level.content) => {
            table.save.origin.title = Some(entry.plain_title());
            commands.trigger(SaveChanged::Otherwise);
            commands.trigger(ProblemsMended);
        }
        Ok(_) => {
            let (key, seed) = (live.key.clone(), table.save.origin.seed);
            commands.trigger(Request::Level { key, seed }.of::<G>());
        }
    }
}
