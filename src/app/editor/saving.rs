//! Saves the level when told to, and asks before anything is lost by that.

use super::work::{Attention, Work};
use crate::app::keeper::Keeper;
use crate::app::packs::CurrentPack;
use crate::app::pages::pack_for_a_new_level;
use crate::app::ui::prelude::*;
use crate::games::sheep::{Loss, NotSaved, Saving};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save).add_observer(save_by_key);
}

/// With what is to be done once the level is saved.
#[derive(Event, Clone)]
pub(super) struct SaveLevel(pub Saving, pub OnPress);

fn save_by_key(action: On<Action>, mut commands: Commands, attention: Attention) {
    if *action == Action::Save && attention.at_the_board() {
        commands.trigger(SaveLevel(Saving::Carefully, OnPress::nothing()));
    }
}

fn save(
    save: On<SaveLevel>,
    mut commands: Commands,
    mut work: ResMut<Work>,
    keeper: Res<Keeper>,
    current: Res<CurrentPack>,
) {
    let SaveLevel(saving, then) = save.clone();
    if let Some(pack) = pack_for_a_new_level(&current, &keeper).filter(|_| work.path().is_none()) {
        work.easel.edit(|drawing| drawing.pack = pack);
    }
    let again = |saving| OnPress::trigger(SaveLevel(saving, then.clone()));
    match work.save(&keeper.home().levels(), saving) {
        Ok(file) => {
            let file = file.name().into_owned();
            let is_playable = work.drawing().layout().problems().is_empty();
            commands.queue(move |world: &mut World| then.run(world));
            commands.trigger(Notice::news(match is_playable {
                true => msg!("editor-saved", file = file),
                false => msg!("editor-saved-unfinished", file = file),
            }));
        }
        Err(NotSaved::WouldLose(loss, file)) => {
            let loss = match loss {
                Loss::AnotherFile => msg!("editor-replace-other"),
                Loss::OutsideChanges => msg!("editor-replace-changed"),
                Loss::Renamed => msg!("editor-replace-renamed"),
                Loss::Comments => msg!("editor-replace-comments"),
            };
            let text = msg!("editor-replace-text", loss = loss, file = file.to_string());
            commands.trigger(
                (Question::new(msg!("editor-replace-title"), text).or_cancel())
                    .answer(msg!("editor-replace"), again(Saving::Replacing))
                    .answer(msg!("editor-save-copy"), again(Saving::AsCopy)),
            );
        }
        Err(NotSaved::Failed(error, file)) => {
            let (file, cause) = (file.to_string(), error.to_string());
            let notice = Notice::refusal(msg!("editor-not-saved", file = file, cause = cause));
            commands.trigger(notice.offering(msg!("editor-save-copy"), again(Saving::AsCopy)));
        }
    }
}
