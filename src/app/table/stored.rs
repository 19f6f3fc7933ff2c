//! Keeps a resource level with what is stored. It is read in the background: at the start, and
//! again whenever another window may have changed it.

use bevy::ecs::component::Mutable;
use bevy::window::WindowFocused;

use crate::app::keeper::Keeper;
use crate::app::ui::prelude::*;
use crate::files::store::Store;
use crate::platform::{Job, Jobs, Unwritten};

pub fn keep_level_with_the_store<R: FromStore>(app: &mut App) {
    let is_due = (on_message::<WindowFocused>)
        .or_eager(on_message::<StoreChanged>)
        .or_eager(scene_entered)
        .or_eager(state_changed::<Overlay>);
    let want = |mut reading: ResMut<Reading<R>>| reading.is_wanted = true;
    let unread = Some(app.world_mut().spawn(Unread).id());
    app.init_resource::<R>()
        .add_message::<StoreChanged>()
        .insert_resource(Reading::<R> {
            is_wanted: true,
            job: None,
            unread,
        })
        .add_systems(
            Update,
            (want.run_if(is_due), take_reading::<R>, start_reading::<R>)
                .chain()
                .in_set(Step::Decide),
        );
}

/// Whoever writes to the store makes the same change here, so that it is never waited for.
pub trait FromStore: Resource<Mutability = Mutable> + Default {
    type Found: Send + 'static;

    /// The part of reading that waits for the storage.
    fn reader(&self) -> impl FnOnce(&Store) -> Self::Found + Send + 'static + use<Self>;

    /// Says whether that was news.
    fn take(&mut self, found: Self::Found) -> bool;

    /// Called after news.
    fn react(_commands: &mut Commands) {}
}

/// This window has changed the store behind the back of its resources.
#[derive(Message)]
pub struct StoreChanged;

/// There is one for each resource that has never been read.
#[derive(Component)]
pub struct Unread;

#[derive(Resource)]
struct Reading<R: FromStore> {
    is_wanted: bool,
    /// Its answer comes with the count of writes that it has seen, unless some have failed.
    job: Option<Job<(R::Found, Option<usize>)>>,
    unread: Option<Entity>,
}

fn start_reading<R: FromStore>(
    mut reading: ResMut<Reading<R>>,
    known: Res<R>,
    keeper: Res<Keeper>,
    jobs: Res<Jobs>,
) {
    if reading.job.is_none() && std::mem::take(&mut reading.is_wanted) {
        let (keeper, writes, read) = (keeper.clone(), keeper.writes(), known.reader());
        reading.job = Some(jobs.spawn(move |_| {
            let is_written = keeper.flush() == Unwritten::Nothing;
            (read(&keeper.store), is_written.then_some(writes))
        }));
    }
}

fn take_reading<R: FromStore>(
    mut commands: Commands,
    mut reading: ResMut<Reading<R>>,
    mut known: ResMut<R>,
    keeper: Res<Keeper>,
) {
    let Some((read, writes)) = Job::finish(&mut reading.job) else {
        return;
    };
    match (reading.unread.take(), writes) {
        (Some(unread), _) => commands.entity(unread).despawn(),
        // The storage is behind this window, which plays on from memory.
        (None, None) => return,
        (None, Some(seen)) if seen != keeper.writes() => return reading.is_wanted = true,
        _ => {}
    }
    if known.bypass_change_detection().take(read) {
        known.set_changed();
        commands.write_message(RefreshPage);
        R::react(&mut commands);
    }
}
