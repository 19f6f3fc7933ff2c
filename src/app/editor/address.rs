//! Says what a browser's reload should open, so that the player finds the same level again.

use rules::Game;
use rules::sheep::Sheep;

use super::work::Work;
use crate::app::keeper::Keeper;
use crate::app::pages::EditorsAddress;
use crate::app::table::{Mode, Table};
use crate::app::ui::prelude::*;
use crate::files::levels;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_changed::<Work>.or_eager(scene_entered);
    app.add_systems(PostUpdate, note_address.run_if(is_due));
}

fn note_address(
    mut address: ResMut<EditorsAddress>,
    work: Res<Work>,
    trial: Option<Res<Table<Sheep>>>,
    scene: Res<State<Scene>>,
    keeper: Res<Keeper>,
) {
    let is_on_trial = trial.is_some_and(|table| matches!(table.mode, Mode::Trial));
    // Unsaved work comes back as the latest draft.
    let saved = work.path().filter(|_| !work.has_unsaved_changes());
    let key = saved.map(|path| levels::key_of(keeper.home(), &keeper.home().root.with_key(path)));
    let edit = key.unwrap_or_else(|| Sheep::NAME.to_owned());
    address.set_if_neq(EditorsAddress(
        (is_on_trial || *scene == Scene::Editor).then_some(edit),
    ));
}
