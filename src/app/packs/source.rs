//! Serves a checked pack to the asset server from memory, under the keys that the collections name.
//!
//! One failed load would stall `bevy_asset_loader` for good, so no file reaches it unchecked.

use std::fmt;
use std::marker::PhantomData;
use std::path::Path;

use bevy::asset::io::AssetSourceBuilder;
use bevy::asset::io::memory::{Dir, MemoryAssetReader, Value};
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::texture::{Fit, Shaping};
use crate::files::packs::{self, Bytes, Pack};

const CARD: f32 = 5.0 / 7.0;
const TILE: f32 = 8.0 / 9.0;
/// More than these are kept smaller.
const MANY_ANIMALS: usize = 48;

#[derive(Resource, Default)]
pub(super) struct PackSource {
    root: Dir,
    /// Each pack gets a folder of its own: under a path used before, the old file would come back.
    generation: u64,
}

/// Asset sources have to be known before the engine's plugins are added.
pub fn add_source(app: &mut App) {
    let source = PackSource::default();
    let root = source.root.clone();
    let reader =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source("pack", reader)
        .insert_resource(source);
}

impl PackSource {
    /// Cards take most of a pack's memory, so they are kept at full size only when `fine`.
    pub fn serve(&mut self, pack: &Pack, fine: bool) -> DynamicAssets {
        self.generation += 1;
        let folder = self.generation.to_string();
        let mut keys = DynamicAssets::default();
        let mut images = |key: &str, files: &[Bytes], many: bool, shaping: Shaping| {
            let paths = self.put_all(&format!("{folder}/{key}"), "img", files);
            keys.register_asset(key, Files::<Image>::boxed(paths, many, Some(shaping)));
        };
        let card_side = if fine { 640 } else { 256 };
        let one = std::slice::from_ref;
        images(
            "animals",
            &pack.animals,
            true,
            Shaping::new(
                if pack.animals.len() > MANY_ANIMALS {
                    192
                } else {
                    256
                },
                Fit::Tile,
            ),
        );
        images(
            "cards",
            &pack.cards,
            true,
            Shaping::new(card_side, Fit::Inside(CARD)),
        );
        images(
            "card_back",
            one(&pack.card_back),
            false,
            Shaping::new(card_side, Fit::Fill(CARD)),
        );
        images(
            "tile",
            one(&pack.tile),
            false,
            Shaping::new(320, Fit::Fill(TILE)),
        );
        images(
            "tile_back",
            one(&pack.tile_back),
            false,
            Shaping::new(320, Fit::Fill(TILE)),
        );
        if let Some(background) = &pack.background {
            images(
                "background",
                one(background),
                false,
                Shaping::new(if fine { 3840 } else { 1920 }, Fit::Backdrop),
            );
        }
        let sounds = self.put_all(&format!("{folder}/sounds"), "ogg", &pack.sounds);
        keys.register_asset("sounds", Files::<AudioSource>::boxed(sounds, true, None));
        if let Some(music) = &pack.music {
            let path = self.put(&format!("{folder}/music.ogg"), music);
            keys.register_asset(
                "music",
                Files::<AudioSource>::boxed(vec![path], false, None),
            );
        }
        if !pack.voices.is_empty() {
            let put = |(line, bytes): &(&str, Bytes)| {
                self.put(&format!("{folder}/voices/{line}.ogg"), bytes)
            };
            let paths = pack.voices.iter().map(put).collect();
            keys.register_asset("voices", Files::<AudioSource>::boxed(paths, true, None));
        }
        if pack.font != packs::default().font {
            let font = self.put_all(&format!("{folder}/font"), "ttf", one(&pack.font.bytes));
            keys.register_asset("font", Files::<Font>::boxed(font, false, None));
        }
        // This path never changes, so its file is loaded once.
        let font = self.put("font.ttf", &packs::default().font.bytes);
        keys.register_asset(
            "default_font",
            Files::<Font>::boxed(vec![font], false, None),
        );
        keys
    }

    /// Lets go of the files, once they are loaded.
    pub fn clear(&self) {
        self.root
            .remove_dir(Path::new(&self.generation.to_string()));
    }

    fn put_all(&self, folder: &str, extension: &str, files: &[Bytes]) -> Vec<String> {
        let numbered = files.iter().enumerate();
        numbered
            .map(|(index, bytes)| self.put(&format!("{folder}/{index}.{extension}"), bytes))
            .collect()
    }

    fn put(&self, path: &str, bytes: &Bytes) -> String {
        let value = match bytes {
            Bytes::Static(bytes) => Value::Static(bytes),
            Bytes::Shared(bytes) => Value::Vec(bytes.clone()),
            Bytes::Download(download) => Value::Static(download.bytes()),
        };
        self.root.insert_asset(Path::new(path), value);
        format!("pack://{path}")
    }
}

/// The files behind one key of a collection.
struct Files<A> {
    paths: Vec<String>,
    many: bool,
    shaping: Option<Shaping>,
    asset: PhantomData<fn() -> A>,
}

impl<A: Asset> Files<A> {
    fn boxed(paths: Vec<String>, many: bool, shaping: Option<Shaping>) -> Box<dyn DynamicAsset> {
        Box::new(Self {
            paths,
            many,
            shaping,
            asset: PhantomData,
        })
    }
}

impl<A: Asset> DynamicAsset for Files<A> {
    fn load(&self, server: &AssetServer) -> Vec<UntypedHandle> {
        let load = |path: &String| match self.shaping {
            Some(shaping) => (server.load_builder())
                .with_settings(move |settings: &mut Shaping| *settings = shaping)
                .load::<A>(path.clone()),
            None => server.load::<A>(path.clone()),
        };
        self.paths.iter().map(load).map(Handle::untyped).collect()
    }

    fn build(&self, world: &mut World) -> anyhow::Result<DynamicAssetType> {
        let mut handles = self.load(world.resource());
        Ok(if self.many {
            DynamicAssetType::Collection(handles)
        } else {
            DynamicAssetType::Single(handles.remove(0))
        })
    }
}

impl<A> fmt::Debug for Files<A> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.paths.fmt(formatter)
    }
}
