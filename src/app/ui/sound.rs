//! Plays the pack's sounds. Trigger a [`Sound`] to hear it.

use bevy::audio::Volume;
use bevy::prelude::*;

use super::preferences::Preferences;
use crate::app::packs::Sounds;
pub use crate::files::packs::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_sound);
}

impl Event for Sound {
    type Trigger<'a> = bevy::ecs::event::GlobalTrigger;
}

/// Starts as the setting, or as `--mute`, which is not saved.
#[derive(Resource)]
pub struct Muted(pub bool);

/// The entity that plays this sound.
#[derive(Component)]
struct Voice(Sound);

pub fn set_muted(world: &mut World, muted: bool) {
    world.resource_mut::<Muted>().0 = muted;
    world.resource_mut::<Preferences>().muted = muted;
}

fn play_sound(
    sound: On<Sound>,
    mut commands: Commands,
    sounds: If<Res<Sounds>>,
    muted: Res<Muted>,
    preferences: Res<Preferences>,
    voices: Query<(Entity, &Voice)>,
) {
    if muted.0 {
        return;
    }
    // One voice a sound. With no audio device a voice never ends, and they would pile up.
    for (entity, _) in voices.iter().filter(|(_, voice)| voice.0 == *sound) {
        commands.entity(entity).try_despawn();
    }
    // Squaring makes equal steps of the setting sound about equal.
    let volume = Volume::Linear((f32::from(preferences.volume) / 100.0).powi(2));
    commands.spawn((
        Voice(*sound),
        AudioPlayer::new(sounds.get(*sound)),
        PlaybackSettings::ONCE.with_volume(volume),
    ));
}
