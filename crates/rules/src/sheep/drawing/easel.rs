//! A drawing in the making: its history, its selection, and how the tools are set.

use std::collections::BTreeSet;

use super::history::UndoStack;
use super::stroke::Stroke;
use super::{Drawing, Grid, Mirror, Piece, Point};
use crate::sheep::Place;

#[derive(Debug)]
pub struct Easel {
    pub grid: Grid,
    /// The kind that [`Tool::Pin`](super::Tool::Pin) fixes.
    pub animal: u8,
    pub(super) mirror: Mirror,
    pub(super) drawing: Drawing,
    /// Indices into the current layer.
    pub(super) selection: BTreeSet<usize>,
    pub(super) stroke: Option<Stroke>,
    history: UndoStack<Drawing>,
    /// The last step was typed, so that more typing belongs to it.
    is_typing: bool,
}

impl Easel {
    pub fn new(drawing: Drawing) -> Self {
        let on_halves = (drawing.corners()).all(|corner| Grid::Half.round(corner) == corner);
        Self {
            grid: if on_halves { Grid::Half } else { Grid::Eighth },
            animal: 0,
            mirror: Mirror {
                left_right: false,
                up_down: false,
                about: drawing.extent(),
            },
            drawing,
            selection: BTreeSet::new(),
            stroke: None,
            history: UndoStack::default(),
            is_typing: false,
        }
    }

    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// Makes a change as one step of undo.
    pub fn edit(&mut self, change: impl FnOnce(&mut Drawing)) {
        self.deselect();
        self.step(change);
    }

    /// As [`Easel::edit`], for a key in a text field: a run of these is one step.
    pub fn type_in(&mut self, change: impl FnOnce(&mut Drawing)) {
        if self.is_typing {
            change(&mut self.drawing);
        } else {
            self.edit(change);
        }
        self.is_typing = true;
    }

    fn step(&mut self, change: impl FnOnce(&mut Drawing)) {
        let before = self.drawing.clone();
        change(&mut self.drawing);
        self.record(before);
    }

    /// Ends the stroke that is under way.
    pub fn release(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.record(stroke.before);
        }
    }

    /// Takes back the stroke that is under way, as if it had never begun.
    pub fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            (self.drawing, self.selection) = (stroke.before, stroke.selected_before);
        }
    }

    fn record(&mut self, before: Drawing) {
        self.is_typing = false;
        self.history.record(before, &self.drawing);
    }

    pub fn undo(&mut self) {
        self.deselect();
        self.history.undo(&mut self.drawing);
    }

    pub fn redo(&mut self) {
        self.deselect();
        self.history.redo(&mut self.drawing);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Goes to a layer, or to the nearest that there is.
    pub fn go_to_layer(&mut self, number: usize) {
        self.deselect();
        self.drawing.current = number.min(self.drawing.layers.len() - 1);
    }

    pub fn mirror(&self) -> Mirror {
        self.mirror
    }

    /// The first mirror to be put up stands in the middle of the drawing.
    pub fn set_mirror(&mut self, left_right: bool, up_down: bool) {
        if !self.mirror.left_right && !self.mirror.up_down {
            self.mirror.about = self.drawing.extent();
        }
        (self.mirror.left_right, self.mirror.up_down) = (left_right, up_down);
    }

    pub fn selected(&self) -> impl ExactSizeIterator<Item = Piece> {
        (self.selection.iter()).map(|&index| self.drawing.layer().pieces()[index])
    }

    pub(super) fn select(&mut self, is_chosen: impl Fn(Piece) -> bool) {
        let pieces = self.drawing.layer().pieces().iter().enumerate();
        self.selection =
            (pieces.filter_map(|(index, &piece)| is_chosen(piece).then_some(index))).collect();
    }

    /// Goes to the layer of a place, and selects its tile.
    pub fn select_place(&mut self, place: Place) {
        self.go_to_layer(place.layer.into());
        let mut pieces = self.drawing.layer().pieces().iter();
        (self.selection).extend(pieces.rposition(|&piece| piece == place.into()));
    }

    /// Ends whatever is under way: a stroke, a selection, or typing.
    pub fn deselect(&mut self) {
        self.release();
        self.selection.clear();
        self.is_typing = false;
    }

    pub fn delete_selection(&mut self) {
        self.release();
        let selection = std::mem::take(&mut self.selection);
        self.step(|drawing| {
            for index in selection.into_iter().rev() {
                drawing.layer_mut().pieces_mut().remove(index);
            }
        });
    }

    /// Moves the selection, or with none the whole layer, by steps of the grid.
    pub fn shift(&mut self, steps: Point) {
        self.release();
        let by = self.grid.steps(steps);
        let chosen: Vec<usize> = if self.selection.is_empty() {
            (0..self.drawing.layer().pieces().len()).collect()
        } else {
            self.selection.iter().copied().collect()
        };
        self.step(|drawing| drawing.layer_mut().shift(chosen, by));
    }
}
