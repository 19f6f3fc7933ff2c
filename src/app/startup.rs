//! Leaves the loading scene, once the first pack is ready, for where the command line pointed.

use bevy::prelude::*;

use super::levels::OpenLevel;
use super::opening::Edit;
use super::scene::Scene;
use super::table::{Request, Start};
use crate::app::packs::PackSwitched;
use crate::launch::Destination;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_first_scene);
}

#[derive(Resource)]
pub(super) struct FirstScene(pub Destination);

fn open_first_scene(_: On<PackSwitched>, mut commands: Commands, first: If<Res<FirstScene>>) {
    commands.remove_resource::<FirstScene>();
    match first.0.0.clone() {
        Destination::Menu => commands.trigger(Scene::Menu),
        Destination::Game { name, shared } => commands.trigger(Start {
            game: name,
            request: shared.map_or(Request::Resume, Request::Shared),
        }),
        Destination::Level { key, seed } => commands.trigger(OpenLevel { key, seed }),
        Destination::Editor(None) => commands.trigger(Edit::Draft),
        Destination::Editor(Some(path)) => commands.trigger(Edit::File(path)),
    }
}
