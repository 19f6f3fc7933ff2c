//! The level editor. What it does to a level is in [`rules::sheep::drawing`](rules::sheep::drawing),
//! and what it does to files in [`Manuscript`]; here are its pointer, keys and panels.

mod bar;
mod board;
mod canvas;
mod card;
mod checks;
mod fields;
mod help;
mod input;
mod layers;
mod opening;
mod saving;
mod settings;
mod toolbox;
mod verdict;
mod view;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use checks::{Checks, Forecast};
pub use view::View;

use crate::app::frame::Step;
use crate::app::ui::scene::{Pages, Scene};
use crate::app::ui::widgets::OnPress;
use crate::files::levels::Manuscript;
use rules::sheep::drawing::{Drawing, Easel};

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(Scene::Editor);
    app.init_resource::<Work>()
        .configure_sets(
            Update,
            (
                Editing::Check.run_if(is_open()).in_set(Step::Mirror),
                (Editing::Frame, Editing::Fill)
                    .chain()
                    .run_if(is_open())
                    .in_set(Step::Arrange),
            ),
        )
        .add_systems(OnEnter(Scene::Editor), show_afresh)
        .add_plugins((opening::plugin, saving::plugin, checks::plugin))
        .add_plugins((view::plugin, input::plugin, board::plugin))
        .add_plugins((bar::plugin, toolbox::plugin, card::plugin))
        .add_plugins((layers::plugin, settings::plugin, verdict::plugin))
        .add_plugins((fields::plugin, help::plugin));
}

/// The editor's systems, which run only in its scene.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Editing {
    /// The level is checked and kept, and the window is shared out.
    Check,
    /// The panels are set up.
    Frame,
    /// They and the board are given their content.
    Fill,
}

/// The level being edited. It outlasts the scene, so a trial game or the menu loses nothing.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Work(pub Manuscript);

impl Work {
    pub fn drawing(&self) -> &Drawing {
        self.easel.drawing()
    }
}

/// For observers, which run in every scene.
#[derive(SystemParam)]
struct Whereabouts<'w> {
    scene: Res<'w, State<Scene>>,
    pages: Res<'w, Pages>,
}

impl Whereabouts<'_> {
    fn in_editor(&self) -> bool {
        *self.scene == Scene::Editor
    }

    fn at_the_board(&self) -> bool {
        self.in_editor() && !self.pages.any_open()
    }
}

/// Whatever follows the work is brought up to date, however long it has lain untouched.
fn show_afresh(mut work: ResMut<Work>) {
    work.set_changed();
}

fn on_easel(action: impl Fn(&mut Easel) + Send + Sync + 'static) -> OnPress {
    OnPress::new(move |world| action(&mut world.resource_mut::<Work>().easel))
}

/// Makes a change that can be undone.
fn on_drawing(change: impl Fn(&mut Drawing) + Send + Sync + 'static) -> OnPress {
    on_easel(move |easel| easel.edit(&change))
}
