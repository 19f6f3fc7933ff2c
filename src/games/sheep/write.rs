//! Writes the fields of `Sheep(…)` as a person would have typed them.

use std::collections::BTreeMap;

use rules::sheep::{DEFAULT_TRAY, Difficulty, Layout, MAX_KINDS, Place, Props, TILE};

use super::fields::difficulty_name;
use crate::files::levels::list;
use crate::files::reader::quote;

pub(super) fn fields(layout: &Layout) -> Vec<String> {
    let Props {
        undo,
        shuffle,
        set_aside,
    } = layout.props;
    let fields = [
        Some(format!("kinds: {}", layout.kinds)),
        (layout.tray != DEFAULT_TRAY).then(|| format!("tray: {}", layout.tray)),
        (layout.difficulty != Difficulty::default())
            .then(|| format!("difficulty: {}", difficulty_name(layout.difficulty))),
        (layout.props != Props::default())
            .then(|| format!("props: (undo: {undo}, shuffle: {shuffle}, set_aside: {set_aside})")),
        Some(format!("layers: {}", list(layers(&layout.places)))),
    ];
    fields.into_iter().flatten().collect()
}

/// An empty layer is written too, since a layer's number is its place in the list.
fn layers(places: &[Place]) -> Vec<String> {
    let mut places = places.to_vec();
    places.sort_by_key(Place::reading_order);
    let mut layers = Vec::new();
    for places in places.chunk_by(|one, other| one.layer == other.layer) {
        layers.resize(places[0].layer.into(), "()".to_owned());
        layers.push(layer(places));
    }
    layers
}

fn layer(places: &[Place]) -> String {
    let grid = Grid::best_for(places);
    let origin = grid.as_ref().map_or((0, 0), |grid| grid.origin);
    let free: Vec<String> = (places.iter().enumerate())
        .filter(|(index, _)| {
            grid.as_ref()
                .is_none_or(|grid| grid.members.binary_search(index).is_err())
        })
        .map(|(_, place)| free_tile(place, origin))
        .collect();
    let fields = [
        (origin.0 != 0).then(|| format!("x: {}", in_tiles(origin.0))),
        (origin.1 != 0).then(|| format!("y: {}", in_tiles(origin.1))),
        grid.map(|grid| format!("rows: {}", list(grid.rows(places)))),
        (!free.is_empty()).then(|| format!("tiles: {}", list(free))),
    ];
    let fields: Vec<String> = fields.into_iter().flatten().collect();
    format!("({})", fields.join(", "))
}

fn free_tile(place: &Place, origin: (i64, i64)) -> String {
    let x = in_tiles(i64::from(place.x) - origin.0);
    let y = in_tiles(i64::from(place.y) - origin.1);
    let kind = (place.kind.map(|kind| format!(", kind: {kind}"))).unwrap_or_default();
    let hidden = if place.hidden { ", hidden: true" } else { "" };
    format!("(x: {x}, y: {y}{kind}{hidden})")
}

fn in_tiles(eighths: i64) -> f64 {
    eighths as f64 / f64::from(TILE)
}

/// Those of a layer's tiles that can be drawn in rows.
struct Grid {
    /// Ascending indices into the layer's places.
    members: Vec<usize>,
    origin: (i64, i64),
    columns: usize,
    rows: usize,
}

impl Grid {
    /// The grid that holds the most tiles, unless rows would be mostly dots.
    fn best_for(places: &[Place]) -> Option<Self> {
        let mut by_phase = BTreeMap::<_, Vec<usize>>::new();
        for (index, place) in places.iter().enumerate() {
            let phase = (place.y.rem_euclid(TILE), place.x.rem_euclid(TILE));
            let members = by_phase.entry(phase).or_default();
            let is_taken = (members.last()).is_some_and(|&last| places[last].overlap(place) > 0);
            if !is_taken && !place.hidden && place.kind.is_none_or(|kind| kind < MAX_KINDS) {
                members.push(index);
            }
        }
        (by_phase.into_values().rev())
            .filter(|members| members.len() >= places.len().min(2))
            .filter_map(|members| Self::around(members, places))
            .max_by_key(|grid| grid.members.len())
    }

    fn around(members: Vec<usize>, places: &[Place]) -> Option<Self> {
        /// Rough sizes in bytes, which also keep any level's file within the limit.
        const ROW_OVERHEAD: usize = 16;
        const ALLOWED_A_TILE: usize = 64;
        const ALLOWED_A_LAYER: usize = 384;

        let extent = |axis: fn(&Place) -> i32| {
            let values = members.iter().map(|&index| axis(&places[index]));
            let (least, most) = (values.clone().min()?, values.max()?);
            let cells = most.abs_diff(least) / TILE.unsigned_abs() + 1;
            Some((i64::from(least), cells as usize))
        };
        let ((left, columns), (top, rows)) = (extent(|at| at.x)?, extent(|at| at.y)?);
        let bytes = rows.checked_mul(columns + ROW_OVERHEAD)?;
        (bytes <= ALLOWED_A_LAYER + ALLOWED_A_TILE * members.len()).then_some(Self {
            members,
            origin: (left, top),
            columns,
            rows,
        })
    }

    fn rows(&self, places: &[Place]) -> Vec<String> {
        let mut rows = vec![vec!['.'; self.columns]; self.rows];
        let cell = |at: i32, origin: i64| ((i64::from(at) - origin) / i64::from(TILE)) as usize;
        for place in self.members.iter().map(|&index| &places[index]) {
            let letter = place.kind.map_or('#', |kind| char::from(b'a' + kind));
            rows[cell(place.y, self.origin.1)][cell(place.x, self.origin.0)] = letter;
        }
        (rows.iter().map(|row| quote(&String::from_iter(row)))).collect()
    }
}
