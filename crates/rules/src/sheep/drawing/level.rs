//! The level that is being drawn, in layers.

use super::grid::{Area, Point};
use super::layer::{Layer, Piece};
use crate::sheep::{Layout, MAX_TILES, Place};

/// As many as a level's file can number.
const MAX_LAYERS: usize = u16::MAX as usize + 1;
/// Few enough for the first small level that somebody draws.
const FIRST_KINDS: u8 = 6;

/// Cheap to clone, since clones share the tiles of their layers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub name: String,
    pub author: String,
    pub description: String,
    pub pack: String,
    /// The kinds, tray, difficulty and props. Its places stay empty.
    pub settings: Layout,
    /// From the bottom up, and never empty.
    pub(super) layers: Vec<Layer>,
    pub(super) current: usize,
}

impl Default for Drawing {
    fn default() -> Self {
        Self::of(Layout::new(Vec::new(), FIRST_KINDS))
    }
}

impl Drawing {
    /// Starts on the top layer.
    pub fn of(mut layout: Layout) -> Self {
        let mut layers = vec![Layer::default()];
        for place in std::mem::take(&mut layout.places) {
            let number = usize::from(place.layer);
            layers.resize_with(layers.len().max(number + 1), Layer::default);
            layers[number].pieces_mut().push(Piece::from(place));
        }
        Self {
            name: String::new(),
            author: String::new(),
            description: String::new(),
            pack: String::new(),
            settings: layout,
            current: layers.len() - 1,
            layers,
        }
    }

    /// Adds empty layers on top until there are `layers`, and goes to the layer `current`.
    pub fn with_layers(mut self, layers: usize, current: usize) -> Self {
        let layers = layers.min(MAX_LAYERS).max(self.layers.len());
        self.layers.resize_with(layers, Layer::default);
        self.current = current.min(layers - 1);
        self
    }

    /// The places come in the order in which a file of this level loads, so a seed deals the same.
    pub fn layout(&self) -> Layout {
        let mut places: Vec<Place> = (self.layers.iter().zip(0..=u16::MAX))
            .flat_map(|(layer, number)| layer.pieces().iter().map(move |piece| piece.on(number)))
            .collect();
        places.sort_by_key(Place::reading_order);
        Layout {
            places,
            ..self.settings.clone()
        }
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The number of the layer that the tools work on.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn layer(&self) -> &Layer {
        &self.layers[self.current]
    }

    pub fn tile_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.pieces().len()).sum()
    }

    /// What the tiles cover, or an empty sheet to begin on.
    pub fn extent(&self) -> Area {
        Area::under(self.corners()).unwrap_or(Area::SHEET)
    }

    pub(super) fn corners(&self) -> impl Iterator<Item = Point> {
        (self.layers.iter().flat_map(Layer::pieces)).map(|piece| piece.corner)
    }

    pub(super) fn room(&self) -> usize {
        MAX_TILES.saturating_sub(self.tile_count())
    }

    /// The current layer, to be changed. Nothing is changed out of sight, so it is shown.
    pub(super) fn layer_mut(&mut self) -> &mut Layer {
        let layer = &mut self.layers[self.current];
        layer.is_shown = true;
        layer
    }

    /// Puts an empty layer on the current one.
    pub fn add_layer(&mut self) {
        self.insert_layer(Layer::default());
    }

    /// Whether a copy of the current layer would stay within the limit on tiles.
    pub fn can_duplicate_layer(&self) -> bool {
        self.layer().pieces().len() <= self.room()
    }

    pub fn duplicate_layer(&mut self) {
        if self.can_duplicate_layer() {
            let copy = self.layer_mut().clone();
            self.insert_layer(copy);
        }
    }

    fn insert_layer(&mut self, layer: Layer) {
        if self.layers.len() < MAX_LAYERS {
            self.current += 1;
            self.layers.insert(self.current, layer);
        }
    }

    /// The only layer is emptied instead.
    pub fn remove_layer(&mut self) {
        self.layers.remove(self.current);
        self.current = self.current.saturating_sub(1);
        if self.layers.is_empty() {
            self.layers.push(Layer::default());
        }
    }

    /// Swaps the current layer with the one above it, for 1, or below it, for -1.
    pub fn reorder_layer(&mut self, by: isize) {
        let to = (self.current.saturating_add_signed(by)).min(self.layers.len() - 1);
        self.layers.swap(self.current, to);
        self.current = to;
    }

    /// A hidden layer is only out of the author's way: it stays part of the level.
    pub fn show_layer(&mut self, number: usize, is_shown: bool) {
        if let Some(layer) = self.layers.get_mut(number) {
            layer.is_shown = is_shown;
        }
    }
}
