//! Remembers each change that the window makes to levels and packs, so that it can be taken back.

use std::io;

use crate::app::keeper::Keeper;
use crate::app::ui::prelude::*;
use crate::files::changes::Change;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Changes>()
        .add_message::<FilesChanged>()
        .add_observer(take_back);
}

/// The latest last.
#[derive(Resource, Default)]
pub(super) struct Changes(Vec<Change>);

/// Written when the lists of levels and packs are out of date.
#[derive(bevy::prelude::Message, Default)]
pub(super) struct FilesChanged;

/// This one, or else the latest.
#[derive(Event, Clone)]
struct TakeBack(Option<Change>);

#[derive(Event)]
pub(super) struct TakenBack(pub Change);

impl Changes {
    pub fn spawn_button(&self, parent: &mut ChildSpawnerCommands) {
        if !self.0.is_empty() {
            parent.spawn(
                button(msg!("changes-undo"))
                    .icon(Icon::Undo)
                    .small()
                    .triggers(TakeBack(None)),
            );
        }
    }
}

/// Tells the player what was `done`, or why it was not, and says which.
pub(super) fn note_change(
    world: &mut World,
    change: io::Result<Change>,
    done: Option<Message>,
) -> bool {
    let change = match change {
        Ok(change) => change,
        Err(error) => {
            world.trigger(Notice::refusal(msg!(
                "changes-failed",
                cause = error.to_string()
            )));
            return false;
        }
    };
    world.resource_mut::<Changes>().0.push(change.clone());
    world.write_message(FilesChanged);
    if let Some(done) = done {
        world.trigger(
            Notice::news(done).offering(msg!("undo"), OnPress::trigger(TakeBack(Some(change)))),
        );
    }
    true
}

fn take_back(
    wanted: On<TakeBack>,
    mut commands: Commands,
    mut changes: ResMut<Changes>,
    keeper: Res<Keeper>,
) {
    let is_it = |change: &Change| wanted.0.as_ref().is_none_or(|wanted| wanted == change);
    let Some(change) = changes
        .0
        .iter()
        .rposition(is_it)
        .map(|at| changes.0.remove(at))
    else {
        return;
    };
    commands.write_message(FilesChanged);
    commands.trigger(match change.undo(keeper.home()) {
        Ok(()) => Notice::news(msg!("changes-undone")),
        Err(_) => Notice::refusal(msg!("changes-too-late")),
    });
    commands.trigger(TakenBack(change));
}
