//! Sheep in the menu, the help, the settings and the lists.

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::dealing::{DEALINGS, dealing_named};
use super::geometry::{TILE_SHAPE, footprint, lay_out};
use crate::app::packs::{Look, Sketch, Tone};
use crate::app::pages::{COVER, THUMBNAIL};
use crate::app::table::{Help, Listing};
use crate::app::ui::theme::Ink;
use crate::app::ui::widgets::{OnPress, choice, picture, picture_at, setting, toggle};
use crate::app::ui::words::duration;
use crate::files::levels::{Content, Level};
use crate::files::store::{Dealing, Settings, Statistics};
use rules::Message;
use rules::msg;
use rules::sheep::{Difficulty, Place, Sheep};

impl Listing for Sheep {
    const EDITABLE: bool = true;

    fn title() -> Message {
        msg!("sheep-table-title")
    }

    fn tagline() -> Message {
        msg!("sheep-table-tagline")
    }

    fn levels_title() -> Message {
        msg!("sheep-table-levels")
    }

    fn cover(frame: &mut ChildSpawnerCommands) {
        const WIDTH: f32 = 54.0;
        let lower = [
            (0.0, 0.0, 1),
            (1.0, 0.0, 3),
            (2.0, 0.0, 2),
            (3.0, 0.0, 5),
            (0.0, 1.0, 4),
            (1.0, 1.0, 6),
            (2.0, 1.0, 1),
            (3.0, 1.0, 0),
        ];
        let upper = [(0.5, 0.5, 7), (1.5, 0.5, 7), (2.5, 0.5, 7)];
        let origin = (COVER - Vec2::new(4.0, 2.0) * TILE_SHAPE * WIDTH) / 2.0;
        for (tiles, tint) in [(&lower[..], Tone::Dimmed), (&upper[..], Tone::Undimmed)] {
            for &(x, y, animal) in tiles {
                let corner = origin + Vec2::new(x, y) * TILE_SHAPE * WIDTH;
                frame.spawn((
                    picture_at(Look::Tile, corner, TILE_SHAPE * WIDTH * 0.98),
                    Ink(tint),
                ));
                frame.spawn((
                    picture_at(
                        Look::Animal(animal),
                        corner + WIDTH * 0.12,
                        Vec2::splat(WIDTH * 0.74),
                    ),
                    Ink(tint),
                ));
            }
        }
    }

    fn thumbnail(frame: &mut ChildSpawnerCommands, level: &Level) -> Message {
        let Content::Sheep(layout) = &level.content else {
            return Self::title();
        };
        let places = layout.places.clone();
        frame.spawn(picture(
            Look::Sketch(Sketch::new(&layout.places, move || draw_layout(&places))),
            THUMBNAIL,
        ));
        msg!(
            "sheep-table-level-note",
            count = layout.places.len(),
            difficulty = dealing_name(Dealing::At(layout.difficulty))
        )
    }

    fn help() -> Help {
        Help {
            rules: vec![
                (msg!("help-aim"), msg!("sheep-table-help-aim")),
                (
                    msg!("sheep-table-help-props"),
                    msg!("sheep-table-help-props-text"),
                ),
                (
                    msg!("sheep-table-help-fair"),
                    msg!("sheep-table-help-fair-text"),
                ),
            ],
            keys: vec![
                ("← ↑ → ↓", msg!("sheep-table-key-cursor")),
                ("1, 2, 3, 4", msg!("sheep-table-key-props")),
            ],
        }
    }

    fn tips(&self) -> Vec<Message> {
        vec![
            msg!("sheep-table-tip-pick"),
            msg!("sheep-table-tip-tray"),
            msg!("sheep-table-tip-help"),
        ]
    }

    fn new_game_options(page: &mut ChildSpawnerCommands, settings: &Settings) {
        let dealings = [Dealing::AsLevel]
            .into_iter()
            .chain(DEALINGS.map(|(_, dealing)| dealing));
        let options: Vec<_> = dealings
            .map(|dealing| (dealing, dealing_name(dealing)))
            .collect();
        let choose = |dealing| OnPress::set(move |settings| settings.sheep.dealing = dealing);
        page.spawn(setting(
            msg!("sheep-table-dealing"),
            choice(options, settings.sheep.dealing, choose),
        ));
    }

    fn table_options(page: &mut ChildSpawnerCommands, settings: &Settings) {
        page.spawn(setting(
            msg!("sheep-table-lamp"),
            toggle(settings.sheep.lamp, |settings| &mut settings.sheep.lamp),
        ));
    }

    fn category_name(category: &str) -> Message {
        dealing_named(category).map_or_else(|| Message::verbatim(category), dealing_name)
    }

    fn figures(statistics: &Statistics) -> Vec<(Message, Message)> {
        let best_time = statistics.best_time_ms.map(|time| duration(time, false));
        vec![
            (
                msg!("statistics-best-time"),
                best_time.unwrap_or(msg!("statistics-no-figure")),
            ),
            (
                msg!("statistics-levels-won"),
                Message::verbatim(statistics.levels.len()),
            ),
        ]
    }
}

pub(super) fn dealing_name(dealing: Dealing) -> Message {
    match dealing {
        Dealing::AsLevel => msg!("sheep-table-as-level"),
        Dealing::At(Difficulty::Easy) => msg!("sheep-table-easy"),
        Dealing::At(Difficulty::Normal) => msg!("sheep-table-normal"),
        Dealing::At(Difficulty::Hard) => msg!("sheep-table-hard"),
        Dealing::At(Difficulty::Brutal) => msg!("sheep-table-brutal"),
        Dealing::OriginalOdds => msg!("sheep-table-original"),
    }
}

/// The layout from above: outlined tiles that grow lighter with their layer.
fn draw_layout(places: &[Place]) -> RgbaImage {
    const IVORY: Vec3 = Vec3::new(253.0, 245.0, 224.0);
    let size = THUMBNAIL * 2.0;
    let mut image = RgbaImage::new(size.x as u32, size.y as u32);
    let mut spots = lay_out(places, Rect::from_corners(Vec2::ZERO, size).inflate(-6.0));
    spots.sort_by(|one, other| one.depth.total_cmp(&other.depth));
    let top = spots.last().map_or(0.0, |spot| spot.depth) + 1.0;
    for spot in spots {
        let (area, light) = (footprint(spot), 0.66 + 0.34 * (spot.depth + 1.0) / top);
        let (radius, pixels) = (
            spot.width * 0.16,
            area.intersect(Rect::from_corners(Vec2::ZERO, size))
                .as_urect(),
        );
        for (x, y) in (pixels.min.y..pixels.max.y)
            .flat_map(|y| (pixels.min.x..pixels.max.x).map(move |x| (x, y)))
        {
            let from_centre = (UVec2::new(x, y).as_vec2() + 0.5 - area.center()).abs();
            let inside = radius
                - (from_centre - area.half_size() + radius)
                    .max(Vec2::ZERO)
                    .length();
            if inside > 0.0 {
                let shade = IVORY * light * (0.35 + 0.65 * (inside - 1.0).clamp(0.0, 1.0));
                image.put_pixel(
                    x,
                    y,
                    Rgba([shade.x as u8, shade.y as u8, shade.z as u8, u8::MAX]),
                );
            }
        }
    }
    image
}
