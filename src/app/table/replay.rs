//! Stepping through a finished game or a solution, forward and back.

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
) {
    let at = table.playthrough().moves().len();
    let end = at + table.playthrough().undone().len();
    let to = match *action {
        _ if !table.is_replay() || pages.any_open() => return,
        Action::Autoplay | Action::Select | Action::Confirm => {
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
    if table.playthrough().undone().is_empty() {
        autoplay.on = false;
    } else if tempo.reached(autoplay.next_move_at) {
        // A replay is for watching, so it keeps a pace even with animation off.
        autoplay.next_move_at = tempo.after(G::PACE).max(tempo.now() + G::PACE);
        commands.trigger(Rewind::<G>::To(table.playthrough().moves().len() + 1));
    }
}

fn leave<G: TableGame>(_: On<LeaveTable>, mut commands: Commands, table: If<Res<Table<G>>>) {
    match &table.mode {
        Mode::Replay { from: Some(table) } => commands.trigger(SitDown((**table).clone())),
        Mode::Trial => commands.trigger(Scene::Editor),
        _ => commands.trigger(Scene::Menu),
    }
}
