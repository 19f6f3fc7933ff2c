//! White rounded shapes for sprites to tint: a slab, a ring and a shadow.

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::texture::to_texture;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shapes>();
}

const SIDE: u32 = 256;
const RADIUS: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Slab,
    Ring,
    /// Its solid part is about [`Shape::SHADOW_SPREAD`] times smaller than the image.
    Shadow,
    /// A square with a lit top edge and a shaded bottom one, clear in the middle.
    Bevel,
}

impl Shape {
    pub const SHADOW_SPREAD: f32 = 1.25;

    /// Stretches a slab or a ring to any size, and leaves its corners round.
    pub fn sliced(radius: f32) -> SpriteImageMode {
        SpriteImageMode::Sliced(TextureSlicer {
            border: BorderRect::all(RADIUS),
            max_corner_scale: radius / RADIUS,
            ..default()
        })
    }

    fn pixel(self, point: Vec2) -> Rgba<u8> {
        let inside = |margin: f32, radius: f32| {
            let corner = (point.abs() - (SIDE as f32 / 2.0 - margin - radius)).max(Vec2::ZERO);
            radius - corner.length()
        };
        let cover = |depth: f32| (depth + 0.5).clamp(0.0, 1.0);
        let (light, alpha) = match self {
            Self::Slab => (1.0, cover(inside(1.0, RADIUS))),
            Self::Ring => (
                1.0,
                cover(inside(1.0, RADIUS)) * cover(15.0 - inside(1.0, RADIUS)),
            ),
            Self::Shadow => (
                1.0,
                EaseFunction::SmoothStep.sample_clamped(inside(0.0, 64.0) / 50.0),
            ),
            Self::Bevel => {
                let rim = (1.0 - inside(0.0, 12.0) / 6.0).clamp(0.0, 1.0);
                if point.x + point.y < 0.0 {
                    (1.0, rim * 0.35)
                } else {
                    (0.0, rim * 0.6)
                }
            }
        };
        Rgba([light, light, light, alpha].map(|part: f32| (part * 255.0) as u8))
    }
}

#[derive(Resource)]
pub(super) struct Shapes([Handle<Image>; 4]);

impl Shapes {
    pub fn get(&self, shape: Shape) -> Handle<Image> {
        self.0[shape as usize].clone()
    }
}

impl FromWorld for Shapes {
    fn from_world(world: &mut World) -> Self {
        Self(
            [Shape::Slab, Shape::Ring, Shape::Shadow, Shape::Bevel].map(|shape| {
                let centred = |x, y| UVec2::new(x, y).as_vec2() + 0.5 - SIDE as f32 / 2.0;
                world.add_asset(to_texture(
                    RgbaImage::from_fn(SIDE, SIDE, |x, y| shape.pixel(centred(x, y))),
                    true,
                ))
            }),
        )
    }
}
