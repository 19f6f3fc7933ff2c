//! Layouts and deals to test with.

use rules::sheep::{Deal, Layout, Move, Place, Props, Sheep, TILE, Tile};
use rules::{Game, Rng, Stop};

pub const NEVER: Stop = &|| false;
pub const AT_ONCE: Stop = &|| true;

/// Full rectangles, every other one smaller by a tile and set off by half a tile.
pub fn block(columns: i32, rows: i32, layers: u16, kinds: u8) -> Layout {
    let places = (0..layers).flat_map(|layer| {
        let inset = i32::from(layer % 2);
        let at = move |cell: i32| cell * TILE + inset * TILE / 2;
        (0..rows - inset)
            .flat_map(move |y| (0..columns - inset).map(move |x| Place::at(at(x), at(y), layer)))
    });
    Layout::new(places.collect(), kinds)
}

/// Columns side by side, each spelt from the top down: a letter is a fixed kind, `#` a free one.
/// Tiles are numbered in the order of their spelling.
pub fn columns(spelling: &[&str], kinds: u8) -> Layout {
    let places = spelling.iter().zip(0..).flat_map(|(column, x)| {
        let layers = (0..column.len() as u16).rev();
        (column.bytes().zip(layers)).map(move |(letter, layer)| Place {
            kind: letter.checked_sub(b'a'),
            ..Place::at(x * TILE, 0, layer)
        })
    });
    Layout::new(places.collect(), kinds)
}

/// A layout whose every kind is fixed, as it stands.
pub fn fixed(layout: &Layout) -> Deal {
    let tiles = layout.places.iter().map(|place| Tile {
        x: place.x,
        y: place.y,
        layer: place.layer,
        kind: place.kind.unwrap(),
        hidden: place.hidden,
    });
    Deal::new(tiles.collect(), layout.tray, layout.props).unwrap()
}

pub fn game_of(spelling: &[&str], tray: u8, props: Props) -> Sheep {
    Sheep::new(&fixed(&Layout {
        tray,
        props,
        ..columns(spelling, 16)
    }))
}

pub fn pick_all(game: &mut Sheep, tiles: &[usize]) {
    for &tile in tiles {
        game.play(&Move::Pick(tile)).unwrap();
    }
}

/// A small heap at any eighths, on both sides of the origin, with a small tray.
pub fn heap(triples: usize, rng: &mut Rng) -> Layout {
    let spread = 6 + rng.below(24);
    let mut places: Vec<Place> = Vec::new();
    let mut layer = 0;
    while places.len() < 3 * triples {
        let [x, y] = [(); 2].map(|()| rng.below(spread) as i32 - 9);
        let place = Place {
            hidden: rng.below(5) == 0,
            ..Place::at(x, y, layer)
        };
        if (places.iter()).any(|other| other.layer == layer && other.overlap(&place) > 0) {
            layer += 1;
        } else {
            places.push(place);
        }
    }
    rng.shuffle(&mut places);
    Layout {
        tray: 3 + rng.below(4) as u8,
        ..Layout::new(places, 2 + rng.below(5) as u8)
    }
}

pub fn free_tiles(game: &Sheep) -> Vec<usize> {
    let mut tiles: Vec<usize> = game.pickable().collect();
    tiles.sort_unstable();
    tiles
}

/// Some legal picks and props, which stop short of a full tray.
pub fn wander(game: &mut Sheep, moves: usize, rng: &mut Rng) {
    for _ in 0..moves {
        let mv = match rng.choose(&free_tiles(game)) {
            Some(&tile) if rng.below(6) > 0 => Move::Pick(tile),
            _ => [Move::SetAside, Move::Undo][rng.below(2)].clone(),
        };
        let mut after = game.clone();
        if after.play(&mv).is_ok() && !after.is_tray_full() {
            *game = after;
        }
    }
}
