//! Plays the pack's music round and round.

use std::io::Cursor;

use bevy::audio::{AddAudioSource, AudioPlugin, Decodable};
use bevy::prelude::*;
use rodio::decoder::{Decoder, LoopedDecoder};

use super::preferences::Preferences;
use super::sound::{Muted, loudness};
use crate::app::frame::Step;
use crate::app::packs::Sounds;
use crate::platform::Minimised;

pub(super) fn plugin(app: &mut App) {
    match app.is_plugin_added::<AudioPlugin>() {
        true => app.add_audio_source::<Music>(),
        false => app.init_asset::<Music>(),
    };
    let start = start_music.run_if(resource_exists_and_changed::<Sounds>);
    app.add_systems(Update, (start, follow_settings).in_set(Step::Show));
}

/// The engine's own loop would keep all of it decoded, which is 20 MB a minute.
#[derive(Asset, TypePath)]
pub struct Music(AudioSource);

impl Decodable for Music {
    type Decoder = LoopedDecoder<Cursor<AudioSource>>;

    fn decoder(&self) -> Self::Decoder {
        let builder = Decoder::builder().with_byte_len(self.0.bytes.len() as u64);
        let decoder = builder
            .with_data(Cursor::new(self.0.clone()))
            .build_looped();
        decoder.expect("a pack's sounds are decoded before it is used")
    }
}

fn start_music(
    mut commands: Commands,
    mut pieces: ResMut<Assets<Music>>,
    playing: Query<Entity, With<AudioPlayer<Music>>>,
    sounds: Res<Sounds>,
    files: Res<Assets<AudioSource>>,
) {
    playing
        .iter()
        .for_each(|old| commands.entity(old).despawn());
    if let Some(file) = sounds.music.as_ref().and_then(|music| files.get(music)) {
        let player = AudioPlayer(pieces.add(Music(file.clone())));
        commands.spawn((player, PlaybackSettings::ONCE.paused()));
    }
}

fn follow_settings(
    mut sink: Single<&mut AudioSink, With<AudioPlayer<Music>>>,
    (preferences, muted, minimised): (Res<Preferences>, Res<Muted>, Res<Minimised>),
) {
    sink.set_volume(loudness(preferences.music_volume));
    match muted.0 || minimised.0 || preferences.music_volume == 0 {
        true => sink.pause(),
        false => sink.play(),
    }
}
