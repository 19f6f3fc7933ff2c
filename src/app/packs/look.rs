//! Gives every sprite and image node the picture that its [`Look`] names.

use std::convert::Infallible;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use image::RgbaImage;

use super::collections::Art;
use super::shapes::Shapes;
use super::texture::{Shaping, to_texture};
use super::{CurrentPack, Figure, Fit, Icon, Shape};
use crate::app::frame::{Awake, Step};
use crate::files::packs::Bytes;
use crate::platform::ASSETS;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sketches>().add_systems(
        Update,
        (dress.run_if(resource_exists::<CurrentPack>), tend_sketches)
            .chain()
            .in_set(Step::Show),
    );
}

#[derive(Component, Clone, PartialEq)]
pub enum Look {
    Animal(usize),
    /// By its place in the sorted deck.
    Card(usize),
    CardBack,
    Tile,
    TileBack,
    Background,
    /// One of the pack's pictures, counted round and round, at most `side` pixels large.
    Picture {
        index: usize,
        side: u32,
        fit: Fit,
    },
    Icon(Icon),
    Figure(Figure),
    Shape(Shape),
    Sketch(Sketch),
}

impl Look {
    /// A picture of `assets/interface/scenery`, whose shape is its width over its height.
    pub fn scenery(name: &str, shape: f32) -> Self {
        let file = ASSETS.get_file(format!("interface/scenery/{name}.png"));
        Self::Sketch(Sketch::of_file(
            file.map(Into::into).unwrap_or_default(),
            1024,
            Fit::Fill(shape),
        ))
    }

    pub fn in_node(self) -> impl Bundle {
        let image = ImageNode {
            image_mode: NodeImageMode::Stretch,
            ..default()
        };
        (self, image, Pickable::IGNORE)
    }

    pub fn in_sprite(self, size: Vec2) -> impl Bundle {
        (self, Sprite::sized(size))
    }
}

/// A picture that is made in the background when it is first shown, and dropped when it no longer is.
#[derive(Clone)]
pub struct Sketch {
    key: u64,
    /// What it is drawn from, which a browser may have yet to fetch.
    file: Bytes,
    draw: Arc<dyn Fn() -> RgbaImage + Send + Sync>,
}

impl Sketch {
    /// Sketches of equal `subject`s share one texture.
    pub fn new(subject: impl Hash, draw: impl Fn() -> RgbaImage + Send + Sync + 'static) -> Self {
        Self {
            key: FixedHasher.hash_one(subject),
            file: Bytes::default(),
            draw: Arc::new(draw),
        }
    }

    pub fn of_file(file: Bytes, side: u32, fit: Fit) -> Self {
        let content = match &file {
            Bytes::Download(download) => download.path().as_bytes(),
            file => file,
        };
        let subject = (
            crc32fast::hash(content),
            content.len(),
            side,
            format!("{fit:?}"),
        );
        Self {
            file: file.clone(),
            ..Self::new(subject, move || Shaping::new(side, fit).apply(&file))
        }
    }
}

impl PartialEq for Sketch {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

#[derive(Resource, Default)]
struct Sketches(HashMap<u64, Handle<Image>>);

#[derive(SystemParam)]
struct Pictures<'w> {
    current: Res<'w, CurrentPack>,
    art: Res<'w, Art>,
    shapes: Res<'w, Shapes>,
    sketches: ResMut<'w, Sketches>,
    server: Res<'w, AssetServer>,
    images: ResMut<'w, Assets<Image>>,
}

impl Pictures<'_> {
    fn find(&mut self, look: &Look) -> Option<Handle<Image>> {
        match look {
            Look::Animal(index) => self.art.animals.get(*index).cloned(),
            Look::Card(index) => self.art.cards.get(*index).cloned(),
            Look::CardBack => Some(self.art.card_back.clone()),
            Look::Tile => Some(self.art.tile.clone()),
            Look::TileBack => Some(self.art.tile_back.clone()),
            Look::Background => self.art.background.clone(),
            Look::Picture { index, side, fit } => {
                self.draw(&Sketch::of_file(self.current.picture(*index), *side, *fit))
            }
            Look::Icon(icon) => self.draw_at_once("icons", icon.stem()),
            Look::Figure(figure) => self.draw_at_once("figures", figure.stem()),
            Look::Shape(shape) => Some(self.shapes.get(*shape)),
            Look::Sketch(sketch) => self.draw(sketch),
        }
    }

    /// The interface's own pictures are small, and must not blink when one takes another's place.
    fn draw_at_once(&mut self, folder: &str, stem: &str) -> Option<Handle<Image>> {
        let file = ASSETS.get_file(format!("interface/{folder}/{stem}.png"))?;
        let draw = || {
            let image = Shaping::new(256, Fit::Inside(1.0)).apply(file.contents());
            self.images.add(to_texture(image, true))
        };
        let key = FixedHasher.hash_one(file.path());
        Some(self.sketches.0.entry(key).or_insert_with(draw).clone())
    }

    fn draw(&mut self, sketch: &Sketch) -> Option<Handle<Image>> {
        let draw = sketch.draw.clone();
        let start = || {
            self.server
                .add_async(async move { Ok::<_, Infallible>(to_texture(draw(), true)) })
        };
        let handles = &mut self.sketches.0;
        (sketch.file.fetch()).then(|| handles.entry(sketch.key).or_insert_with(start).clone())
    }
}

type Surface = AnyOf<(&'static mut Sprite, &'static mut ImageNode)>;

/// An entity stays clear, and among the `undressed`, while its picture is not to be had.
fn dress(
    mut pictures: Pictures,
    mut entities: Query<(Entity, Ref<Look>, Surface)>,
    mut undressed: Local<Vec<Entity>>,
) {
    let (pack_changed, waiting) = (
        pictures.current.is_changed(),
        std::mem::take(&mut *undressed),
    );
    for (entity, look, canvas) in &mut entities {
        if look.is_changed() || pack_changed || waiting.contains(&entity) {
            let image = pictures.find(&look).unwrap_or_else(|| {
                undressed.push(entity);
                TRANSPARENT_IMAGE_HANDLE
            });
            match canvas {
                (Some(mut sprite), _) => sprite.image = image,
                (_, Some(mut node)) => node.image = image,
                _ => {}
            }
        }
    }
}

fn tend_sketches(
    mut sketches: ResMut<Sketches>,
    mut awake: ResMut<Awake>,
    server: Res<AssetServer>,
) {
    sketches.0.retain(
        |_, handle| matches!(handle, Handle::Strong(shared) if Arc::strong_count(shared) > 1),
    );
    if sketches
        .0
        .values()
        .any(|handle| server.load_state(handle).is_loading())
    {
        awake.stay();
    }
}
