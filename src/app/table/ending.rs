//! The end of a game: a sound, confetti for a win, and after a moment the result page,
//! or the next board of a run.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use rules::Outcome;

use super::game::TableGame;
use super::moves::Moved;
use super::seating::{Table, at_table, table_scene};
use super::starting::Request;
use crate::app::ui::confetti::Celebrate;
use crate::app::ui::prelude::*;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.init_resource::<ResultDue>()
        .add_observer(mark_the_end::<G>)
        .add_systems(OnExit(table_scene::<G>()), forget_result)
        .add_systems(
            OnEnter(table_scene::<G>()),
            return_to_result::<G>.run_if(at_table::<G>),
        )
        .add_systems(
            Update,
            open_result::<G>
                .run_if(in_state(table_scene::<G>()))
                .in_set(Step::Decide),
        );
}

/// Time to see the last move before the page covers it.
const PAUSE: Duration = Duration::from_millis(1300);

#[derive(Resource, Default)]
struct ResultDue(Option<Duration>);

#[derive(SystemParam)]
pub struct Ending<'w, 's> {
    commands: Commands<'w, 's>,
    due: ResMut<'w, ResultDue>,
    tempo: Tempo<'w>,
}

impl Ending<'_, '_> {
    /// `None` is for a game that goes on.
    pub fn announce(&mut self, outcome: Option<Outcome>) {
        self.due.0 = outcome.map(|_| self.tempo.after(PAUSE));
        match outcome {
            Some(Outcome::Won) => {
                self.commands.trigger(Sound::Win);
                self.commands.trigger(Celebrate);
            }
            Some(Outcome::Lost) => self.commands.trigger(Sound::Lose),
            None => {}
        }
    }

    /// For a game that was over before the player came.
    pub fn show_result(&mut self) {
        self.due.0 = Some(Duration::ZERO);
    }
}

fn mark_the_end<G: TableGame>(
    _: On<Moved<G>>,
    mut ending: Ending,
    table: Res<Table<G>>,
    preferences: Res<Preferences>,
) {
    let (origin, outcome) = (&table.save.origin, table.game().outcome());
    match outcome.filter(|_| !table.is_replay()) {
        Some(Outcome::Won) if G::IS_A_RACE && origin.leads_on() => {
            ending.commands.trigger(Sound::Match);
            ending.show_result();
        }
        Some(_) if !G::has_result_page(origin, preferences.of()) => {
            ending.commands.trigger(Sound::Win)
        }
        outcome => ending.announce(outcome),
    }
}

fn forget_result(mut due: ResMut<ResultDue>, mut pages: ResMut<Pages>) {
    due.0 = None;
    // It may have opened in the very frame in which the next game was dealt.
    if pages.top() == Overlay::Result {
        pages.close_all();
    }
}

fn return_to_result<G: TableGame>(
    mut ending: Ending,
    table: Res<Table<G>>,
    preferences: Res<Preferences>,
) {
    if !table.is_replay()
        && !table.is_live()
        && G::has_result_page(&table.save.origin, preferences.of())
    {
        ending.show_result();
    }
}

fn open_result<G: TableGame>(
    mut commands: Commands,
    mut due: ResMut<ResultDue>,
    mut tempo: Tempo,
    table: Option<Res<Table<G>>>,
    pages: Res<Pages>,
) {
    if !pages.any_open() && due.0.take_if(|&mut at| tempo.reached(at)).is_some() {
        let won = table.filter(|table| table.game().outcome() == Some(Outcome::Won));
        match won.is_some_and(|table| table.save.origin.leads_on()) {
            true => commands.trigger(Request::Onward.of::<G>()),
            false => commands.trigger(Overlay::Result),
        }
    }
}
