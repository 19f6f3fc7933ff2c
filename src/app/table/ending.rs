//! The end of a game: a sound, confetti for a win, and after a moment the result page.

use std::time::Duration;

use rules::Outcome;

use super::moves::Moved;
use super::seating::{Table, at_table, table_scene};
use crate::app::ui::confetti::Celebrate;
use crate::app::ui::prelude::*;
use crate::files::store::Recorded;

pub(super) fn plugin<G: Recorded>(app: &mut App) {
    app.init_resource::<ResultDue>()
        .add_observer(mark_the_end::<G>)
        .add_systems(
            OnEnter(table_scene::<G>()),
            return_to_result::<G>.run_if(at_table::<G>),
        )
        .add_systems(
            Update,
            open_result.run_if(at_table::<G>).in_set(Step::Decide),
        );
}

/// Time to see the last move before the page covers it.
const PAUSE: Duration = Duration::from_millis(1300);

#[derive(Resource, Default)]
struct ResultDue(Option<Duration>);

fn mark_the_end<G: Recorded>(
    _: On<Moved<G>>,
    mut commands: Commands,
    mut due: ResMut<ResultDue>,
    table: Res<Table<G>>,
    tempo: Tempo,
) {
    let outcome = table.game().outcome().filter(|_| !table.is_replay());
    due.0 = outcome.map(|_| tempo.after(PAUSE));
    match outcome {
        Some(Outcome::Won) => {
            commands.trigger(Sound::Win);
            commands.trigger(Celebrate);
        }
        Some(Outcome::Lost) => commands.trigger(Sound::Lose),
        None => {}
    }
}

fn return_to_result<G: Recorded>(mut due: ResMut<ResultDue>, table: Res<Table<G>>) {
    due.0 = (!table.is_replay() && !table.is_live()).then_some(Duration::ZERO);
}

fn open_result(
    mut commands: Commands,
    mut due: ResMut<ResultDue>,
    mut tempo: Tempo,
    pages: Res<Pages>,
) {
    if !pages.any_open() && due.0.take_if(|&mut at| tempo.reached(at)).is_some() {
        commands.trigger(Overlay::Result);
    }
}
