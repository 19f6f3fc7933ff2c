//! The pack as typed collections, which `bevy_asset_loader` fills.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::mapped::AssetFileStem;
use bevy_asset_loader::prelude::*;

use crate::files::packs;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<PackState>().add_loading_state(
        LoadingState::new(PackState::Loading)
            .continue_to_state(PackState::Ready)
            .load_collection::<Art>()
            .load_collection::<Sounds>()
            .load_collection::<Fonts>(),
    );
}

/// Apart from the scene, so that a swap never leaves the table.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PackState {
    #[default]
    Loading,
    Ready,
}

#[derive(AssetCollection, Resource)]
pub struct Art {
    #[asset(key = "animals", collection(typed))]
    pub(super) animals: Vec<Handle<Image>>,
    #[asset(key = "cards", collection(typed))]
    pub(super) cards: Vec<Handle<Image>>,
    #[asset(key = "card_back")]
    pub(super) card_back: Handle<Image>,
    #[asset(key = "tile")]
    pub(super) tile: Handle<Image>,
    #[asset(key = "tile_back")]
    pub(super) tile_back: Handle<Image>,
    #[asset(key = "background", optional)]
    pub(super) background: Option<Handle<Image>>,
}

impl Art {
    pub fn has_background(&self) -> bool {
        self.background.is_some()
    }
}

#[derive(AssetCollection, Resource)]
pub struct Sounds {
    #[asset(key = "sounds", collection(typed))]
    all: Vec<Handle<AudioSource>>,
    #[asset(key = "voices", collection(typed, mapped), optional)]
    voices: Option<HashMap<AssetFileStem, Handle<AudioSource>>>,
    #[asset(key = "music", optional)]
    pub music: Option<Handle<AudioSource>>,
}

impl Sounds {
    pub fn get(&self, sound: packs::Sound) -> Handle<AudioSource> {
        self.all[sound as usize].clone()
    }

    pub fn voice(&self, line: &str) -> Option<Handle<AudioSource>> {
        self.voices.as_ref()?.get(line).cloned()
    }
}

#[derive(AssetCollection, Resource, Clone)]
pub(super) struct Fonts {
    /// Absent when the pack uses the default font.
    #[asset(key = "font", optional)]
    pub own: Option<Handle<Font>>,
    #[asset(key = "default_font")]
    pub default: Handle<Font>,
}
