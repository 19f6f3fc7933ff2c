//! Stepping through a finished game or a solution, forward and back.

use std::time::Duration;

use bevy::math::CompassQuadrant;

use super::advice::Autoplay;
use super::game::{Rewind, TableGame};
use super::seating::{Mode, SitDown, Table, at_table};
use crate::app::ui::prelude::*;
use crate::files::store::Save;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.add_observer(steer::<G>)
        .add_observer(leave::<G>)
        .add_systems(
            Update,
            run_by_itself::<G>
                .run_if(at_table::<G>)
                .in_set(Step::Decide),
        );
}

/// A race is replayed at its real pace, but for a rest that is longer than this.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// A replay that is later than this was stopped, and has nothing to catch up on.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// Leaves a replay or a trial for where it was started from.
#[derive(Event, Clone)]
pub struct LeaveTable;

/// Shows the moves of `save` from the position after `start` of them, and then comes back.
pub fn watch<G: TableGame>(save: Save<G>, start: usize) -> OnPress {
    OnPress::new(move |world| {
        let mut table = Table::resumed(save.clone());
        table.save.playthrough.seek(start);
        let from = match world.get_resource::<Table<G>>().cloned() {
            Some(Table {
                mode: Mode::Replay { from },
                ..
            }) => from,
            Some(current) => Some(Box::new(Table {
                fresh: false,
                ..current
            })),
            None => None,
        };
        table.mode = Mode::Replay { from };
        world.trigger(SitDown(table));
    })
}

fn steer<G: TableGame>(
    action: On<Action>,
    mut commands: Commands,
    mut autoplay: ResMut<Autoplay>,
    table: If<Res<Table<G>>>,
    pages: Res<Pages>,
    time: Res<Time<Real>>,
) {
    let at = table.playthrough().moves().len();
    let end = at + table.playthrough().undone().len();
    let to = match *action {
        _ if !table.is_replay() || pages.any_open() => return,
        Action::Autoplay | Action::Select | Action::Confirm => {
            autoplay.next_move_at = time.elapsed();
            return autoplay.on = !autoplay.on && at < end;
        }
        Action::Undo | Action::Arrow(CompassQuadrant::West) => at.saturating_sub(1),
        Action::Redo | Action::Arrow(CompassQuadrant::East) => end.min(at + 1),
        Action::Arrow(CompassQuadrant::North) => 0,
        Action::Arrow(CompassQuadrant::South) => end,
        _ => return,
    };
    autoplay.on = false;
    commands.trigger(Rewind::<G>::To(to));
}

fn run_by_itself<G: TableGame>(
    mut commands: Commands,
    mut autoplay: ResMut<Autoplay>,
    mut tempo: Tempo,
    table: Res<Table<G>>,
    pages: Res<Pages>,
) {
    if !autoplay.on || !table.is_replay() || pages.any_open() {
        return;
    }
    let (mut at, now) = (table.playthrough().moves().len(), tempo.now());
    let end = at + table.playthrough().undone().len();
    if at == end {
        autoplay.on = false;
    }
    // Quick hands make several moves in a frame.
    while at < end && tempo.reached(autoplay.next_move_at) {
        at += 1;
        autoplay.next_move_at = match table.save.time_after(at + 1).zip(table.save.time_after(at)) {
            Some((next, last)) => {
                let pause = Duration::from_millis(next.saturating_sub(last));
                autoplay.next_move_at.max(now.saturating_sub(LONGEST_FRAME))
                    + pause.min(LONGEST_PAUSE)
            }
            // A replay is for watching, so it keeps a pace even with animation off.
            None => tempo.after(G::PACE).max(now + G::PACE),
        };
        commands.trigger(Rewind::<G>::To(at));
    }
}

fn leave<G: TableGame>(_: On<LeaveTable>, mut commands: Commands, table: If<Res<Table<G>>>) {
    match &table.mode {
        Mode::Replay { from: Some(table) } => commands.trigger(SitDown((**table).clone())),
        Mode::Trial => commands.trigger(Scene::Editor),
        _ => commands.trigger(Scene::Menu),
    }
}
