//! Turns an image file of any size and shape into a texture that fits its use and shrinks smoothly.

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext, RenderAssetUsages};
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use image::{RgbaImage, imageops};
use pixels::{bleed, halve, on_a_tile};
use serde::{Deserialize, Serialize};

use crate::files::crop::Crop;
use crate::files::images;

pub(super) fn plugin(app: &mut App) {
    app.register_asset_loader(TextureLoader);
}

/// An image whose shape is off by less than this is simply stretched.
const STRETCH_LIMIT: f32 = 1.12;

/// How an image is brought to a shape, given as width over height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Fit {
    /// Whole, with clear margins.
    Inside(f32),
    /// Cropped about its centre.
    Fill(f32),
    /// As an animal on its tile.
    Tile,
    /// Cropped as somebody chose.
    Cut(f32, Crop),
    /// As it is, and with no smaller copies, for an image that covers the window.
    #[default]
    Backdrop,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Shaping {
    max_side: u32,
    fit: Fit,
}

impl Shaping {
    pub fn new(max_side: u32, fit: Fit) -> Self {
        Self { max_side, fit }
    }

    /// A file that does not decode becomes a clear image, since a load must never fail.
    pub fn apply(self, file: &[u8]) -> RgbaImage {
        // Halving is much quicker than scaling freely, so the last step is left to it.
        let image =
            images::decode(file, self.max_side * 2).unwrap_or_else(|_| RgbaImage::new(1, 1));
        let image = reshape(image, self.fit);
        if image.width().max(image.height()) > self.max_side {
            halve(&image)
        } else {
            image
        }
    }
}

/// Reads the format from the content, as the stock loader does not.
#[derive(TypePath)]
struct TextureLoader;

impl AssetLoader for TextureLoader {
    type Asset = Image;
    type Settings = Shaping;
    type Error = std::io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        shaping: &Shaping,
        _: &mut LoadContext<'_>,
    ) -> std::io::Result<Image> {
        let mut file = Vec::new();
        reader.read_to_end(&mut file).await?;
        Ok(to_texture(
            shaping.apply(&file),
            shaping.fit != Fit::Backdrop,
        ))
    }

    fn extensions(&self) -> &[&str] {
        &["img"]
    }
}

/// The part of a picture of this size that a frame of this shape shows.
pub fn cropped_area(size: Vec2, shape: f32, crop: Crop) -> Rect {
    let share = |per_cent: u8| f32::from(per_cent.min(100)) / 100.0;
    let frame = Vec2::new(shape, 1.0) * size.y.min(size.x / shape) * share(crop.share);
    let corner = (size - frame) * Vec2::new(share(crop.across), share(crop.down));
    Rect::from_corners(corner, corner + frame)
}

fn reshape(image: RgbaImage, fit: Fit) -> RgbaImage {
    let size = UVec2::from(image.dimensions()).as_vec2();
    let shape = match fit {
        Fit::Inside(shape) | Fit::Fill(shape) => shape,
        Fit::Cut(shape, crop) => {
            let area = cropped_area(size, shape, crop);
            let (corner, size) = (area.min.as_uvec2(), area.size().as_uvec2().max(UVec2::ONE));
            return imageops::crop_imm(&image, corner.x, corner.y, size.x, size.y).to_image();
        }
        Fit::Tile => return on_a_tile(&image),
        Fit::Backdrop => return image,
    };
    let excess = size.x / size.y / shape;
    if excess.max(excess.recip()) < STRETCH_LIMIT && shape != 1.0 || excess == 1.0 {
        return image;
    }
    let keeps_width = (excess > 1.0) == matches!(fit, Fit::Inside(_));
    let wanted = if keeps_width {
        Vec2::new(size.x, size.x / shape)
    } else {
        Vec2::new(size.y * shape, size.y)
    };
    let wanted = wanted.round().max(Vec2::ONE);
    let corner = ((wanted - size) / 2.0).as_i64vec2();
    let mut shaped = RgbaImage::new(wanted.x as u32, wanted.y as u32);
    imageops::replace(&mut shaped, &image, corner.x, corner.y);
    shaped
}

/// With `mipmaps`, each halving of the image follows it in the texture.
pub(super) fn to_texture(mut level: RgbaImage, mipmaps: bool) -> Image {
    let size = Extent3d {
        width: level.width(),
        height: level.height(),
        depth_or_array_layers: 1,
    };
    let mut texture = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    let mut data = Vec::with_capacity(level.len() * 4 / 3 + 4);
    loop {
        bleed(&mut level);
        data.extend_from_slice(&level);
        if !mipmaps || level.width().min(level.height()) < 16 {
            break;
        }
        level = halve(&level);
        texture.texture_descriptor.mip_level_count += 1;
    }
    texture.data = Some(data);
    // The nearest level alone is sharper than a blend of two, and half the work.
    let sampling = ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    };
    texture.sampler = ImageSampler::Descriptor(sampling);
    texture
}
