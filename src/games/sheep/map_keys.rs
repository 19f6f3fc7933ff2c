//! Finds a map tile's numbers by their keys.
//!
//! The original leaves out a number that is 0, and adds keys of its own. So a number counts as 0
//! only where no other key may be standing in for it.

use std::collections::HashSet;

use rules::msg;

use crate::files::reader::{Json, clip, closest, same_name};

/// The original's other keys, none of which stands in for anything.
const HARMLESS: &str = "id layerNum blockNode cardId cookie cookieType metaType metaData";
/// What the `type` and the `moldType` may have been called instead. A position may have any name.
const LOOKALIKES: [&[&str]; 4] = [
    &[],
    &[],
    &["type", "kind", "cardType", "blockType"],
    &["moldType", "hidden"],
];

pub(super) struct TileKeys {
    /// Those of x, y, the preset and the mold.
    wanted: [&'static str; 4],
    /// For each of them, the keys that some tile has next to it, and that so mean something else.
    companions: [HashSet<String>; 4],
}

impl TileKeys {
    pub fn of<'a>(tiles: impl Iterator<Item = Json<'a>> + Clone) -> Self {
        let having = |key| tiles.clone().filter(move |tile| tile.peek(key).is_some());
        // The original misspells "column", and some copies of its maps do not.
        let x = (["rolNum", "colNum"].into_iter()).find(|key| having(key).next().is_some());
        let wanted = [x.unwrap_or("rolNum"), "rowNum", "type", "moldType"];
        let companions = wanted.map(|key| {
            let entries = having(key).filter_map(Json::pairs).flatten();
            entries.map(|(key, _)| key.label()).collect()
        });
        Self { wanted, companions }
    }

    /// A tile's x, y, preset and mold, with `None` for one that is plainly left out as 0.
    pub fn values<'a>(&self, tile: Json<'a>) -> Option<[Option<Json<'a>>; 4]> {
        let (mut values, mut strangers) = ([None; 4], Vec::new());
        for (key, value) in tile.entries()? {
            let name = key.label();
            match (self.wanted.iter()).position(|wanted| same_name(wanted, &name)) {
                Some(index) if values[index].replace(value).is_some() => {
                    key.complain(msg!("reader-repeated", name = self.wanted[index]));
                }
                None if !HARMLESS.split(' ').any(|known| same_name(known, &name)) => {
                    strangers.push((key, name));
                }
                _ => {}
            }
        }
        for (index, name) in self.wanted.into_iter().enumerate() {
            let is_position = LOOKALIKES[index].is_empty();
            if values[index].is_some() {
                // `null` is no preset and no mold, but it is no position either.
                values[index] = values[index].filter(|value| is_position || !value.is_null());
            } else if let Some((key, found)) = strangers.iter().find(|(_, found)| {
                !self.companions[index].contains(found)
                    && (is_position || closest(found, LOOKALIKES[index]).is_some())
            }) {
                key.complain(msg!("levels-map-key", name = name, found = clip(found)));
                return None;
            } else if is_position && position_in_id(tile, index).is_some_and(|at| at != 0) {
                tile.complain(msg!("reader-missing-field", name = name));
                return None;
            }
        }
        Some(values)
    }
}

/// An `id` is `layer-x-y`.
fn position_in_id(tile: Json, axis: usize) -> Option<u32> {
    let id = tile.peek("id")?.label();
    id.split('-').nth(1 + axis)?.parse().ok()
}
