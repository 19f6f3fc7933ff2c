//! Loads a level as an asset, and loads it again when its file is saved.

use std::convert::Infallible;
use std::sync::LazyLock;

use bevy::prelude::*;

use super::notices::Notice;
use super::pages::{ProblemsMended, ShowProblems};
use super::preferences::Keeper;
use super::scene::Scene;
use super::table::{Mode, Table, TableGame, at_table, table_scene};
use crate::app::frame::{Awake, Step};
use crate::platform::Jobs;
use crate::app::watch::Watch;
use crate::files::levels::{Catalogue, Entry, GameKind, Level};
use crate::files::store::Origin;
use rules::msg;
use rules::{Game, Message};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<LevelFile>()
        .init_resource::<Levels>()
        .add_observer(load_level)
        .add_systems(
            Update,
            (reload_when_edited, announce_level)
                .chain()
                .in_set(Step::Decide),
        );
}

pub(super) fn of_game<G: TableGame>(app: &mut App) {
    app.add_systems(
        OnEnter(table_scene::<G>()),
        watch_level::<G>.run_if(at_table::<G>),
    )
    .add_systems(OnExit(table_scene::<G>()), stop_watching);
}

/// Starts a game on the level with this key in the catalogue.
#[derive(Event, Clone)]
pub struct OpenLevel {
    pub key: String,
    pub seed: Option<u64>,
}

/// A sound level is ready for its game to deal.
#[derive(Event)]
pub struct LevelLoaded {
    pub key: String,
    pub title: Message,
    pub level: Level,
    pub seed: Option<u64>,
}

/// A broken file loads too, as its report. `None` is a key that names nothing.
#[derive(Asset, TypePath)]
struct LevelFile(Option<Entry>);

#[derive(Resource, Default)]
struct Levels {
    loading: Option<(Handle<LevelFile>, Option<u64>)>,
    /// The level on the table, as its file stood when last read.
    in_play: Option<(Entry, Option<u64>)>,
    watch: Option<Watch>,
    /// Whether an edit, and not the player, started the load.
    reloading: bool,
}

pub fn built_in_levels<G: Game>() -> impl Iterator<Item = &'static Entry> {
    static BUILT_IN: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);
    kind_of::<G>()
        .into_iter()
        .flat_map(|game| BUILT_IN.of(game))
}

pub fn kind_of<G: Game>() -> Option<GameKind> {
    GameKind::ALL.into_iter().find(|game| game.id() == G::NAME)
}

/// The built-in level that follows this one.
pub fn level_after<G: Game>(key: &str) -> Option<String> {
    let mut rest = built_in_levels::<G>().skip_while(|entry| entry.key != key);
    rest.nth(1).map(|entry| entry.key.clone())
}

/// What a game is called in the bar and in lists.
pub fn title_of<G: TableGame>(origin: &Origin) -> Message {
    let built_in = origin.level.as_deref().and_then(Entry::built_in_title);
    let daily = || {
        origin
            .daily
            .as_deref()
            .map(|date| msg!("levels-page-daily-of", date = date))
    };
    built_in
        .or_else(daily)
        .or_else(|| origin.title.as_ref().map(Message::verbatim))
        .unwrap_or_else(G::title)
}

impl Levels {
    fn load(&mut self, key: String, seed: Option<u64>, keeper: &Keeper, server: &AssetServer) {
        let home = keeper.home.clone();
        let file = server
            .add_async(async move { Ok::<_, Infallible>(LevelFile(Entry::from_key(&home, &key))) });
        self.loading = Some((file, seed));
    }
}

fn load_level(
    open: On<OpenLevel>,
    mut levels: ResMut<Levels>,
    keeper: Res<Keeper>,
    server: Res<AssetServer>,
    mut awake: ResMut<Awake>,
) {
    levels.load(open.key.clone(), open.seed, &keeper, &server);
    levels.reloading = false;
    awake.stay();
}

fn announce_level(
    mut commands: Commands,
    mut levels: ResMut<Levels>,
    mut awake: ResMut<Awake>,
    files: Res<Assets<LevelFile>>,
    scene: Res<State<Scene>>,
) {
    let Some((handle, seed)) = levels.loading.clone() else {
        return;
    };
    awake.stay();
    let Some(LevelFile(entry)) = files.get(&handle) else {
        return;
    };
    levels.loading = None;
    if *scene == Scene::Loading && entry.as_ref().is_none_or(|entry| entry.level.is_err()) {
        commands.trigger(Scene::Menu);
    }
    let Some(entry) = entry.clone() else {
        return commands.trigger(Notice::refusal(msg!("levels-page-unknown")));
    };
    let unchanged = levels.reloading
        && levels
            .in_play
            .as_ref()
            .is_some_and(|(known, _)| known.level == entry.level);
    match entry.level {
        Ok(_) if unchanged => commands.trigger(ProblemsMended),
        Ok(level) => commands.trigger(LevelLoaded {
            key: entry.key,
            title: entry.title,
            level,
            seed,
        }),
        Err(report) => commands.trigger(ShowProblems(report)),
    }
}

fn watch_level<G: Game>(
    mut levels: ResMut<Levels>,
    table: Res<Table<G>>,
    keeper: Res<Keeper>,
    jobs: Res<Jobs>,
) {
    let origin = &table.save.origin;
    let key = origin
        .level
        .as_deref()
        .filter(|key| matches!(table.mode, Mode::Play) && Entry::built_in_title(key).is_none());
    let entry = key.and_then(|key| Entry::from_key(&keeper.home, key));
    Watch::aim(
        &mut levels.watch,
        entry.as_ref().and_then(|entry| entry.path.as_deref()),
        &jobs,
    );
    levels.in_play = entry.map(|entry| (entry, origin.seed));
}

fn stop_watching(mut levels: ResMut<Levels>) {
    (levels.watch, levels.in_play) = (None, None);
}

fn reload_when_edited(
    mut levels: ResMut<Levels>,
    mut awake: ResMut<Awake>,
    keeper: Res<Keeper>,
    server: Res<AssetServer>,
    time: Res<Time<Real>>,
) {
    if levels
        .watch
        .as_mut()
        .is_some_and(|watch| watch.was_edited(&mut awake, &time))
        && let Some((entry, seed)) = levels.in_play.clone()
    {
        levels.load(entry.key, seed, &keeper, &server);
        levels.reloading = true;
    }
}
