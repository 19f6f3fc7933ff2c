//! Stepping through a finished game or a solution, forward and back.

use std::time::Duration;

use bevy::math::CompassQuadrant;

use super::advice::Autoplay;
use super::game::{Rewind, TableGame};
use super::reel::Reel;
use super::seating::{Mode, SitDown, Table, at_table};
use crate::app::ui::prelude::*;
use crate::files::store::{Recorded, Save};

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.add_observer(steer::<G>)
        .add_observer(wind::<G>)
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

/// The list that the replay on the table was chosen from, which leaving opens again.
#[derive(Resource)]
pub struct ChosenFrom(pub Overlay);

/// Takes a replay to this position on its reel.
#[derive(Event)]
pub(super) struct WindTo(pub usize);

/// Shows the moves of `save` from the position after `start` of them, and then comes back.
pub fn watch<G: TableGame>(save: Save<G>, start: usize) -> OnPress {
    OnPress::new(move |world| {
        world.remove_resource::<ChosenFrom>();
        let from = match world.get_resource::<Table<G>>().cloned() {
            Some(Table {
                mode: Mode::Replay { from, .. },
                ..
            }) => from,
            Some(current) => Some(Box::new(Table {
                fresh: false,
                ..current
            })),
            None => None,
        };
        world.trigger(SitDown(Table::replaying(Reel::of(&save), start, from)));
    })
}

/// What the clock reads in a replay. It runs on between two moves.
pub fn replay_clock_ms<G: Recorded>(
    table: &Table<G>,
    autoplay: &Autoplay,
    now: Duration,
) -> Option<u64> {
    let (reel, at) = table.reel()?;
    let wait = autoplay.next_move_at.saturating_sub(now).as_millis() as u64;
    let running = (reel.time_at(at + 1)).filter(|_| autoplay.on);
    (reel.time_at(at).or(Some(0))).max(running.map(|next| next.saturating_sub(wait)))
}

fn wind<G: TableGame>(to: On<WindTo>, mut commands: Commands, table: If<Res<Table<G>>>) {
    let Mode::Replay { from, reel } = &table.mode else {
        return;
    };
    match reel.on_the_table() {
        shown if shown.contains(&to.0) => commands.trigger(Rewind::<G>::To(to.0 - shown.start())),
        _ => commands.trigger(SitDown(Table::replaying(reel.clone(), to.0, from.clone()))),
    }
}

fn steer<G: TableGame>(
    action: On<Action>,
    mut commands: Commands,
    mut autoplay: ResMut<Autoplay>,
    table: If<Res<Table<G>>>,
    pages: Res<Pages>,
    time: Res<Time<Real>>,
) {
    let Some((reel, at)) = table.reel().filter(|_| !pages.any_open()) else {
        return;
    };
    let end = reel.end();
    let to = match *action {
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
    commands.trigger(WindTo(to));
}

fn run_by_itself<G: TableGame>(
    mut commands: Commands,
    mut autoplay: ResMut<Autoplay>,
    mut tempo: Tempo,
    table: Res<Table<G>>,
    pages: Res<Pages>,
) {
    let Some((reel, mut at)) = table.reel().filter(|_| autoplay.on && !pages.any_open()) else {
        return;
    };
    let (now, shown) = (tempo.now(), reel.on_the_table());
    autoplay.on = at < reel.end();
    // Quick hands make several moves in a frame. The next board takes a frame to come.
    while at < reel.end() && shown.contains(&at) && tempo.reached(autoplay.next_move_at) {
        at += 1;
        autoplay.next_move_at = match reel.time_at(at + 1).zip(reel.time_at(at)) {
            Some((next, last)) => {
                let pause = Duration::from_millis(next.saturating_sub(last));
                autoplay.next_move_at.max(now.saturating_sub(LONGEST_FRAME))
                    + pause.min(LONGEST_PAUSE)
            }
            // A replay is for watching, so it keeps a pace even with animation off.
            None => tempo.after(G::PACE).max(now + G::PACE),
        };
        commands.trigger(WindTo(at));
    }
}

fn leave<G: TableGame>(
    _: On<LeaveTable>,
    mut commands: Commands,
    table: If<Res<Table<G>>>,
    list: Option<Res<ChosenFrom>>,
) {
    match &table.mode {
        Mode::Replay {
            from: Some(table), ..
        } => commands.trigger(SitDown((**table).clone())),
        Mode::Trial => commands.trigger(Scene::Editor),
        _ => commands.trigger(Scene::Menu),
    }
    if let Some(list) = list.filter(|_| table.is_replay()) {
        commands.trigger(list.0);
    }
}
