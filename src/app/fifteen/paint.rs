//! What is on each tile: its colour or its piece of the picture, and its number.

use bevy::math::USizeVec2;
use bevy::sprite::Anchor;
use rules::fifteen::{Fifteen, GAP, Size};

use super::geometry::{Geometry, legible_cell};
use super::picture::ShownPicture;
use super::tiles::{Markings, Tile};
use crate::app::table::{Moved, Table, at_table, table_changed};
use crate::app::ui::motion::FadeIn;
use crate::app::ui::prelude::*;
use crate::games::fifteen::{FifteenSettings, Numbers, TileColors};

pub(super) fn plugin(app: &mut App) {
    let is_due = || {
        resource_changed::<ShownPicture>
            .or_eager(resource_changed::<Preferences>)
            .or_eager(resource_exists_and_changed::<Geometry>)
    };
    app.add_observer(fade_in_missing_piece).add_systems(
        Update,
        (
            (paint_faces, size_numbers).run_if(is_due()),
            show_markings.run_if(is_due().or_eager(table_changed::<Fifteen>)),
            cut_picture,
        )
            .chain()
            .run_if(at_table::<Fifteen>)
            .in_set(Step::Arrange),
    );
}

/// Plain tiles stand a little apart; the pieces of a picture touch.
const PLAIN_WIDTH: f32 = 0.96;

/// Tiles that are solved together share a hue: a row, or a row with the column below its first tile.
fn group_tone(colors: TileColors, size: Size, home: usize) -> Tone {
    let (column, row) = size.position(home);
    let (group, groups) = match colors {
        TileColors::None => return Tone::Tile,
        TileColors::Rows => (row, size.height()),
        TileColors::Fringe => (row.min(column), size.width().min(size.height())),
    };
    Tone::Pastel((300 * group / groups) as u16)
}

fn paint_faces(
    mut tiles: Query<(&Tile, &mut Look, &mut Ink, &mut Sprite)>,
    picture: Res<ShownPicture>,
    table: Res<Table<Fifteen>>,
    settings: Res<Preferences>,
) {
    let board = table.game().board();
    for (tile, mut look, mut ink, mut sprite) in &mut tiles {
        let plain = (
            Look::Shape(Shape::Slab),
            group_tone(
                settings.of::<FifteenSettings>().colors,
                board.size(),
                board.home_of(tile.0),
            ),
            PLAIN_WIDTH,
        );
        let (wanted, tone, width) = picture
            .look
            .clone()
            .map_or(plain, |look| (look, Tone::Undimmed, 1.0));
        if look.set_if_neq(wanted) {
            sprite.rect = None;
        }
        ink.set_if_neq(Ink(tone));
        sprite.custom_size = Some(Vec2::splat(width));
    }
}

/// A sprite's part of a texture is given in pixels, which are known only once it has loaded.
fn cut_picture(
    mut tiles: Query<(&Tile, &mut Sprite)>,
    picture: Res<ShownPicture>,
    table: Res<Table<Fifteen>>,
    images: Res<Assets<Image>>,
) {
    let board = table.game().board();
    let cells = Vec2::new(board.size().width() as f32, board.size().height() as f32);
    for (tile, mut sprite) in tiles.iter_mut().filter(|_| picture.look.is_some()) {
        let piece = images.get(&sprite.image).map(|image| {
            let place = USizeVec2::from(board.size().position(board.home_of(tile.0))).as_vec2();
            Rect::from_corners(
                place / cells * image.size_f32(),
                (place + 1.0) / cells * image.size_f32(),
            )
        });
        if sprite.rect != piece {
            sprite.rect = piece;
        }
    }
}

/// Text is drawn for the pixels that it will cover, and then scaled back to a tile one unit wide.
fn size_numbers(
    mut commands: Commands,
    tiles: Query<&Markings>,
    picture: Res<ShownPicture>,
    geometry: Res<Geometry>,
    screen: Res<Screen>,
    settings: Res<Preferences>,
) {
    let pixels = geometry.cell_width() * screen.scale;
    let size = geometry.size;
    let many_digits = size.cells() > 100;
    let least = TEXT_TINY * (pixels / legible_cell(size)).min(1.0);
    for markings in &tiles {
        let mut number = commands.entity(markings.number);
        let scale = Transform::from_scale(Vec2::splat(pixels.recip()).extend(1.0));
        if picture.look.is_some() {
            let size = (pixels * 0.2).max(least).round();
            let corner = scale.with_translation(Vec3::new(-0.45, 0.45, 0.2));
            number.insert((
                corner,
                Anchor::TOP_LEFT,
                font_size(size),
                Ink(Tone::Undimmed),
                TextBackgroundColor(Color::BLACK.with_alpha(0.75)),
            ));
        } else {
            let size = (pixels * if many_digits { 0.42 } else { 0.46 })
                .max(least)
                .round();
            let ink = if settings.of::<FifteenSettings>().colors == TileColors::None {
                Tone::TileInk
            } else {
                Tone::PastelInk
            };
            let centre = scale.with_translation(Vec3::new(0.0, 0.02, 0.2));
            number
                .insert((centre, Anchor::CENTER, font_size(size), Ink(ink)))
                .remove::<TextBackgroundColor>();
        }
    }
}

/// A solved picture is shown whole, with neither numbers nor edges.
fn show_markings(
    tiles: Query<(&Tile, &Markings)>,
    mut parts: Query<&mut Visibility>,
    picture: Res<ShownPicture>,
    table: Res<Table<Fifteen>>,
    settings: Res<Preferences>,
) {
    let has_edges = picture.look.is_some() && !table.game().board().is_solved();
    let has_numbers = match settings.of::<FifteenSettings>().numbers {
        _ if picture.look.is_none() => true,
        Numbers::Auto => has_edges && picture.has_tiles_alike,
        Numbers::On => has_edges,
        Numbers::Off => false,
    };
    for (tile, markings) in &tiles {
        for (part, shown) in [
            (markings.number, has_numbers && tile.0 != GAP),
            (markings.bevel, has_edges),
        ] {
            if let Ok(mut visibility) = parts.get_mut(part) {
                visibility.set_if_neq(shown_if(shown));
            }
        }
    }
}

fn fade_in_missing_piece(
    _: On<Moved<Fifteen>>,
    mut commands: Commands,
    tiles: Query<(Entity, &Tile)>,
    table: Res<Table<Fifteen>>,
    tempo: Tempo,
) {
    if table.game().board().is_solved()
        && let Some((piece, _)) = tiles.iter().find(|(_, tile)| tile.0 == GAP)
    {
        commands.entity(piece).insert(FadeIn(tempo.now()));
    }
}
