//! A part of a scene that is spawned afresh whenever what it shows has changed.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

use crate::app::ui::scene::Scene;

/// `M` marks the roots of the panel.
#[derive(SystemParam)]
pub struct Panel<'w, 's, M: Component + Default> {
    commands: Commands<'w, 's>,
    roots: Query<'w, 's, Entity, With<M>>,
    scene: Res<'w, State<Scene>>,
}

impl<M: Component + Default> Panel<'_, '_, M> {
    pub fn clear(&mut self) -> &mut Self {
        for root in &self.roots {
            self.commands.entity(root).despawn();
        }
        self
    }

    /// Adds a root, which lasts until the panel is cleared or the scene is left.
    pub fn spawn(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        let scope = DespawnOnExit(*self.scene.get());
        let mut root = self.commands.spawn((M::default(), scope, bundle));
        root.insert_if_new(TabGroup::default());
        root
    }
}
