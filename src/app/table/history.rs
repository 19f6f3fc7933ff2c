//! A game's saves and records, read in the background: at the start, and again whenever another
//! window may have added to them.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use rules::msg;

use super::seating::{Mode, SitDown, Table};
use crate::app::frame::Step;
use crate::app::keeper::Keeper;
use crate::app::ui::notices::Notice;
use crate::app::ui::scene::{Overlay, scene_entered};
use crate::app::ui::widgets::RefreshPage;
use crate::files::store::{History, Recorded};
use crate::platform::{Job, Jobs, Unwritten};

pub(super) fn plugin<G: Recorded>(app: &mut App) {
    let is_due = (on_message::<WindowFocused>)
        .or_eager(scene_entered)
        .or_eager(state_changed::<Overlay>);
    let unread = Some(app.world_mut().spawn(Unread).id());
    app.insert_resource(GameHistory::<G>(default()))
        .insert_resource(Reading::<G> { job: None, unread })
        .add_systems(
            Update,
            (start_reading::<G>.run_if(is_due), take_history::<G>)
                .chain()
                .in_set(Step::Decide),
        );
}

#[derive(Resource, Deref, DerefMut)]
pub struct GameHistory<G: Recorded>(History<G>);

/// There is one for each game whose history has never been read.
#[derive(Component)]
pub struct Unread;

#[derive(Resource)]
struct Reading<G: Recorded> {
    /// Its answer comes with the count of writes that it has seen, unless some have failed.
    job: Option<Job<(History<G>, Option<usize>)>>,
    unread: Option<Entity>,
}

fn start_reading<G: Recorded>(
    mut reading: ResMut<Reading<G>>,
    keeper: Res<Keeper>,
    jobs: Res<Jobs>,
) {
    if reading.job.is_none() {
        let (keeper, writes) = (keeper.clone(), keeper.writes());
        reading.job = Some(jobs.spawn(move |_| {
            let is_written = keeper.flush() == Unwritten::Nothing;
            (History::read(&keeper.store), is_written.then_some(writes))
        }));
    }
}

fn take_history<G: Recorded>(
    mut commands: Commands,
    mut reading: ResMut<Reading<G>>,
    mut history: ResMut<GameHistory<G>>,
    keeper: Res<Keeper>,
) {
    let Some((read, writes)) = Job::finish(&mut reading.job) else {
        return;
    };
    match (reading.unread.take(), writes) {
        (Some(unread), _) => commands.entity(unread).despawn(),
        // The storage is behind this window, which plays on from memory.
        (None, None) => return,
        (None, Some(seen)) if seen != keeper.writes() => {
            return commands.run_system_cached(start_reading::<G>);
        }
        _ => {}
    }
    if !history.agrees_with(&read) {
        history.0 = read;
        commands.write_message(RefreshPage);
        commands.run_system_cached(catch_up::<G>);
    }
}

/// Brings the game on the table level with what another window has made of it.
fn catch_up<G: Recorded>(
    mut commands: Commands,
    table: Option<ResMut<Table<G>>>,
    history: Res<GameHistory<G>>,
) {
    let Some(mut table) = table.filter(|table| matches!(table.mode, Mode::Play)) else {
        return;
    };
    match (history.saves().iter()).find(|stored| stored.id() == table.save.id()) {
        Some(stored) if stored.play() != table.save.play() => {
            commands.trigger(SitDown(Table::resumed(stored.clone())));
            commands.trigger(Notice::news(msg!("table-caught-up")));
        }
        Some(stored) if stored.assisted && !table.save.assisted => table.save.assisted = true,
        _ => {}
    }
}
