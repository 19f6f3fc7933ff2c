//! Sheep in the menu, the help, the settings and the lists.

use image::{Rgba, RgbaImage};
use rules::sheep::{self, Difficulty, Layout, Place, Sheep};

use super::advice::spawn_solver_buttons;
use super::flock::sheep_of_the_day;
use super::geometry::{TILE_SHAPE, footprint};
use super::viewport::lay_out;
use crate::app::pages::{COVER, Help, Showcase, THUMBNAIL};
use crate::app::table::Table;
use crate::app::ui::prelude::*;
use crate::files::store::{Record, Save, Statistics};
use crate::games::sheep::{Odds, SheepSettings};

impl Showcase for Sheep {
    const EDITABLE: bool = true;
    const HAS_A_PATH: bool = true;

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
        for (tiles, tint) in [(&lower[..], Tone::Buried(1)), (&upper[..], Tone::Undimmed)] {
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

    fn thumbnail(frame: &mut ChildSpawnerCommands, layout: &Layout) -> Message {
        frame.spawn(layout_picture(layout.places.clone()));
        msg!(
            "sheep-table-level-note",
            count = layout.places.len(),
            difficulty = odds_name(Some(Odds::Proved(layout.difficulty)))
        )
    }

    fn snapshot(frame: &mut ChildSpawnerCommands, save: &Save<Self>) {
        let tiles = save.playthrough.setup().tiles().iter().enumerate();
        let left = tiles.filter(|&(tile, _)| save.game().zone(tile) == sheep::Zone::Table);
        frame.spawn(layout_picture(left.map(|(_, tile)| tile.place()).collect()));
    }

    fn daily_prize(date: jiff::civil::Date, is_unhelped: bool) -> Option<Figure> {
        Some(sheep_of_the_day(date, is_unhelped))
    }

    fn pause_buttons(grid: &mut ChildSpawnerCommands, table: &Table<Self>) {
        spawn_solver_buttons(grid, table);
    }

    fn help() -> Help {
        Help {
            lesson: None,
            rules: vec![
                (msg!("help-aim"), msg!("sheep-table-help-aim")),
                (
                    msg!("sheep-table-help-props"),
                    msg!("sheep-table-help-props-text"),
                ),
                (msg!("help-mouse"), msg!("sheep-table-help-mouse")),
                (msg!("sheep-table-flock"), msg!("sheep-table-help-flock")),
                (
                    msg!("sheep-table-help-fair"),
                    msg!("sheep-table-help-fair-text"),
                ),
            ],
            keys: vec![
                ("← ↑ → ↓", msg!("sheep-table-key-cursor")),
                ("1, 2, 3, 4", msg!("sheep-table-key-props")),
                ("+, -", msg!("sheep-table-key-zoom")),
            ],
        }
    }

    fn new_game_options(page: &mut ChildSpawnerCommands, settings: &SheepSettings) {
        let options = Odds::CHOICES
            .iter()
            .map(|&(_, odds)| (odds, odds_name(odds)));
        let choose = |odds| OnPress::set(move |own: &mut SheepSettings| own.odds = odds);
        page.spawn(setting(
            msg!("sheep-table-dealing"),
            choice(options, settings.odds, choose),
        ));
    }

    fn table_options(page: &mut ChildSpawnerCommands, settings: &SheepSettings) {
        page.spawn(setting(
            msg!("sheep-table-lamp"),
            toggle(settings.lamp, |own: &mut SheepSettings| &mut own.lamp),
        ));
    }

    fn category_name(odds: Odds) -> Message {
        odds_name(Some(odds))
    }

    fn figures(
        _: Option<Odds>,
        statistics: &Statistics,
        _: &[&Record<Odds>],
    ) -> Vec<(Message, Message)> {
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

pub fn odds_name(odds: Option<Odds>) -> Message {
    match odds {
        None => msg!("sheep-table-as-level"),
        Some(Odds::Proved(Difficulty::Easy)) => msg!("sheep-table-easy"),
        Some(Odds::Proved(Difficulty::Normal)) => msg!("sheep-table-normal"),
        Some(Odds::Proved(Difficulty::Hard)) => msg!("sheep-table-hard"),
        Some(Odds::Proved(Difficulty::Brutal)) => msg!("sheep-table-brutal"),
        Some(Odds::Original) => msg!("sheep-table-original"),
    }
}

pub fn layout_picture(places: Vec<Place>) -> impl Bundle {
    let sketch = Sketch::new(places.clone(), move || draw_layout(&places));
    picture(Look::Sketch(sketch), THUMBNAIL)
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
