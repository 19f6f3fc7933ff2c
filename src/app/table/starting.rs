//! How a game comes to be on the table. A request may read a level, then deals, then sits down.

use bevy::ecs::system::SystemParam;
use jiff::civil::Date;
use rules::{Game, Outcome};

use super::game::TableGame;
use super::history::GameHistory;
use super::level_assets::{LevelAsset, load_level};
use super::moves::NothingToUndo;
use super::pasting::answer_to_paste;
use super::seating::{Mode, SitDown, Table};
use crate::app::frame::Awake;
use crate::app::keeper::Keeper;
use crate::app::ui::prelude::*;
use crate::files::levels::{self, Level};
use crate::files::store::{Origin, Save, Statistics};
use crate::games::{DealRequest, Dealer, Dealt, Order};
use crate::platform::{Job, Jobs};

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.insert_resource(Starting::<G>::Idle)
        .add_observer(start::<G>)
        .add_observer(start_trial::<G>)
        .add_observer(new_game_by_key::<G>)
        .add_observer(take_back_new_game::<G>)
        .add_observer(abandon_start::<G>)
        .add_systems(
            Update,
            (deal_when_read::<G>, sit_down_when_dealt::<G>)
                .chain()
                .in_set(Step::Decide),
        );
}

/// Asks the game with this name for a table.
#[derive(Event, Clone)]
pub struct Start {
    pub game: &'static str,
    pub request: Request,
}

#[derive(Clone)]
pub enum Request {
    /// The latest game if it is unfinished, or else a new one.
    Resume,
    /// The unfinished game with this id.
    Kept(u64),
    /// A new game as the settings describe it.
    New,
    /// One more game like the one on the table.
    Another,
    /// The deal on the table, from its start.
    Restart,
    /// The same, with this many of its moves made. That is only practice.
    From(usize),
    Level {
        key: String,
        seed: Option<u64>,
    },
    /// The game of this date, from where it was left.
    Daily(Date),
    /// The board that follows the one on the table.
    Onward,
    Shared(String),
    /// As `Shared`, unless the text is meant for the game on the table.
    Pasted(String),
    /// As `Shared`, unless that very game is under way: a link may be followed again and again.
    Linked(String),
}

impl Request {
    pub fn of<G: Game>(self) -> Start {
        Start {
            game: G::NAME,
            request: self,
        }
    }
}

/// Plays a level from the editor.
#[derive(Event)]
pub struct Trial<G: Dealer>(pub Level<G::Level>);

#[derive(Resource)]
enum Starting<G: Dealer> {
    Idle,
    /// With the seed, if one was asked for.
    Reading(Handle<LevelAsset<G::Level>>, Option<u64>),
    Dealing(Job<Result<Dealt<G>, Message>>, Mode<G>, Occasion),
}

#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    Drawn,
    /// The player named this very deal, and so may know it.
    Chosen,
    /// Chosen too, and taken up again if it is under way. So is the next.
    Daily,
    Linked,
    /// The race on the table goes on with it.
    Leg,
}

#[derive(SystemParam)]
struct Starter<'w, 's, G: Dealer> {
    commands: Commands<'w, 's>,
    starting: ResMut<'w, Starting<G>>,
    history: Res<'w, GameHistory<G>>,
    preferences: Res<'w, Preferences>,
    keeper: Res<'w, Keeper>,
    server: Res<'w, AssetServer>,
    jobs: Res<'w, Jobs>,
    scene: Res<'w, State<Scene>>,
}

impl<G: Dealer> Starter<'_, '_, G> {
    fn read(&mut self, key: &str, seed: Option<u64>) {
        *self.starting = Starting::Reading(load_level(&self.server, key), seed);
    }

    fn deal(&mut self, order: Order<G>, mode: Mode<G>) {
        let occasion = match &order {
            Order::New { .. } | Order::Level { seed: None, .. } => Occasion::Drawn,
            Order::Onward(last) if last.daily.is_none() => Occasion::Leg,
            Order::Onward(_) | Order::Daily { .. } => Occasion::Daily,
            Order::Level { .. } | Order::Shared(_) => Occasion::Chosen,
        };
        self.deal_for(occasion, order, mode);
    }

    fn deal_for(&mut self, occasion: Occasion, order: Order<G>, mode: Mode<G>) {
        let job = self.jobs.search(DealRequest {
            order,
            settings: self.preferences.of::<G::Settings>().clone(),
            seed: rand::random(),
        });
        *self.starting = Starting::Dealing(job, mode, occasion);
    }

    fn deal_new(&mut self, last: Option<Origin<G::Category>>) {
        let home = self.keeper.home();
        let is_there = |key: &String| levels::file_of(home, key).is_none_or(|file| file.exists());
        let same_level = (last.as_ref()).and_then(|last| last.level.clone().filter(is_there));
        let carries_level = last.as_ref().is_some_and(|last| last.code.is_some());
        match same_level.or_else(|| self.first_not_won().filter(|_| !carries_level)) {
            Some(key) if G::NEEDS_A_LEVEL => self.read(&key, None),
            _ => self.deal(Order::New { last }, Mode::Play),
        }
    }

    fn first_not_won(&self) -> Option<String> {
        let won = Statistics::of(self.history.records()).levels;
        let keys = levels::built_in_keys(G::NAME);
        (keys
            .iter()
            .find(|key| !won.contains_key(*key))
            .or(keys.last()))
        .cloned()
    }

    /// Sits down to a game at its start, and says what the player should know before moving.
    fn begin(&mut self, mut save: Save<G>, mode: Mode<G>, is_chosen: bool) {
        let mut news = None;
        if matches!(mode, Mode::Play) {
            if !is_chosen {
                G::enrol(
                    &mut save.origin,
                    &self.history.results(None),
                    self.preferences.of(),
                );
            }
            let origin = &save.origin;
            let spoils = |was_assisted| was_assisted || !G::invites_retries(origin);
            save.assisted |= is_chosen && self.history.tries_at(origin).any(spoils);
            if let Some(left) = self.history.to_continue().filter(|left| left.is_touched()) {
                let back = OnPress::trigger(Request::Kept(left.id()).of::<G>());
                let kept = Notice::news(match left.game().forfeit() {
                    Some(_) if !left.origin.is_practice => msg!("table-game-left-lost"),
                    _ => msg!("table-game-replaced"),
                });
                news = Some(kept.offering(msg!("table-take-back"), back));
            }
        }
        if save.origin.is_practice {
            news = Some(Notice::news(msg!("table-practice")));
        } else if save.assisted {
            news = Some(Notice::news(msg!("table-retry-sets-no-record")));
        } else if save.origin.is_unwinnable {
            news = Some(Notice::news(msg!("table-unwinnable-news")));
        }
        self.commands.trigger(SitDown(Table::fresh(save, mode)));
        if let Some(news) = news {
            self.commands.trigger(news);
        }
    }

    fn give_up(&mut self, why: impl for<'a> Event<Trigger<'a>: Default>) {
        *self.starting = Starting::Idle;
        // A game that the command line asked for leaves no scene to stay in.
        if *self.scene == Scene::Loading {
            self.commands.trigger(Scene::Menu);
        }
        self.commands.trigger(why);
    }
}

fn start<G: TableGame>(start: On<Start>, mut starter: Starter<G>, table: Option<Res<Table<G>>>) {
    if start.game != G::NAME {
        return;
    }
    let resume = |save: &Save<G>| SitDown(Table::resumed(save.clone()));
    match (start.request.clone(), table) {
        (Request::Resume, _) => match starter.history.to_continue().map(resume) {
            Some(seat) => starter.commands.trigger(seat),
            None => starter.deal_new(None),
        },
        (Request::Kept(id), _) => {
            let kept = starter.history.saves().iter().find(|save| save.id() == id);
            if let Some(seat) = kept.map(resume) {
                starter.commands.trigger(seat);
            }
        }
        (Request::Another, Some(table)) if matches!(table.mode, Mode::Play) => {
            starter.deal_new(Some(table.save.origin.clone()));
        }
        (Request::Restart | Request::Another, Some(table)) => {
            let origin = G::retry(&table.save.origin, starter.preferences.of());
            let save = Save::new(table.playthrough().setup().clone(), origin);
            let is_trial = matches!(table.mode, Mode::Trial);
            starter.begin(save, if is_trial { Mode::Trial } else { Mode::Play }, true);
        }
        (Request::Onward, Some(table)) => {
            starter.deal(Order::Onward(table.save.origin.clone()), Mode::Play);
        }
        (Request::From(moves), Some(table)) => {
            let origin = G::retry(&table.save.origin, starter.preferences.of());
            let mut save = Save::new(table.playthrough().setup().clone(), origin);
            for mv in table.playthrough().moves().iter().take(moves) {
                // They have been made once from this very start.
                let _ = save.playthrough.play(mv.clone());
            }
            (save.assisted, save.origin.is_practice) = (true, true);
            starter.begin(save, Mode::Play, true);
        }
        (
            Request::New | Request::Another | Request::Restart | Request::From(_) | Request::Onward,
            _,
        ) => starter.deal_new(None),
        (Request::Level { key, seed }, _) => starter.read(&key, seed),
        (Request::Daily(date), _) => {
            let (year, month, day) = (date.year(), date.month(), date.day());
            starter.deal(Order::Daily { year, month, day }, Mode::Play);
        }
        (Request::Pasted(text), Some(table)) => {
            let deal = OnPress::trigger(Request::Shared(text.clone()).of::<G>());
            let answer = answer_to_paste(&text, &table, deal);
            starter
                .commands
                .queue(move |world: &mut World| answer.run(world));
        }
        (Request::Shared(text) | Request::Pasted(text), _) => {
            starter.deal(Order::Shared(text), Mode::Play)
        }
        (Request::Linked(code), _) => {
            starter.deal_for(Occasion::Linked, Order::Shared(code), Mode::Play)
        }
    }
}

fn start_trial<G: Dealer>(trial: On<Trial<G>>, mut starter: Starter<G>) {
    // With a seed, a level is dealt as it asks, whatever the settings prefer.
    let (key, level, seed) = (None, trial.0.clone(), Some(rand::random()));
    starter.deal(Order::Level { key, level, seed }, Mode::Trial);
}

fn deal_when_read<G: Dealer>(
    mut starter: Starter<G>,
    mut awake: ResMut<Awake>,
    assets: Res<Assets<LevelAsset<G::Level>>>,
) {
    let Starting::Reading(ref handle, seed) = *starter.starting else {
        return;
    };
    awake.stay();
    let Some(LevelAsset(entry)) = assets.get(handle) else {
        return;
    };
    let Some(entry) = entry else {
        return starter.give_up(Notice::refusal(msg!("levels-page-unknown")));
    };
    match entry.level.clone() {
        Ok(mut level) => {
            let key = Some(entry.key.clone());
            level.name = Some(entry.plain_title());
            starter.deal(Order::Level { key, level, seed }, Mode::Play);
        }
        Err(report) => starter.give_up(ShowProblems(report)),
    }
}

fn sit_down_when_dealt<G: Dealer>(mut starter: Starter<G>, table: Option<Res<Table<G>>>) {
    let Starting::Dealing(ref job, ref mode, occasion) = *starter.starting else {
        return;
    };
    let (mode, mut dealt) = match job.take() {
        Some(Ok(dealt)) => (mode.clone(), dealt),
        Some(Err(reason)) if occasion == Occasion::Linked => {
            return starter.give_up(Notice::refusal(msg!("link-damaged", reason = reason)));
        }
        Some(Err(reason)) => return starter.give_up(Notice::refusal(reason)),
        None => return,
    };
    if matches!(occasion, Occasion::Daily | Occasion::Linked) {
        let is_it = |origin: &Origin<_>| origin.is_same_deal(&dealt.origin);
        let mut won = starter
            .history
            .records()
            .iter()
            .filter(|it| it.outcome == Outcome::Won);
        if dealt.origin.leads_on() && won.any(|record| is_it(&record.origin)) {
            return starter.deal(Order::Onward(dealt.origin), mode);
        } else if let Some(save) = starter.history.left(None).find(|save| is_it(&save.origin)) {
            let seat = SitDown(Table::resumed(save.clone()));
            return starter.commands.trigger(seat);
        }
    }
    if let Some(picture) = dealt.picture {
        dealt.origin.picture = Some(starter.keeper.keep_picture(picture));
    }
    let mut save = Save::new(dealt.setup, dealt.origin);
    match table.filter(|_| occasion == Occasion::Leg && save.origin.leg.is_some()) {
        Some(last) => {
            save.follow(&last.save);
            starter.commands.trigger(SitDown(Table::fresh(save, mode)));
        }
        None => starter.begin(save, mode, occasion != Occasion::Drawn),
    }
}

/// A player who has gone elsewhere meanwhile is not pulled to the table.
fn abandon_start<G: Dealer>(_: On<Scene>, mut starting: ResMut<Starting<G>>) {
    *starting = Starting::Idle;
}

fn new_game_by_key<G: Dealer>(
    action: On<Action>,
    mut commands: Commands,
    _: If<Res<Table<G>>>,
    pages: Res<Pages>,
) {
    if *action == Action::NewGame && pages.leave_the_table_in_play() {
        commands.trigger(Request::Another.of::<G>());
    }
}

/// Undo straight after a new game goes back to the one that was left for it.
fn take_back_new_game<G: Dealer>(
    undo: On<NothingToUndo>,
    mut commands: Commands,
    table: If<Res<Table<G>>>,
    history: Res<GameHistory<G>>,
) {
    let is_new = table.fresh && matches!(table.mode, Mode::Play) && !table.save.is_touched();
    let finished_at = history.records().last().map(|last| last.finished_at);
    let is_latest = |left: &&Save<G>| left.played_at_ms.map(|at| at / 1000) >= finished_at;
    match (history.left(None).next()).filter(|left| is_new && is_latest(left)) {
        Some(left) => commands.trigger(Request::Kept(left.id()).of::<G>()),
        None => commands.trigger(Notice::refusal(undo.0.clone())),
    }
}
