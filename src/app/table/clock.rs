//! The time spent on a game. It starts with the first move, and stands still while a page is open
//! or the window is minimised.

use std::time::Duration;

use super::moves::Moved;
use super::saving::SaveChanged;
use super::seating::{Table, at_table, table_scene};
use crate::app::ui::prelude::*;
use crate::app::ui::quitting::Closing;
use crate::files::store::Recorded;
use crate::platform::Minimised;

pub(super) fn plugin<G: Recorded>(app: &mut App) {
    app.init_resource::<Clock>()
        .add_observer(read_at_move::<G>)
        .add_observer(stop_on_closing::<G>)
        .add_systems(OnEnter(table_scene::<G>()), reset)
        .add_systems(OnExit(table_scene::<G>()), stop::<G>.run_if(at_table::<G>))
        .add_systems(
            Update,
            start_or_stop::<G>
                .run_if(at_table::<G>)
                .in_set(Step::Decide),
        );
}

#[derive(Resource, Default)]
pub struct Clock {
    /// While it runs: when the save's `elapsed_ms` was last brought up to date.
    counted_until: Option<Duration>,
}

impl Clock {
    pub fn is_running(&self) -> bool {
        self.counted_until.is_some()
    }

    pub fn elapsed_ms<G: Recorded>(&self, table: &Table<G>, now: Duration) -> u64 {
        let uncounted = self
            .counted_until
            .map_or(0, |until| now.as_millis() - until.as_millis());
        table.save.elapsed_ms.saturating_add(uncounted as u64)
    }

    /// Adds the time so far to the save. That is no change of position, so nothing is redrawn.
    fn count<G: Recorded>(&mut self, table: &mut ResMut<Table<G>>, now: Duration, run_on: bool) {
        table.bypass_change_detection().save.elapsed_ms = self.elapsed_ms(table, now);
        self.counted_until = run_on.then_some(now);
    }
}

fn reset(mut clock: ResMut<Clock>) {
    *clock = Clock::default();
}

fn read_at_move<G: Recorded>(
    moved: On<Moved<G>>,
    mut commands: Commands,
    mut clock: ResMut<Clock>,
    mut table: ResMut<Table<G>>,
    time: Res<Time<Real>>,
) {
    let live = table.is_live();
    clock.count(&mut table, time.elapsed(), live);
    if moved.by.is_some() {
        table.save.time_last_move();
    }
    commands.trigger(SaveChanged::ByPlay);
}

fn start_or_stop<G: Recorded>(
    mut commands: Commands,
    mut clock: ResMut<Clock>,
    mut table: ResMut<Table<G>>,
    pages: Res<Pages>,
    minimised: Res<Minimised>,
    time: Res<Time<Real>>,
) {
    let begun = !table.playthrough().moves().is_empty() || table.save.is_touched();
    let should_run = begun && table.is_live() && !pages.any_open() && !minimised.0;
    if should_run != clock.is_running() {
        clock.count(&mut table, time.elapsed(), should_run);
        if !should_run {
            commands.trigger(SaveChanged::Otherwise);
        }
    }
}

fn stop<G: Recorded>(
    mut commands: Commands,
    mut clock: ResMut<Clock>,
    mut table: ResMut<Table<G>>,
    time: Res<Time<Real>>,
) {
    if clock.is_running() {
        clock.count(&mut table, time.elapsed(), false);
        commands.trigger(SaveChanged::Otherwise);
    }
}

fn stop_on_closing<G: Recorded>(_: On<Closing>, mut commands: Commands, _table: If<Res<Table<G>>>) {
    commands.run_system_cached(stop::<G>);
}
