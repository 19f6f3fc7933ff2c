//! Sprites that a system lists anew whenever they change. Their entities are used again.

use bevy::ecs::system::SystemParam;
use rules::sheep::drawing::{Area, Point};

use super::view::Viewport;
use crate::app::packs::Palette;
use crate::app::ui::prelude::*;
use crate::app::ui::screen::to_world;

/// One sprite.
#[derive(Clone)]
pub(super) struct Mark {
    /// `None` for a plain rectangle.
    look: Option<Look>,
    area: Rect,
    depth: f32,
    tone: Tone,
    opacity: f32,
}

impl Mark {
    pub fn plain(area: Rect, depth: f32, tone: Tone) -> Self {
        Self {
            look: None,
            area,
            depth,
            tone,
            opacity: 1.0,
        }
    }

    pub fn picture(look: Look, area: Rect, depth: f32, tone: Tone) -> Self {
        Self {
            look: Some(look),
            ..Self::plain(area, depth, tone)
        }
    }

    pub fn ring(area: Rect, depth: f32, tone: Tone) -> Self {
        Self::picture(Look::Shape(Shape::Ring), area, depth, tone)
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

type Parts = (
    Entity,
    Option<&'static Look>,
    &'static mut Sprite,
    &'static mut Transform,
);

/// `M` marks the sprites of the canvas.
#[derive(SystemParam)]
pub(super) struct Canvas<'w, 's, M: Component + Default> {
    commands: Commands<'w, 's>,
    sprites: Query<'w, 's, Parts, With<M>>,
    palette: Res<'w, Palette>,
    screen: Res<'w, Screen>,
    pub view: Res<'w, Viewport>,
}

impl<M: Component + Default> Canvas<'_, '_, M> {
    pub fn window(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.screen.size)
    }

    pub fn tile_at(&self, corner: Point) -> Rect {
        self.view.on_screen(Area::of_tile(corner))
    }

    /// The thickness of a line that is one pixel of the display.
    pub fn hair(&self) -> f32 {
        self.screen.density.recip()
    }

    /// Replaces all that the canvas shows.
    pub fn show(&mut self, marks: Vec<Mark>) {
        let window = self.window();
        let mut spare = self.sprites.iter_mut();
        for mark in marks {
            if mark.area.intersect(window).is_empty() {
                continue;
            }
            let color = self.palette.color(mark.tone);
            let mut sprite = Sprite::from_color(
                color.with_alpha(color.alpha() * mark.opacity),
                mark.area.size(),
            );
            let transform = Transform::from_translation(to_world(mark.area.center(), mark.depth));
            let entity = match spare.next() {
                Some((entity, look, mut old_sprite, mut old_transform)) => {
                    let looks_the_same = look == mark.look.as_ref();
                    if looks_the_same {
                        sprite.image = old_sprite.image.clone();
                    }
                    (*old_sprite, *old_transform) = (sprite, transform);
                    if looks_the_same {
                        continue;
                    }
                    entity
                }
                None => {
                    let scope = DespawnOnExit(Scene::Editor);
                    (self
                        .commands
                        .spawn((M::default(), scope, sprite, transform)))
                    .id()
                }
            };
            match mark.look {
                Some(look) => self.commands.entity(entity).insert(look),
                None => self.commands.entity(entity).remove::<Look>(),
            };
        }
        for (entity, ..) in spare {
            self.commands.entity(entity).despawn();
        }
    }
}
