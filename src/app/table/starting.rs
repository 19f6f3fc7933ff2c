//! How a game comes to be on the table: resumed, dealt anew, restarted, or taken back.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::moves::{NothingToUndo, PlayerMoved};
use super::{Mode, SitDown, Table, TableGame, Tools, Wish};
use crate::app::frame::Step;
use crate::platform::{Job, Jobs};
use crate::app::ui::keys::Action;
use crate::app::ui::levels::{LevelLoaded, OpenLevel};
use crate::app::ui::notices::Notice;
use crate::app::ui::preferences::{Preferences, Keeper};
use crate::app::ui::scene::{Pages, Scene};
use crate::app::ui::widgets::OnPress;
use crate::files::levels::Level;
use crate::files::locale::Language;
use crate::files::store::{Origin, Save};
use rules::msg;
use rules::{Game, Message};

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.init_resource::<Dealing<G>>()
        .add_observer(start::<G>)
        .add_observer(deal_loaded_level::<G>)
        .add_observer(new_game_by_key::<G>)
        .add_observer(take_back_new_game::<G>)
        .add_observer(keep_new_game::<G>)
        .add_observer(abandon_deal::<G>)
        .add_systems(Update, sit_down_when_dealt::<G>.in_set(Step::Decide));
}

/// Asks the game with this name for a table.
#[derive(Event, Clone)]
pub struct Start {
    pub game: &'static str,
    pub request: Request,
}

#[derive(Clone)]
pub enum Request {
    /// The saved game if it is unfinished, or else a new one.
    Resume,
    /// A new game as the settings describe it.
    New,
    /// One more game like the one on the table.
    Another,
    /// The deal on the table, from its start.
    Restart,
    /// The game that the current one replaced.
    Previous,
    Daily,
    Shared(String),
    /// A level from the editor, on trial.
    Trial(Level),
}

impl Request {
    pub fn of<G: Game>(self) -> Start {
        Start {
            game: G::NAME,
            request: self,
        }
    }
}

#[derive(Resource)]
struct Dealing<G: Game> {
    job: Option<Job<Result<Table<G>, Message>>>,
    /// The game on the table has just replaced an unfinished one, and the player has not moved yet.
    can_take_back: bool,
}

impl<G: Game> Default for Dealing<G> {
    fn default() -> Self {
        Self {
            job: None,
            can_take_back: false,
        }
    }
}

#[derive(SystemParam)]
struct Croupier<'w, G: TableGame> {
    dealing: ResMut<'w, Dealing<G>>,
    keeper: Res<'w, Keeper>,
    preferences: Res<'w, Preferences>,
    jobs: Res<'w, Jobs>,
}

impl<G: TableGame> Croupier<'_, G> {
    fn tools(&self) -> Tools {
        Tools {
            home: self.keeper.home.clone(),
            store: self.keeper.store.clone(),
            settings: self.preferences.0.clone(),
        }
    }

    /// `source` is the key and the title of the level, if there is one.
    fn deal(&mut self, wish: Wish, source: Option<(String, String)>, mode: Mode<G>) {
        let tools = self.tools();
        self.dealing.job = Some(self.jobs.spawn(move |stop| {
            let mut save = G::deal(wish, &tools, stop)?;
            if let Some((key, title)) = source {
                (save.origin.level, save.origin.title) = (Some(key), Some(title));
            }
            Ok(Table {
                save,
                mode,
                fresh: true,
            })
        }));
    }

    fn deal_new(&mut self, commands: &mut Commands, last: Option<Origin>) {
        match G::level_for_new_game(last.as_ref(), &self.tools()) {
            Some(key) => commands.trigger(OpenLevel { key, seed: None }),
            None => self.deal(Wish::New { last }, None, Mode::Play),
        }
    }
}

fn start<G: TableGame>(
    start: On<Start>,
    mut commands: Commands,
    mut croupier: Croupier<G>,
    table: Option<Res<Table<G>>>,
) {
    if start.game != G::NAME {
        return;
    }
    croupier.dealing.can_take_back = false;
    match (start.request.clone(), table) {
        (Request::Resume, _) => match croupier.keeper.unfinished::<G>() {
            Some(save) => commands.trigger(SitDown(Table::resumed(save))),
            None => croupier.deal_new(&mut commands, None),
        },
        (Request::Another, Some(table)) if matches!(table.mode, Mode::Play) => {
            croupier.deal_new(&mut commands, Some(table.save.origin.clone()));
        }
        (Request::Restart | Request::Another, Some(table)) => start_over(&mut commands, &table),
        (Request::New | Request::Another | Request::Restart, _) => {
            croupier.deal_new(&mut commands, None)
        }
        (Request::Previous, _) => {
            if let Some(save) = croupier.keeper.previous::<G>() {
                commands.trigger(SitDown(Table::resumed(save)));
            }
        }
        (Request::Daily, _) => croupier.deal(
            Wish::Daily(jiff::ZonedDateTime::now().date()),
            None,
            Mode::Play,
        ),
        (Request::Shared(text), _) => croupier.deal(Wish::Shared(text), None, Mode::Play),
        (Request::Trial(level), _) => {
            // With a seed, a level is dealt as it asks, whatever the settings prefer.
            let seed = Some(rand::random());
            croupier.deal(Wish::Level { level, seed }, None, Mode::Trial)
        }
    }
}

fn start_over<G: TableGame>(commands: &mut Commands, table: &Table<G>) {
    let (game, origin) = (table.game(), table.save.origin.clone());
    let was_tried =
        !table.playthrough().moves().is_empty() || !table.playthrough().undone().is_empty();
    // A level is there to be tried again, and can be opened afresh at any time.
    let is_rehearsed = was_tried && !game.invites_retries() && origin.level.is_none();
    let mut save = Save::new(table.playthrough().setup().clone(), origin);
    save.assisted = table.save.assisted || is_rehearsed;
    let mode = if table.is_replay() {
        Mode::Play
    } else {
        table.mode.clone()
    };
    let is_news = is_rehearsed && matches!(mode, Mode::Play);
    commands.trigger(SitDown(Table::<G> {
        save,
        mode,
        fresh: true,
    }));
    if is_news {
        commands.trigger(Notice::news(msg!("table-retry-sets-no-record")));
    }
}

fn deal_loaded_level<G: TableGame>(loaded: On<LevelLoaded>, mut croupier: Croupier<G>) {
    if loaded.level.game().id() == G::NAME {
        let wish = Wish::Level {
            level: loaded.level.clone(),
            seed: loaded.seed,
        };
        croupier.deal(
            wish,
            Some((loaded.key.clone(), Language::English.say(&loaded.title))),
            Mode::Play,
        );
    }
}

fn sit_down_when_dealt<G: TableGame>(
    mut commands: Commands,
    mut dealing: ResMut<Dealing<G>>,
    keeper: Res<Keeper>,
    scene: Res<State<Scene>>,
) {
    match Job::finish(&mut dealing.job) {
        Some(Ok(table)) => {
            let replaced = keeper
                .unfinished::<G>()
                .filter(|save| save.playthrough.game().move_count() > 0);
            dealing.can_take_back = replaced.is_some() && matches!(table.mode, Mode::Play);
            commands.trigger(SitDown(table));
            if dealing.can_take_back {
                let go_back = OnPress::trigger(Request::Previous.of::<G>());
                commands.trigger(
                    Notice::news(msg!("table-game-replaced"))
                        .offering(msg!("table-take-back"), go_back),
                );
            }
        }
        Some(Err(reason)) => {
            if *scene == Scene::Loading {
                commands.trigger(Scene::Menu);
            }
            commands.trigger(Notice::refusal(reason));
        }
        None => {}
    }
}

/// A player who has gone elsewhere meanwhile is not pulled to the table.
fn abandon_deal<G: Game>(_: On<Scene>, mut dealing: ResMut<Dealing<G>>) {
    dealing.job = None;
}

fn new_game_by_key<G: Game>(
    action: On<Action>,
    mut commands: Commands,
    _: If<Res<Table<G>>>,
    pages: Res<Pages>,
) {
    if *action == Action::NewGame && pages.leave_the_table_in_play() {
        commands.trigger(Request::Another.of::<G>());
    }
}

fn take_back_new_game<G: Game>(
    undo: On<NothingToUndo>,
    mut commands: Commands,
    _: If<Res<Table<G>>>,
    dealing: Res<Dealing<G>>,
) {
    if dealing.can_take_back {
        commands.trigger(Request::Previous.of::<G>());
    } else {
        commands.trigger(Notice::refusal(undo.0.clone()));
    }
}

fn keep_new_game<G: Game>(
    _: On<PlayerMoved>,
    _table: If<Res<Table<G>>>,
    mut dealing: ResMut<Dealing<G>>,
) {
    dealing.can_take_back = false;
}
