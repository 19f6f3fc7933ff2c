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

#[derive(Event, Clone)]
struct TakeBack;

impl Changes {
    pub fn spawn_button(&self, parent: &mut ChildSpawnerCommands) {
        if !self.0.is_empty() {
            parent.spawn(
                button(msg!("changes-undo"))
                    .icon(Icon::Undo)
                    .small()
                    .triggers(TakeBack),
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
    world.resource_mut::<Changes>().0.push(change);
    world.write_message(FilesChanged);
    if let Some(done) = done {
        world.trigger(Notice::news(done).offering(msg!("undo"), OnPress::trigger(TakeBack)));
    }
    true
}

fn take_back(
    _: On<TakeBack>,
    mut commands: Commands,
    mut changes: ResMut<Changes>,
    keeper: Res<Keeper>,
) {
    let Some(change) = changes.0.pop() else {
        return;
    };
    commands.write_message(FilesChanged);
    commands.trigger(match change.undo(keeper.home()) {
        Ok(()) => Notice::news(msg!("changes-undone")),
        Err(_) => Notice::refusal(msg!("changes-too-late")),
    });
}
