//! Level files as Bevy assets. The source `level://` serves them by their keys.

use std::convert::Infallible;
use std::marker::PhantomData;
use std::path::Path;

use bevy::asset::io::{AssetReader, AssetReaderError, AssetSourceBuilder, PathStream, Reader};
use bevy::asset::io::{AssetSourceId, VecReader};
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;

use crate::app::keeper::Keeper;
use crate::files::Home;
use crate::files::levels::{self, Content, Entry};
use crate::games::Dealer;
use crate::platform;

const SOURCE: &str = "level";

/// Asset sources have to be known before the engine's plugins are added.
pub fn add_level_source(app: &mut App) {
    let home = app.world().resource::<Keeper>().home().clone();
    let reader = AssetSourceBuilder::new(move || Box::new(LevelFiles(home.clone())));
    app.register_asset_source(SOURCE, reader);
}

pub(super) fn plugin<G: Dealer>(app: &mut App) {
    let home = app.world().resource::<Keeper>().home().clone();
    app.init_asset::<LevelAsset<G::Level>>()
        .register_asset_loader(LevelLoader::<G::Level>(home, PhantomData));
}

/// A broken file loads too, as its report. `None` is a key that names nothing.
#[derive(Asset)]
pub(super) struct LevelAsset<C: Content>(pub Option<Entry<C>>);

pub(super) fn load_level<C: Content>(server: &AssetServer, key: &str) -> Handle<LevelAsset<C>> {
    server.load(AssetPath::from_path_buf(key.into()).with_source(AssetSourceId::from(SOURCE)))
}

struct LevelLoader<C>(Home, PhantomData<C>);

impl<C: Content> AssetLoader for LevelLoader<C> {
    type Asset = LevelAsset<C>;
    type Settings = ();
    type Error = Infallible;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<LevelAsset<C>, Infallible> {
        let (mut bytes, key) = (Vec::new(), context.path().path().to_string_lossy());
        Ok(LevelAsset(match reader.read_to_end(&mut bytes).await {
            Ok(1..) => Some(Entry::from_bytes(&self.0, &key, &bytes)),
            // The source serves an unreadable file as an empty one. This finds out why it is.
            _ => Entry::from_key(&self.0, &key),
        }))
    }
}

struct LevelFiles(Home);

impl AssetReader for LevelFiles {
    async fn read<'a>(&'a self, key: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let key = key.to_string_lossy();
        if let Some(folder) = levels::built_in_folder(&key) {
            platform::download_folder(&folder).await;
        }
        let bytes = levels::read_key(&self.0, &key);
        Ok(VecReader::new(bytes.unwrap_or_default()))
    }

    async fn read_meta<'a>(&'a self, key: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<VecReader, _>(AssetReaderError::NotFound(key.into()))
    }

    async fn read_directory<'a>(
        &'a self,
        key: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(key.into()))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}

/// Deriving it would ask the same of `C`, which lives where the engine is unknown.
macro_rules! type_path {
    ($($name:ident),*) => {$(
        impl<C: Content> TypePath for $name<C> {
            fn type_path() -> &'static str {
                std::any::type_name::<Self>()
            }

            fn short_type_path() -> &'static str {
                Self::type_path()
            }
        }
    )*};
}

type_path!(LevelAsset, LevelLoader);
