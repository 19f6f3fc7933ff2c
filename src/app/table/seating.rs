//! The [`Table`] resource, which exists while a game's scene is open and holds the one truth.

use super::reel::Reel;
use crate::app::ui::prelude::*;
use crate::files::store::{Recorded, Save};

pub(super) fn plugin<G: Recorded>(app: &mut App) {
    // A transition runs after `OnExit` and before `OnEnter`, so the game's own systems find the
    // old table on leaving and the new one on entering.
    app.add_observer(sit_down::<G>).add_systems(
        StateTransition,
        change_tables::<G>.in_set(bevy::state::state::StateTransitionSystems::TransitionSchedules),
    );
}

#[derive(Resource, Clone)]
pub struct Table<G: Recorded> {
    pub save: Save<G>,
    pub mode: Mode<G>,
    /// Whether the game was dealt just now, and not resumed.
    pub fresh: bool,
}

#[derive(Clone)]
pub enum Mode<G: Recorded> {
    Play,
    /// A level from the editor. Nothing is saved, and leaving goes back there.
    Trial,
    /// Moves are only stepped through. Leaving goes back to that table, or else to the menu.
    Replay {
        from: Option<Box<Table<G>>>,
        reel: Reel<G>,
    },
}

impl<G: Recorded> Table<G> {
    pub fn fresh(save: Save<G>, mode: Mode<G>) -> Self {
        Self {
            save,
            mode,
            fresh: true,
        }
    }

    pub fn resumed(save: Save<G>) -> Self {
        Self {
            save,
            mode: Mode::Play,
            fresh: false,
        }
    }

    pub(super) fn replaying(mut reel: Reel<G>, position: usize, from: Option<Box<Self>>) -> Self {
        Self {
            save: reel.wind_to(position),
            mode: Mode::Replay { from, reel },
            fresh: false,
        }
    }

    pub fn game(&self) -> &G {
        self.save.playthrough.game()
    }

    pub fn playthrough(&self) -> &Playthrough<G> {
        &self.save.playthrough
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.mode, Mode::Replay { .. })
    }

    /// In a replay: its reel, and the position on it.
    pub(super) fn reel(&self) -> Option<(&Reel<G>, usize)> {
        let Mode::Replay { reel, .. } = &self.mode else {
            return None;
        };
        let made = self.playthrough().moves().len();
        Some((reel, reel.on_the_table().start() + made))
    }

    /// Whether moves can be made.
    pub fn is_live(&self) -> bool {
        !self.is_replay() && self.game().outcome().is_none()
    }
}

/// Goes to the game's scene, with this table.
#[derive(Event, Clone)]
pub struct SitDown<G: Recorded>(pub Table<G>);

#[derive(Resource)]
pub(super) struct NextTable<G: Recorded>(pub Table<G>);

pub fn table_scene<G: Recorded>() -> Scene {
    Scene::Table(G::NAME)
}

pub fn at_table<G: Recorded>(table: Option<Res<Table<G>>>) -> bool {
    table.is_some()
}

fn sit_down<G: Recorded>(seat: On<SitDown<G>>, mut commands: Commands) {
    commands.insert_resource(NextTable(seat.0.clone()));
    commands.trigger(table_scene::<G>());
}

fn change_tables<G: Recorded>(
    mut commands: Commands,
    mut transitions: MessageReader<StateTransitionEvent<Scene>>,
) {
    if let Some(transition) = transitions.read().last() {
        let entering = transition.entered == Some(table_scene::<G>());
        commands.queue(move |world: &mut World| {
            world.remove_resource::<Table<G>>();
            if let Some(NextTable(table)) =
                world.remove_resource::<NextTable<G>>().filter(|_| entering)
            {
                world.insert_resource(table);
            }
        });
    }
}
