//! A stroke under way, from a press to a release. It is one step of undo.

use std::collections::BTreeSet;

use super::grid::Point;
use super::level::Drawing;

#[derive(Debug)]
pub(super) struct Stroke {
    pub before: Drawing,
    pub selected_before: BTreeSet<usize>,
    pub effect: Effect,
    pub start: Point,
    pub last: Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Effect {
    Paint,
    Erase,
    Fill,
    Band,
    Move,
    Fix(Option<u8>),
    Turn { down: bool },
}
