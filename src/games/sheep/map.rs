//! Imports the JSON maps of 羊了个羊, whose positions are in eighths like ours.

use std::collections::{BTreeMap, BTreeSet};

use rules::msg;
use rules::sheep::{Layout, LayoutProblem, MAX_KINDS, MAX_TILES, Place};

use super::map_keys::TileKeys;
use super::tiles::{Standard, Tiles};
use crate::files::reader::{Findings, Json, Report, Source, Span, clip, closest, suggest};

/// The `moldType` of a tile that lies face down.
const FACE_DOWN: i32 = 2;
/// The `type` of a tile whose kind is drawn from the pool.
const FROM_POOL: i32 = 0;
const POOL: &str = "blockTypeData";
const LAYERS: &str = "levelData";
const MAX_WRAPPERS: usize = 4;

struct MapTile {
    place: Place,
    preset: i32,
    span: Span,
}

pub(super) fn read(source: &Source, standard: Standard) -> Result<Layout, Report> {
    let findings = Findings::new(source);
    let Some(mut root) = Json::first_object(&findings) else {
        return findings.finish(None);
    };
    // The original's server wraps a map in a reply, and writes it there as a string.
    for _ in 0..MAX_WRAPPERS {
        let mut values = root.pairs().into_iter().flatten().map(|(_, value)| value);
        match values
            .find(|value| value.label().contains(LAYERS))
            .filter(|_| root.peek(LAYERS).is_none())
        {
            Some(inner) if inner.pairs().is_some() => root = inner,
            Some(inner) if inner.label().trim_start().starts_with('{') => {
                return read(
                    &Source::decode(source.name(), inner.label().as_bytes())?,
                    standard,
                );
            }
            _ => break,
        }
    }
    findings.finish(read_map(root, standard))
}

fn read_map(root: Json, standard: Standard) -> Option<Layout> {
    let data = root.peek(LAYERS).unwrap_or(root);
    let found = read_tiles(data)?;

    // The map's own numbers for kinds have gaps and run past ours, so they are numbered afresh.
    let mut kinds: BTreeSet<i32> = found.iter().map(|tile| tile.preset).collect();
    let has_free_tiles = kinds.remove(&FROM_POOL);
    let pool = (has_free_tiles.then(|| read_pool(root)).flatten()).unwrap_or_default();
    kinds.extend(&pool);
    if kinds.len() > MAX_KINDS.into() {
        data.complain(msg!(
            "levels-map-kinds",
            count = kinds.len(),
            limit = MAX_KINDS
        ));
        return None;
    }

    let mut tiles = Tiles::foreign();
    tiles.is_incomplete = root.findings.count() > 0;
    for mut tile in found {
        tile.place.kind = (0..)
            .zip(&kinds)
            .find_map(|(ours, &theirs)| (theirs == tile.preset).then_some(ours));
        tiles.add(tile.place, tile.span);
    }
    let count = match (kinds.len() as u8, has_free_tiles && pool.is_empty()) {
        (count @ 1.., false) => count,
        (presets, _) => presets.max(tiles.usual_kinds()),
    };
    let settings = Layout::new(Vec::new(), count);
    Some(tiles.lay_out(settings, standard, root.findings, &data.span()))
}

/// Layers come in any order, and many are empty.
fn read_tiles(data: Json) -> Option<Vec<MapTile>> {
    let mut layers = BTreeMap::new();
    for (key, layer) in data.entries()? {
        let Some(number) = numbered(key) else {
            key.complain(msg!(
                "levels-map-layer",
                found = clip(&format!("{:?}", key.label()))
            ));
            return None;
        };
        if layers.insert(number, layer.list()?).is_some() {
            key.complain(msg!("levels-map-layer-twice", layer = number));
        }
    }
    let count = layers.values().map(Vec::len).sum();
    if count > MAX_TILES {
        data.complain(LayoutProblem::TooManyTiles { count });
        return None;
    }
    let filled = (layers.into_values()).filter(|layer| !layer.is_empty());
    let tiles: Vec<(Json, u16)> = (filled.zip(0..))
        .flat_map(|(layer, number)| layer.into_iter().map(move |tile| (tile, number)))
        .collect();
    check_layer_numbers(&tiles);
    let keys = TileKeys::of(tiles.iter().map(|&(tile, _)| tile));
    let read = |&(tile, layer): &(Json, u16)| {
        let [x, y, preset, mold] = keys.values(tile)?.map(|value| value.map_or(Some(0), whole));
        Some(MapTile {
            place: Place {
                hidden: mold? == FACE_DOWN,
                ..Place::at(x?, y?, layer)
            },
            preset: preset?,
            span: tile.span(),
        })
    };
    Some(tiles.iter().filter_map(read).collect())
}

/// A tile's layer is the list that it is in. Its own `layerNum` must not stack the tiles otherwise.
fn check_layer_numbers(tiles: &[(Json, u16)]) {
    let claims = tiles.iter().filter_map(|&(tile, layer)| {
        let value = tile.peek("layerNum")?;
        Some((value, layer, numbered(value)?))
    });
    for ((_, layer_before, before), (value, layer, claim)) in claims.clone().zip(claims.skip(1)) {
        if claim < before || layer == layer_before && claim != before {
            value.complain(msg!("levels-map-other-layer"));
        }
    }
}

/// The kinds of which the pool has any triples.
fn read_pool(root: Json) -> Option<Vec<i32>> {
    let Some(pool) = root.peek(POOL) else {
        for (key, _) in root.entries()? {
            let name = key.label();
            if name != POOL && closest(&name, &[POOL]).is_some() {
                let cause = msg!("reader-unknown-field", name = clip(&name));
                key.advise(cause, suggest(&name, &[POOL]));
            }
        }
        return None;
    };
    let kinds = pool.entries()?.into_iter().filter_map(|(kind, triples)| {
        let (kind, triples) = (whole(kind)?, whole(triples)?);
        (kind != FROM_POOL && triples > 0).then_some(kind)
    });
    Some(kinds.collect())
}

/// Maps put some of their numbers in quotes.
fn numbered(value: Json) -> Option<i32> {
    let number: f64 = value.label().trim().parse().ok()?;
    Some(number as i32).filter(|&whole| f64::from(whole) == number)
}

fn whole(value: Json) -> Option<i32> {
    numbered(value).or_else(|| {
        value.complain(msg!("levels-map-number", found = clip(&value.label())));
        None
    })
}
