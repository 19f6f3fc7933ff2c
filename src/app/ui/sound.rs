//! Plays the pack's sounds. Trigger a [`Sound`] to hear it.

use bevy::audio::Volume;
use bevy::prelude::*;

use super::preferences::Preferences;
use crate::app::packs::Sounds;
pub use crate::files::packs::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_sound).add_observer(speak);
}

impl Event for Sound {
    type Trigger<'a> = bevy::ecs::event::GlobalTrigger;
}

/// Has the pack's voice speak the first of these lines that it has.
#[derive(Event)]
pub struct Say(pub Vec<String>);

/// The entity that speaks.
#[derive(Component)]
pub struct Speaker;

/// Starts as the setting, or as `--mute`, which is not saved.
#[derive(Resource)]
pub struct Muted(pub bool);

/// The entity that plays this sound.
#[derive(Component)]
struct Channel(Sound);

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
    channels: Query<(Entity, &Channel)>,
) {
    if muted.0 {
        return;
    }
    // One channel a sound. With no audio device a sound never ends, and they would pile up.
    for (entity, _) in channels.iter().filter(|(_, channel)| channel.0 == *sound) {
        commands.entity(entity).try_despawn();
    }
    commands.spawn((
        Channel(*sound),
        AudioPlayer::new(sounds.get(*sound)),
        PlaybackSettings::ONCE.with_volume(loudness(preferences.volume)),
    ));
}

fn speak(
    say: On<Say>,
    mut commands: Commands,
    sounds: If<Res<Sounds>>,
    muted: Res<Muted>,
    preferences: Res<Preferences>,
    speakers: Query<Entity, With<Speaker>>,
) {
    if let Some(line) = say
        .0
        .iter()
        .find_map(|line| sounds.voice(line))
        .filter(|_| !muted.0)
    {
        speakers
            .iter()
            .for_each(|old| commands.entity(old).try_despawn());
        let settings = PlaybackSettings::ONCE.with_volume(loudness(preferences.voice_volume));
        commands.spawn((Speaker, AudioPlayer::new(line), settings));
    }
}

/// Squaring makes equal steps of a setting sound about equal.
pub(super) fn loudness(per_cent: u8) -> Volume {
    Volume::Linear((f32::from(per_cent) / 100.0).powi(2))
}
