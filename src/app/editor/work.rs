//! The level being edited, which every part of the editor works on.

use bevy::ecs::system::SystemParam;
use rules::sheep::drawing::{Drawing, Easel};

use crate::app::ui::prelude::*;
use crate::files::store::Claim;
use crate::games::sheep::Manuscript;

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Scene::Editor);
    app.init_resource::<Work>()
        .configure_sets(
            Update,
            (
                (Editing::Plan, Editing::Check)
                    .chain()
                    .run_if(is_open())
                    .in_set(Step::Mirror),
                (Editing::Frame, Editing::Fill)
                    .chain()
                    .run_if(is_open())
                    .in_set(Step::Arrange),
            ),
        )
        .add_systems(OnEnter(Scene::Editor), show_afresh);
}

/// The editor's systems, which run only in its scene.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Editing {
    /// The window is shared out.
    Plan,
    /// The level is checked, kept and brought into view.
    Check,
    /// The panels are set up.
    Frame,
    /// They and the board are given their content.
    Fill,
}

/// The level being edited. It outlasts the scene, so a trial game or the menu loses nothing.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Work {
    #[deref]
    pub manuscript: Manuscript,
    /// On its draft.
    pub(super) claim: Claim,
    /// The draft that was last handed to the store.
    pub(super) kept: Option<String>,
}

impl Work {
    pub fn drawing(&self) -> &Drawing {
        self.easel.drawing()
    }
}

/// For observers, which run in every scene.
#[derive(SystemParam)]
pub(super) struct Attention<'w> {
    scene: Res<'w, State<Scene>>,
    pages: Res<'w, Pages>,
}

impl Attention<'_> {
    pub fn in_editor(&self) -> bool {
        *self.scene == Scene::Editor
    }

    pub fn at_the_board(&self) -> bool {
        self.in_editor() && !self.pages.any_open()
    }
}

/// Whatever follows the work is brought up to date, however long it has lain untouched.
fn show_afresh(mut work: ResMut<Work>) {
    work.set_changed();
}

pub(super) fn on_easel(action: impl Fn(&mut Easel) + Send + Sync + 'static) -> OnPress {
    OnPress::new(move |world| action(&mut world.resource_mut::<Work>().easel))
}

/// Makes a change that can be undone.
pub(super) fn on_drawing(change: impl Fn(&mut Drawing) + Send + Sync + 'static) -> OnPress {
    on_easel(move |easel| easel.edit(&change))
}
