//! Where the player is: a scene, and the pages that lie open over it.

use bevy::prelude::*;

use super::keys::Action;
use crate::app::frame::{Awake, Step};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Scene>()
        .add_sub_state::<Overlay>()
        .init_resource::<Pages>()
        .add_observer(go_to_scene)
        .add_observer(open_page)
        .add_observer(close_page)
        .add_observer(go_back)
        .add_systems(
            Update,
            show_top_page
                .run_if(resource_changed::<Pages>)
                .after(Step::Show),
        );
}

/// Triggering a scene goes there. Going to the current one sets it up afresh.
#[derive(States, Event, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scene {
    #[default]
    Loading,
    Menu,
    /// The table of the game with this name.
    Table(&'static str),
    /// Where people gather before a game over the network.
    Lobby,
    Editor,
}

/// Triggering an overlay opens it as a page, over those already open.
#[derive(SubStates, Event, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Scene = Scene::Menu | Scene::Table(_) | Scene::Lobby | Scene::Editor)]
pub enum Overlay {
    #[default]
    None,
    Pause,
    Result,
    Help,
    Settings,
    Packs,
    Problem,
    Question,
    Unfinished,
    Levels(&'static str),
    Daily(&'static str),
    Statistics(&'static str),
    /// One that a game has for itself, by a name of its choice.
    Own(&'static str),
}

#[derive(Event, Clone)]
pub struct ClosePage;

/// Esc was pressed with no page open, so it is the scene's to answer.
#[derive(Event)]
pub struct Escape;

/// The open pages, the top one last. Unlike the state, this changes at once, so that the next key
/// of the same frame already goes to the right place.
#[derive(Resource, Default)]
pub struct Pages(Vec<Overlay>);

impl Pages {
    pub fn top(&self) -> Overlay {
        self.0.last().copied().unwrap_or_default()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn is_open(&self, page: Overlay) -> bool {
        self.0.contains(&page)
    }

    pub fn any_open(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether undo and a new game may be asked for by key: no page is open but the result.
    pub fn leave_the_table_in_play(&self) -> bool {
        matches!(self.top(), Overlay::None | Overlay::Result)
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }
}

/// Unlike `state_changed`, this also holds when the current scene is set up afresh, which despawns
/// all that belongs to it.
pub fn scene_entered(mut entries: MessageReader<StateTransitionEvent<Scene>>) -> bool {
    entries.read().count() > 0
}

fn go_to_scene(
    scene: On<Scene>,
    mut next: ResMut<NextState<Scene>>,
    mut pages: ResMut<Pages>,
    mut awake: ResMut<Awake>,
) {
    next.set(*scene);
    pages.close_all();
    awake.stay();
}

fn open_page(overlay: On<Overlay>, mut pages: ResMut<Pages>) {
    pages.0.retain(|open| open != overlay.event());
    pages.0.push(*overlay);
}

fn close_page(_: On<ClosePage>, mut pages: ResMut<Pages>) {
    pages.0.pop();
}

fn go_back(action: On<Action>, mut commands: Commands, pages: Res<Pages>) {
    match *action {
        Action::Back if pages.any_open() => commands.trigger(ClosePage),
        Action::Back => commands.trigger(Escape),
        _ => {}
    }
}

fn show_top_page(
    pages: Res<Pages>,
    mut next: ResMut<NextState<Overlay>>,
    mut awake: ResMut<Awake>,
) {
    NextState::set_if_neq(&mut next, pages.top());
    awake.stay();
}
