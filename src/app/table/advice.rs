//! Hints and autoplay. Both ask the game's [`Adviser`](crate::games::Adviser) in the background, and an answer for a
//! position that has passed is dropped with its job.

use std::time::Duration;

use rules::Game;

use super::game::TableGame;
use super::help::Helped;
use super::moves::{MakeMove, Moved};
use super::seating::{NextTable, Table, at_table, table_scene};
use crate::app::ui::prelude::*;
use crate::games::Advice;
use crate::platform::{Job, Jobs};

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.init_resource::<Autoplay>()
        .init_resource::<Hints<G>>()
        .insert_resource(KnownLine::<G>(Vec::new()))
        .add_observer(take_request::<G>)
        .add_observer(follow_the_line::<G>)
        .add_systems(OnExit(table_scene::<G>()), forget::<G>)
        .add_systems(
            Update,
            (seek_advice::<G>, give_hint::<G>, autoplay::<G>)
                .chain()
                .run_if(at_table::<G>)
                .in_set(Step::Decide),
        );
}

/// The last line that any search found to win. The next search tries it first.
#[derive(Resource)]
pub struct KnownLine<G: Game>(pub Vec<G::Move>);

/// Selects a move for the player, who may then [`Confirm`] it.
#[derive(Event)]
pub struct Suggest<G: Game>(pub G::Move);

/// Makes the selected move.
#[derive(Event, Clone)]
pub struct Confirm;

/// Whether the computer plays the player's side, or a replay runs by itself.
#[derive(Resource, Default)]
pub struct Autoplay {
    pub on: bool,
    pub(super) next_move_at: Duration,
}

/// What is known about the position on the table, and what the player is waiting for.
#[derive(Resource)]
pub struct Hints<G: Game> {
    advice: Option<Advice<G::Move>>,
    search: Option<Job<Advice<G::Move>>>,
    hint_wanted: bool,
    /// Enter was pressed while the hint was still being worked out.
    confirm_wanted: bool,
    hints_given: usize,
}

impl<G: Game> Default for Hints<G> {
    fn default() -> Self {
        Self {
            advice: None,
            search: None,
            hint_wanted: false,
            confirm_wanted: false,
            hints_given: 0,
        }
    }
}

impl<G: Game> Hints<G> {
    /// Whether the player has asked about this position.
    pub fn is_asked_for(&self) -> bool {
        self.search.is_some() || self.advice.is_some()
    }

    pub fn keeps_player_waiting(&self) -> bool {
        self.hint_wanted && self.search.is_some()
    }
}

/// The replay of a race runs on from one board to the next.
fn forget<G: TableGame>(
    mut hints: ResMut<Hints<G>>,
    mut autoplay: ResMut<Autoplay>,
    next: Option<Res<NextTable<G>>>,
) {
    *hints = Hints::default();
    let reel = next.as_ref().and_then(|next| next.0.reel());
    if reel.is_none_or(|(reel, _)| reel.on_the_table().contains(&0)) {
        *autoplay = Autoplay::default();
    }
}

fn take_request<G: TableGame>(
    action: On<Action>,
    mut commands: Commands,
    table: If<Res<Table<G>>>,
    mut hints: ResMut<Hints<G>>,
    mut autoplay: ResMut<Autoplay>,
    pages: Res<Pages>,
) {
    match *action {
        _ if pages.any_open() || table.is_replay() => return,
        Action::Confirm if hints.hint_wanted => return hints.confirm_wanted = true,
        Action::Confirm => return commands.trigger(Confirm),
        Action::Hint if table.is_live() && table.game().awaits_player() => hints.hint_wanted = true,
        Action::Autoplay if table.is_live() => autoplay.on ^= true,
        _ => return,
    }
    commands.trigger(Helped);
}

/// While the player does as advised, the rest of the line still holds and needs no new search.
fn follow_the_line<G: TableGame>(
    moved: On<Moved<G>>,
    table: Res<Table<G>>,
    mut hints: ResMut<Hints<G>>,
    mut autoplay: ResMut<Autoplay>,
) {
    let advice = std::mem::take(&mut *hints).advice;
    hints.advice = advice.and_then(|mut advice| {
        let followed = advice.line.pop_front() == moved.by;
        advice.others.clear();
        advice.remark = None;
        (followed && !advice.line.is_empty()).then_some(advice)
    });
    if !table.is_replay() && (table.game().outcome().is_some() || moved.by.is_none()) {
        autoplay.on = false;
    }
}

fn seek_advice<G: TableGame>(
    mut hints: ResMut<Hints<G>>,
    table: Res<Table<G>>,
    autoplay: Res<Autoplay>,
    mut known: ResMut<KnownLine<G>>,
    preferences: Res<Preferences>,
    jobs: Res<Jobs>,
) {
    if let Some(advice) = Job::finish(&mut hints.search) {
        if advice.line.len() > 1 {
            known.0 = advice.line.clone().into();
        }
        hints.advice = Some(advice);
    }
    let needed =
        (hints.hint_wanted || autoplay.on) && table.is_live() && table.game().awaits_player();
    if needed && hints.advice.is_none() && hints.search.is_none() {
        hints.search = Some(jobs.search(G::question(&table.save, &known.0, preferences.of())));
    }
}

fn give_hint<G: TableGame>(
    mut commands: Commands,
    mut hints: ResMut<Hints<G>>,
    table: Res<Table<G>>,
) {
    let Some(advice) = hints.advice.as_ref().filter(|_| hints.hint_wanted) else {
        return;
    };
    let best = advice.line.front();
    let others = if advice.others.is_empty() {
        table.game().alternatives()
    } else {
        advice.others.clone()
    };
    let moves: Vec<&G::Move> = best
        .into_iter()
        .chain(others.iter().filter(|&other| Some(other) != best))
        .collect();
    let turn = hints.hints_given.checked_rem(moves.len());
    if let Some(remark) = advice.remark.clone().filter(|_| turn.unwrap_or(0) == 0) {
        commands.trigger(Notice::news(remark));
    }
    if let Some(turn) = turn {
        commands.trigger(Suggest::<G>(moves[turn].clone()));
        if hints.confirm_wanted {
            commands.trigger(Confirm);
        }
    }
    hints.hints_given += 1;
    (hints.hint_wanted, hints.confirm_wanted) = (false, false);
}

fn autoplay<G: TableGame>(
    mut commands: Commands,
    mut autoplay: ResMut<Autoplay>,
    mut tempo: Tempo,
    hints: Res<Hints<G>>,
    table: Res<Table<G>>,
    pages: Res<Pages>,
) {
    if !autoplay.on || table.is_replay() || pages.any_open() {
        return;
    }
    if !table.game().awaits_player() {
        autoplay.next_move_at = tempo.after(G::PACE);
    } else if let Some(advice) = &hints.advice
        && tempo.reached(autoplay.next_move_at)
    {
        autoplay.next_move_at = tempo.after(G::PACE);
        match advice.line.front() {
            Some(mv) => commands.trigger(MakeMove::<G>(mv.clone())),
            None => autoplay.on = false,
        }
    }
}
