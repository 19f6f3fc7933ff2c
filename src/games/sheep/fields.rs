//! Reads the fields of `Sheep(…)`.

use std::ops::RangeInclusive;

use rules::msg;
use rules::sheep::{
    DEFAULT_TRAY, Difficulty, Layout, LayoutProblem, MAX_KINDS, MAX_TRAY, MIN_TRAY, Place, Props,
    TILE,
};

use super::tiles::{Standard, Tiles};
use crate::files::reader::{Fields, Span, Value, clip, narrow};

pub(super) fn read(fields: &Fields, standard: Standard) -> Option<Layout> {
    let setting = |value: Option<Value>, playable| value?.whole(allowed(playable, standard));
    // A field at fault gets a stand-in, so that the layers are still checked.
    let settings = Layout {
        places: Vec::new(),
        kinds: setting(fields.require("kinds"), 1..=MAX_KINDS).unwrap_or(MAX_KINDS),
        tray: setting(fields.get("tray"), MIN_TRAY..=MAX_TRAY).unwrap_or(DEFAULT_TRAY),
        difficulty: (fields.get("difficulty").and_then(difficulty)).unwrap_or_default(),
        props: fields.get("props").and_then(props).unwrap_or_default(),
    };
    let layers = fields.require("layers")?;
    let mut tiles = Tiles::default();
    for (index, layer) in layers.list()?.enumerate() {
        let Ok(number) = u16::try_from(index) else {
            layer.complain(msg!("levels-too-many-layers", limit = index));
            return None;
        };
        tiles.is_incomplete |= !read_layer(layer, number, standard, &mut tiles);
    }
    Some(tiles.lay_out(settings, standard, layers.findings(), &layers.span()))
}

/// A draft keeps a number that is out of range, for the editor to show and mend.
fn allowed(playable: RangeInclusive<u8>, standard: Standard) -> RangeInclusive<u8> {
    match standard {
        Standard::Playable => playable,
        Standard::Draft => 0..=u8::MAX,
    }
}

pub(super) fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Normal => "Normal",
        Difficulty::Hard => "Hard",
        Difficulty::Brutal => "Brutal",
    }
}

fn difficulty(value: Value) -> Option<Difficulty> {
    value.choice(&Difficulty::ALL.map(|each| (difficulty_name(each), each)))
}

fn props(value: Value) -> Option<Props> {
    let fields = value.fields(&["undo", "shuffle", "set_aside"])?;
    let uses = |name| fields.get(name)?.whole(0..=u8::MAX);
    let usual = Props::default();
    Some(Props {
        undo: uses("undo").unwrap_or(usual.undo),
        shuffle: uses("shuffle").unwrap_or(usual.shuffle),
        set_aside: uses("set_aside").unwrap_or(usual.set_aside),
    })
}

/// Adds a layer's tiles, and says whether all of them could be read.
fn read_layer(layer: Value, number: u16, standard: Standard, tiles: &mut Tiles) -> bool {
    let mistakes = || layer.findings().count();
    let before = mistakes();
    let Some(fields) = layer.fields(&["x", "y", "rows", "tiles"]) else {
        return false;
    };
    let are_fields_sound = mistakes() == before;
    let offset = |axis| fields.get(axis).and_then(eighths).unwrap_or(0);
    let mut reader = LayerReader {
        layer,
        number,
        offset: (offset("x"), offset("y")),
        standard,
        tiles,
    };
    let before = mistakes();
    let items = |name| fields.get(name).and_then(Value::list).into_iter().flatten();
    for (y, row) in (0..).zip(items("rows")) {
        reader.row(row, y);
    }
    for tile in items("tiles") {
        reader.free_tile(tile);
    }
    are_fields_sound && mistakes() == before
}

struct LayerReader<'a> {
    layer: Value<'a>,
    number: u16,
    offset: (i64, i64),
    standard: Standard,
    tiles: &'a mut Tiles,
}

impl LayerReader<'_> {
    fn row(&mut self, row: Value, y: i64) -> Option<()> {
        for (x, (letter, span)) in (0..).zip(row.letters()?) {
            let kind = match narrow(letter).to_ascii_lowercase() {
                '.' | '0' | ' ' => continue,
                '#' | '1' => None,
                fixed @ 'a'..='p' => Some(fixed as u8 - b'a'),
                _ => {
                    let cause = msg!(
                        "levels-row-character",
                        found = letter.escape_debug().to_string()
                    );
                    row.findings().add(span, cause);
                    return None;
                }
            };
            let tile = i64::from(TILE);
            self.add((x * tile, y * tile), kind, false, span)?;
        }
        Some(())
    }

    fn free_tile(&mut self, tile: Value) -> Option<()> {
        let fields = tile.fields(&["x", "y", "kind", "hidden"])?;
        let [x, y] = ["x", "y"].map(|axis| fields.require(axis).and_then(eighths));
        let kinds = allowed(0..=MAX_KINDS - 1, self.standard);
        let kind = fields.get("kind").and_then(|kind| kind.whole(kinds));
        let hidden = fields.get("hidden").and_then(Value::flag);
        self.add((x?, y?), kind, hidden == Some(true), tile.span())
    }

    fn add(&mut self, at: (i64, i64), kind: Option<u8>, hidden: bool, span: Span) -> Option<()> {
        let moved = |at: i64, offset| i32::try_from(at.checked_add(offset)?).ok();
        let Some((x, y)) = moved(at.0, self.offset.0).zip(moved(at.1, self.offset.1)) else {
            (self.layer.findings()).add(span, LayoutProblem::TooFarOut { place: 0 });
            return None;
        };
        let place = Place {
            kind,
            hidden,
            ..Place::at(x, y, self.number)
        };
        self.tiles.add(place, span);
        Some(())
    }
}

/// A length that is written in tiles.
fn eighths(value: Value) -> Option<i64> {
    let tile = f64::from(TILE);
    let eighths = value.number()? * tile;
    if eighths.fract().abs() > 0.0 {
        let [below, above] = [eighths.floor(), eighths.ceil()].map(|near| near / tile + 0.0);
        value.complain(msg!(
            "levels-off-grid",
            found = clip(value.written()),
            below = below.to_string(),
            above = above.to_string(),
        ));
        return None;
    }
    Some(eighths as i64)
}
